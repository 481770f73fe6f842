from nuyen.events import resources
from nuyen.events.people import SetTraits
from nuyen.projections.people import sheet
from nuyen.projections.resources import finances
from plays import CAST

SET_UP = [SetTraits(name, {"backing": 2, "connections": 1, "larceny": 2}) for name in CAST]


def play(rng, state):
    who, cost = rng.choice(CAST), rng.randint(1, 5)
    held, rating = finances(state, who), sheet(state, who).rating("resources")
    if held.usable and rng.random() < 0.5:
        purse = rng.choice(held.usable)
        spend = resources.Buy(who, "Warhorse", min(purse, 5), purse)
        return rng.choice([spend, resources.Invest(who), resources.LosePurse(who, purse)])
    moves = [
        resources.CheckForSale("Daiklave", cost),
        resources.Find(who, "Warhorse", cost, rng.choice(["hamlet", "20000"]), cost > 3),
        resources.Buy(who, "Wine", rng.randint(1, max(1, min(rating, 5)))),
        resources.MakeMoney(who, rng.randint(0, 3)),
        resources.GainPurse(who, rng.randint(1, 6)),
    ]
    if held.strain < 6:
        backing = rng.choice([(), ("backing", "connections")])
        moves += [resources.RaisePurse(who, rng.random() < 0.25, backing)] * 2
    return rng.choice(moves)
