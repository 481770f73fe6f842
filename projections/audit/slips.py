"""Checks for slips in the books. Each reads the story once, and remembers only a few payments.

Nothing here is certain, so each errs toward silence: a check that cries wolf gets ignored.
"""

import re
from collections import defaultdict, deque
from collections.abc import Iterator
from typing import NamedTuple

from nuyen.events.amounts import yen
from nuyen.events.calendar import DAY, WEEK
from nuyen.events.entry import Entry
from nuyen.events.fact import Moment, Money, folded
from nuyen.events.imports import GAP
from nuyen.events.jobs import KarmaMoved
from nuyen.events.money import Paid
from nuyen.events.people import WORLD

from ..people import Party
from ..view import View
from .finding import Finding
from .legs import Leg, legs, owner_of

_REMEMBERED = 8
_SAME_NOTE_WITHIN = 3 * WEEK  # short of a month, so that rent is no repeat
_SIDES_WITHIN = 31 * DAY
_CIRCLE_WITHIN = WEEK
_LOAN_WORDS = frozenset(
    ("loan", "loans", "loaned", "lend", "lent", "borrow", "borrowed", "repay", "repaid", "debt")
)


def _words(text: str) -> frozenset[str]:
    return frozenset(re.findall(r"\w+", folded.__wrapped__(text))) if text else frozenset()


def _alike(one: frozenset[str], other: frozenset[str]) -> bool:
    return one <= other or other <= one


class _Booked(NamedTuple):
    entry: int
    time: Moment
    note: frozenset[str]
    purpose: str
    automatic: bool


def _bookings(entry: Entry) -> Iterator[tuple[tuple[str, str, Money], str]]:
    """Who gave whom how much, and for what. Karma comes from no one."""
    for event in () if entry.rolls else entry.events:  # what dice decide is not retyped
        if isinstance(event, Paid) and event.purpose != GAP:
            yield (owner_of(event.payer), owner_of(event.payee), event.amount), event.purpose
        elif isinstance(event, KarmaMoved) and event.earned and event.points:
            yield ("", event.who, event.points), ""


def double_entries(view: View) -> Iterator[Finding]:
    """The same payment or award within a day, or within three weeks under the same note."""
    seen: dict[object, list[_Booked]] = {}
    days: dict[object, set[int]] = defaultdict(set)
    suspects = []
    for entry in view.entries(corrections=False):
        note = _words(entry.note)
        for payment, purpose in _bookings(entry):
            now = _Booked(entry.number, entry.time, note, purpose, entry.automatic)
            earlier = seen.get(payment, [])
            if twin := next((old for old in reversed(earlier) if _repeats(old, now)), None):
                suspects.append((payment, twin, now))
                days[payment, note] |= {twin.time // DAY, now.time // DAY}
            seen[payment] = [*earlier[-_REMEMBERED:], now]
    pairs = defaultdict(list)
    for payment, twin, now in suspects:
        # Three days under one note make a routine, such as a weekly wage.
        if now.time - twin.time < DAY or len(days[payment, now.note]) < 3:
            pairs[twin.entry, now.entry].append(payment)
    for entries, payments in pairs.items():
        said = "; ".join(
            f"{view.name(a)} to {view.name(b)}, {yen(n)}" if a else f"{n} karma to {view.name(b)}"
            for a, b, n in payments
        )
        names = tuple(dict.fromkeys(name for payment in payments for name in payment[:2] if name))
        total = sum(amount for payer, _, amount in payments if payer)
        yield Finding(entries, names, f"Booked twice: {said}.", total or None)


def _repeats(old: _Booked, new: _Booked) -> bool:
    if old.entry == new.entry or (old.automatic and new.automatic):
        return False
    if old.purpose and new.purpose and old.purpose != new.purpose:
        return False
    within = _SAME_NOTE_WITHIN if old.note and new.note else DAY
    return new.time - old.time < within and _alike(old.note, new.note)


class _Side(NamedTuple):
    """One character's own booking of a payment with another, against an outsider."""

    entry: int
    time: Moment
    who: str
    pays: bool
    amount: Money
    named: frozenset[str]  # the characters in its note
    loan: bool


def _sides(view: View) -> Iterator[_Side]:
    cast = {p.id: (_words(p.id), _words(p.name)) for p in view.state.all(Party) if p.character}
    for entry in view.entries(corrections=False):
        for paid in entry.every(Paid) if entry.note else ():
            payer, payee = owner_of(paid.payer), owner_of(paid.payee)
            if (pays := payer in cast) != (payee in cast):
                who, note = payer if pays else payee, _words(entry.note)
                named = {c for c, names in cast.items() if any(n and n <= note for n in names)}
                loan = not _LOAN_WORDS.isdisjoint(note)
                if (others := frozenset(named - {who})) or loan:
                    yield _Side(entry.number, entry.time, who, pays, paid.amount, others, loan)


def _one_deal(one: _Side, other: _Side) -> bool:
    if one.pays == other.pays or one.who == other.who or other.time - one.time > _SIDES_WITHIN:
        return False
    if one.named and other.named:
        return one.who in other.named and other.who in one.named
    return one.loan and other.loan and (one.who in other.named or other.who in one.named)


def unequal_sides(view: View) -> Iterator[Finding]:
    """Players who keep their own logs each book half of a loan, and may not agree on the sum."""
    unmatched = list(_sides(view))
    for equal in (True, False):
        sides, unmatched = unmatched, []
        for side in sides:
            for at in range(len(unmatched) - 1, max(len(unmatched) - 4 * _REMEMBERED, 0) - 1, -1):
                if (unmatched[at].amount == side.amount) == equal and _one_deal(
                    unmatched[at], side
                ):
                    other = unmatched.pop(at)
                    yield from () if equal else [_disagreement(view, other, side)]
                    break
            else:
                unmatched.append(side)


def _disagreement(view: View, first: _Side, second: _Side) -> Finding:
    payer, payee = (first, second) if first.pays else (second, first)
    what = (
        f"{view.name(payer.who)} booked {yen(payer.amount)} out, "
        f"but {view.name(payee.who)} booked {yen(payee.amount)} in."
    )
    gap = abs(payer.amount - payee.amount)
    return Finding((first.entry, second.entry), (payer.who, payee.who), what, gap)


def circles(view: View) -> Iterator[Finding]:
    """A sum that went from hand to hand and was back within a week.

    Each hand must pass on at least half of the first sum, and a plain there and back nine tenths.
    Only bare payments count, since a loan, a wage or a purchase has its reason.
    """
    arrived: dict[str, deque[tuple[Leg, ...]]] = defaultdict(lambda: deque(maxlen=_REMEMBERED))
    for leg in legs(view, "purpose = ''"):
        payer, payee = owner_of(leg.payer), owner_of(leg.payee)
        if payer == payee or WORLD in (payer, payee):
            continue
        chains = [(*chain, leg) for chain in reversed(arrived[payer]) if _passes_on(chain, leg)]
        if closed := next((chain for chain in chains if _closes(chain, payee)), None):
            arrived[payer].remove(closed[:-1])
            hands = tuple(owner_of(one.payer) for one in closed)
            amount = min(one.amount for one in closed)
            way = " -> ".join(map(view.name, (*hands, payee)))
            washed = ", leaving dirty and coming back clean"
            washed *= closed[0].left_dirty > leg.arrived_dirty
            what = f"{yen(amount)} went {way}{washed}."
            yield Finding(tuple(one.entry for one in closed), hands, what, amount)
        else:
            fresh = (c for c in chains if all(owner_of(one.payer) != payee for one in c))
            arrived[payee] += [*list(fresh)[:2], (leg,)]


def _passes_on(chain: tuple[Leg, ...], leg: Leg) -> bool:
    first = chain[0]
    recent = leg.time - first.time <= _CIRCLE_WITHIN
    return recent and first.amount <= 2 * leg.amount and 10 * leg.amount <= 11 * chain[-1].amount


def _closes(chain: tuple[Leg, ...], payee: str) -> bool:
    first, last = chain[0], chain[-1]
    whole = len(chain) > 2 or 10 * last.amount >= 9 * first.amount
    return whole and owner_of(first.payer) == payee


def unexplained_money(view: View) -> Iterator[Finding]:
    """Overdrafts kept through a correction, and gaps that an import had to book."""
    came: dict[tuple[str, int], int] = {}
    for leg in legs(view, "1"):
        short = (leg.sent or 0) - came.get((leg.payer, leg.left_dirty), 0)
        if (short := min(short, leg.amount)) > 0:
            kind = "dirty" if leg.left_dirty else "clean"
            what = f"{view.name(leg.payer)} paid {yen(short)} {kind} without having it."
            yield Finding((leg.entry,), (owner_of(leg.payer),), what, short)
        if leg.purpose == GAP:
            who = owner_of(leg.payee if leg.sent is None else leg.payer)
            way = "came to" if leg.sent is None else "left"
            what = f"An imported file does not say how {yen(leg.amount)} {way} {view.name(who)}."
            yield Finding((leg.entry,), (who,), what, leg.amount)
        if leg.received is not None:
            came[leg.payee, leg.arrived_dirty] = leg.received
