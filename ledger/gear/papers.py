"""SINs and licences, and what a runner could be arrested for carrying."""

from collections.abc import Iterator

from nuyen.events.fact import Name, Value, folded
from nuyen.events.gear import REAL_SIN, AddLicence, AddSin, ExposeSin, PapersSet
from nuyen.events.refusal import Refusal, Taken, Unknown, nearest, within
from nuyen.projections.gear import Item, Lot, Sin, licensed_on
from nuyen.projections.people import called, sheet
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides

CONCEALED_CARRY = "concealed carry"


class Risk(Value):
    name: Name
    item: str
    why: str


def sin_to_use(state: State, who: str, asked: str) -> str:
    """Empty if they have none. The ledger never picks between several."""
    usable = [sin.sin for sin in state.all(Sin, who) if sin.rating and not sin.exposed]
    usable += [REAL_SIN] * (sheet(state, who).word("sin") == "yes")
    name = called(state, who)
    if not asked and len(usable) > 1:
        raise Refusal(f"{name} has several SINs.", f"give --sin {' or '.join(usable)}.")
    for sin in usable:
        if folded(asked) in ("", folded(sin)):
            return sin
    if not asked:
        return ""
    if (burnt := state.get(Sin, who, asked)) and burnt.exposed:
        raise Refusal(f"{name}'s SIN as {burnt.sin} is exposed.", "it takes a new one: `sin add`.")
    raise Unknown(
        f"{name} has no SIN as {asked}.", nearest(asked, usable, "`sin list` shows them.")
    )


@decides
def add_sin(intent: AddSin, state: State, dice: Dice) -> Events:
    alias = new_name(intent.alias, "alias")
    if folded(alias) == REAL_SIN:
        raise Refusal("A real SIN is on the sheet.", "give it with `character set NAME sin=yes`.")
    if state.get(Sin, intent.who, alias):
        raise Taken(
            f"{called(state, intent.who)} has had a SIN as {alias}.", "choose another alias."
        )
    yield PapersSet(intent.who, alias, within("A fake SIN's rating", intent.rating, 1, 6))


@decides
def add_licence(intent: AddLicence, state: State, dice: Dice) -> Events:
    covers, name = new_name(intent.covers, "licence"), called(state, intent.who)
    if not (sin := sin_to_use(state, intent.who, intent.sin)):
        raise Unknown(f"{name} has no SIN to put a licence on.", "add a fake one with `sin add`.")
    if sin in licensed_on(state, intent.who, covers):
        raise Taken(f"{name} has a licence for {covers} on that SIN.", "`sin list` shows them.")
    yield PapersSet(intent.who, sin, licence=covers)


@decides
def expose(intent: ExposeSin, state: State, dice: Dice) -> Events:
    who, what = intent.who, intent.what
    fakes = [sin for sin in state.all(Sin, who) if sin.rating and not sin.exposed]
    named = [sin.sin for sin in fakes if folded(sin.sin) == folded(what)]
    found = named or [sin for sin in licensed_on(state, who, what) if sin != REAL_SIN]
    if len(found) > 1:
        raise Refusal(f"Several SINs hold a licence for {what}.", f"name {' or '.join(found)}.")
    if not found:
        known = [name for sin in fakes for name in (sin.sin, *sin.licences)]
        message = f"{called(state, who)} has no working fake SIN or licence called {what}."
        raise Unknown(message, nearest(what, known, "`sin list` shows them."))
    yield PapersSet(who, found[0], exposed=True)


def risks(state: State, who: str) -> Iterator[Risk]:
    for held in state.all(Item, who):
        carried = (lot for lot in held.at_hand(state.now) if not lot.details.stored)
        whys = dict.fromkeys(_offence(state, held, lot) for lot in carried)
        yield from (Risk(who, held.name, why) for why in whys if why)


def _offence(state: State, held: Item, lot: Lot) -> str:
    if lot.availability.legality != "R":
        return "forbidden" * (lot.availability.legality == "F")
    if not licensed_on(state, held.who, held.name, lot.details.category):
        return "restricted, with no working licence"
    hidden = lot.details.concealed and not licensed_on(state, held.who, CONCEALED_CARRY)
    return f"concealed, with no licence for {CONCEALED_CARRY}" if hidden else ""
