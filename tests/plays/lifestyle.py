from nuyen.events.calendar import month_of
from nuyen.events.lifestyle import EndLifestyle, PayAhead, SetLifestyle
from plays import CAST


def play(rng, state):
    who, name = rng.choice(CAST), rng.choice(["", "", "safehouse"])
    level = rng.choice(["street", "squatter", "low", "middle", "high"])
    paid = rng.choice([None, month_of(state.now) - 1, month_of(state.now)])
    return rng.choice(
        [
            SetLifestyle(who, level, None, paid, name),
            SetLifestyle(who, level, rng.randrange(3_000_00), paid, name),
            PayAhead(who, rng.randint(1, 2), name),
            EndLifestyle(who, name),
        ]
    )
