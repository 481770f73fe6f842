"""Prototypes in use, and the glitches that their maker learns from."""

from nuyen.events import crafting
from nuyen.events.refusal import within
from nuyen.projections.crafting import Prototype
from nuyen.projections.state import State

from .. import sr5
from ..cup import Dice
from ..limits import LARGEST_POOL
from ..rules import Events, decides
from .inventory import meant_to_be

GREMLINS = 1


def _prototype(state: State, maker: str, item: str) -> Prototype:
    hint = "give its maker, and the item that it was meant to be; `craft show NAME` lists them."
    return state.look_up(Prototype, "prototype", maker, meant_to_be(item), hint=hint)


@decides
def use(intent: crafting.UsePrototype, state: State, dice: Dice) -> Events:
    found = _prototype(state, intent.maker or intent.who, intent.item)
    if intent.limit is not None:
        within("A limit", intent.limit, 1, LARGEST_POOL)
    roll = yield from sr5.test(
        state, dice, "use", intent.who, ("pool", within("A pool", intent.pool, 1, LARGEST_POOL)),
        limit=intent.limit, threshold=intent.threshold, effort=intent.effort, gremlins=GREMLINS,
    )  # fmt: skip
    if roll.mishap and (intent.seen or found.who == intent.who):
        yield crafting.GlitchesMarked(found.who, found.item, 1)


@decides
def mark(intent: crafting.MarkGlitches, state: State, dice: Dice) -> Events:
    found = _prototype(state, intent.who, intent.item)
    yield crafting.GlitchesMarked(found.who, found.item, within("Marks", intent.marks, 1, 1_000))
