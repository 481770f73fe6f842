"""Edge that is spent and not yet refreshed."""

from typing import Annotated

from nuyen.events.dice import EdgeSpent, TestEnded
from nuyen.events.fact import Name

from .people import sheet
from .record import Figure, Record, evolves, only_told
from .state import State


class Edge(Record, kind="dice.edge", key=("who",)):
    who: Name
    edge_spent: Annotated[int, Figure(high=100)] = 0


def edge_spent(state: State, who: str) -> int:
    return (state.get(Edge, who) or Edge(who)).edge_spent


def edge_left(state: State, who: str) -> int:
    return sheet(state, who).rating("edge") - edge_spent(state, who)


@evolves
def spent(state: State, event: EdgeSpent) -> None:
    state.put(Edge(event.who, edge_spent(state, event.who) + event.points))


only_told(TestEnded)
