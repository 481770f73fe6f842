from nuyen.events.dice import Effort, FreeRoll, RefreshEdge, SpendEdge
from plays import CAST


def play(rng, state):
    who, pool = rng.choice(CAST), rng.randint(1, 12)
    effort = Effort(edge=rng.choice(["", "push", "second-chance", "close-call"]))
    return rng.choice(
        [
            FreeRoll(who, pool, limit=5, threshold=2, effort=effort),
            FreeRoll(who, pool, threshold=8, extended=True, helpers=(4,)),
            FreeRoll(who, pool, against=6),
            FreeRoll(who, pool, "sr2", target=rng.choice([None, 4, 9])),
            FreeRoll(who, pool, rng.choice(["exalted", "fate"]), threshold=2),
            SpendEdge(who),
            RefreshEdge(who),
        ]
    )
