from nuyen.events.imports import BookGap, ImportKarma, ImportPayment, NoteSheet
from plays import CAST, JOHNSON


def play(rng, state):
    if rng.random() < 0.1:
        return ImportKarma(rng.choice(CAST), rng.choice([-5, 3, 6]), fingerprint="row")
    if rng.random() < 0.1:
        return NoteSheet(rng.choice(CAST), (("trait", "body", str(rng.randint(1, 6))),))
    if rng.random() < 0.1:
        ends = rng.sample([rng.choice(CAST), "world"], 2)
        return BookGap(*ends, rng.randint(1, 500_00), "runs.csv")
    return ImportPayment(
        *rng.sample([*CAST, JOHNSON, "world"], 2),
        rng.randint(1, rng.choice([500_00, 80_000_00])),
        rng.choice(["", "clean", "dirty"]),
        book_gap=rng.random() < 0.3,
        source="runs.csv",
        fingerprint=f"{rng.getrandbits(64):016x}",
    )
