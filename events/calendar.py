"""Game time: a moment is a count of minutes, on the ordinary calendar."""

import re
from datetime import date, datetime, timedelta

from .fact import Moment, Month, Span
from .refusal import Refusal

HOUR = 60
DAY = 24 * HOUR
WEEK = 7 * DAY
LAST_YEAR = 9000  # leaves room for whatever falls due later

# Spelled out, since strftime follows the machine's language.
_MONTHS = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip
_UNITS = {"min": 1, "h": HOUR, "d": DAY, "w": WEEK}
_LAST_MOMENT = date.max.toordinal() * DAY


def moment_of(when: datetime) -> Moment:
    return when.toordinal() * DAY + when.hour * HOUR + when.minute


def datetime_of(moment: Moment) -> datetime:
    day, minutes = divmod(min(moment, _LAST_MOMENT), DAY)
    return datetime.fromordinal(day) + timedelta(minutes=minutes)


def month_of(moment: Moment) -> Month:
    day = date.fromordinal(min(moment, _LAST_MOMENT) // DAY)
    return day.year * 12 + day.month - 1


def month_start(month: Month) -> Moment:
    return date(month // 12, month % 12 + 1, 1).toordinal() * DAY


def month_end(month: Month) -> Moment:
    """The month's last minute."""
    return month_start(month + 1) - 1


def add_months(moment: Moment, months: int) -> Moment:
    """The same day and time, or the month's last day if it is shorter."""
    month = month_of(moment) + months
    if month // 12 > LAST_YEAR:
        raise Refusal("That is too far in the future.", f"the calendar ends in {LAST_YEAR}.")
    wanted = month_start(month) + moment - month_start(month_of(moment))
    return min(wanted, month_start(month + 1) - DAY + moment % DAY)


def parse_period(text: str) -> tuple[Moment, Moment]:
    """The first and last minute of a day, or twice the same minute if a time is given."""
    match = re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)(?:[T ](\d\d?):(\d\d))?", text.strip())
    hint = "write the year first: 2055-01-31, or 2055-01-31T18:30."
    if not match:
        raise Refusal(f"{text!r} is not a date.", hint)
    year, month, day, hour, minute = (int(part or 0) for part in match.groups())
    try:
        first = moment_of(datetime(year, month, day, hour, minute))
    except ValueError as error:
        raise Refusal(f"{text!r} is not a date: {error}.", hint) from None
    if year > LAST_YEAR:
        raise Refusal(f"{text} is too far in the future.", f"the calendar ends in {LAST_YEAR}.")
    return first, first if match[4] else first + DAY - 1


def parse_span(text: str) -> tuple[int, Span]:
    """Calendar months and minutes, from `1mo`, `3d` or `1w2d6h`."""
    part = r"(\d{1,9})\s*(y|mo|min|m|h|d|w)\s*"
    spelled = text.strip().casefold()
    if not re.fullmatch(f"(?:{part})+", spelled):
        raise Refusal(f"{text!r} is not a span of time.", "write it like 1mo, 2w, 3d, 6h or 30min.")
    parts = [(int(count), unit) for count, unit in re.findall(part, spelled)]
    if any(unit == "m" for _, unit in parts):
        raise Refusal(f"{text} could mean minutes or months.", "write min or mo.")
    months = sum(count * {"y": 12, "mo": 1}.get(unit, 0) for count, unit in parts)
    return months, sum(count * _UNITS.get(unit, 0) for count, unit in parts)


def iso(moment: Moment) -> str:
    return datetime_of(moment).isoformat(timespec="minutes")


def iso_month(month: Month) -> str:
    return f"{month // 12:04}-{month % 12 + 1:02}"


def say_moment(moment: Moment) -> str:
    """As a GM would type it back: the date, and the time unless it starts or ends the day."""
    return iso(moment).replace("T", " ").removesuffix(" 00:00").removesuffix(" 23:59")


def say_month(month: Month) -> str:
    return f"{_MONTHS[month % 12]} {month // 12}"


def say_span(span: Span) -> str:
    words, left = [], abs(span)
    units = [(DAY, "day"), (HOUR, "hour"), (1, "minute")]
    for size, unit in [(WEEK, "week")] if left % WEEK == 0 else units:
        count, left = divmod(left, size)
        if count:
            words.append(f"{count:,} {unit}{'s' if count > 1 else ''}")
    return ("-" if span < 0 else "") + (" ".join(words) or "no time")
