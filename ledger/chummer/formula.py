"""Chummer's prices and Availabilities are small sums. They are worked out here, never run."""

import ast
import operator
import re
from fractions import Fraction
from math import ceil, floor
from typing import Any, NamedTuple

from nuyen.events.amounts import MOST, NUYEN
from nuyen.events.fact import Money
from nuyen.events.gear import Availability

_LONGEST = 200
_OPERATORS: dict[type, Any] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
}


class Grade(NamedTuple):
    """What an implant's grade does to its figures."""

    cost: str = "1"
    avail: str = "0"


def _value(node: ast.expr) -> Fraction:
    match node:
        case ast.Constant(value=int() | float() as number):
            return Fraction(str(number))
        case ast.UnaryOp(op=ast.USub()):
            return -_value(node.operand)
        case ast.BinOp() if type(node.op) in _OPERATORS:
            return Fraction(_OPERATORS[type(node.op)](_value(node.left), _value(node.right)))
    raise ValueError


def work_out(formula: str, rating: int = 0) -> Fraction | None:
    """None unless it is plain arithmetic. A leading + adds to a parent item, so it is not."""
    plain = re.sub(r"\{Rating\}|\bRating\b", str(rating), formula).replace(" div ", "/").strip()
    if not re.fullmatch(rf"[0-9.+\-*/() ]{{1,{_LONGEST}}}", plain):
        return None
    try:
        return _value(ast.parse(plain, mode="eval").body)
    except (SyntaxError, ValueError, ZeroDivisionError):
        return None


def _for_rating(formula: str, rating: int) -> str:
    if not (fixed := re.fullmatch(r"FixedValues\((.*)\)([RF]?)", formula)):
        return formula
    values = fixed[1].split(",")
    return values[rating - 1].strip(" []") + fixed[2] if 0 < rating <= len(values) else "?"


def needs_rating(formula: str) -> bool:
    return bool(re.search(r"\bRating\b|FixedValues", formula))


def hundredths(nuyen: Fraction) -> int:
    """Halves round away from zero."""
    return floor(abs(nuyen) * NUYEN + Fraction(1, 2)) * (-1 if nuyen < 0 else 1)


def price_of(cost: str, rating: int, batch: str, grade: Grade) -> Money | None:
    """Of one, where the data prices a batch."""
    whole, factor = work_out(_for_rating(cost, rating), rating), work_out(grade.cost)
    if whole is None or factor is None:
        return None
    price = hundredths(whole * factor / (work_out(batch) or 1))
    return price if 0 <= price <= MOST else None


def availability_of(avail: str, rating: int, grade: Grade) -> Availability | None:
    formula = _for_rating(avail, rating)
    legality: Any = formula[-1] if formula.endswith(("R", "F")) else ""
    number = work_out(formula.removesuffix(legality) or "0", rating)
    if number is None or number < 0:
        return None
    total = max(0, ceil(number + (work_out(grade.avail.lstrip("+")) or 0)))
    return Availability(total, legality) if total <= 99 else None
