from nuyen.events.calendar import WEEK
from nuyen.events.debts import AddDebt, Forgive, Lend, Repay, Terms
from nuyen.projections.debts import Debt
from plays import CAST, JOHNSON


def play(rng, state):
    debts, amount = state.all(Debt), rng.randint(1, 3_000_00)
    if len(debts) > rng.randrange(5):
        debt = rng.choice(debts)
        part = rng.choice([None, debt.owes // 2 + 1])
        return rng.choice([Repay, Repay, Forgive])(debt.debtor, debt.creditor, part)
    pair, terms = rng.sample([*CAST, JOHNSON], 2), Terms(monthly=rng.choice([0, 250]))
    if rng.random() < 0.3:
        return AddDebt(*pair, amount, terms)
    return Lend(*pair, amount, terms, rng.choice([0, WEEK]), rng.choice([0, 10_00]))
