from nuyen.events import conspiracy as asked
from nuyen.events.conspiracy import Check, Member
from nuyen.projections.conspiracy import TRAITS, Conspiracy, Lead
from plays import CAST

NAMES = ("Heir", "Trials")
PEOPLE = ("Queen", "Captain", "Priest", "Chemist", "Midwife")
AIMS = {"power": "destroy", "connection": "manipulate", "secrecy": "protect"}


def member(rng, name):
    return Member(name, *(rng.randint(0, 10) for _ in TRAITS))


def play(rng, state):
    name, trait = rng.choice(NAMES), rng.choice(TRAITS)
    if (plot := state.get(Conspiracy, name)) is None:
        return asked.AddConspiracy(name, "A lie", tuple(member(rng, one) for one in PEOPLE[:3]))
    if (leads := state.all(Lead, name)) and rng.random() < 0.15 * len(leads):
        lead = rng.choice(leads)
        told = [asked.TellClue(name, lead.number, "A torn page")] * (lead.type == "clue")
        return rng.choice([asked.CloseLead(name, lead.number), *told])
    if rng.random() < 0.03:
        return asked.EndConspiracy(name)
    inside = rng.choice(plot.members).name
    check = Check(rng.choice(["sr5", "sr2", "exalted", "fate"]), unit=rng.choice(["hours", "days"]))
    moves = [
        asked.SetSecret(name, rng.choice(["A lie", "A murder"])),
        asked.AddMember(name, member(rng, rng.choice(PEOPLE))),
        asked.SetMember(name, member(rng, inside)),
        asked.RemoveMember(name, inside),
        *[asked.SetAgenda(name, AIMS[trait], trait, f"Pawn of {trait}")] * 3,
        asked.TurnAgenda(name),
        asked.Exert(name, inside, "A bribe", power=rng.choice([None, 0])),
        asked.BeginStory(rng.choice([name, ""])),
        asked.Notice(name, "Questions", rng.randint(0, 5), check),
        asked.Investigate(name, rng.choice(CAST), rng.randint(2, 9), check=check),
        asked.Investigate(name, rng.choice(CAST), check=check.but(margin=rng.randint(-3, 2))),
        asked.Reveal(name, rng.choice([(), ("secret",)]), rng.choice([(), (inside,)])),
    ]
    for agenda in plot.agendas[:1]:
        moves += [asked.Thwart(name, agenda.trait, rng.random() < 0.3)] * 2
        moves += [asked.DropAgenda(name, agenda.target)]
    return rng.choice(moves + [asked.Recover(name, one.trait) for one in plot.setbacks[:2]])
