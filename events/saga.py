"""The saga: roles and their actors, scenes and their pools, fate points, and cycles.

The canon is the whole table's. A character's rolls and fate points are their own.
"""

from typing import Annotated

from .fact import SECRET, Event, Intent, Name


class AddRole(Intent, kind="saga.add-role", public=True):
    name: str
    about: str = ""


class RemoveRole(Intent, kind="saga.remove-role", public=True):
    role: str


class Join(Intent, kind="saga.join", public=True):
    who: Name
    role: str
    met: Name = ""  # the actor whose scene they shared


class Vacate(Intent, kind="saga.vacate", public=True):
    role: str


class AddScene(Intent, kind="saga.add-scene", public=True):
    name: str
    strength: int = 1
    key: bool = False
    roles: tuple[str, ...] = ()
    new: bool = False  # it has just happened for the first time


class SetScene(Intent, kind="saga.set-scene", public=True):
    scene: str
    strength: int | None = None
    key: bool | None = None
    roles: tuple[str, ...] | None = None


class RemoveScene(Intent, kind="saga.remove-scene", public=True):
    scene: str


class EndScene(Intent, kind="saga.end-scene", public=True):
    scene: str
    correctly: bool


class BeginCycle(Intent, kind="saga.begin-cycle", public=True):
    survivors: tuple[Name, ...] = ()


class RollFate(Intent, kind="saga.roll"):
    who: Name
    skill: int
    difficulty: int | None = None
    modifier: int = 0


class Invoke(Intent, kind="saga.invoke"):
    who: Name
    aspect: str  # a role or a scene
    points: int = 1
    reroll: bool = False
    own: bool = False  # paid for by the character, though the aspect is a scene


class Compel(Intent, kind="saga.compel"):
    who: Name
    aspect: str
    refused: bool = False
    points: int = 1


class Award(Intent, kind="saga.award"):
    who: Name
    points: int


class Refresh(Intent, kind="saga.refresh"):
    who: Name


class RoleAdded(Event, kind="saga.role-added", public=True):
    role: str
    about: str


class RoleRemoved(Event, kind="saga.role-removed", public=True):
    role: str


class Cast(Event, kind="saga.cast", public=True):
    role: str
    who: Name


class Vacated(Event, kind="saga.vacated", public=True):
    role: str
    who: Annotated[Name, SECRET] = ""  # they may have been cast in secret


class SceneAdded(Event, kind="saga.scene-added", public=True):
    scene: str
    strength: int
    key: bool
    roles: tuple[str, ...]
    new: bool


class SceneSet(Event, kind="saga.scene-set", public=True):
    scene: str
    strength: int | None
    key: bool | None
    roles: tuple[str, ...] | None


class SceneDrawn(Event, kind="saga.scene-drawn", public=True):
    """Points spent from this playing's pool."""

    scene: str
    points: int
    left: Annotated[int | None, SECRET] = None  # it counts secret draws; None in a key scene


class SceneEnded(Event, kind="saga.scene-ended", public=True):
    scene: str
    correctly: bool
    by: int  # the change in its strength


class SceneExpunged(Event, kind="saga.scene-expunged", public=True):
    scene: str


class CycleBegan(Event, kind="saga.cycle-began", public=True):
    survivors: tuple[Name, ...]


class PointsMoved(Event, kind="saga.points-moved"):
    who: Name
    by: int
    start: int  # what someone holds before their first point moves


class Rolled(Event, kind="saga.rolled"):
    """A roll as it stands, which invokes can still improve."""

    who: Name
    dice: int
    bonus: int
    difficulty: int | None
    paid_for: tuple[str, ...] = ()  # the aspects already invoked on it with their own points
