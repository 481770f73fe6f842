"""dice-stats: how the dice have fallen, and whether that means anything."""

from collections.abc import Iterator, Sequence

import click

from nuyen.projections.audit.dice import DiceSet, dice_sets
from nuyen.projections.audit.fairness import DICE_PER_FACE
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, listing
from ..terminal import Faint, columns
from ..wording import counted

_LONGEST_ODDS = 1_000_000


@click.command("dice-stats")
@click.argument("name", required=False)
@reporting
def dice_stats(view: View, name: str | None) -> Page:
    """Are the dice fair? By person, and by typed or generated dice.

    Look as often as you like: the chance that fair dice are ever called suspect stays under
    1 in 20.

    \b
    nuyen dice-stats Diane
    """
    sets = dice_sets(view, name)
    return listing(view, DiceSet, sets, text=_told(view, sets))


def _told(view: View, sets: Sequence[DiceSet]) -> Iterator[str]:
    if not sets:
        yield "No dice have been thrown."
        return
    rows = (
        (_whose(view, s), f"{s.source} {s.die}", f"{s.rolls:,}", f"{s.dice:,}", _faces(s), _say(s))
        for s in sets
    )
    header = ("Who", "Die", "Rolls", "Throws", "Each face, lowest first", "Verdict")
    yield from columns(rows, header, right=[2, 3])
    if suspects := [one for one in sets if one.verdict == "suspect"]:
        yield from ["", *(_evidence(view, one) for one in suspects)]
    if discarded := sum(one.discarded for one in sets):
        yield from [
            "",
            Faint(f"This counts {counted(discarded, 'roll')} since undone or rerolled."),
        ]


def _whose(view: View, dice: DiceSet) -> str:
    return view.name(dice.name) if dice.name else "the GM"


def _faces(dice: DiceSet) -> str:
    return " ".join(map(str, dice.faces)) if len(dice.faces) <= 20 else "in --format json"


def _say(dice: DiceSet) -> str:
    if dice.verdict == "too-few":
        return f"too few to tell; it takes about {DICE_PER_FACE * len(dice.faces):,}"
    return "suspect" if dice.verdict == "suspect" else "no sign of bias"


def _evidence(view: View, dice: DiceSet) -> str:
    due = dice.dice / len(dice.faces)
    face, count = max(enumerate(dice.faces), key=lambda pair: (abs(pair[1] - due), pair[1]))
    shown = ("minus", "blank", "plus")[face] if dice.die == "fate" else face + 1
    odds = int(1 / max(dice.p_value, 1 / _LONGEST_ODDS))
    return (
        f"{_whose(view, dice)}, {dice.source} {dice.die}: {shown} came up {counted(count, 'time')} "
        f"where {due:,.0f} were due. Fair dice look so uneven in under 1 campaign in {odds:,}."
    )
