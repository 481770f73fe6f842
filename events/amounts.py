"""Money as people write it. Inside the ledger it is an integer of hundredths."""

import re

from .fact import Money
from .refusal import Refusal

NUYEN = 100
MOST = 100_000_000_000 * NUYEN  # keeps the running totals of a million payments within 64 bits

_AMOUNT = r"(\d{1,3}(?:,\d{3})+|\d+)?(?:\.(\d+))?([km]?)"
_SCALE = {"": NUYEN, "k": 1_000 * NUYEN, "m": 1_000_000 * NUYEN}


def parse_amount(text: str) -> Money:
    bare = text.casefold().strip(" ¥￥")
    match = re.fullmatch(_AMOUNT, bare, re.ASCII) if len(bare) < 40 else None
    if not match or not (match[1] or match[2]):
        raise Refusal(f"{text!r} is not an amount.", "write it like 5000, 5,000, 1.5k or 12.50.")
    whole, decimals, scale = (match[1] or "0").replace(",", ""), match[2] or "", match[3]
    if len(decimals) == 3 and not scale:
        raise Refusal(
            f"{text} is ambiguous: the point could separate thousands or decimals.",
            f"write {whole}{decimals} for thousands, or give at most two decimals.",
        )
    amount, rest = divmod(int(whole + decimals) * _SCALE[scale], 10 ** len(decimals))
    if rest:
        raise Refusal(f"{text} is finer than a hundredth of a nuyen.", "round it to two decimals.")
    if amount > MOST:
        raise Refusal(f"{text} is more than the ledger holds.", f"the most is {yen(MOST)}.")
    return int(amount)


def decimal(amount: Money) -> str:
    """For scripts: 1350.00."""
    whole, cents = divmod(abs(amount), NUYEN)
    return f"{'-' if amount < 0 else ''}{whole}.{cents:02}"


def yen(amount: Money) -> str:
    """For people: ¥1,350."""
    whole, cents = divmod(abs(amount), NUYEN)
    return f"{'-' if amount < 0 else ''}¥{whole:,}" + (f".{cents:02}" if cents else "")


def divide_up(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)
