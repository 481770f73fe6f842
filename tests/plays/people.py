from nuyen.events.people import AddCharacter, AddOutsider, Rename, Retire, SetTraits
from nuyen.projections.people import party
from plays import CAST


def play(rng, state):
    who, name = rng.choice(CAST), rng.choice(["Ace", "Byte", "Coil", "Dusk", "Écho", "風"])
    trait = rng.choice(["intelligence", "laundering", "charisma", "negotiation", "edge"])
    return rng.choice(
        [
            AddCharacter(name, {trait: 3}),
            AddOutsider(name, rng.random() < 0.5),
            Rename(who, name),
            Retire("Vlad", not party(state, "Vlad").retired),
            SetTraits(who, {trait: rng.randint(1, 6)}),
            SetTraits(who, {trait: rng.randint(1, 6)}),
        ]
    )
