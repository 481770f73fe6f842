"""Making an NPC, by dice or by hand, and the GM's changes to one."""

from nuyen.events import npcs
from nuyen.events.npcs import Ranks, Scores
from nuyen.events.refusal import Refusal, Taken, nearest, within
from nuyen.projections.npcs import ABILITIES, ABILITY_OF, POINTS, Npc, modifier, npc, npc_id
from nuyen.projections.people import find_party
from nuyen.projections.state import State

from ..cup import Dice
from ..people import free_name
from ..rules import Events, decides
from ..traits import trait_name
from . import stats

_SPELLED_OUT = dict(
    zip(
        ("strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"),
        ABILITIES,
        strict=True,
    )
)
_AVERAGE = 10


def sort_stats(typed: dict[str, int]) -> tuple[Scores, Ranks]:
    scores: Scores = {}
    skills: Ranks = {}
    for word, value in typed.items():
        name = _SPELLED_OUT.get(trait_name(word), trait_name(word))
        if name in scores or name in skills:
            raise Refusal(f"{word} is given twice.", "give it once.")
        if name in ABILITIES:
            scores[name] = within(name.title(), value, stats.LOWEST, stats.HIGHEST)
        elif name in ABILITY_OF:
            skills[name] = value
        else:
            known = [*ABILITIES, *sorted(ABILITY_OF)]
            hint = nearest(name, known, f"they are {', '.join(known)}.")
            raise Refusal(f"There is no ability or skill called {word}.", hint)
    return scores, dict(sorted(skills.items()))


def _newcomer(state: State, name: str) -> str:
    """Someone already in the campaign may be given a stat block."""
    if found := state.get(Npc, npc_id(state, name)):
        raise Taken(f"There is already an NPC called {found.who}.", "choose another name.")
    person = find_party(state, name)
    return person.id if person else free_name(state, name)


def _points(state: State, asked: int | None) -> int:
    points = int(POINTS.of(state)) if asked is None else asked
    return within("A point buy", points, 0, stats.MOST_POINTS)


@decides
def generate(intent: npcs.GenerateNpc, state: State, dice: Dice) -> Events:
    who, points = _newcomer(state, intent.name), _points(state, intent.points)
    talent = dice.sum("abilities", "", len(ABILITIES), sides=stats.TALENT_DIE)
    picks = dice.sum("skills", "", stats.SKILLS, sides=stats.SKILL_DIE, aside=True)
    if not (talent.dice and picks.dice):
        raise Refusal(
            "An NPC comes from the single dice, not from their total.",
            "type them with --dice, or change the result with `npc set`.",
        )
    scores = stats.scores_from(talent.dice, points)
    ranks = stats.ranks_from(picks.dice, scores)
    yield npcs.NpcAdded(who, scores, stats.stance(scores), ranks, points, unspent=0)


@decides
def add(intent: npcs.AddNpc, state: State, dice: Dice) -> Events:
    who, points = _newcomer(state, intent.name), _points(state, intent.points)
    given, ranks = sort_stats(intent.stats)
    scores = dict.fromkeys(ABILITIES, _AVERAGE) | given
    if (cost := stats.cost(scores.values())) > points:
        raise Refusal(
            f"Those scores cost {cost} points, and the NPC has {points}.",
            f"lower a score, or allow it with --points {cost}.",
        )
    if intent.bonuses:
        ranks = {skill: ranks[skill] - modifier(scores[ABILITY_OF[skill]]) for skill in ranks}
    _check_ranks(ranks, scores["int"], "" if intent.bonuses else "; for bonuses add --bonuses")
    stance = intent.stance or stats.stance(scores)
    yield npcs.NpcAdded(who, scores, stance, ranks, points, points - cost)


def _check_ranks(ranks: Ranks, intelligence: int, aside: str) -> None:
    hint = f"give six skills of 1 to 4 ranks, {intelligence} in all, like athletics=2{aside}."
    if len(ranks) != stats.SKILLS:
        raise Refusal(f"An NPC starts with six skills, not {len(ranks)}.", hint)
    for skill, rank in ranks.items():
        if not 1 <= rank <= stats.MOST_RANKS:
            raise Refusal(f"That is {rank} ranks in {skill}.", hint)
    if (total := sum(ranks.values())) != intelligence:
        raise Refusal(f"Those skills take {total} ranks, and Int is {intelligence}.", hint)


@decides
def set_stats(intent: npcs.SetStats, state: State, dice: Dice) -> Events:
    found = npc(state, intent.name)
    scores, ranks = sort_stats(intent.stats)
    if not (scores or ranks or intent.stance):
        raise Refusal("That changes nothing.", "give a score like str=14, ranks, or --stance.")
    for skill, rank in ranks.items():
        within(f"Ranks in {skill}", rank, 0, 20)
    yield npcs.StatsSet(found.who, scores, ranks, intent.stance)


@decides
def remove(intent: npcs.RemoveNpc, state: State, dice: Dice) -> Events:
    yield npcs.NpcRemoved(npc(state, intent.name).who)
