"""trail: the money behind an entry or a balance, as a tree."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

import click

from nuyen.events.amounts import decimal, yen
from nuyen.events.calendar import iso, say_moment
from nuyen.events.entry import END
from nuyen.events.fact import Money
from nuyen.events.money import Purse
from nuyen.events.refusal import Refusal
from nuyen.projections.audit import trail as trails
from nuyen.projections.audit.legs import Leg
from nuyen.projections.audit.trail import Branch, Ends
from nuyen.projections.people import called
from nuyen.projections.view import View

from ..entries import paragraph, summary
from ..options import reporting
from ..output import Page
from ..params import AMOUNT
from ..terminal import Faint, Heading, columns
from ..wording import counted
from .wording import numbered

K = TypeVar("K")
_DEPTH, _WIDTH, _LINES = 8, 8, 60  # of the tree, unless --depth is given
_MOST_LINES = 20_000
_HOPS = 1_500  # about 30 ms


@click.command()
@click.argument("what", metavar="N|NAME[:ACCOUNT]")
@click.argument("amount", type=AMOUNT, required=False)
@click.option("--forward", is_flag=True, help="Where it went, not where it came from.")
@click.option("--leg", type=click.IntRange(1, 10**6), metavar="N", help="One payment of the entry.")
@click.option("--clean", is_flag=True, help="Only clean money.")
@click.option("--dirty", is_flag=True, help="Only dirty money.")
@click.option(
    "--depth", type=click.IntRange(1, 1000), metavar="N", help="Draw every branch, N hops deep."
)
@click.option("--all", "everything", is_flag=True, help=f"Follow it past {_HOPS:,} payments.")
@reporting
def trail(
    view: View,
    what: str,
    amount: Money | None,
    forward: bool,
    leg: int | None,
    clean: bool,
    dirty: bool,
    depth: int | None,
    everything: bool,
) -> Page:
    """Where money came from, or where it went.

    Trace what an entry moved, what a character holds, or a sum that they once received. The
    oldest money in a balance is spent first.

    \b
    nuyen trail 8
    nuyen trail 5 --forward
    nuyen trail Diane --dirty
    nuyen trail Harry 500
    """
    purse: Purse = "" if clean == dirty else "clean" if clean else "dirty"
    start, title = _start(view, what.strip(), amount, forward, leg, purse)
    limits = (depth, _MOST_LINES, _MOST_LINES) if depth else (_DEPTH, _WIDTH, _LINES)
    tree = list(trails.branches(view, start, forward, *limits))
    # The table should not wait on a very long trail, but a script's origins must add up.
    everything |= click.get_current_context().params["format"] != "table"
    ends = trails.ends(view, start, forward, END if everything else _HOPS)
    data = {
        "direction": "forward" if forward else "backward",
        "amount": decimal(sum(one.amount for one in start)),
        "destinations" if forward else "origins": _by_entry(ends.outside),
        "overdrafts" if forward else "unexplained": _by_entry(ends.overdrawn),
    }
    if forward:
        data["held"] = [
            {"name": view.name(holder), "dirty": bool(is_dirty), "amount": decimal(held)}
            for (holder, is_dirty), held in _summed(ends.held, _arrival).items()
        ]
    data["steps"] = [_plain_branch(view, branch) for branch in tree]
    return Page(data, _told(view, title, tree, ends, forward), list(data))


def _start(
    view: View, what: str, amount: Money | None, forward: bool, leg: int | None, purse: Purse
) -> tuple[list[Leg], list[str]]:
    """The payments to trace, and the lines that introduce them."""
    number = what.removeprefix("#")
    if number.isdecimal() and len(number) < 20:
        if amount is not None:
            raise Refusal("An amount goes with a name.", "pick a payment of an entry with --leg.")
        return trails.moved_by(view, int(number), leg, purse), [_entry_title(view, int(number))]
    if leg is not None:
        raise Refusal("--leg picks a payment of an entry.", "give the entry's number.")
    if amount is not None:
        *earlier, latest = trails.received_by(view, what, amount, purse)
        also = f"The same sum came in {numbered([found[0].entry for found in earlier])}."
        return latest, [_entry_title(view, latest[0].entry), *[Faint(also)] * bool(earlier)]
    held, name = trails.held_by(view, what, purse), called(view.state, what)
    if forward:
        raise Refusal(
            f"What {name} holds has gone nowhere yet.",
            "give an entry's number, or a sum that they received, to see where that went.",
        )
    total = f"{yen(sum(one.amount for one in held))} {purse}".strip()
    return held, [Heading(f"{name} holds {total}")]


def _entry_title(view: View, number: int) -> str:
    entry = view.entry(number)
    return Heading(f"Entry {number}, {say_moment(entry.time)}: {summary(view, entry)}")


def _arrival(leg: Leg) -> tuple[str, int]:
    return leg.payee, leg.arrived_dirty


def _summed(tally: Counter[Leg], key: Callable[[Leg], K]) -> Counter[K]:
    sums = Counter[K]()
    for leg, amount in sorted(tally.items()):
        sums[key(leg)] += amount
    return sums


def _by_entry(tally: Counter[Leg]) -> Any:
    sums = _summed(tally, lambda leg: leg.entry)
    return [{"entry": entry, "amount": decimal(amount)} for entry, amount in sums.items()]


def _plain_branch(view: View, branch: Branch) -> dict[str, Any]:
    leg = branch.leg
    fields = {"depth": len(branch.last), "amount": decimal(branch.amount), "goods": branch.goods}
    if branch.others:
        return fields | {"payments_not_shown": branch.others}
    held = leg.place == END
    return fields | {
        "entry": None if held else leg.entry,
        "leg": None if held else leg.turn + 1,
        "game_time": iso(view.now if held else leg.time),
        "payer": None if held else view.name(leg.payer),
        "payee": view.name(leg.payee),
        "of": decimal(leg.amount),
        "dirty": bool(leg.left_dirty),
        "laundered": leg.laundered,
        "purpose": leg.purpose,
        "source": leg.source or None,
        "continues": branch.cut,
    }


def _told(
    view: View, title: list[str], tree: Sequence[Branch], ends: Ends, forward: bool
) -> Iterator[str]:
    yield from title
    yield from paragraph(columns(_rows(view, tree, forward), right=[0]))
    if any(branch.cut or branch.others for branch in tree):
        yield Faint("  Not all of it is drawn; --depth draws more.")
    if tree:
        yield from ["", Heading("Where it ended up" if forward else "Where it came in")]
        yield from paragraph(columns(_totals(view, ends, forward), right=[0]))[1:]


def _rows(view: View, tree: Sequence[Branch], forward: bool) -> Iterator[tuple[str, str, str]]:
    split = sum(not branch.last for branch in tree) > 1
    for branch in tree:
        leg = branch.leg
        stem = "".join("   " if last else "│  " for last in branch.last[:-1])
        stem += "".join("└─ " if last else "├─ " for last in branch.last[-1:])
        if branch.others:
            rest = counted(branch.others, "other payment")
            yield "", "", Faint(f"{stem}{yen(branch.amount)} in {rest}")
        elif leg.place == END:
            yield "", "", f"{yen(leg.amount)} {_kind(leg.left_dirty)} with {view.name(leg.payer)}"
        else:
            stem = stem or f"leg {leg.turn + 1}: " * split
            text = stem + _say_branch(view, branch, forward)
            yield str(leg.entry), say_moment(leg.time), Faint(text) if branch.goods else text


def _kind(dirty: int) -> str:
    return "dirty" if dirty else "clean"


def _say_branch(view: View, branch: Branch, forward: bool) -> str:
    leg, hop = branch.leg, branch.hop
    payer, payee = view.name(leg.payer), view.name(leg.payee)
    amount = yen(branch.amount) + f" of {yen(leg.amount)}" * (branch.amount < leg.amount)
    way = f"{_kind(leg.left_dirty)} from {payer} to {payee}"
    if leg.laundered:
        way = f"laundered for {payee}" if payer == payee else f"laundered, from {payer} to {payee}"
    note = view.entry(leg.entry).note if branch.last else ""
    words = [f"{amount} {way}", "" if leg.laundered else leg.purpose, note and f'"{note}"']
    if leg.source:
        words.append(f"for goods from entry {leg.source}")
    overdrawn = "made good an overdraft" if forward else "unexplained"
    tags = [f"{yen(hop.held)} still held"] * bool(hop.held)
    tags += [f"{yen(hop.overdrawn)} {overdrawn}"] * bool(hop.overdrawn)
    tags += ["through the goods"] * branch.goods + ["goes on"] * branch.cut
    return ", ".join(filter(None, words)) + "".join(f" [{tag}]" for tag in tags)


def _totals(view: View, ends: Ends, forward: bool) -> Iterator[tuple[str, str]]:
    def outside(leg: Leg) -> str:
        return f"paid to {view.name(leg.payee)}" if forward else f"from {view.name(leg.payer)}"

    def held(leg: Leg) -> str:
        return f"still with {view.name(leg.payee)}, {_kind(leg.arrived_dirty)}"

    def overdrawn(leg: Leg) -> str:
        if forward:
            return f"made good an overdraft of {view.name(leg.payee)}"
        return f"unexplained: {view.name(leg.payer)} paid it without having it"

    for tally, words in zip(ends[:3], (outside, held, overdrawn), strict=True):
        entries: dict[str, set[int]] = {}
        for leg in tally:
            entries.setdefault(words(leg), set()).add(leg.entry)
        for said, amount in _summed(tally, words).most_common():
            yield yen(amount), f"{said} ({numbered(sorted(entries[said]))})"
    if rest := ends.unfollowed.total():
        yield yen(rest), f"goes on past {_HOPS:,} payments; --all follows it to the end"
