"""A conspiracy's members and agendas, and the three traits that follow from them."""

from statistics import median

from nuyen.events import conspiracy as events
from nuyen.events.conspiracy import Agenda, Member, Trait
from nuyen.events.entry import Line, added
from nuyen.events.fact import folded
from nuyen.events.refusal import Refusal, Taken, Unknown, nearest, within
from nuyen.projections.conspiracy import TRAITS, Conspiracy, conspiracy
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides

HIGHEST = 10
FEWEST_MEMBERS = 2
MANAGEABLE = 10
THWARTED = -2
RATING_FOR = {"power": "influence", "connection": "contacts", "secrecy": "subterfuge"}


def trait_lines(plot: Conspiracy, trait: Trait) -> list[Line]:
    size, rating = len(plot.members), RATING_FOR[trait]
    middle = int(median(getattr(member, rating) for member in plot.members))
    cap = {"power": HIGHEST, "connection": size, "secrecy": max(2, HIGHEST - (size - 2))}[trait]
    return [
        (f"median {rating}", middle),
        (f"at most {cap} with {size} members", min(0, cap - middle)),
        *((f"thwarted over {one.target}", THWARTED) for one in plot.setbacks if one.trait == trait),
    ]


def _derived(plot: Conspiracy, trait: Trait) -> int:
    return max(0, added(trait_lines(plot, trait)))


def _rate(state: State, dice: Dice, name: str, before: Conspiracy | None) -> Events:
    """Works the traits out afresh. What a ruling had added to one stays added."""
    plot, ratings = conspiracy(state, name), []
    for trait in TRAITS:
        ruled = getattr(before, trait) - _derived(before, trait) if before else 0
        ruling = ("GM's earlier ruling", min(ruled, HIGHEST - _derived(plot, trait)))
        ratings.append(dice.work_out(trait, *trait_lines(plot, trait), ruling, at_least=0))
    yield events.Rated(plot.name, *ratings)
    if len(plot.members) > max(MANAGEABLE, len(before.members) if before else 0):
        yield events.Overgrown(len(plot.members))


def text(typed: str, what: str) -> str:
    if not typed.strip():
        raise Refusal(f"The {what} is empty.", "say it in a few words.")
    return " ".join(typed.split())


def _checked(member: Member) -> Member:
    for rating in RATING_FOR.values():
        within(f"{member.name}'s {rating}", getattr(member, rating), 0, HIGHEST)
    return member.but(name=new_name(member.name, "member's name"))


def _among(plot: Conspiracy, name: str) -> str | None:
    return next((one.name for one in plot.members if folded(one.name) == folded(name)), None)


def member_name(plot: Conspiracy, name: str) -> str:
    if found := _among(plot, name):
        return found
    names = [member.name for member in plot.members]
    hint = nearest(name, names, f"its members are {', '.join(names)}.")
    raise Unknown(f"{name} is not in the conspiracy {plot.name}.", hint)


def _check_outside(plot: Conspiracy, name: str) -> None:
    if found := _among(plot, name):
        raise Taken(
            f"{found} is a member of {plot.name}.",
            "name someone else, or change their ratings with `conspiracy member set`.",
        )


def _agenda(plot: Conspiracy, which: str) -> Agenda:
    by_word = {folded(one.target): one for one in plot.agendas}
    by_word |= {one.trait: one for one in plot.agendas}
    if found := by_word.get(folded(which)):
        return found
    hint = nearest(which, by_word, "name its trait or its target; `conspiracy show` lists them.")
    raise Unknown(f"{plot.name} has no agenda for {which}.", hint)


@decides
def add(intent: events.AddConspiracy, state: State, dice: Dice) -> Events:
    name, members = new_name(intent.name), tuple(map(_checked, intent.members))
    if other := state.get(Conspiracy, name):
        raise Taken(f"There is already a conspiracy called {other.name}.", "choose another name.")
    if len({folded(member.name) for member in members}) < len(members):
        raise Refusal("A member is given twice.", "give each once.")
    if len(members) < FEWEST_MEMBERS:
        raise Refusal("A conspiracy takes at least two members.", "give --member for each.")
    yield events.Formed(name, text(intent.secret_is, "secret"), members)
    yield from _rate(state, dice, name, None)


@decides
def set_secret(intent: events.SetSecret, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    yield events.SecretChanged(plot.name, text(intent.secret_is, "secret"))


@decides
def end(intent: events.EndConspiracy, state: State, dice: Dice) -> Events:
    yield events.Ended(conspiracy(state, intent.conspiracy).name)


@decides
def add_member(intent: events.AddMember, state: State, dice: Dice) -> Events:
    plot, member = conspiracy(state, intent.conspiracy), _checked(intent.member)
    _check_outside(plot, member.name)
    if any(folded(agenda.target) == folded(member.name) for agenda in plot.agendas):
        raise Refusal(
            f"{member.name} is the target of an agenda, which a member cannot be.",
            "drop it first, with `conspiracy agenda drop`.",
        )
    yield events.MemberSet(plot.name, member)
    yield from _rate(state, dice, plot.name, plot)


@decides
def set_member(intent: events.SetMember, state: State, dice: Dice) -> Events:
    plot, member = conspiracy(state, intent.conspiracy), _checked(intent.member)
    yield events.MemberSet(plot.name, member.but(name=member_name(plot, member.name)))
    yield from _rate(state, dice, plot.name, plot)


@decides
def remove_member(intent: events.RemoveMember, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    member = member_name(plot, intent.member)
    if len(plot.members) <= FEWEST_MEMBERS:
        raise Refusal(
            f"Without {member}, {plot.name} would be down to one member.",
            "recruit another first, or close it with `conspiracy end`.",
        )
    yield events.MemberLeft(plot.name, member)
    yield from _rate(state, dice, plot.name, plot)


@decides
def set_agenda(intent: events.SetAgenda, state: State, dice: Dice) -> Events:
    plot, target = conspiracy(state, intent.conspiracy), new_name(intent.target, "target's name")
    _check_outside(plot, target)
    for other in plot.agendas:
        paired = "manipulate" if other.turned else other.aim
        same = paired == intent.aim or folded(other.target) == folded(target)
        if same and other.trait != intent.trait:
            raise Refusal(
                f"{plot.name} already matches {paired} and {other.target} with its {other.trait}.",
                "each aim and each target goes with one trait; `conspiracy agenda drop` frees it.",
            )
    yield events.AgendaSet(plot.name, Agenda(intent.aim, intent.trait, target))


@decides
def drop_agenda(intent: events.DropAgenda, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    yield events.AgendaDropped(plot.name, _agenda(plot, intent.agenda))


@decides
def turn(intent: events.TurnAgenda, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    if not (pawn := next((one for one in plot.agendas if one.aim == "manipulate"), None)):
        raise Refusal(f"{plot.name} is manipulating no one.", "only Manipulate turns into Destroy.")
    yield events.AgendaSet(plot.name, pawn.but(aim="destroy", turned=True))


@decides
def thwart(intent: events.Thwart, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    if (agenda := _agenda(plot, intent.agenda)).thwarted:
        raise Refusal(
            f"The agenda for {agenda.target} is already thwarted, and counts once.",
            "give the conspiracy a new one with `conspiracy agenda set`.",
        )
    yield events.Thwarted(plot.name, agenda, intent.for_good)
    yield from _rate(state, dice, plot.name, plot)


@decides
def recover(intent: events.Recover, state: State, dice: Dice) -> Events:
    plot = conspiracy(state, intent.conspiracy)
    if not any(one.trait == intent.trait and not one.for_good for one in plot.setbacks):
        raise Refusal(
            f"{plot.name} has no passing loss of {intent.trait} to recover from.",
            "`conspiracy show` lists its setbacks.",
        )
    yield events.Recovered(plot.name, intent.trait)
    yield from _rate(state, dice, plot.name, plot)
