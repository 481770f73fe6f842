"""Fate dice, invokes and compels."""

from nuyen.events import saga
from nuyen.events.refusal import Refusal, Unknown, nearest, within
from nuyen.projections.people import called
from nuyen.projections.saga import REFRESH, LastRoll, Role, Scene, actor, fate_points, playing
from nuyen.projections.state import State

from ..cup import Dice
from ..rules import Events, decides
from .canon import unplayed

INVOKE_BONUS = 2
MOST_AT_ONCE = 100


def _aspect(state: State, name: str) -> Role | Scene:
    if scene := state.get(Scene, name):
        return unplayed(playing(state, scene))
    if role := state.get(Role, name):
        if not actor(state, role):
            raise Refusal(f"No one is playing {role.name}.", "a role is an aspect of its actor.")
        return role
    known = [*(one.name for one in state.all(Scene)), *(one.name for one in state.all(Role))]
    hint = nearest(name, known, "for an aspect outside the saga, move the point with `saga award`.")
    raise Unknown(f"There is no role or scene called {name}.", hint)


def _stake(points: int, pooled: bool) -> int:
    if within("The points", points, 1, MOST_AT_ONCE) > 1 and not pooled:
        raise Refusal("Only the points of a scene's own pool stack.", "leave out --points.")
    return points


def _move(state: State, who: str, by: int, hint: str) -> saga.PointsMoved:
    if (held := fate_points(state, who)) + by < 0:
        raise Refusal(f"{called(state, who)}'s fate points are {held}, and that takes {-by}.", hint)
    return saga.PointsMoved(who, by, int(REFRESH.of(state)))


def _draw(scene: Scene, points: int, hint: str) -> saga.SceneDrawn:
    if scene.points is None:
        return saga.SceneDrawn(scene.name, points)
    if scene.points < points:
        raise Refusal(f"The pool of {scene.name} is at {scene.points}, short of {points}.", hint)
    return saga.SceneDrawn(scene.name, points, scene.points - points)


@decides
def roll(intent: saga.RollFate, state: State, dice: Dice) -> Events:
    skill = ("skill", within("A skill", intent.skill, -8, MOST_AT_ONCE))
    thrown = dice.fate(
        "roll", intent.who, skill, ("GM's modifier", intent.modifier), against=intent.difficulty
    )
    bonus = intent.skill + intent.modifier
    yield saga.Rolled(intent.who, thrown.result - bonus, bonus, intent.difficulty)


@decides
def invoke(intent: saga.Invoke, state: State, dice: Dice) -> Events:
    who, aspect = intent.who, _aspect(state, intent.aspect)
    last = state.get(LastRoll, who)
    standing = last.roll if last and last.when == state.now else None
    pool = aspect if isinstance(aspect, Scene) and not intent.own else None
    points = _stake(intent.points, pool is not None)
    if pool:
        yield _draw(pool, points, "spend fewer, or let the character pay with --own.")
    elif standing and aspect.name in standing.paid_for:
        raise Refusal(
            f"{called(state, who)} has already paid to invoke {aspect.name} on this roll.",
            "invoke another aspect, or record their next roll with `saga roll`.",
        )
    else:
        yield _move(state, who, -1, "accepting a compel earns one.")
    if standing:
        bonus = standing.bonus + INVOKE_BONUS * (points - intent.reroll)
        paid_for = standing.paid_for + (aspect.name,) * (pool is None)
        if intent.reroll:
            again = dice.fate(
                "roll", who, ("skill and invokes", bonus), against=standing.difficulty
            )
            standing = standing.but(dice=again.result - bonus)
        yield standing.but(bonus=bonus, paid_for=paid_for)


@decides
def compel(intent: saga.Compel, state: State, dice: Dice) -> Events:
    who, aspect = intent.who, _aspect(state, intent.aspect)
    points = _stake(intent.points, isinstance(aspect, Scene))
    if isinstance(aspect, Scene):
        yield _draw(aspect, points, "offer fewer, or compel the character's role.")
    elif aspect.actor != who:
        raise Refusal(
            f"{called(state, who)} is not {aspect.name}.",
            f"the role compels only {called(state, aspect.actor)}.",
        )
    yield _move(state, who, -points if intent.refused else points, "they have to accept.")


@decides
def award(intent: saga.Award, state: State, dice: Dice) -> Events:
    if not within("The points", intent.points, -MOST_AT_ONCE, MOST_AT_ONCE):
        raise Refusal("That moves no points.", "give 1 or more.")
    yield _move(state, intent.who, intent.points, "take no more than they hold.")


@decides
def refresh(intent: saga.Refresh, state: State, dice: Dice) -> Events:
    if (short := int(REFRESH.of(state)) - fate_points(state, intent.who)) > 0:
        yield _move(state, intent.who, short, "")
