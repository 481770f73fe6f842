"""saga show and codex."""

from collections.abc import Iterator
from itertools import groupby

import click

from nuyen.events import saga
from nuyen.events.fact import Name, Value, folded
from nuyen.projections.saga import Scene, cast, cycle, playing
from nuyen.projections.state import State
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, card, listing
from ..terminal import Heading, columns, indented, or_else
from .status import Player, players

_OUTCOMES = {
    "": "not played",
    "correct": "played correctly",
    "wrong": "went wrong",
    "new": "born in play",
}
_NOTHING = "The saga is empty; begin with `saga role add` or `saga scene add`."


class RoleRow(Value):
    name: str
    actor: Name | None
    about: str


class SceneRow(Value):
    name: str
    strength: int
    key_scene: bool
    points: int | None  # None is unlimited
    outcome: str | None
    roles: tuple[str, ...]


class Canon(Value):
    cycle: int
    roles: tuple[RoleRow, ...]
    scenes: tuple[SceneRow, ...]
    characters: tuple[Player, ...]


class CodexLine(Value):
    """What one cycle did to a scene, or who played a role in it."""

    cycle: int
    type: str
    name: str
    actors: tuple[Name, ...] = ()
    strength_before: int | None = None  # None: it was not in the canon
    strength_after: int | None = None
    key_scene: bool = False
    outcome: str | None = None


def _scene_cells(scene: SceneRow) -> list[str]:
    points = "" if scene.outcome else "unlimited" if scene.points is None else str(scene.points)
    strength = "key" if scene.key_scene else str(scene.strength)
    return [scene.name, strength, points, _OUTCOMES[scene.outcome or ""], ", ".join(scene.roles)]


def _canon_lines(view: View, canon: Canon) -> Iterator[str]:
    roles = ([r.name, view.name(r.actor) if r.actor else "vacant", r.about] for r in canon.roles)
    scene_header = ["Scene", "Strength", "Points left", "This cycle", "Roles"]
    blocks = (
        list(columns(roles, ["Role", "Actor", "About"])),
        list(columns(map(_scene_cells, canon.scenes), scene_header, right=[1, 2])),
        list(listing(view, Player, canon.characters, hide=["roles"]).text) * bool(canon.characters),
    )
    yield Heading(f"The saga, cycle {canon.cycle}") if any(blocks) else _NOTHING
    for block in filter(None, blocks):
        yield from ["", *indented(block)]


@click.command()
@reporting
def show(view: View) -> Page:
    """This cycle: the cast, the scenes with their pools, and everyone's fate points.

    \b
    nuyen saga show
    """
    state = view.state
    roles = (RoleRow(role.name, who or None, role.about) for role, who in cast(state))
    scenes = (
        SceneRow(one.name, one.strength, one.key_scene, one.points, one.outcome or None, one.roles)
        for one in (playing(state, scene) for scene in state.all(Scene))
    )
    canon = Canon(cycle(state).cycle, tuple(roles), tuple(scenes), tuple(players(view)))
    return card(view, canon, _canon_lines(view, canon))


class _Chapter:
    """One cycle's part of the codex, begun from the state that the cycle began in."""

    def __init__(self, state: State) -> None:
        self.number = cycle(state).cycle
        self.actors = {role.name: [who] for role, who in cast(state) if who}
        self.scenes: dict[str, CodexLine] = {}
        for scene in state.all(Scene):
            self._note(scene.name, strength_before=scene.strength, key_scene=scene.key_scene)

    def _note(self, name: str, **facts: object) -> None:
        line = self.scenes.get(folded(name)) or CodexLine(self.number, "scene", name)
        self.scenes[folded(name)] = line.but(**facts)

    def take(self, event: object) -> None:
        if isinstance(event, saga.Cast):
            self.actors.setdefault(event.role, []).append(event.who)
        elif isinstance(event, saga.SceneAdded):
            opening = {"outcome": "new"} if event.new else {"strength_before": event.strength}
            self._note(event.scene, key_scene=event.key, **opening)
        elif isinstance(event, saga.SceneEnded):
            self._note(event.scene, outcome="correct" if event.correctly else "wrong")

    def lines(self, end: State) -> Iterator[CodexLine]:
        for scene in end.all(Scene):
            self._note(scene.name, strength_after=scene.strength, key_scene=scene.key_scene)
        yield from (line for _, line in sorted(self.scenes.items()))
        for role, actors in sorted(self.actors.items()):
            yield CodexLine(self.number, "role", role, tuple(actors))


def _codex(view: View) -> Iterator[CodexLine]:
    chapter = _Chapter(State(view.db, 0, view.viewer))
    for entry in view.entries(kind="saga", corrections=False):
        for event in entry.events:
            chapter.take(event)
        if entry.find(saga.CycleBegan):
            turn = State(view.db, entry.place, view.viewer)
            yield from chapter.lines(turn)
            chapter = _Chapter(turn)
    yield from chapter.lines(view.state)


def _codex_cells(view: View, line: CodexLine) -> tuple[str, str]:
    if line.type == "role":
        return line.name, "played by " + ", then ".join(map(view.name, line.actors))
    before, after = line.strength_before, line.strength_after
    if after is None:
        change = "leaves the canon"
    elif line.key_scene:
        change = "a key scene"
    else:
        change = f"strength {after}" if before in (None, after) else f"strength {before} -> {after}"
    return line.name, f"{_OUTCOMES[line.outcome or '']}; {change}"


def _codex_text(view: View) -> Iterator[str]:
    for turn, (number, lines) in enumerate(groupby(_codex(view), lambda line: line.cycle)):
        yield from [""] * bool(turn) + [Heading(f"Cycle {number}")]
        yield from indented(columns(_codex_cells(view, line) for line in lines))


@click.command()
@reporting
def codex(view: View) -> Page:
    """How the canon has changed from cycle to cycle, and who played whom.

    \b
    nuyen saga codex
    """
    return listing(view, CodexLine, _codex(view), text=or_else(_codex_text(view), _NOTHING))
