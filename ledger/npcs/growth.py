"""From the background to protagonist: promotion, feats, advances and spending them."""

from nuyen.events import npcs
from nuyen.events.fact import folded
from nuyen.events.people import Joined
from nuyen.events.refusal import Refusal, nearest
from nuyen.projections.npcs import PC_POINTS, Npc, npc
from nuyen.projections.people import called, find_party
from nuyen.projections.state import State

from ..cup import Dice
from ..limits import new_name
from ..rules import Events, decides
from .making import sort_stats
from .stats import POINT_BUY


def _promoted(state: State, name: str) -> Npc:
    found = npc(state, name)
    if found.standing == "npc":
        raise Refusal(f"{name} is still an NPC.", "hand them to a player with `npc promote`.")
    return found


def _in_play(state: State, found: Npc) -> bool:
    person = find_party(state, found.who)
    return found.standing == "in-play" and not (person and person.retired)


@decides
def promote(intent: npcs.Promote, state: State, dice: Dice) -> Events:
    found = npc(state, intent.name)
    if found.standing != "npc":
        raise Refusal(
            f"{called(state, found.who)} is a player character already.",
            "`npc feat` adds a feat, and `npc resume` ends a spell on the bench.",
        )
    if not find_party(state, found.who):
        yield Joined(found.who, character=True)
    yield npcs.StandingChanged(found.who, "in-play")
    for feat in intent.feats:
        yield from choose_feat(npcs.ChooseFeat(found.who, feat), state, dice)


@decides
def bench(intent: npcs.Bench, state: State, dice: Dice) -> Events:
    found = _promoted(state, intent.name)
    if (found.standing == "benched") == intent.benched:
        how = "already" if intent.benched else "not"
        raise Refusal(f"{intent.name} is {how} benched.", "`npc list` shows who is in play.")
    yield npcs.StandingChanged(found.who, "benched" if intent.benched else "in-play")


@decides
def choose_feat(intent: npcs.ChooseFeat, state: State, dice: Dice) -> Events:
    found, feat = npc(state, intent.name), new_name(intent.feat, "feat's name")
    held = next((one for one in found.feats if folded(one) == folded(feat)), "")
    if held and not intent.remove:
        raise Refusal(f"{intent.name} has {held} already.", "choose another feat.")
    if intent.remove and not held:
        hint = nearest(feat, found.feats, "`npc show` lists their feats.")
        raise Refusal(f"{intent.name} has no feat called {feat}.", hint)
    yield npcs.FeatChosen(found.who, held or feat, intent.remove)


@decides
def grant_advance(intent: npcs.GrantAdvance, state: State, dice: Dice) -> Events:
    chosen = {found.who: found for found in (_promoted(state, name) for name in intent.names)}
    for found in chosen.values():
        if not _in_play(state, found):
            raise Refusal(
                f"{called(state, found.who)} is not in play, and gains nothing from an advance.",
                "`npc resume` brings back someone who is benched.",
            )
    for found in chosen.values() or state.all(Npc):
        if _in_play(state, found) and found.points < int(PC_POINTS.of(state)):
            yield npcs.PointBanked(found.who)


@decides
def raise_scores(intent: npcs.RaiseScores, state: State, dice: Dice) -> Events:
    found = _promoted(state, intent.name)
    scores, ranks = sort_stats(intent.scores)
    if ranks or not scores:
        raise Refusal("Points buy ability scores only.", "give str=14; `npc set` changes ranks.")
    steps = []
    for ability, score in scores.items():
        if score <= (old := found.abilities[ability]):
            raise Refusal(
                f"{intent.name} has {ability.title()} {old} already.", "give the new, higher score."
            )
        steps.append((f"{ability.title()} {old} to {score}", POINT_BUY[score] - POINT_BUY[old]))
    if (cost := dice.work_out("cost", *steps, at_least=0)) > found.unspent:
        raise Refusal(
            f"That costs {cost} in points, and {intent.name} has {found.unspent} unspent.",
            "each `npc advance` banks one.",
        )
    yield npcs.StatsSet(found.who, scores, {}, spent=cost)
