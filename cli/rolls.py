"""Rolls, workings and odds in words."""

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from nuyen.events.entry import Line, Roll, Working
from nuyen.projections.view import View

from .output import plain, say
from .terminal import columns, indented
from .wording import counted

if TYPE_CHECKING:
    from fractions import Fraction

_SOURCES = {"called": "as called", "bought": "bought", "ruling": "by the GM's ruling"}
_EDGE = {"push": "pushing the limit", "second-chance": "second chance", "close-call": "close call"}


def say_dice(roll: Roll) -> str:
    if roll.source != "dice":
        return f"{roll.result} {_SOURCES.get(roll.source, '')}"
    if roll.system == "fate":
        return " ".join("0+-"[die] for die in roll.dice)
    edge = f", then {' '.join(map(str, roll.edge_dice))}" if roll.edge_dice else ""
    return " ".join(map(str, roll.dice)) + edge or "no dice"


def say_result(roll: Roll) -> str:
    """Like "3 hits, passed, glitch"."""
    score = {
        "sr2-open": f"highest {roll.result}",
        "sr5": counted(roll.result, "hit"),
        "fate": f"total {roll.result:+}",
        "sum": f"total {roll.result}",
    }.get(roll.system, counted(roll.result, "success", "successes"))
    verdict = "" if roll.threshold is None else "passed" if roll.passed else "failed"
    return ", ".join(filter(None, [score, verdict, roll.mishap.replace("-", " ")]))


def _terms(roll: Roll) -> str:
    needs = "difficulty" if roll.system in ("exalted", "fate") else "threshold"
    numbers = (("target", roll.target), ("limit", roll.limit), (needs, roll.threshold))
    terms = [
        f"{roll.pool}d{roll.sides}" if roll.system == "sum" else counted(roll.pool, "die", "dice")
    ]
    terms += [f"{word} {number}" for word, number in numbers if number is not None]
    terms += [f"Gremlins {roll.gremlins}"] * bool(roll.gremlins)
    return ", ".join(filter(None, [*terms, _EDGE.get(roll.edge), "secret" * roll.secret]))


def roll_line(roll: Roll) -> str:
    start = f"{roll.name} ({_terms(roll)})"
    if roll.source == "unthrown":
        return start
    thrown = say_dice(roll) if roll.source == "dice" else _SOURCES[roll.source]
    return f"{start}: {thrown} -> {say_result(roll)}"


def roll_lines(view: View, roll: Roll) -> Iterator[str]:
    """The roll with its whole working."""
    yield roll_line(roll)
    yield from _sum_lines(view, roll.modifiers)
    if roll.source == "unthrown":
        yield from indented(_odds_lines(roll))
    elif roll.dice:
        mixed = f"the first {roll.typed} typed, the rest generated"
        yield f"  dice: {origin(roll).replace('mixed', mixed)}"
    if roll.remark:
        yield f"  {roll.remark}"
    if roll.system == "sr5" and roll.limit is None and roll.who:
        yield "  no limit applies"


def working_lines(view: View, working: Working) -> Iterator[str]:
    unit = frozenset([working.unit])
    secret = " (secret)" * working.secret
    yield f"{working.name}{secret}: {say(view, working.total, unit)}"
    yield from _sum_lines(view, working.lines, unit)


def _sum_lines(
    view: View, lines: tuple[Line, ...], unit: frozenset[Any] = frozenset()
) -> Iterator[str]:
    rows = (
        ("+" * (turn > 0 <= value) + say(view, value, unit), reason)
        for turn, (reason, value) in enumerate(lines)
    )
    return indented(columns(rows, right=[0]))


def origin(roll: Roll) -> str:
    if roll.source != "dice":
        return roll.source
    return "generated" if not roll.typed else "typed" if roll.typed == roll.pool else "mixed"


def percent(chance: "Fraction | float") -> str:
    if chance in (0, 1):
        return f"{chance * 100}%"
    return "<0.1%" if chance < 0.001 else ">99.9%" if chance > 0.999 else f"{float(chance):.1%}"


def _odds_lines(roll: Roll) -> Iterator[str]:
    from nuyen.ledger.odds import odds

    if roll.system == "sum" and roll.pool * roll.sides > 60:
        return
    chances = odds(roll)
    likely = [f"{n}+ {percent(p)}" for n, p in chances.at_least.items() if 0.005 <= p <= 0.999]
    if likely:
        yield f"odds: {', '.join(likely)}"
    if chances.success is not None:
        yield f"chance of success: {percent(chances.success)}"
    if chances.mishap:
        mishap = {"sr5": "a glitch", "exalted": "a botch"}.get(roll.system, "all ones")
        yield f"chance of {mishap}: {percent(chances.mishap)}"


def plain_roll(view: View, roll: Roll) -> dict[str, Any]:
    fields = {"pool": roll.pool, "dice": list(roll.dice), "system": roll.system}
    optional = ("target", "threshold", "limit", "mishap", "edge", "edge_dice", "remark")
    fields |= {
        name: held for name in optional if (held := getattr(roll, name)) not in (None, "", ())
    }
    fields |= {"who": view.name(roll.who) or None, "source": origin(roll), "secret": roll.secret}
    fields["modifiers"] = _plain_lines(view, roll.modifiers)
    if roll.source != "unthrown":
        return fields | {"result": roll.result}
    from nuyen.ledger.odds import odds

    chances = odds(roll)
    fields["odds"] = {
        "at_least": {str(result): float(chance) for result, chance in chances.at_least.items()},
        "success": None if chances.success is None else float(chances.success),
        "mishap": float(chances.mishap),
    }
    return fields


def plain_working(view: View, working: Working) -> dict[str, Any]:
    unit = frozenset([working.unit])
    lines = _plain_lines(view, working.lines, unit)
    return {"total": plain(view, working.total, unit), "lines": lines, "secret": working.secret}


def _plain_lines(view: View, lines: tuple[Line, ...], unit: frozenset[Any] = frozenset()) -> Any:
    return [{"reason": reason, "value": plain(view, value, unit)} for reason, value in lines]
