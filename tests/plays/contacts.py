from nuyen.events import contacts as c
from nuyen.events.dice import RefreshEdge
from nuyen.projections.contacts import Contact, Flake, LentGear, Task, Tie
from nuyen.projections.dice import edge_left
from plays import CAST

SHEETS = (
    c.AddContact("Scrap", 2, "gear", ("Electronics", "Black Market")),
    c.AddContact("Doc", 4, "service", ("Toxins",), ("Overworked", "Unreliable")),
    c.AddContact("Marquis", 7, "Fixer(N,G,K,A)", ("Corporate",), ("Hard to Reach",), "Mafia"),
)
NEWCOMERS = ("Lenny", "Moss", "Ears", "Tía")
SET_UP = [*SHEETS, *(c.Link(sheet.name, who, 3) for sheet in SHEETS for who in CAST)]


def play(rng, state):
    who = rng.choice(CAST)
    pairs = state.all(Tie, who)
    if not pairs or rng.random() < 0.12:
        return meet(rng, state, who)
    if rng.random() < 0.5 and (move := tidy(rng, state, who, pairs)):
        return move
    pair = rng.choice(pairs)
    if not pair.effective_loyalty:
        return c.Link(pair.contact, who, rng.randint(2, 6), 0, (), ("intimidated",), True)
    return (deal if rng.random() < 0.35 else service)(rng, state, pair)


def meet(rng, state, who):
    name = rng.choice(NEWCOMERS)
    sheet = c.AddContact(name, rng.randint(1, 6), rng.choice(["legwork", "custom(g,a,n,k)"]))
    if not state.get(Contact, name) and rng.random() < 0.5:
        return sheet
    if state.get(Tie, who, name):
        return c.Drop(name, who)
    if rng.random() < 0.25:
        return c.Link(rng.choice(SHEETS).name, who, rng.randint(1, 6))
    return c.KnowAGuy(sheet, who) if edge_left(state, who) > 0 else RefreshEdge(who)


def tidy(rng, state, who, pairs):
    """Closes something that is open, so that a long campaign stays small."""
    moves = [c.FinishTask(task.entry, rng.random() < 0.2) for task in state.all(Task, who)]
    moves += [c.FindOutFlake(flake.entry, flake.ordered) for flake in state.all(Flake, who)]
    moves += [
        c.GiveBack(gear.contact, who, gear.item, rng.choice([0, 0, 50_00]))
        for gear in state.all(LentGear, who)
    ]
    moves += [
        c.Keep(pair.contact, who) if pair.chips > 0 else c.DoFavor(who, pair.contact, 2)
        for pair in pairs
        if pair.temporary
    ]
    return moves and rng.choice(moves)


def deal(rng, state, pair):
    two, tag = (pair.contact, pair.character), rng.choice(["family", "blackmailed", "intimidated"])
    favor = c.DoFavor(*(two if pair.chips > 0 else two[::-1]), rng.randint(1, 3))
    return rng.choice(
        [
            favor,
            favor,
            c.Call(*two),
            c.Bail(*two, rng.randint(1, 10) * 100_00),
            c.TryLoyalty(*two),
            c.Dock(*two, 1, rng.randint(0, 1)),
            c.Link(*two, rng.randint(2, 6), None, () if pair.tags else (tag,), pair.tags, True),
            c.SetContact(pair.contact, rng.randint(2, 6)),
            c.Borrow(*two, rng.choice(["Van", "Deck", "Rifle"]), rng.randint(1, 20) * 500_00),
        ]
    )


def service(rng, state, pair):
    aspects = state.get(Contact, pair.contact).aspects[: rng.randint(0, 2)]
    approach = c.Approach(aspects, 0, rng.randint(0, max(0, pair.chips)), rng.randint(0, 2))
    terms = c.Terms(rng.choice(["", "", "chips", "task"]))
    asked = pair.contact, pair.character, "the job", approach, terms
    item = rng.randint(1, 16), "R", rng.randint(1, 20) * 50_00
    return rng.choice(
        [
            c.FindGear(*asked[:2], "Jammer", approach, terms, *item),
            c.Assist(*asked[:2], "Scope", c.Approach(aspects), terms, *item),
            c.Ask(*asked, rng.choice([None, 2, 4])),
            c.Network(*asked, rng.randint(1, 5)),
            c.Hire(*asked, rng.randint(1, 4), rng.randint(1, 2), rng.choice([None, None, 5])),
            c.Request(*asked, rng.randint(1, 3), outlook=rng.choice(["", "annoying"])),
        ]
    )
