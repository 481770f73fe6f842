"""Dealings with contacts in words."""

from nuyen.events import contacts
from nuyen.events.amounts import yen
from nuyen.events.calendar import say_moment, say_span
from nuyen.events.entry import Entry
from nuyen.events.money import Paid

from ..money.wording import mix
from ..wording import counted, headlines, listed, tells

_ANSWERS = {
    "unavailable": "does not answer",
    "delayed": "calls back later",
    "complication": "answers, but has a problem to sort out first",
    "available": "answers at once",
}


def say_archetype(archetype: str) -> str:
    kind, bracket, letters = archetype.partition("(")
    return kind.capitalize() + bracket + letters.upper()


def _outcome(*parts: str) -> str:
    return "; ".join(filter(None, parts))


def _tie_changes(entry: Entry) -> str:
    return _outcome(
        *map(chips_moved, entry.every(contacts.ChipsMoved)),
        *map(loyalty_lost, entry.every(contacts.LoyaltyLost)),
    )


@headlines
def add_contact(intent: contacts.AddContact, entry: Entry) -> str:
    return "".join(map(described, entry.every(contacts.Described)))


@headlines
def set_contact(intent: contacts.SetContact, entry: Entry) -> str:
    return "".join(_sheet(event, "is now") for event in entry.every(contacts.Described))


@headlines
def link(intent: contacts.Link, entry: Entry) -> str:
    return "".join(map(linked, entry.every(contacts.Linked)))


@headlines
def drop(intent: contacts.Drop, entry: Entry) -> str:
    return unlinked(contacts.Unlinked(intent.character, intent.contact))


@headlines
def dock(intent: contacts.Dock, entry: Entry) -> str:
    changes = _tie_changes(entry) or "there is no Loyalty left to lose"
    return f"{intent.contact} holds it against {intent.character}: {changes}"


@headlines
def know_a_guy(intent: contacts.KnowAGuy, entry: Entry) -> str:
    return f"{intent.character} knows a guy: {intent.guy.name}"


@headlines
def keep(intent: contacts.Keep, entry: Entry) -> str:
    return f"{intent.character} spends a chip to keep {intent.contact} as a contact"


@headlines
def do_favor(intent: contacts.DoFavor, entry: Entry) -> str:
    changes = _tie_changes(entry) or "no chips change hands"
    return f"{intent.giver} does {intent.receiver} a rating {intent.rating} favor: {changes}"


@headlines
def call(intent: contacts.Call, entry: Entry) -> str:
    answer = "".join(_ANSWERS[event.answer] for event in entry.every(contacts.Called))
    return f"{intent.character} calls {intent.contact}, who {answer}"


@headlines
def try_loyalty(intent: contacts.TryLoyalty, entry: Entry) -> str:
    passed = all(roll.passed for roll in entry.rolls)
    if intent.found_out:
        then = "and will hear them out" if passed else "burns them and calls the law"
        return f"{intent.contact} learns that {intent.character} is a runner, {then}"
    ended = ", and is a contact no more" * bool(entry.find(contacts.Unlinked))
    verdict = "stands by" if passed else "sells out"
    return f"Test of loyalty: {intent.contact} {verdict} {intent.character}{ended}"


@tells
def described(event: contacts.Described) -> str:
    return _sheet(event, "is")


def _sheet(event: contacts.Described, verb: str) -> str:
    faction = f" with {event.faction}" * bool(event.faction)
    aspects = _outcome(", ".join(event.aspects), listed([*event.negative_aspects]))
    kind = f"Connection {event.connection} {say_archetype(event.archetype)} contact"
    return f"{event.who} {verb} a {kind}{faction}" + f" ({aspects})" * bool(aspects)


@tells
def linked(event: contacts.Linked) -> str:
    debtor = event.contact if event.chips > 0 else event.character
    owes = [f"{debtor} owes {counted(abs(event.chips), 'chip')}"] * bool(event.chips)
    terms = [f"Loyalty {event.loyalty}", *event.tags, *owes, *["for this run"] * event.temporary]
    return f"{event.contact} is {event.character}'s contact: {', '.join(terms)}"


@tells
def unlinked(event: contacts.Unlinked) -> str:
    return f"{event.contact} is no longer {event.character}'s contact"


@tells
def chips_moved(event: contacts.ChipsMoved) -> str:
    chips = counted(abs(event.by), "chip")
    if event.reason != "favor":
        return f"{event.character} {'cashes in' if event.reason == 'cashed' else 'spends'} {chips}"
    return f"{chips} to {event.character if event.by > 0 else event.contact}"


@tells
def loyalty_lost(event: contacts.LoyaltyLost) -> str:
    return f"Loyalty falls by {event.points}"


@tells
def called(event: contacts.Called) -> str:
    return f"{event.contact} {_ANSWERS[event.answer]}"
