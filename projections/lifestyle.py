"""How each character lives, and through which month that is paid."""

from collections.abc import Iterator
from typing import Annotated

from nuyen.events.fact import Money, Month, Name
from nuyen.events.lifestyle import Level, MovedIn, MovedOut, PaidThrough, PayRent, PricedAsFixer

from .people import party
from .record import Figure, Record, at_month_end, evolves
from .state import State


class Lifestyle(Record, kind="lifestyle.lifestyle", key=("who", "name")):
    who: Name
    name: str
    lifestyle: Annotated[Level, Figure()]
    cost: Money | None = None
    paid_through: Month = 0
    paid_rate: Money = 0

    def is_unpaid(self, month: Month) -> bool:
        free = self.lifestyle == "street" if self.cost is None else not self.cost
        return self.paid_through < month and not free


class FixerPrices(Record, kind="lifestyle.fixer-prices", key=("who",)):
    who: Name


def main_lifestyle(state: State, who: str) -> Level | None:
    home = state.get(Lifestyle, who, "")
    return home.lifestyle if home else None


@evolves
def moved_in(state: State, event: MovedIn) -> None:
    old = state.get(Lifestyle, event.who, event.name)
    home = old or Lifestyle(event.who, event.name, event.level)
    state.put(home.but(lifestyle=event.level, cost=event.cost))


@evolves
def moved_out(state: State, event: MovedOut) -> None:
    state.drop(state.need(Lifestyle, event.who, event.name))


@evolves
def paid_through(state: State, event: PaidThrough) -> None:
    state.put(
        state.need(Lifestyle, event.who, event.name).but(
            paid_through=event.month, paid_rate=event.rate
        )
    )


@evolves
def priced_as_fixer(state: State, event: PricedAsFixer) -> None:
    state.put(FixerPrices(event.who))


@at_month_end(30)
def rent(state: State, month: Month) -> Iterator[PayRent]:
    for who in dict.fromkeys(home.who for home in state.all(Lifestyle) if home.is_unpaid(month)):
        if not party(state, who).retired:
            yield PayRent(who, month)
