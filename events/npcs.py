"""Dirge NPCs: friends of the community whom a player may take over. The whole table sees them."""

from typing import Literal

from .fact import Event, Intent, Name

Stance = Literal["determined", "fast", "tough", "vulnerable"]
Standing = Literal["npc", "in-play", "benched"]
Scores = dict[str, int]  # by ability: "str", "dex", ...
Ranks = dict[str, int]  # by skill: "handle-animal", ...


class GenerateNpc(Intent, kind="npcs.generate", public=True):
    name: str
    points: int | None = None  # else the house rule's


class AddNpc(Intent, kind="npcs.add", public=True):
    """`stats` holds scores and skills, the skills as ranks unless `bonuses` is set."""

    name: str
    stats: dict[str, int]
    bonuses: bool = False
    stance: Stance | None = None
    points: int | None = None


class SetStats(Intent, kind="npcs.set", public=True):
    """The GM's ruling: it costs no points. A skill at 0 is dropped."""

    name: str
    stats: dict[str, int]
    stance: Stance | None = None


class Promote(Intent, kind="npcs.promote", public=True):
    name: str
    feats: tuple[str, ...] = ()


class Bench(Intent, kind="npcs.bench", public=True):
    name: str
    benched: bool = True


class ChooseFeat(Intent, kind="npcs.feat", public=True):
    name: str
    feat: str
    remove: bool = False


class GrantAdvance(Intent, kind="npcs.advance", public=True):
    """Without names, for everyone in play."""

    names: tuple[str, ...] = ()


class RaiseScores(Intent, kind="npcs.raise", public=True):
    name: str
    scores: Scores


class RemoveNpc(Intent, kind="npcs.remove", public=True):
    name: str


class NpcAdded(Event, kind="npcs.added"):
    who: Name
    abilities: Scores
    stance: Stance
    ranks: Ranks
    points: int
    unspent: int


class StatsSet(Event, kind="npcs.stats-set"):
    who: Name
    abilities: Scores
    ranks: Ranks
    stance: Stance | None = None
    spent: int = 0


class StandingChanged(Event, kind="npcs.standing-changed"):
    who: Name
    standing: Standing


class FeatChosen(Event, kind="npcs.feat-chosen"):
    who: Name
    feat: str
    removed: bool = False


class PointBanked(Event, kind="npcs.point-banked"):
    who: Name


class NpcRemoved(Event, kind="npcs.removed"):
    who: Name
