"""The saga in words."""

from nuyen.events import saga
from nuyen.events.entry import Entry

from ..wording import counted, headlines, listed, tells


def _say_roll(roll: saga.Rolled) -> str:
    total = roll.dice + roll.bonus
    if roll.difficulty is None:
        return f"{total:+}"
    shifts = total - roll.difficulty
    verdict = f"{'succeeds' if shifts > 0 else 'fails'} by {abs(shifts)}" if shifts else "a tie"
    return f"{total:+} against {roll.difficulty:+}, {verdict}"


def _say_terms(scene: saga.SceneAdded | saga.SceneSet) -> str:
    terms = [
        f"strength {scene.strength}" if scene.strength and not scene.key else "",
        "a key scene" if scene.key else "",
        f"with {listed(list(scene.roles))}" if scene.roles else "",
    ]
    return ", ".join(filter(None, terms))


def _aspect(intent: saga.Invoke | saga.Compel, entry: Entry) -> str:
    drawn = entry.find(saga.SceneDrawn)
    return drawn.scene if drawn else intent.aspect


@headlines
def add_role(intent: saga.AddRole, entry: Entry) -> str:
    return "".join(map(role_added, entry.every(saga.RoleAdded)))


@headlines
def remove_role(intent: saga.RemoveRole, entry: Entry) -> str:
    return "".join(map(role_removed, entry.every(saga.RoleRemoved)))


@headlines
def join(intent: saga.Join, entry: Entry) -> str:
    met = f", in a scene with {intent.met}" * bool(intent.met)
    return "".join(map(cast, entry.every(saga.Cast))) + met


@headlines
def vacate(intent: saga.Vacate, entry: Entry) -> str:
    return "".join(map(vacated, entry.every(saga.Vacated)))


@headlines
def add_scene(intent: saga.AddScene, entry: Entry) -> str:
    return "".join(map(scene_added, entry.every(saga.SceneAdded)))


@headlines
def set_scene(intent: saga.SetScene, entry: Entry) -> str:
    return "GM's ruling: " + "".join(map(scene_set, entry.every(saga.SceneSet)))


@headlines
def remove_scene(intent: saga.RemoveScene, entry: Entry) -> str:
    return "".join(map(scene_expunged, entry.every(saga.SceneExpunged)))


@headlines
def end_scene(intent: saga.EndScene, entry: Entry) -> str:
    (ended,) = entry.every(saga.SceneEnded)
    gone = " and leaves the canon" * bool(entry.find(saga.SceneExpunged))
    return f"{ended.scene} {'plays out as it should' if ended.correctly else 'goes wrong'}{gone}"


@headlines
def begin_cycle(intent: saga.BeginCycle, entry: Entry) -> str:
    return "".join(map(cycle_began, entry.every(saga.CycleBegan)))


@headlines
def roll(intent: saga.RollFate, entry: Entry) -> str:
    return f"{intent.who} rolls " + "".join(map(_say_roll, entry.every(saga.Rolled)))


@headlines
def invoke(intent: saga.Invoke, entry: Entry) -> str:
    boosts = intent.points - intent.reroll
    gains = listed(["a reroll"] * intent.reroll + [f"+{2 * boosts}"] * bool(boosts))
    now = "".join(f": now {_say_roll(roll)}" for roll in entry.every(saga.Rolled))
    return f"{intent.who} invokes {_aspect(intent, entry)} for {gains}{now}"


@headlines
def compel(intent: saga.Compel, entry: Entry) -> str:
    answer = "refuses" if intent.refused else "accepts"
    return f"{intent.who} {answer} a compel of {_aspect(intent, entry)}"


@headlines
def award(intent: saga.Award, entry: Entry) -> str:
    return "".join(map(points_moved, entry.every(saga.PointsMoved)))


@headlines
def refresh(intent: saga.Refresh, entry: Entry) -> str:
    moved = entry.find(saga.PointsMoved)
    return f"Refresh: {points_moved(moved) if moved else f'{intent.who} needs none'}"


@tells
def role_added(event: saga.RoleAdded) -> str:
    return f"The saga has a role for {event.role}" + f": {event.about}" * bool(event.about)


@tells
def role_removed(event: saga.RoleRemoved) -> str:
    return f"The saga forgets {event.role}"


@tells
def cast(event: saga.Cast) -> str:
    return f"{event.who} becomes {event.role}"


@tells
def vacated(event: saga.Vacated) -> str:
    return f"{event.who or 'Its actor'} can no longer play {event.role}"


@tells
def scene_added(event: saga.SceneAdded) -> str:
    how = "happens for the first time, and may again" if event.new else "is in the canon"
    return f"{event.scene} {how}: {_say_terms(event)}"


@tells
def scene_set(event: saga.SceneSet) -> str:
    terms = ["optional" * (event.key is False), _say_terms(event), "no roles" * (event.roles == ())]
    return f"{event.scene} is now: {', '.join(filter(None, terms))}"


@tells
def scene_drawn(event: saga.SceneDrawn) -> str:
    left = f", and has {event.left} left" * (event.left is not None)
    return f"{event.scene} spends {counted(event.points, 'point')}{left}"


@tells
def scene_ended(event: saga.SceneEnded) -> str:
    return f"its strength is {event.by:+} for the next cycle" * bool(event.by)


@tells
def scene_expunged(event: saga.SceneExpunged) -> str:
    return f"{event.scene} leaves the canon"


@tells
def cycle_began(event: saga.CycleBegan) -> str:
    return (
        f"A new cycle begins, with {listed(list(event.survivors)) or 'no one'} left from the last"
    )


@tells
def points_moved(event: saga.PointsMoved) -> str:
    verb = "gains" if event.by > 0 else "spends"
    return f"{event.who} {verb} {counted(abs(event.by), 'fate point')}"


@tells
def rolled(event: saga.Rolled) -> str:
    return f"{event.who}'s roll stands at {_say_roll(event)}"
