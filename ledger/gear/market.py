"""The black market's side of a search: the premium, who wins, and how long delivery takes."""

from collections.abc import Iterator

from nuyen.events.amounts import NUYEN, divide_up, yen
from nuyen.events.calendar import DAY, HOUR, WEEK, say_moment
from nuyen.events.entry import Line, Roll
from nuyen.events.fact import Money, Span
from nuyen.events.gear import Complicated
from nuyen.events.refusal import Refusal
from nuyen.projections.gear import Wait
from nuyen.projections.people import called
from nuyen.projections.state import State

MOST_PREMIUM_DICE = 12
# The highest list price of each band, and its delivery time.
DELIVERY = ((100, 6 * HOUR), (1_000, DAY), (10_000, 2 * DAY), (100_000, WEEK))
SLOWEST = 30 * DAY


def premium(price: Money, offer: Money) -> Line:
    if offer < price:
        raise Refusal(f"The offer is below the price of {yen(price)}.", "offer at least that.")
    return "premium", min(4 * (offer - price) // price, MOST_PREMIUM_DICE) if price else 0


def delivery(price: Money) -> Span:
    return next((time for top, time in DELIVERY if price <= top * NUYEN), SLOWEST)


def check_wait(state: State, who: str, item: str) -> None:
    if (wait := state.get(Wait, who, item)) and wait.until > state.now:
        raise Refusal(
            f"{called(state, who)} must wait until {say_moment(wait.until)} to look again.",
            "`advance` to then, or allow it with --anyway.",
        )


def attention(who: str, roll: Roll, doing: str) -> Iterator[Complicated]:
    """A glitch stays open until the GM has played it."""
    if roll.mishap:
        how = "the worst kind of" if roll.mishap == "critical-glitch" else "unwanted"
        yield Complicated(who, f"drew {how} attention {doing}")


def search_result(search: Roll, item: Roll, price: Money) -> tuple[bool, Span]:
    """Whether it is found, and the time to its delivery or else to the next try."""
    usual = delivery(price)
    net = search.result - item.result
    found = net >= 0 and search.pool > 0 and search.mishap != "critical-glitch"
    return found, divide_up(usual, net) if found and net else 2 * usual
