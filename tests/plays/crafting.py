from nuyen.events import crafting
from nuyen.events.crafting import Order, Part, Salvage, Workshop
from nuyen.events.dice import Effort
from nuyen.events.gear import Availability
from nuyen.projections.crafting import Project, Prototype
from nuyen.projections.gear import Item
from plays import CAST

ITEMS = {
    "Taser": (Availability(), 250_00),
    "Jammer": (Availability(4, "F"), 600_00),
    "Drone": (Availability(9, "R"), 900_00),
}


def play(rng, state):
    who, item = rng.choice(CAST), rng.choice(list(ITEMS))
    projects = state.all(Project)
    if projects and rng.random() < 0.2 + 0.12 * len(projects):
        return _carry_on(rng, state, rng.choice(projects))
    if rng.random() < 0.25:
        if made := state.all(Prototype):
            one = rng.choice(made)
            use = crafting.UsePrototype(who, one.item, rng.randint(1, 6), maker=one.who)
            return rng.choice([use, crafting.MarkGlitches(one.who, one.item, rng.randint(1, 9))])
        return crafting.RepairMatrix(who, item, rng.randint(1, 6))
    if rng.random() < 0.2:
        matrix = crafting.RepairMatrix(who, item, 4, halvings=1)
        return rng.choice([crafting.GetPlans(who, item, *ITEMS[item]), matrix])
    return _start(rng, state, who, item)


def _carry_on(rng, state, job):
    if job.paused is not None:
        return crafting.Pause(job.who, job.item, paused=False)
    if job.next_roll <= state.now and rng.random() < 0.8:
        helpers = tuple(name for name in CAST if name != job.who and rng.random() < 0.1)
        effort = Effort(modifier=rng.choice([0, 0, -4]))
        return crafting.Work(job.who, job.item, effort, helpers, rng.random() < 0.5)
    return rng.choice([crafting.Pause, crafting.Stop])(job.who, job.item)


def _start(rng, state, who, item):
    job = rng.choice(["schematics", "improve", "invent", "repair", "tinker", *["build"] * 4])
    order = Order(job, *ITEMS[item], faster=rng.choice([0, 0, 1, -1]))
    if job == "repair":
        order = order.but(damage=rng.randint(1, 100), salvage=(Salvage(price=100_00, percent=20),))
    elif job == "tinker":
        order = order.but(parts=(Part("", Availability(6), 250_00),))
    elif job == "build":
        # What was built before goes for parts, which keeps the inventory small.
        old = [held.name for held in state.all(Item, who) if held.name.startswith(item)]
        salvage = tuple(Salvage(name, percent=50) for name in old[:3])
        order = order.but(cost=rng.choice(["", "half", "double"]), salvage=salvage)
    shop = Workshop(conditions=rng.choice(["", "poor"]), tools=rng.choice(["", "superior"]))
    return crafting.StartProject(who, item, order, shop, "Taser" * (job == "improve"))
