"""The steps that every request to a contact goes through.

A service opens a `Visit`, rolls, and then has it tell the result and collect the price. If a Hard
to Reach contact does not answer, those last steps yield nothing. The dice are thrown all the
same, so that dice typed for them are never refused on the strength of a generated roll.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

from nuyen.events.amounts import MOST, yen
from nuyen.events.contacts import Check, ChipsMoved, Flaked, Priced, Served, Service, TaskSet
from nuyen.events.entry import Line, Roll
from nuyen.events.fact import Event, Money, Span
from nuyen.events.money import Paid, Purse
from nuyen.events.refusal import Refusal, within
from nuyen.projections.contacts import Tie, contact
from nuyen.projections.people import called
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import LARGEST_POOL
from ..money import spend, spendable
from ..rules import Events
from .capability import capability, pool_of, price_lines, willing
from .sheet import HARD_TO_REACH, OVERWORKED, UNAWARE, UNRELIABLE, aspects_among
from .ties import chips_for, is_coerced, reach, resentment


class Bill(NamedTuple):
    rating: int  # 0 if it is no favor
    price: Money


def get_through(state: State, dice: Dice, pair: Tie, reached: bool) -> Generator[Event, None, bool]:
    """Whether the contact answers. Only one who is Hard to Reach might not."""
    if reached or HARD_TO_REACH not in contact(state, pair.contact).negative_aspects:
        return True
    yield (result := reach(state, dice, pair, aside=True))
    return result.answer != "unavailable"


def check_scruples(state: State, contact_id: str, legality: str, paperwork: bool) -> None:
    if UNAWARE not in contact(state, contact_id).negative_aspects:
        return
    message = f"{called(state, contact_id)} is {UNAWARE}, and will not touch"
    if legality == "F":
        raise Refusal(f"{message} forbidden gear.", "try another contact.")
    if legality == "R" and not paperwork:
        hint = "give `contact gear` --licensed, or --convinced if a social test explained the lack."
        raise Refusal(f"{message} restricted gear without a licence.", hint)


class Visit:
    def __init__(self, intent: Service, state: State, dice: Dice, check: Check) -> None:
        self.intent, self.state, self.dice = intent, state, dice
        self.pair = willing(state, intent.character, intent.contact)
        self.sheet = contact(state, intent.contact)
        self.name = called(state, intent.contact)
        self.loyalty = self.pair.effective_loyalty
        approach, terms = intent.approach, intent.terms
        aspects = aspects_among(state, intent.contact, self.sheet.aspects, approach.aspects)
        self.own = capability(self.sheet, self.pair, check, aspects, approach.faction_dice)
        self.answered = True
        within("Teamwork", approach.teamwork, 0, LARGEST_POOL)
        held = max(0, self.pair.chips)
        if within("The chips cashed in", approach.cash_chips, 0, LARGEST_POOL) > held:
            raise Refusal(
                f"{called(state, intent.character)} cannot cash in {approach.cash_chips}:"
                f" {self.name} owes {held or 'nothing'}.",
                "`chips` shows who owes whom.",
            )
        if terms.task and terms.pay != "task":
            raise Refusal("That is two ways to pay.", "give --task or --pay, not both.")

    def begin(self) -> Events:
        approach = self.intent.approach
        self.answered = yield from get_through(self.state, self.dice, self.pair, approach.reached)
        if self.answered and approach.cash_chips:
            yield ChipsMoved(*self.pair.ends, -approach.cash_chips, "cashed")

    @property
    def pool(self) -> tuple[Line, ...]:
        approach = self.intent.approach
        return (
            *self.own,
            ("chips cashed in", approach.cash_chips),
            ("teamwork", min(approach.teamwork, self.sheet.connection)),
            ("GM's modifier", approach.modifier),
        )

    def roll(self, *extra: Line, threshold: int | None = None) -> Roll:
        if threshold is not None:
            within("The threshold", threshold, 1, LARGEST_POOL)
        return self.dice.sr5("capability", self.sheet.who, *self.pool, *extra, threshold=threshold)

    def bill(self, rating: int, hours: int = 1, drain: int | None = None) -> Bill:
        """A fee from the GM makes a minor favor of what would have been free."""
        terms = self.intent.terms
        lines = price_lines(self.state, pool_of(self.own), rating or 1, hours, drain, terms.adjust)
        if terms.fee is not None:
            lines = [("the GM's fee", terms.fee)]
        if not rating and not terms.fee:
            return Bill(0, 0)
        price = self.dice.work_out("price", *lines, at_least=0, unit="money")
        if price > MOST:
            raise Refusal(f"{yen(price)} is more than the ledger holds.", "ask for less.")
        return Bill(rating or 1, price)

    def pay(self, bill: Bill) -> Events:
        if not self.answered or not bill.rating:
            return
        pair, terms = self.pair, self.intent.terms
        way = "nothing" if is_coerced(pair) else terms.pay
        if not way:
            can_pay = spendable(self.state, pair.character, "dirty-first") >= bill.price
            way = "nuyen" if can_pay or terms.purse else "chips"
        yield Priced(*pair.ends, bill.rating, bill.price, way)
        if way == "nuyen":
            yield from pay_contact(self.state, *pair.ends, bill.price, "favor", terms.purse)
        elif way == "chips":
            yield ChipsMoved(*pair.ends, -chips_for(self.state, bill.rating))
        elif way == "task":
            yield TaskSet(*pair.ends, terms.task or "to be named", bill.price)
        yield from resentment(pair)

    def slowness(self) -> int:
        """How many times the usual time the service takes."""
        if OVERWORKED not in self.sheet.negative_aspects:
            return 1
        return self.dice.sum("overworked", self.sheet.who, 2, aside=True).result

    def conclude(self, success: bool, hits: int = 0, takes: Span = 0, *, of: str) -> Events:
        slowed = self.slowness()
        if self.answered:
            took = (takes * slowed, slowed) if success else (0, 1)
            yield Served(*self.pair.ends, success, hits, *took)
        if self.flakes() and success:
            yield Flaked(*self.pair.ends, self.intent.what or of)

    def flakes(self) -> bool:
        """An Unreliable contact's die, which must change nothing that the player sees."""
        if UNRELIABLE not in self.sheet.negative_aspects:
            return False
        die = self.dice.sum("unreliable", "", 1, secret=True, aside=True)
        return self.answered and die.result == 1


def pay_contact(
    state: State, character: str, contact_id: str, amount: Money, purpose: str, purse: Purse
) -> Iterator[Paid]:
    """Contacts are paid off the books."""
    return spend(state, character, contact_id, amount, purpose, purse, "dirty-first")
