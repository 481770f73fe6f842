"""Lifestyles and rent in words."""

from nuyen.events import lifestyle
from nuyen.events.amounts import yen
from nuyen.events.calendar import say_month
from nuyen.events.debts import Owed
from nuyen.events.entry import Entry
from nuyen.events.money import Paid

from ..money.wording import mix
from ..wording import counted, headlines, in_headline, tells


def _which(name: str) -> str:
    return f" ({name})" if name else ""


@headlines
def set_lifestyle(intent: lifestyle.SetLifestyle, entry: Entry) -> str:
    cost = next((working.total for working in entry.workings if working.name == "monthly"), None)
    return moved_in(lifestyle.MovedIn(intent.who, intent.name, intent.level, cost or intent.cost))


@headlines
def end_lifestyle(intent: lifestyle.EndLifestyle, entry: Entry) -> str:
    return moved_out(lifestyle.MovedOut(intent.who, intent.name))


@headlines
def pay_ahead(intent: lifestyle.PayAhead, entry: Entry) -> str:
    months = counted(intent.months, "month")
    return f"{intent.who} pays rent{_which(intent.name)} for {months}: {mix(entry.every(Paid))}"


@headlines
def pay_rent(intent: lifestyle.PayRent, entry: Entry) -> str:
    short = "".join(f" paid, {yen(debt.amount)} owed" for debt in entry.every(Owed))
    return f"{intent.who}'s rent for {say_month(intent.month)}: {mix(entry.every(Paid))}{short}"


@tells
def moved_in(event: lifestyle.MovedIn) -> str:
    cost = "" if event.cost is None else f", at {yen(event.cost)} a month"
    return f"{event.who} takes a {event.level} lifestyle{_which(event.name)}{cost}"


@tells
def moved_out(event: lifestyle.MovedOut) -> str:
    return f"{event.who} gives up their lifestyle{_which(event.name)}"


@tells
def paid_through(event: lifestyle.PaidThrough) -> str:
    return f"rent{_which(event.name)} next falls due for {say_month(event.month + 1)}"


in_headline(lifestyle.PricedAsFixer)
