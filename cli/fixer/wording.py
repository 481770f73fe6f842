"""Fixers in words."""

from nuyen.events import fixer
from nuyen.events.amounts import yen
from nuyen.events.calendar import month_of, say_moment, say_month
from nuyen.events.debts import Owed
from nuyen.events.entry import Entry
from nuyen.events.fact import fields_of
from nuyen.events.money import Paid

from ..money.wording import mix
from ..wording import counted, headlines, in_headline, listed, tells

SETBACKS = {
    "poor": "a poor month (+1 reputation, -5% income)",
    "slump": "a Part-Timer's slump (+1 police trouble, -20 multiplier)",
    "failed-laundering": "a failed laundering (+1 police trouble)",
}


def say_status(status: str) -> str:
    return status.title() if status.endswith("er") else status.replace("-", " ").title()


def _a(status: str) -> str:
    return "Established" if status == "established" else f"a {say_status(status)}"


def say_wash(wash: fixer.Wash, above: int = 0) -> str:
    share = "all" if wash.percent == 100 else f"{wash.percent}%"
    what = share if wash.amount is None else yen(wash.amount)
    return what + f" through {wash.via}" * bool(wash.via) + f" once over {yen(above)}" * bool(above)


def _hours(hours: int | None) -> str:
    return "all the hours they can" if hours is None else f"{counted(hours, 'hour')} a week"


def _fall(entry: Entry) -> str:
    moved = entry.find(fixer.StandingChanged)
    return f"; now {_a(moved.status)}" if moved and moved.status else ""


def _arrest(entry: Entry) -> str:
    return "; the police are ready to arrest" * bool(entry.find(fixer.ArrestOrdered))


def _short(entry: Entry) -> str:
    return "".join(f", {yen(debt.amount)} short" for debt in entry.every(Owed))


def _successes(entry: Entry) -> str:
    return counted(sum(roll.result for roll in entry.rolls), "success", "successes")


@headlines
def start(intent: fixer.StartFixer, entry: Entry) -> str:
    return f"{intent.who} is a fixer: {say_status(intent.figures.status or 'part-timer')}"


@headlines
def set_fixer(intent: fixer.SetFixer, entry: Entry) -> str:
    stated = fields_of(intent.figures) | fields_of(intent)
    words = [
        f"{name.replace('_', ' ')} {_stated(value)}"
        for name, value in stated.items()
        if value is not None and name not in ("who", "figures")
    ]
    return f"{intent.who}'s figures are set: {', '.join(words)}"


def _stated(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return (listed(list(value)) if isinstance(value, tuple) else str(value)) or "none"


@headlines
def close_shop(intent: fixer.CloseShop, entry: Entry) -> str:
    return shop_closed(fixer.ShopClosed(intent.who, intent.closed))


@headlines
def pay_upgrade(intent: fixer.PayUpgrade, entry: Entry) -> str:
    paid = mix(entry.every(Paid))
    return f"{intent.who}'s first rent, less what comes with the status: {paid}{_short(entry)}"


@headlines
def do_business(intent: fixer.DoBusiness, entry: Entry) -> str:
    done = entry.find(fixer.BusinessDone)
    result = f"{done.dealings.replace('-', ' ').capitalize()}, " if done else ""
    earned = yen(sum(paid.amount for paid in entry.every(Paid)))
    month = say_month(month_of(entry.time))
    return f"{intent.who}'s business for {month}: {result}{earned}{_fall(entry)}{_arrest(entry)}"


@headlines
def launder(intent: fixer.Launder, entry: Entry) -> str:
    wash, done, roll = intent.wash, entry.find(fixer.Laundered), entry.roll("laundering")
    cover = f" (cover: {wash.cover})" * bool(wash.cover)
    if done is None:  # the launderer's own player sees only the fee
        return f"{intent.who} launders money through {wash.via}{cover}"
    what = say_wash(wash.but(amount=done.amount))
    if roll and roll.result <= 0:
        fate = "is lost" if entry.find(Paid) else "stays dirty"
        return f"{intent.who} fails to launder {what}{cover}; it {fate}{_arrest(entry)}"
    return f"{intent.who} launders {what} and keeps {yen(done.kept)}{cover}"


@headlines
def set_order(intent: fixer.SetOrder, entry: Entry) -> str:
    return order_set(fixer.OrderSet(intent.who, intent.wash, intent.above))


@headlines
def hire(intent: fixer.Hire, entry: Entry) -> str:
    return hired(entry.find(fixer.Hired) or fixer.Hired(intent.who, intent.worker))


@headlines
def set_hours(intent: fixer.SetHours, entry: Entry) -> str:
    return hours_set(fixer.HoursSet(intent.who, intent.worker, intent.hours))


@headlines
def dismiss(intent: fixer.Dismiss, entry: Entry) -> str:
    return dismissed(fixer.Dismissed(intent.who, intent.worker))


@headlines
def use_skill(intent: fixer.UseSkill, entry: Entry) -> str:
    does, do = ("values", "value") if intent.skill == "evaluate" else ("finds", "find")
    if any(roll.passed for roll in entry.rolls):
        return f"{intent.who} {does} {intent.item}: {_successes(entry)}"
    return f"{intent.who} fails to {do} {intent.item}"


@headlines
def recognize(intent: fixer.Recognize, entry: Entry) -> str:
    knows = "recognizes" if any(roll.passed for roll in entry.rolls) else "does not recognize"
    return f"{intent.by or 'An onlooker'} {knows} {intent.who}"


@headlines
def arrest(intent: fixer.Arrest, entry: Entry) -> str:
    return arrested(fixer.Arrested(intent.who))


@headlines
def settle_arrest(intent: fixer.SettleArrest, entry: Entry) -> str:
    told = sentenced(entry.find(fixer.Sentenced) or fixer.Sentenced(intent.who, intent.sentence))
    joint = " " if intent.sentence == "fine" else " and is fined "
    return told + f"{joint}{yen(intent.fine)}{_short(entry)}" * bool(intent.fine)


@headlines
def expose(intent: fixer.Expose, entry: Entry) -> str:
    return f"{intent.who} is exposed as an informant{_fall(entry)}"


@tells
def started(event: fixer.FixerStarted) -> str:
    return f"the start is worth {yen(event.cost)} of Resources" * bool(event.cost)


@tells
def trade_set(event: fixer.TradeSet) -> str:
    parts = [
        event.type and event.type.replace("-", " "),
        event.deals and f"deals in {listed(list(event.deals))} goods",
        event.concentration and f"concentrates on {event.concentration}",
        event.area and f"area rated {event.area}",
        event.associates is not None and counted(event.associates, "associate"),
    ]
    return ", ".join(part for part in parts if isinstance(part, str) and part)


@tells
def standing_changed(event: fixer.StandingChanged) -> str:
    figures = {
        "reputation": event.reputation,
        "police trouble": event.police_trouble,
        "multiplier": event.income_multiplier,
    }
    parts = [f"becomes {_a(event.status)}"] if event.status else []
    parts += [f"{name} {by:+,}" for name, by in figures.items() if by]
    notes = [f"feels {SETBACKS[setback].partition(' (')[0]}" for setback in event.begun]
    notes += [f"is over {SETBACKS[setback].partition(' (')[0]}" for setback in event.lifted]
    return f"{event.who} {listed(notes)}".rstrip() + f": {', '.join(parts)}" * bool(parts)


@tells
def shop_closed(event: fixer.ShopClosed) -> str:
    return f"{event.who} {'shuts up shop' if event.closed else 'is back in business'}"


@tells
def upgrade_owed(event: fixer.UpgradeOwed) -> str:
    owed = f"the better lifestyle costs {yen(event.amount)} at the month's end"
    return owed * bool(event.amount)


@tells
def order_set(event: fixer.OrderSet) -> str:
    if event.wash is None:
        return f"{event.who} cancels their standing order to launder"
    return f"{event.who} will launder {say_wash(event.wash, event.above)} at each month end"


@tells
def hired(event: fixer.Hired) -> str:
    if event.crew:
        return f"{event.who} has a crew, idle until `fixer hours` gives it work"
    return f"{event.who} hires {event.worker} for {_hours(event.hours)}"


@tells
def hours_set(event: fixer.HoursSet) -> str:
    return f"{event.who} gives {event.worker} {_hours(event.hours)}"


@tells
def dismissed(event: fixer.Dismissed) -> str:
    return f"{event.who} dismisses {event.worker}"


@tells
def heat_changed(event: fixer.HeatChanged) -> str:
    figures = {"police successes": event.successes, "surveillance dice": event.surveillance_dice}
    return ", ".join(f"{name} {by:+}" for name, by in figures.items() if by)


@tells
def arrest_ordered(event: fixer.ArrestOrdered) -> str:
    return f"the police have enough to arrest {event.who}; `fixer outcome` records what follows"


@tells
def case_closed(event: fixer.CaseClosed) -> str:
    return f"the case against {event.who} is closed"


@tells
def arrested(event: fixer.Arrested) -> str:
    return f"{event.who} is arrested"


@tells
def sentenced(event: fixer.Sentenced) -> str:
    until = f" until {say_moment(event.until)}" if event.until else ""
    does = {
        "fine": "is fined",
        "prison": f"goes to prison{until}",
        "release": "is released",
        "informant": "agrees to inform",
    }
    return f"{event.who} {does[event.sentence]}"


@tells
def informant_set(event: fixer.InformantSet) -> str:
    return f"{event.who} is {'a police' if event.informant else 'no longer an'} informant"


in_headline(fixer.BusinessDone, fixer.Laundered)
