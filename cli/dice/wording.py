"""Free rolls and Edge in words."""

from nuyen.events.dice import EdgeSpent, FreeRoll, RefreshEdge, SpendEdge, TestEnded
from nuyen.events.entry import Entry

from ..rolls import say_result
from ..wording import counted, headlines, tells


@headlines
def free_roll(intent: FreeRoll, entry: Entry) -> str:
    roll, ended = entry.roll("roll"), entry.find(TestEnded)
    dice = (
        "Fate dice" if intent.system == "fate" else counted(roll.pool if roll else 0, "die", "dice")
    )
    how = ", extended" if intent.extended else f" against {intent.against}" if ended else ""
    result = test_ended(ended) if ended else say_result(roll) if roll else "no roll"
    return f"{intent.who} rolls {dice}{how}: {result}"


@headlines
def spend_edge(intent: SpendEdge, entry: Entry) -> str:
    return f"{intent.who} spends {intent.points} Edge"


@headlines
def refresh_edge(intent: RefreshEdge, entry: Entry) -> str:
    regained = entry.find(EdgeSpent)
    return edge_spent(regained) if regained else f"{intent.who}'s Edge is already full"


@tells
def edge_spent(event: EdgeSpent) -> str:
    return f"{event.who} {'spends' if event.points > 0 else 'regains'} {abs(event.points)} Edge"


@tells
def test_ended(event: TestEnded) -> str:
    return f"{counted(event.hits, 'hit')} in the end, {'passed' if event.passed else 'failed'}"
