"""Where money came from and where it went: first in, first out.

Number the nuyen that ever entered one balance 0, 1, 2 and so on. The nth to leave is the nth that
entered, so a payment that took numbers 700 to 900 out was paid for by whichever payments brought
700 to 900 in. The `legs` table indexes both running totals, which makes a hop one seek, and going
forward is the same hop with the two ends swapped.

Slices of one sum part and meet again, so a tree of them can be far larger than the story. The
totals therefore come from `ends`, which takes legs in story order and visits each once. Only the
few levels that are shown are walked as a tree.

Money that leaves the group now and then is a few hops from its origin however old the campaign is.
Money that only circulates inside it has passed through a share of every payment ever made, and no
exact answer can skip them. So `ends` takes a limit, and says what it left unfollowed.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from typing import NamedTuple

from nuyen.events.amounts import yen
from nuyen.events.entry import END
from nuyen.events.fact import Money
from nuyen.events.money import Hidden, Purse
from nuyen.events.refusal import Refusal, Unknown

from ..view import View
from .legs import Leg, accounts_of, legs, owner_of

Spans = list[tuple[int, int]]  # which hundredths of a leg, counted from its first


class Slice(NamedTuple):
    leg: Leg
    spans: Spans

    @property
    def amount(self) -> Money:
        return sum(high - low for low, high in self.spans)


class Hop(NamedTuple):
    """What lies one step on from a slice. The parts add up to it, unless it ends at an outsider."""

    onward: list[Slice]
    held: Money = 0  # forward only: not spent yet
    overdrawn: Money = 0  # spent before it was there


class Ends(NamedTuple):
    """Where a trail stops, by the last leg on the way. The four add up to what was traced."""

    outside: Counter[Leg]
    held: Counter[Leg]
    overdrawn: Counter[Leg]
    unfollowed: Counter[Leg]


class Branch(NamedTuple):
    """A line of the tree."""

    last: tuple[bool, ...]  # for each level down to it, whether that is its parent's last child
    leg: Leg
    amount: Money
    hop: Hop
    goods: bool  # reached through bought or sold goods, so not the same money
    cut: bool  # it goes on below the depth shown
    others: int = 0  # if not 0, the line stands for this many payments that are not shown


def whole(leg: Leg) -> Slice:
    return Slice(leg, [(0, leg.amount)])


def moved_by(view: View, number: int, leg: int | None = None, purse: Purse = "") -> list[Leg]:
    """The payments of an entry. `leg` counts from 1."""
    entry = view.entry(number)
    if not entry.live:
        raise Refusal(f"Entry {number} is undone.", f"`show {number}` says by which entry.")
    found = list(legs(view, "place = ?", entry.place))
    if leg is not None and found and leg > (last := found[-1].turn + 1):
        raise Unknown(f"Entry {number} has no leg {leg}.", f"its last is leg {last}.")
    found = [one for one in found if leg in (None, one.turn + 1) and _in(purse, one)]
    if not found:
        what = f"{purse} money".strip()
        raise Refusal(f"Entry {number} moved no {what}.", "`register NAME` lists what did.")
    return found


def held_by(view: View, holder: str, purse: Purse = "") -> list[Leg]:
    """Each balance as the payment that would empty it."""
    balances = (
        Leg(END, turn, a.holder, dirty, total, a.holder, dirty, None, a.held(bool(dirty)))
        for turn, a in enumerate(accounts_of(view, holder))
        for dirty, total in enumerate((a.clean_in, a.dirty_in))
    )
    return [leg for leg in balances if leg.amount > 0 and _in(purse, leg)]


def received_by(view: View, holder: str, amount: Money, purse: Purse = "") -> list[list[Leg]]:
    """Each time that someone got this sum, in one payment or in one entry; the latest last."""
    by_place: dict[int, list[Leg]] = {}
    for account in accounts_of(view, holder):
        where = "payee = ? AND received NOT NULL AND amount <= ?"
        for leg in legs(view, where, account.holder, amount, order="arrived_dirty, received"):
            if purse in ("", "dirty" if leg.arrived_dirty else "clean"):
                by_place.setdefault(leg.place, []).append(leg)
    times = []
    for got in sorted(map(sorted, by_place.values())):
        if exact := [leg for leg in got if leg.amount == amount]:
            times.append(exact[:1])
        elif sum(leg.amount for leg in got) == amount:
            times.append(got)
    if not times:
        what = f"{yen(amount)} {purse}".strip()
        hint = f"`register {owner_of(holder)}` lists what came in."
        raise Unknown(f"{holder} never received {what} at once.", hint)
    return times


def _in(purse: Purse, leg: Leg) -> bool:
    return not purse or (purse == "dirty") in (leg.left_dirty, leg.arrived_dirty)


_INTO = (
    "SELECT * FROM legs WHERE payee = ? AND arrived_dirty = ? AND received > ? ORDER BY received"
)
_OUT_OF = "SELECT * FROM legs WHERE payer = ? AND left_dirty = ? AND sent > ? ORDER BY sent"


def hop(view: View, part: Slice, forward: bool) -> Hop:
    leg, spans = part
    holder, dirty, total = leg[5:8] if forward else leg[2:5]
    if not isinstance(total, int):
        return Hop([])
    base, stop, left = total - leg.amount, max(high for _, high in spans), part.amount
    onward, overdrawn = [], 0
    for row in view.db.execute(_OUT_OF if forward else _INTO, (holder, dirty, base + spans[0][0])):
        other = Leg._make(row)
        if other.place > view.until:
            break
        end = row[4 if forward else 7] - base  # where it lies in this leg's own count
        start = end - other.amount
        shared = [
            ((low if low > start else start) - start, (high if high < end else end) - start)
            for low, high in spans
            if low < end and high > start
        ]
        if shared and other.amount:
            left -= (found := Slice(other, shared)).amount
            if (other > leg) == forward and other != leg:
                onward.append(found)
            else:
                overdrawn += found.amount
        if end >= stop:
            break
    return Hop(onward, left, overdrawn) if forward else Hop(onward, 0, overdrawn + left)


def ends(view: View, start: Sequence[Leg], forward: bool, most: int = END) -> Ends:
    """Makes at most `most` hops between characters, the nearest in the story first."""
    found = Ends(Counter(), Counter(), Counter(), Counter())
    waiting: dict[Leg, Spans] = {}
    queue: list[tuple[int, int, Leg]] = []
    way, parts = 1 if forward else -1, list(map(whole, start))
    while True:
        for leg, spans in parts:
            if leg not in waiting:
                heappush(queue, (way * leg.place, way * leg.turn, leg))
            waiting.setdefault(leg, []).extend(spans)
        if not queue:
            return found
        leg = heappop(queue)[-1]
        part, parts = Slice(leg, _joined(waiting.pop(leg))), []
        if (leg.received if forward else leg.sent) is None:
            found.outside[leg] = part.amount
        elif (most := most - 1) < 0:
            found.unfollowed[leg] = part.amount
        else:
            parts, held, overdrawn = hop(view, part, forward)
            if held:
                found.held[leg] = held
            if overdrawn:
                found.overdrawn[leg] = overdrawn


def _joined(spans: Spans) -> Spans:
    """Overlaps stay: an entry that moves the same nuyen twice has moved two."""
    joined: Spans = []
    for low, high in sorted(spans):
        if joined and joined[-1][1] == low:
            low = joined.pop()[0]
        joined.append((low, high))
    return joined


def through_goods(view: View, leg: Leg, forward: bool) -> list[Leg]:
    """What sold goods had cost the seller, or what bought goods were later sold for."""
    if leg.place == END or not (forward or leg.source):
        return []
    got = "SELECT place FROM entries WHERE number = ? AND live AND kind != ?"
    row = view.db.execute(got, (leg.entry if forward else leg.source, Hidden.kind)).fetchone()
    if row is None:
        return []
    if forward:
        sales = legs(view, "source = ? AND source != 0", leg.entry, order="+place, leg")
        return [sale for sale in sales if _paid_for(leg, sale)]
    return [cost for cost in legs(view, "place = ?", row[0]) if _paid_for(cost, leg)]


def _paid_for(cost: Leg, sale: Leg) -> bool:
    return cost.place < sale.place and owner_of(cost.payer) == owner_of(sale.payee)


def branches(
    view: View, start: Sequence[Leg], forward: bool, depth: int, width: int, most: int
) -> Iterator[Branch]:
    """The tree, top to bottom: `width` lines under each, and no new level after `most` lines."""
    stack: list[tuple[tuple[bool, ...], Slice, bool, int]]
    stack = [((), whole(leg), False, 0) for leg in reversed(start)]
    while stack:
        last, part, goods, others = stack.pop()
        most -= 1
        if others:
            yield Branch(last, part.leg, part.amount, Hop([]), goods, False, others)
            continue
        step = hop(view, part, forward)
        below = [(one, goods, 0) for one in step.onward]
        if len(below) > width:
            shown = {one.leg for one in sorted(step.onward, key=lambda s: -s.amount)[: width - 1]}
            rest = [one for one in step.onward if one.leg not in shown]
            lump = Slice(rest[0].leg, [(0, sum(one.amount for one in rest))])
            below = [*(line for line in below if line[0].leg in shown), (lump, goods, len(rest))]
        below += [(whole(leg), True, 0) for leg in through_goods(view, part.leg, forward)]
        cut = bool(below) and (len(last) >= depth or (most <= 0 and bool(last)))
        yield Branch(last, part.leg, part.amount, step, goods, cut)
        if not cut:
            stack += [((*last, not turn), *line) for turn, line in enumerate(reversed(below))]
