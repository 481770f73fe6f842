from nuyen.events.money import AddAccount, OpenBalance, Pay
from nuyen.projections.money import Account
from plays import CAST, JOHNSON


def play(rng, state):
    if rng.random() < 0.1:
        return AddAccount(rng.choice(CAST), rng.choice(["credstick", "offshore"]))
    holders = [*CAST, *(account.holder for account in state.all(Account)), JOHNSON, "world"]
    if rng.random() < 0.1:
        return OpenBalance(rng.choice(CAST), rng.randrange(5_000_00), rng.randrange(5_000_00))
    if rng.random() < 0.15:  # spending nearly all is what makes corrections conflict
        held = rng.choice(state.all(Account) or [Account(CAST[0])])
        return Pay(held.holder, rng.choice(holders), max(1, held.clean - rng.randrange(100_00)))
    amount = rng.randint(1, rng.choice([500_00, 5_000_00, 50_000_00]))
    return Pay(*rng.sample(holders, 2), amount, rng.choice(["", "clean", "dirty"]))
