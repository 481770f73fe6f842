from nuyen.events.game import SetFigure, SetRule
from nuyen.ledger.game import all_settings
from nuyen.projections.figures import figured_records, key_words, readings
from plays import CAST


def play(rng, state):
    if rng.random() < 0.4 and all_settings():
        setting = rng.choice(all_settings())
        return SetRule(setting.name, rng.choice(setting.choices))
    if records := state.all(rng.choice(figured_records(state))):
        found = [r for r in readings(state, rng.choice(records)) if type(r.value) is int]
        if found:
            reading = rng.choice(found)
            owner, of = key_words(state, reading.record)
            value = rng.randint(
                reading.bounds.low, min(reading.bounds.high, reading.bounds.low + 6)
            )
            return SetFigure(owner, reading.name, str(value), of)
    return SetFigure(rng.choice(CAST), "clean", str(rng.randrange(50_000)))
