"""Knowledge, networking and active checks, the favor test, and tasks owed for them."""

from nuyen.events.calendar import HOUR
from nuyen.events.contacts import Ask, FinishTask, Hire, Network, Request, TaskClosed
from nuyen.events.refusal import Refusal, Unknown, within
from nuyen.projections.contacts import MOST_CONNECTION, Task
from nuyen.projections.state import State

from ..cup import Dice
from ..rules import Events, decides
from .capability import service_rating
from .ties import HIGHEST_RATING, favor_rating
from .visit import Visit, pay_contact

OUTLOOKS = {"": 0, "advantageous": 1, "annoying": -1, "harmful": -3, "disastrous": -4}
BARGAINING_CHIP = 2


def worth_their_while(visit: Visit, rating: int, because: str) -> int:
    if rating > HIGHEST_RATING:
        raise Refusal(
            f"That is a rating {rating} favor, {because}, and {visit.name} stops at 6.",
            "try a contact with more Loyalty; `contact best` compares them.",
        )
    return rating


@decides
def ask(intent: Ask, state: State, dice: Dice) -> Events:
    visit = Visit(intent, state, dice, "knowledge")
    yield from visit.begin()
    roll = visit.roll(threshold=intent.threshold)
    # No one pays for hits that the question does not need, or for half an answer.
    needed = intent.threshold or 1
    hits = min(roll.result, intent.threshold or roll.result)
    if intent.free_only or hits < needed:
        hits = min(hits, visit.loyalty)
    yield from visit.conclude(hits >= needed, hits, HOUR, of="an answer")
    if hits >= needed:
        yield from visit.pay(visit.bill(min(max(0, hits - visit.loyalty), HIGHEST_RATING)))


@decides
def network(intent: Network, state: State, dice: Dice) -> Events:
    visit = Visit(intent, state, dice, "networking")
    sought = within("The Connection sought", intent.connection, 1, MOST_CONNECTION)
    because = f"Connection {sought} less Loyalty {visit.loyalty}"
    bill = visit.bill(worth_their_while(visit, max(0, sought - visit.loyalty), because))
    yield from visit.begin()
    roll = visit.roll(threshold=sought)
    yield from visit.conclude(roll.passed, roll.result, of="an introduction")
    if roll.passed:
        yield from visit.pay(bill)


@decides
def hire(intent: Hire, state: State, dice: Dice) -> Events:
    visit = Visit(intent, state, dice, "active")
    rating = service_rating(intent.rating, intent.drain)
    free = rating <= visit.loyalty and not intent.terms.fee
    bill = visit.bill(0 if free else rating, intent.hours, intent.drain)
    yield from visit.begin()
    yield from visit.pay(bill)  # for the work, however it turns out
    roll = visit.roll(threshold=intent.threshold)
    yield from visit.conclude(roll.passed, roll.result, intent.hours * HOUR, of="a job")


@decides
def request(intent: Request, state: State, dice: Dice) -> Events:
    visit = Visit(intent, state, dice, intent.check)
    bill = visit.bill(favor_rating(intent.rating), intent.hours)
    if intent.fiat is not None and intent.approach.cash_chips:
        raise Refusal("Cashed chips add dice, and fiat rolls none.", "leave out --cash-chips.")
    yield from visit.begin()
    granted, hits = intent.fiat, 0
    if granted is None:
        roll = visit.roll(
            (f"looks {intent.outlook}", OUTLOOKS[intent.outlook]),
            ("bargaining chip", BARGAINING_CHIP * intent.bargaining_chip),
            threshold=intent.rating,
        )
        granted, hits = roll.passed, roll.result
    yield from visit.conclude(granted, hits, intent.hours * HOUR, of="a favor")
    if granted:
        yield from visit.pay(bill)


@decides
def finish_task(intent: FinishTask, state: State, dice: Dice) -> Events:
    task = next((task for task in state.all(Task) if task.entry == intent.task), None)
    if task is None:
        raise Unknown(f"No task from entry {intent.task} is open.", "`due` lists those that are.")
    if intent.purse and not intent.bought_off:
        raise Refusal("A task that is done costs nothing.", "add --bought-off to pay instead.")
    yield TaskClosed(task.character, task.contact, task.entry, task.what)
    if intent.bought_off:
        yield from pay_contact(
            state, task.character, task.contact, task.worth, "favor", intent.purse
        )
