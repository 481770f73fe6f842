from nuyen.events import fixer
from nuyen.events.fixer import Figures, Wash
from nuyen.projections.fixer.records import Fixer, heat
from plays import CAST, JOHNSON

SET_UP = [fixer.StartFixer("Diane", Figures("street-dealer", deals=("E2", "CD")), network=True)]


def play(rng, state):
    who, worker = rng.choice(CAST), rng.choice(["Mouse", "Moth"])
    if (one := state.get(Fixer, who)) is None:
        figures = Figures(rng.choice(["part-timer", "established"]), type="deckmeister")
        return fixer.StartFixer(who, figures, rng.choice([None, 4, 14]), lifestyle="middle")
    if one.closed:
        return fixer.CloseShop(who, False)
    if one.in_prison(state.now):
        return fixer.SettleArrest(who, "release")
    if one.in_custody or heat(state, who).arrested:
        return rng.choice(
            [
                fixer.SettleArrest(who, "fine", 500_00, tally=3),
                fixer.SettleArrest(who, "prison", months=2),
                fixer.SettleArrest(who, "informant"),
            ]
        )
    if one.informant:
        return fixer.Expose(who)
    wash = Wash(rng.choice([None, 300_00]), rng.choice([50, 100]), rng.choice(["", "", JOHNSON]))
    trade = Figures(area=rng.choice("BCDE"), associates=rng.randint(2, 6))
    return rng.choice(
        [
            *[fixer.DoBusiness(who), fixer.Launder(who, wash)] * 3,
            fixer.SetOrder(who, rng.choice([None, wash]), 1_000_00),
            fixer.SetFixer(who, rng.choice([trade, Figures()]), rng.choice([None, 1, 9])),
            fixer.Hire(who, worker, rng.randint(1, 3), rng.randint(0, 3)),
            fixer.SetHours(who, worker, rng.randint(0, 6)),
            fixer.Dismiss(who, worker),
            fixer.UseSkill(who, rng.choice(["evaluate", "equipment-acquisition"]), "Deck", 5),
            fixer.Recognize(who, rng.choice(CAST)),
            fixer.Arrest(who, rng.random() < 0.5),
            fixer.CloseShop(who),
        ]
    )
