"""Deciding: the one place where a rule runs.

A rule is a function of an intent, the state and the dice that yields events and does no I/O.
Each event is folded as it is yielded, so the rule's next line sees it. By the time a rule is
called, every name in its intent has been looked up and replaced by that party's id.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from importlib import import_module
from typing import Any, TypeVar

from nuyen.events.entry import Outcome
from nuyen.events.fact import Event, Intent, folded, per_class, renamed, subject_of
from nuyen.events.refusal import Refusal
from nuyen.projections.money import Account
from nuyen.projections.people import Party, character, party
from nuyen.projections.record import fold_of
from nuyen.projections.state import State

from .cup import Dice

Events = Iterator[Event]
Asked = TypeVar("Asked", bound=Intent)
Rule = Callable[[Asked, State, Dice], Iterable[Event]]

_RULES: dict[type[Intent], Rule[Any]] = {}


def decides(rule: Rule[Asked]) -> Rule[Asked]:
    """Registers the rule for the intent that its first parameter is annotated with."""
    _RULES[next(iter(rule.__annotations__.values()))] = rule
    return rule


@per_class
def rule_for(intent: type[Intent]) -> Rule[Any]:
    import_module(f"{__package__}.{subject_of(intent.kind)}")
    if intent not in _RULES:
        raise Refusal(f"{intent.__name__} is not something to record.")
    return _RULES[intent]


def with_ids(intent: Asked, state: State) -> Asked:
    return renamed(intent, partial(_id, state))


def _id(state: State, name: str, marks: frozenset[Any]) -> str:
    if (found := state.get(Party, name)) and found.character:  # nearly always
        return found.id
    if ":" in name and "holder" in marks:
        who, _, account = name.partition(":")
        who = character(state, who).id
        if folded(account) == "main":
            return who
        hint = f"open it with `account add {name}`."
        return state.look_up(Account, "account", who, account, hint=hint).holder
    return (character if "character" in marks else party)(state, name).id


def decide(intent: Intent, state: State, dice: Dice) -> Outcome:
    """Leaves `state` as the events made it, or untouched if the rules refuse."""
    return follow(with_ids(intent, state), state, dice)


def follow(intent: Intent, state: State, dice: Dice) -> Outcome:
    """`decide`, for an intent whose names are ids already."""
    events = []
    try:
        for event in rule_for(intent.__class__)(intent, state, dice):
            fold_of(event.__class__)(state, event)
            events.append(event)
            dice.events_so_far += 1
    except Refusal:
        state.roll_back()
        raise
    return Outcome(tuple(events), tuple(dice.rolls), tuple(dice.workings))
