from nuyen.events import npcs
from nuyen.projections.npcs import ABILITIES, Npc

NAMES = ("Ada", "Bo", "Cyril", "Dot", "Eli")
RUNNER = {
    "dex": 16, "acrobatics": 3, "athletics": 1, "criminal": 2, "drive": 1, "leadership": 1,
    "stealth": 2,
}  # fmt: skip


def play(rng, state):
    name, ability = rng.choice(NAMES), rng.choice(ABILITIES)
    if (found := state.get(Npc, name)) is None:
        return rng.choice([npcs.GenerateNpc(name), npcs.AddNpc(name, RUNNER, points=12)])
    if found.standing == "npc" and rng.random() < 0.6:
        return npcs.Promote(name, ("Dodge",))
    return rng.choice(
        [
            npcs.GrantAdvance(),
            npcs.GrantAdvance((name,)),
            npcs.RaiseScores(name, {ability: found.abilities[ability] + 1}),
            npcs.Bench(name, found.standing != "benched"),
            npcs.ChooseFeat(name, "Toughness", "Toughness" in found.feats),
            npcs.SetStats(name, {ability: rng.randint(8, 14), "heal": rng.randint(0, 3)}),
            npcs.RemoveNpc(name),
        ]
    )
