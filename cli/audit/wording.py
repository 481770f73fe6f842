"""Words that the audit commands share."""

from collections.abc import Sequence

from ..wording import listed

_NAMED = 8


def numbered(entries: Sequence[int]) -> str:
    """Like "entries 4, 9 and 12". Of many, the latest few."""
    earlier = [f"{len(entries) - _NAMED:,} earlier"] * (len(entries) > _NAMED)
    numbers = [*map(str, entries[-_NAMED:]), *earlier]
    return f"{'entry' if len(entries) == 1 else 'entries'} {listed(numbers)}"
