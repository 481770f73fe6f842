"""The canon, the cast and the fate points.

A new cycle changes only the `Cycle` record: roles and scenes remember the cycle that they were
last touched in, and are read against it. So the whole table can be told of a new cycle while
some scenes are secret.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from nuyen.events import saga
from nuyen.events.fact import Moment, Name

from .game import Setting
from .record import Figure, Record, evolves
from .state import State

REFRESH = Setting(
    "saga.refresh",
    ("3", "0", "1", "2", "4", "5"),
    "The fate points that someone starts with, and that a refresh restores.",
)
STRONGEST = 1_000_000
Outcome = Literal["", "correct", "wrong", "new"]


class Cycle(Record, kind="saga.cycle", key=("name",)):
    name: str = "Saga"
    cycle: Annotated[int, Figure(settable=False)] = 1
    survivors: tuple[tuple[Name, int], ...] = ()  # each with the cycle that they have lasted from


class Role(Record, kind="saga.role", key=("name",)):
    name: str
    about: str
    actor: Name = ""
    cycle: int = 0  # in which the actor took it


class Scene(Record, kind="saga.scene", key=("name",)):
    name: str
    strength: Annotated[int, Figure(1, STRONGEST)]
    key_scene: bool
    roles: tuple[str, ...]
    cycle: int  # that `spent` and `outcome` belong to
    spent: int = 0
    outcome: Outcome = ""

    @property
    def points(self) -> int | None:
        """Left in this playing; None is unlimited."""
        return 0 if self.outcome else None if self.key_scene else max(0, self.strength - self.spent)


class FatePoints(Record, kind="saga.fate-points", key=("who",)):
    who: Name
    fate_points: Annotated[int, Figure()]


class LastRoll(Record, kind="saga.last-roll", key=("who",)):
    who: Name
    when: Moment
    roll: saga.Rolled


def cycle(state: State) -> Cycle:
    return state.get(Cycle, "Saga") or Cycle()


def actor(state: State, role: Role) -> str:
    """Who plays it in this cycle, if anyone."""
    now = cycle(state)
    return role.actor if role.cycle >= dict(now.survivors).get(role.actor, now.cycle) else ""


def cast(state: State) -> Iterator[tuple[Role, str]]:
    return ((role, actor(state, role)) for role in state.all(Role))


def playing(state: State, scene: Scene) -> Scene:
    """The scene as it stands in this cycle."""
    now = cycle(state).cycle
    return scene if scene.cycle == now else scene.but(cycle=now, spent=0, outcome="")


def fate_points(state: State, who: str) -> int:
    held = state.get(FatePoints, who)
    return held.fate_points if held else int(REFRESH.of(state))


def _touch(state: State, roles: tuple[str, ...] | None) -> None:
    """An entry that touches a secret role is secret too, so a scene cannot give one away."""
    for role in filter(None, (state.get(Role, name) for name in roles or ())):
        state.put(role)


@evolves
def role_added(state: State, event: saga.RoleAdded) -> None:
    state.put(Role(event.role, event.about))


@evolves
def role_removed(state: State, event: saga.RoleRemoved) -> None:
    state.drop(state.need(Role, event.role))


@evolves
def role_cast(state: State, event: saga.Cast) -> None:
    state.put(state.need(Role, event.role).but(actor=event.who, cycle=cycle(state).cycle))


@evolves
def vacated(state: State, event: saga.Vacated) -> None:
    state.put(state.need(Role, event.role).but(actor=""))


@evolves
def scene_added(state: State, event: saga.SceneAdded) -> None:
    scene = Scene(event.scene, event.strength, event.key, event.roles, cycle(state).cycle)
    state.put(scene.but(outcome="new") if event.new else scene)
    _touch(state, event.roles)


@evolves
def scene_set(state: State, event: saga.SceneSet) -> None:
    given = {"strength": event.strength, "key_scene": event.key, "roles": event.roles}
    changes = {field: value for field, value in given.items() if value is not None}
    state.put(state.need(Scene, event.scene).but(**changes))
    _touch(state, event.roles)


@evolves
def scene_drawn(state: State, event: saga.SceneDrawn) -> None:
    state.add(playing(state, state.need(Scene, event.scene)), spent=event.points)


@evolves
def scene_ended(state: State, event: saga.SceneEnded) -> None:
    scene = playing(state, state.need(Scene, event.scene))
    state.add(scene.but(outcome="correct" if event.correctly else "wrong"), strength=event.by)


@evolves
def scene_expunged(state: State, event: saga.SceneExpunged) -> None:
    state.drop(state.need(Scene, event.scene))


@evolves
def cycle_began(state: State, event: saga.CycleBegan) -> None:
    old = cycle(state)
    since = dict(old.survivors)
    survivors = tuple((who, since.get(who, old.cycle)) for who in event.survivors)
    state.add(old.but(survivors=survivors), cycle=1)


@evolves
def points_moved(state: State, event: saga.PointsMoved) -> None:
    held = state.get(FatePoints, event.who) or FatePoints(event.who, event.start)
    state.add(held, fate_points=event.by)


@evolves
def rolled(state: State, event: saga.Rolled) -> None:
    state.put(LastRoll(event.who, state.now, event))
