"""The list of checks. It stands here, above the projections, so that a check may read a rule."""

from nuyen.projections.audit import arrears, interventions, slips
from nuyen.projections.audit.finding import Check

CHECKS = (
    Check("double-entry", "Likely double entries", slips.double_entries),
    Check("unequal-sides", "Two sides that disagree", slips.unequal_sides),
    Check("circle", "Money that went round in a circle", slips.circles),
    Check("unexplained", "Unexplained money", slips.unexplained_money),
    Check("police-band", "Dirty money near a worse police band", arrears.near_a_police_band),
    Check("overdue", "Overdue debts", arrears.overdue_debts),
    Check("ruling", "GM's rulings", interventions.rulings),
    Check("reroll", "Rerolls", interventions.rerolls),
    Check("undone-roll", "Undone rolls", interventions.undone_rolls),
)
