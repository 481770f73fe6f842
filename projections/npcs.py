"""The stat blocks of Dirge NPCs."""

from typing import Annotated

from nuyen.events import npcs
from nuyen.events.fact import Name
from nuyen.events.npcs import Ranks, Scores, Stance, Standing

from .game import Setting
from .people import find_party
from .record import Figure, Record, evolves
from .state import State

POINTS = Setting("npcs.points", ("10", "0", "5", "15", "20"), "The point buy of a new NPC.")
PC_POINTS = Setting(
    "npcs.pc-points",
    ("20", "10", "15", "25", "30"),
    "The point buy of a starting PC, which a promoted NPC grows to.",
)

SKILLS_OF = {
    "str": ("athletics", "intimidate"),
    "dex": ("acrobatics", "criminal", "drive", "stealth"),
    "con": ("stamina", "survivalist"),
    "int": ("academics", "computers", "electronics", "sciences"),
    "wis": ("heal", "perception", "mechanic"),
    "cha": ("handle-animal", "leadership", "negotiate", "profession"),
}
ABILITIES = tuple(SKILLS_OF)
ABILITY_OF = {skill: ability for ability, skills in SKILLS_OF.items() for skill in skills}


class Npc(Record, kind="npcs.npc", key=("who",)):
    who: Name
    abilities: Annotated[Scores, Figure(settable=False)]
    stance: Annotated[Stance, Figure()]
    ranks: Ranks
    points: Annotated[int, Figure(high=100)]  # the whole point buy so far
    unspent: Annotated[int, Figure(high=100)]
    standing: Standing = "npc"
    feats: tuple[str, ...] = ()


def modifier(score: int) -> int:
    return (score - 10) // 2


def bonuses(abilities: Scores, ranks: Ranks) -> Ranks:
    return {skill: ranks[skill] + modifier(abilities[ABILITY_OF[skill]]) for skill in sorted(ranks)}


def npc_id(state: State, name: str) -> str:
    """A promoted NPC is a character too, and may have been renamed as one."""
    person = None if state.get(Npc, name) else find_party(state, name)
    return person.id if person else name


def npc(state: State, name: str) -> Npc:
    return state.look_up(Npc, "NPC", npc_id(state, name), hint="`npc list` shows them.")


@evolves
def added(state: State, event: npcs.NpcAdded) -> None:
    state.put(
        Npc(event.who, event.abilities, event.stance, event.ranks, event.points, event.unspent)
    )


@evolves
def stats_set(state: State, event: npcs.StatsSet) -> None:
    old = state.need(Npc, event.who)
    ranks = {skill: rank for skill, rank in (old.ranks | event.ranks).items() if rank}
    new = old.but(
        abilities=old.abilities | event.abilities, ranks=ranks, stance=event.stance or old.stance
    )
    state.add(new, unspent=-event.spent)


@evolves
def standing_changed(state: State, event: npcs.StandingChanged) -> None:
    state.put(state.need(Npc, event.who).but(standing=event.standing))


@evolves
def feat_chosen(state: State, event: npcs.FeatChosen) -> None:
    old = state.need(Npc, event.who)
    others = tuple(feat for feat in old.feats if feat != event.feat)
    state.put(old.but(feats=others if event.removed else (*others, event.feat)))


@evolves
def point_banked(state: State, event: npcs.PointBanked) -> None:
    state.add(state.need(Npc, event.who), points=1, unspent=1)


@evolves
def removed(state: State, event: npcs.NpcRemoved) -> None:
    state.drop(state.need(Npc, event.who))
