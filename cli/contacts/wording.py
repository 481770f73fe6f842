"""Dealings with contacts in words."""

from collections.abc import Callable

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
    return "".join(map(redescribed, entry.every(contacts.Redescribed)))


@headlines
def link(intent: contacts.Link, entry: Entry) -> str:
    changes = map(relinked, entry.every(contacts.Relinked))
    return _outcome(*map(linked, entry.every(contacts.Linked)), *changes)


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


def _service(entry: Entry, asked: str, result: Callable[[contacts.Served], str]) -> str:
    """What was asked, how it came out and what it cost."""
    served = entry.find(contacts.Served)
    if served is None:
        return f"{asked}: no answer"
    bill = entry.find(contacts.Priced)
    is_gear = isinstance(entry.intent, contacts.GearSearch)
    if bill:
        cost = "with help " * is_gear + _cost(bill, entry)
    else:
        cost = "free" * (served.success and not is_gear)
    flaked = "secretly, an empty promise" * bool(entry.find(contacts.Flaked))
    return f"{asked}: {_outcome(', '.join(filter(None, [result(served), cost])), flaked)}"


def _cost(bill: contacts.Priced, entry: Entry) -> str:
    if bill.paid_in == "nuyen":
        return f"for {mix(paid for paid in entry.every(Paid) if paid.purpose == 'favor')}"
    if bill.paid_in == "chips":
        moves = entry.every(contacts.ChipsMoved)
        return f"for {counted(-sum(move.by for move in moves if move.reason == 'favor'), 'chip')}"
    return "for a task" if bill.paid_in == "task" else "for nothing"


@headlines
def ask(intent: contacts.Ask, entry: Entry) -> str:
    def learned(served: contacts.Served) -> str:
        short = ", not enough" * bool(served.hits and not served.success)
        return counted(served.hits, "hit") + short

    about = f" about {intent.what}" * bool(intent.what)
    return _service(entry, f"{intent.character} asks {intent.contact}{about}", learned)


@headlines
def network(intent: contacts.Network, entry: Entry) -> str:
    whom = f"{intent.what or 'someone'} (Connection {intent.connection})"
    asked = f"{intent.character} asks {intent.contact} for {whom}"
    return _service(entry, asked, lambda served: "introduced" if served.success else "knows no one")


@headlines
def hire(intent: contacts.Hire, entry: Entry) -> str:
    def work(served: contacts.Served) -> str:
        return counted(served.hits, "hit") + ", failed" * (not served.success)

    job = f" ({intent.what})" * bool(intent.what)
    return _service(entry, f"{intent.contact} works for {intent.character}{job}", work)


@headlines
def request(intent: contacts.Request, entry: Entry) -> str:
    favor = f"a rating {intent.rating} favor" + f" ({intent.what})" * bool(intent.what)
    fiat = " by the GM's ruling" * (intent.fiat is not None)
    asked = f"{intent.character} asks {intent.contact} for {favor}"
    return _service(entry, asked, lambda served: ("granted" if served.success else "denied") + fiat)


def _search(intent: contacts.GearSearch, entry: Entry, who: str) -> str:
    def result(served: contacts.Served) -> str:
        glitch = any(roll.mishap for roll in entry.rolls) * ", and it draws attention"
        if not served.success:
            return f"not found{glitch}, try again in {say_span(served.takes)}"
        price = mix(paid for paid in entry.every(Paid) if paid.purpose != "favor")
        arrives = f"arrives{' discreetly' * served.discreet} in {say_span(served.takes)}"
        return f"found for {price}{glitch}, {arrives}"

    return _service(entry, f"{who} {intent.what}", result)


@headlines
def find_gear(intent: contacts.FindGear, entry: Entry) -> str:
    return _search(intent, entry, f"{intent.character} asks {intent.contact} for")


@headlines
def assist(intent: contacts.Assist, entry: Entry) -> str:
    return _search(intent, entry, f"{intent.contact} helps {intent.character} look for")


@headlines
def find_out_flake(intent: contacts.FindOutFlake, entry: Entry) -> str:
    refund = f", and refunds {mix(entry.every(Paid))}" * intent.refund
    return "".join(map(flake_found, entry.every(contacts.FlakeFound))) + refund


@headlines
def finish_task(intent: contacts.FinishTask, entry: Entry) -> str:
    paid = f", bought off for {mix(entry.every(Paid))}" * intent.bought_off
    return "".join(map(task_closed, entry.every(contacts.TaskClosed))) + paid


@headlines
def borrow(intent: contacts.Borrow, entry: Entry) -> str:
    if (gear := entry.find(contacts.Lent)) is None:
        return f"{intent.character} asks {intent.contact} to lend {intent.item}: no answer"
    fee = f"for {mix(entry.every(Paid))}" if entry.find(Paid) else "free"
    return f"{intent.contact} lends {intent.character} {gear.item}, {fee}"


@headlines
def give_back(intent: contacts.GiveBack, entry: Entry) -> str:
    paid = f", and pays {mix(entry.every(Paid))}" * bool(entry.find(Paid))
    if intent.lost:
        return f"{intent.character} has lost {intent.contact}'s {intent.item}{paid}"
    return f"{intent.character} returns {intent.item} to {intent.contact}{paid}"


@headlines
def bail(intent: contacts.Bail, entry: Entry) -> str:
    if any(call.answer == "unavailable" for call in entry.every(contacts.Called)):
        return f"{intent.character} asks {intent.contact} for bail: no answer"
    return f"{intent.contact} bails {intent.character} out for {yen(intent.amount)}, to be repaid"


@tells
def described(event: contacts.Described) -> str:
    faction = f" with {event.faction}" * bool(event.faction)
    aspects = _outcome(", ".join(event.aspects), ", ".join(event.negative_aspects))
    kind = f"Connection {event.connection} {say_archetype(event.archetype)} contact"
    return f"{event.who} is a {kind}{faction}" + f" ({aspects})" * bool(aspects)


@tells
def redescribed(event: contacts.Redescribed) -> str:
    gained = listed([*event.aspects, *event.negative_aspects])
    changes = _outcome(
        f"Connection {event.connection}" if event.connection else "",
        say_archetype(event.archetype or ""),
        "" if event.faction is None else f"with {event.faction or 'no faction'}",
        gained and f"gains {gained}",
        f"loses {listed([*event.dropped])}" if event.dropped else "",
    )
    return f"{event.who}'s sheet: {changes}"


def _terms(event: contacts.Linked | contacts.Relinked) -> list[str]:
    debtor = event.contact if (chips := event.chips or 0) > 0 else event.character
    owes = [f"{debtor} owes {counted(abs(chips), 'chip')}"] * bool(chips)
    return [*[f"Loyalty {event.loyalty}"] * bool(event.loyalty), *event.tags, *owes]


@tells
def linked(event: contacts.Linked) -> str:
    terms = _terms(event) + ["for this run"] * event.temporary
    return f"{event.contact} is {event.character}'s contact: {', '.join(terms)}"


@tells
def relinked(event: contacts.Relinked) -> str:
    terms = _terms(event) + ["no chips owed"] * (event.chips == 0)
    terms += [f"no longer {tag}" for tag in event.untags]
    terms += ["a contact for good"] * (event.temporary is False)
    return f"{event.contact} and {event.character}: {', '.join(terms)}"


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


@tells
def served(event: contacts.Served) -> str:
    if event.slowed == 1:
        return ""
    takes = f": {say_span(event.takes)}" * bool(event.takes)
    return f"{event.contact} is overworked, and takes {event.slowed} times as long{takes}"


@tells
def priced(event: contacts.Priced) -> str:
    waived = ", not charged" * (event.paid_in == "nothing")
    return f"a rating {event.rating} favor, worth {yen(event.price)}{waived}"


@tells
def task_set(event: contacts.TaskSet) -> str:
    return f"{event.character} owes {event.contact} a task: {event.what}"


@tells
def task_closed(event: contacts.TaskClosed) -> str:
    return f"{event.character} settles a task for {event.contact}: {event.what}"


@tells
def lent(event: contacts.Lent) -> str:
    until = "" if event.until is None else f", due back {say_moment(event.until)}"
    return f"{event.item} is worth {yen(event.worth)}{until}"


@tells
def given_back(event: contacts.GivenBack) -> str:
    return f"the loan of {event.item} is over"


@tells
def flaked(event: contacts.Flaked) -> str:
    return f"{event.contact} sounds sure, but will flake on {event.what}"


@tells
def flake_found(event: contacts.FlakeFound) -> str:
    return f"{event.contact} has flaked on {event.character} over {event.what}"
