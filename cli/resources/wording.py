"""Resources and purses in words."""

from nuyen.events import resources
from nuyen.events.calendar import say_moment
from nuyen.events.entry import Entry
from nuyen.events.people import TraitChanged

from ..wording import counted, headlines, tells


def _passed(entry: Entry) -> bool:
    return any(roll.passed for roll in entry.rolls)


def _failure(entry: Entry) -> str:
    return "botches" if any(roll.mishap for roll in entry.rolls) else "fails"


def _dots(entry: Entry) -> str:
    return "".join(f"; Resources {change.by:+}" for change in entry.every(TraitChanged))


@headlines
def check_for_sale(intent: resources.CheckForSale, entry: Entry) -> str:
    return f"{intent.item} (cost {intent.cost}) is {'' if _passed(entry) else 'not '}for sale"


@headlines
def find(intent: resources.Find, entry: Entry) -> str:
    outcome = "finds" if _passed(entry) else f"{_failure(entry)} the search for"
    where = " on the black market" * intent.illegal
    return f"{intent.who} {outcome} {intent.item} (cost {intent.cost}){where}"


@headlines
def buy(intent: resources.Buy, entry: Entry) -> str:
    purse = entry.find(resources.PurseSpent)
    how = f" with a purse of {purse.rating}" if purse else _dots(entry) or " out of pocket"
    return f"{intent.who} buys {intent.item} (cost {intent.cost}){how}"


@headlines
def raise_purse(intent: resources.RaisePurse, entry: Entry) -> str:
    if purse := entry.find(resources.PurseGained):
        verb = "pushes hard and raises" if intent.push else "raises"
        when = say_moment(purse.usable_from)
        return f"{intent.who} {verb} a purse of {purse.rating}, usable from {when}{_dots(entry)}"
    attempt = "a push to the breaking point" if intent.push else "an attempt to raise a purse"
    return f"{intent.who} {_failure(entry)} {attempt}{_dots(entry)}"


@headlines
def make_money(intent: resources.MakeMoney, entry: Entry) -> str:
    (done,) = entry.every(resources.Traded)
    banked = f"banks {counted(done.banked, 'success', 'successes')}"
    return (
        f"{intent.who} works the markets until {say_moment(done.until)} "
        f"and {banked if _passed(entry) else _failure(entry)}{_dots(entry)}"
    )


@headlines
def invest(intent: resources.Invest, entry: Entry) -> str:
    (purse,) = entry.every(resources.PurseSpent)
    return f"{intent.who} invests a purse of {purse.rating}{_dots(entry) or ' and loses it'}"


@headlines
def gain_purse(intent: resources.GainPurse, entry: Entry) -> str:
    return f"{intent.who} comes by a purse of {intent.rating}"


@headlines
def lose_purse(intent: resources.LosePurse, entry: Entry) -> str:
    return f"{intent.who} parts with a purse of {intent.rating}"


@tells
def purse_gained(event: resources.PurseGained) -> str:
    return f"{event.who} has a purse of {event.rating} from {say_moment(event.usable_from)}"


@tells
def purse_spent(event: resources.PurseSpent) -> str:
    return f"{event.who}'s purse of {event.rating} is gone"


@tells
def strained(event: resources.Strained) -> str:
    return f"raising another is at +{event.penalty} difficulty until {say_moment(event.until)}"


@tells
def standing_lost(event: resources.StandingLost) -> str:
    period = f"from {say_moment(event.start)} until {say_moment(event.until)}"
    return f"{event.who}'s {event.background} is a dot lower {period}"


@tells
def traded(event: resources.Traded) -> str:
    return f"{event.who} can roll again on {say_moment(event.until)}"


@tells
def bank_emptied(event: resources.BankEmptied) -> str:
    return f"{event.who}'s banked successes go back to 0"
