"""Roles, actors, scenes and cycles."""

from nuyen.events import saga
from nuyen.events.refusal import Refusal, Taken, within
from nuyen.projections.people import called
from nuyen.projections.saga import STRONGEST, Role, Scene, actor, cast, playing
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides


def _role(state: State, name: str) -> Role:
    return state.look_up(Role, "role", name, hint="add it with `saga role add`.")


def _scene(state: State, name: str) -> Scene:
    return playing(state, state.look_up(Scene, "scene", name, hint="add it with `saga scene add`."))


def unplayed(scene: Scene) -> Scene:
    if scene.outcome:
        raise Refusal(
            f"{scene.name} has already been played in this cycle.",
            "it comes round again after `saga new-cycle`.",
        )
    return scene


def _free_aspect(state: State, name: str) -> str:
    name = new_name(name)
    if other := state.get(Role, name) or state.get(Scene, name):
        what = type(other).__name__.lower()
        raise Taken(f"There is already a {what} called {other.name}.", "choose another name.")
    return name


def _role_names(state: State, names: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(_role(state, name).name for name in names))


def _actors(state: State) -> set[str]:
    return {who for _, who in cast(state) if who}


def _check_actor(state: State, who: str) -> None:
    if who not in _actors(state):
        raise Refusal(
            f"{called(state, who)} has no role in this cycle.", "`saga show` lists who has."
        )


@decides
def add_role(intent: saga.AddRole, state: State, dice: Dice) -> Events:
    yield saga.RoleAdded(_free_aspect(state, intent.name), intent.about)


@decides
def remove_role(intent: saga.RemoveRole, state: State, dice: Dice) -> Events:
    role = _role(state, intent.role)
    if scenes := [scene.name for scene in state.all(Scene) if role.name in scene.roles]:
        raise Refusal(
            f"{role.name} still appears in {', '.join(scenes)}.",
            "write the role out with `saga scene set --role`, or remove the scene.",
        )
    yield saga.RoleRemoved(role.name)


@decides
def join(intent: saga.Join, state: State, dice: Dice) -> Events:
    role = _role(state, intent.role)
    if holder := actor(state, role):
        raise Refusal(
            f"{called(state, holder)} is {role.name}, and a role has one living actor.",
            "if they are dead or cannot go on, record that with `saga vacate`.",
        )
    if intent.met:
        _check_actor(state, intent.met)
    if _actors(state) - {intent.who} and intent.met in ("", intent.who):
        raise Refusal(
            "Joining the saga takes a scene with someone else who is already in it.",
            "name that actor with --with.",
        )
    yield saga.Cast(role.name, intent.who)


@decides
def vacate(intent: saga.Vacate, state: State, dice: Dice) -> Events:
    role = _role(state, intent.role)
    if not actor(state, role):
        raise Refusal(f"No one is playing {role.name}.", "`saga join` fills the role.")
    yield saga.Vacated(role.name, role.actor)


@decides
def add_scene(intent: saga.AddScene, state: State, dice: Dice) -> Events:
    name, strength = _free_aspect(state, intent.name), _strength(intent.strength)
    if intent.new and (intent.key or strength != 1):
        raise Refusal(
            "A scene born in play starts at strength 1.", "leave out --strength and --key-scene."
        )
    yield saga.SceneAdded(name, strength, intent.key, _role_names(state, intent.roles), intent.new)


def _strength(strength: int) -> int:
    return within("A scene's strength", strength, 1, STRONGEST)


@decides
def set_scene(intent: saga.SetScene, state: State, dice: Dice) -> Events:
    scene = _scene(state, intent.scene)
    if intent == saga.SetScene(intent.scene):
        raise Refusal(
            "That changes nothing.", "give --strength, --role, --key-scene or --optional."
        )
    strength = None if intent.strength is None else _strength(intent.strength)
    roles = intent.roles and _role_names(state, intent.roles)
    yield saga.SceneSet(scene.name, strength, intent.key, roles)


@decides
def remove_scene(intent: saga.RemoveScene, state: State, dice: Dice) -> Events:
    yield saga.SceneExpunged(_scene(state, intent.scene).name)


@decides
def end_scene(intent: saga.EndScene, state: State, dice: Dice) -> Events:
    scene = unplayed(_scene(state, intent.scene))
    by = 0 if scene.key_scene else +1 if intent.correctly else -1
    yield saga.SceneEnded(scene.name, intent.correctly, by)
    if scene.strength + by <= 0:
        yield saga.SceneExpunged(scene.name)


@decides
def begin_cycle(intent: saga.BeginCycle, state: State, dice: Dice) -> Events:
    for who in intent.survivors:
        _check_actor(state, who)
    yield saga.CycleBegan(tuple(dict.fromkeys(intent.survivors)))
