from nuyen.events import gear as g
from nuyen.events.dice import Effort
from nuyen.projections.gear import Complication, Item, Offer, Sin
from plays import CAST

STOCK = [
    g.Goods("Medkit", g.Availability(), 250_00),
    g.Goods("Predator", g.Availability(5, "R"), 725_00, 1, g.Details(incompatible=("Alpha",))),
    g.Goods(
        "Alpha", g.Availability(11, "F"), 2_650_00, 2, g.Details(concealability=6, grams=4_000)
    ),
]


def play(rng, state):
    who, other = rng.sample(CAST, 2)
    items = state.all(Item, who)
    if state.get(Offer, who):
        return g.AnswerOffer(who, rng.random() < 0.6)
    if state.all(Complication, who):
        return g.Resolve(who)
    if rng.random() < 0.1:
        return papers(rng, state, who)
    if sum(len(held.lots) for held in items) <= rng.randrange(5):
        goods, clumsy = rng.choice(STOCK), Effort(rng.choice([0, -6]))
        return rng.choice([g.Loot(who, goods), g.Buy(who, goods, anyway=True, effort=clumsy)])
    name = rng.choice(items).name
    pick = g.Pick(name)
    return rng.choice([
        g.Fence(who, (pick,), hold=rng.random() < 0.5), g.Fence(who, (pick,), found=True),
        g.Give(who, other, pick), g.Lose(who, pick), g.Lift(who), g.Use(who, name),
        g.SetDetails(who, name, g.Details(stored=rng.random() < 0.5)),
        g.Spot(who, name, other, hidden=True, pat_down=rng.random() < 0.5),
        g.Switch(who, rng.random() < 0.5), g.MakeThrowback(who, name),
    ])  # fmt: skip


def papers(rng, state, who):
    alias = rng.choice(["Smith", "Jones", "Tanaka"])
    if state.get(Sin, who, alias) is None:
        return g.AddSin(who, alias, 4)
    return rng.choice([g.AddLicence(who, "Predator", alias), g.ExposeSin(who, alias)])
