"""Dirge NPCs in words."""

from nuyen.events import npcs
from nuyen.events.entry import Entry
from nuyen.events.npcs import Ranks, Scores
from nuyen.projections.npcs import bonuses, modifier

from ..wording import counted, headlines, listed, tells

_STANDINGS = {"npc": "is an NPC", "in-play": "is in play", "benched": "leaves play for now"}


def say_skill(skill: str) -> str:
    return skill.replace("-", " ").title()


def say_scores(scores: Scores) -> str:
    return ", ".join(f"{name.title()} {n} ({modifier(n):+})" for name, n in scores.items())


def say_skills(scores: Scores, ranks: Ranks) -> str:
    return ", ".join(f"{say_skill(skill)} {n:+}" for skill, n in bonuses(scores, ranks).items())


def _arrival(entry: Entry) -> str:
    return "".join(
        f"{new.who} joins the community, {new.stance.title()}: "
        + say_skills(new.abilities, new.ranks)
        for new in entry.every(npcs.NpcAdded)
    )


@headlines
def generate(intent: npcs.GenerateNpc, entry: Entry) -> str:
    return _arrival(entry)


@headlines
def add(intent: npcs.AddNpc, entry: Entry) -> str:
    return _arrival(entry)


@headlines
def set_stats(intent: npcs.SetStats, entry: Entry) -> str:
    return "GM's ruling: " + "".join(map(stats_set, entry.every(npcs.StatsSet)))


@headlines
def promote(intent: npcs.Promote, entry: Entry) -> str:
    (change,) = entry.every(npcs.StandingChanged)
    return f"{change.who} becomes a player character"


@headlines
def bench(intent: npcs.Bench, entry: Entry) -> str:
    return "".join(map(standing_changed, entry.every(npcs.StandingChanged)))


@headlines
def choose_feat(intent: npcs.ChooseFeat, entry: Entry) -> str:
    return "".join(map(feat_chosen, entry.every(npcs.FeatChosen)))


@headlines
def grant_advance(intent: npcs.GrantAdvance, entry: Entry) -> str:
    growing = listed([event.who for event in entry.every(npcs.PointBanked)])
    return f"The players get an advance: a point for {growing or 'no one'}"


@headlines
def raise_scores(intent: npcs.RaiseScores, entry: Entry) -> str:
    return "".join(map(stats_set, entry.every(npcs.StatsSet)))


@headlines
def remove(intent: npcs.RemoveNpc, entry: Entry) -> str:
    return "".join(map(removed, entry.every(npcs.NpcRemoved)))


@tells
def added(event: npcs.NpcAdded) -> str:
    return say_scores(event.abilities)


@tells
def stats_set(event: npcs.StatsSet) -> str:
    ranks = [f"{counted(n, 'rank')} in {say_skill(skill)}" for skill, n in event.ranks.items()]
    stance = [f"the {event.stance.title()} stance"] if event.stance else []
    changes = ", ".join(filter(None, [say_scores(event.abilities), *ranks, *stance]))
    price = f", for {counted(event.spent, 'point')}" if event.spent else ""
    return f"{event.who} now has {changes}{price}"


@tells
def standing_changed(event: npcs.StandingChanged) -> str:
    return f"{event.who} {_STANDINGS[event.standing]}"


@tells
def feat_chosen(event: npcs.FeatChosen) -> str:
    return f"{event.who} {'gives up' if event.removed else 'takes'} the feat {event.feat}"


@tells
def point_banked(event: npcs.PointBanked) -> str:
    return f"{event.who} banks a point"


@tells
def removed(event: npcs.NpcRemoved) -> str:
    return f"{event.who} leaves the community"
