"""Becoming a fixer, stating a fixer's figures, and shutting up shop."""

from nuyen.events.amounts import NUYEN
from nuyen.events.calendar import month_of
from nuyen.events.fact import Money, folded
from nuyen.events.fixer import (
    ArrestOrdered,
    CaseClosed,
    CloseShop,
    Figures,
    FixerStarted,
    HeatChanged,
    Hired,
    InformantSet,
    PayUpgrade,
    SetFixer,
    ShopClosed,
    StartFixer,
    TradeSet,
    UpgradeOwed,
)
from nuyen.events.lifestyle import Level, MovedIn, PaidThrough, PricedAsFixer
from nuyen.events.people import WORLD
from nuyen.events.refusal import Refusal, Taken, nearest, within
from nuyen.projections.fixer.records import BEST_REPUTATION, MOST_DICE, Fixer, fixer, heat
from nuyen.projections.fixer.skills import associates_needed
from nuyen.projections.fixer.tables import AREAS, CATEGORIES, STATUSES, TYPES
from nuyen.projections.lifestyle import Lifestyle, main_lifestyle
from nuyen.projections.people import called, sheet
from nuyen.projections.state import State

from ..cup import Dice
from ..debts import pay_or_owe
from ..lifestyle import SR2_PRICES, monthly_cost
from ..limits import LARGEST_NUMBER
from ..money import spend
from ..rules import Events, decides
from .police import ARREST_AT, set_heat
from .skills import concentration
from .standing import LADDER, SETBACKS, change, ranked, rid_of, suffering

NETWORK_COST = 50_000
USUAL_DEALS, USUAL_AREA = ("E2",), "D"
BOUNDS = {
    "reputation": (BEST_REPUTATION, LARGEST_NUMBER),
    "police_trouble": (0, MOST_DICE),
    "income_multiplier": (0, LARGEST_NUMBER),
}


@decides
def start(intent: StartFixer, state: State, dice: Dice) -> Events:
    who, status = intent.who, intent.figures.status or LADDER[0]
    _check_new(state, intent)
    rung = STATUSES[status]
    usual = Fixer(who, status, rung.reputation, rung.police_trouble, rung.income_multiplier)
    one, cost = _stated(usual, intent.figures), 0
    if not intent.in_play:
        lines = (f"{status} status", rung.cost), ("network", NETWORK_COST * intent.network)
        priced = ((reason, price * NUYEN) for reason, price in lines)
        cost = dice.work_out("creation-cost", *priced, at_least=0, unit="money")
    figures = one.reputation, one.police_trouble, one.income_multiplier
    yield FixerStarted(who, status, *figures, tuple(sorted(one.setbacks)), cost)
    enough = associates_needed(sheet(state, who))
    yield _trade(state, TradeSet(who, None, USUAL_DEALS, USUAL_AREA, enough), intent.figures)
    if intent.network:
        yield Hired(who, "crew", hours=0, crew=True)
    yield HeatChanged(who)  # opens the file, so that the GM can rule on its figures
    yield from _police_file(state, intent)
    yield PricedAsFixer(who)
    home = intent.lifestyle or main_lifestyle(state, who) or rung.lifestyle
    if home != main_lifestyle(state, who):
        yield MovedIn(who, "", home)
    month, upgrade = month_of(state.now), 0
    if not intent.in_play and state.need(Lifestyle, who, "").is_unpaid(month):
        upgrade = _upgrade(state, dice, who, rung.lifestyle)
        yield PaidThrough(who, "", month)
    if intent.charge:
        price = cost + upgrade
        yield from spend(state, who, WORLD, price, "starting as a fixer", intent.purse)
    elif upgrade:
        yield UpgradeOwed(who, upgrade)


def _check_new(state: State, intent: StartFixer) -> None:
    name = called(state, intent.who)
    if state.get(Fixer, intent.who):
        raise Taken(f"{name} is already a fixer.", "change their figures with `fixer set`.")
    if not sheet(state, intent.who).rating("intelligence"):
        raise Refusal(
            f"{name} has no Intelligence, which every Deal Factor is multiplied by.",
            "give it first, like `character set NAME intelligence=4`.",
        )
    if intent.in_play and intent.charge:
        raise Refusal("A fixer who is already in play has nothing to buy.", "leave out --charge.")


def _upgrade(state: State, dice: Dice, who: str, included: Level) -> Money:
    home = state.need(Lifestyle, who, "")
    rent, free = monthly_cost(state, home), SR2_PRICES[included] * NUYEN
    if rent <= free:
        return 0
    lines = (f"{home.lifestyle} lifestyle", rent), (f"{included} comes with the status", -free)
    return dice.work_out("first-rent", *lines, at_least=0, unit="money")


def _stated(one: Fixer, figures: Figures) -> Fixer:
    """A status or setback moves the figures as it would in play, unless they are stated too."""
    if figures.setbacks is not None:
        for setback in SETBACKS:
            one = (suffering if setback in figures.setbacks else rid_of)(one, setback)
    one = ranked(one, figures.status or one.status)
    for name, bounds in BOUNDS.items():
        if (value := getattr(figures, name)) is not None:
            one = one.but(**{name: within(name.replace("_", " ").title(), value, *bounds)})
    return one


def _spelled(typed: str, table: list[str], what: str) -> str:
    for name in table:
        if folded(name) == folded(typed):
            return name
    raise Refusal(f"{typed!r} is not {what}.", nearest(typed, table, f"give {', '.join(table)}."))


def _trade(state: State, trade: TradeSet, figures: Figures) -> TradeSet:
    if figures.type is not None:
        name = _spelled(figures.type, list(TYPES), "a type of fixer")
        kind = TYPES[name]
        trade = trade.but(type=name, deals=(kind.deals,), concentration=kind.concentration)
    if figures.deals is not None:
        deals = [_spelled(one, list(CATEGORIES), "a legality category") for one in figures.deals]
        if not deals:
            raise Refusal("A fixer deals in something.", "give categories, like E2,CD or legal.")
        trade = trade.but(deals=tuple(dict.fromkeys(deals)))
    if figures.area is not None:
        trade = trade.but(area=_spelled(figures.area, list(AREAS), "a security rating"))
    if figures.associates is not None:
        trade = trade.but(associates=within("Associates", figures.associates, 0, LARGEST_NUMBER))
    if figures.concentration is not None:
        traits = sheet(state, trade.who)
        trade = trade.but(concentration=concentration(traits, figures.concentration))
    return trade


def _police_file(state: State, intent: StartFixer | SetFixer) -> Events:
    who, file = intent.who, heat(state, intent.who)
    tally, watch = file.police_successes, file.surveillance_dice
    if intent.surveillance_dice is not None:
        watch = within("Surveillance dice", intent.surveillance_dice, 0, MOST_DICE)
    if intent.police_successes is not None:
        tally = within("Police successes", intent.police_successes, 0, LARGEST_NUMBER)
    yield from set_heat(state, who, tally, watch)
    if tally != file.police_successes and file.arrested != (tally >= ARREST_AT):
        yield CaseClosed(who) if file.arrested else ArrestOrdered(who)
    if intent.figures.informant is not None:
        yield InformantSet(who, intent.figures.informant)


@decides
def set_fixer(intent: SetFixer, state: State, dice: Dice) -> Events:
    one = fixer(state, intent.who)
    if intent == SetFixer(one.who):
        raise Refusal("That sets nothing.", "give a figure, like --associates 8.")
    yield from change(one, _stated(one, intent.figures))
    if (trade := _trade(state, TradeSet(one.who), intent.figures)) != TradeSet(one.who):
        yield trade
    yield from _police_file(state, intent)


@decides
def pay_upgrade(intent: PayUpgrade, state: State, dice: Dice) -> Events:
    one = fixer(state, intent.who)
    if not one.upgrade:
        raise Refusal(f"{called(state, one.who)} owes nothing for their first month's lifestyle.")
    yield from pay_or_owe(state, one.who, one.upgrade, "rent")
    yield UpgradeOwed(one.who, 0)


@decides
def close_shop(intent: CloseShop, state: State, dice: Dice) -> Events:
    if fixer(state, intent.who).closed == intent.closed:
        how = "shut" if intent.closed else "open"
        raise Refusal(
            f"{called(state, intent.who)}'s business is already {how}.",
            "`fixer status` shows how it stands.",
        )
    yield ShopClosed(intent.who, intent.closed)
