"""Searching the story gives the same entries, whichever index it takes."""

from itertools import product

import plays
import pytest
from simulation import Simulation

from nuyen.ledger.campaign import Campaign
from nuyen.projections import view as viewing
from nuyen.projections.telling import mentioned


@pytest.mark.parametrize("few", [0, 1_000])
def test_entries_by_name_and_kind(monkeypatch, few):
    monkeypatch.setattr(viewing, "_FEW", few)
    Simulation("campaign.nuyen", 5, ["money", "jobs", "debts"]).run(40)

    def compare(view):
        story, found = list(view.entries()), 0
        kinds = ("money", "pay", "money.pay", "debts", "saga", "mone")
        for who, kind, last in product((None, *plays.CAST), kinds, (None, 2)):
            wanted = [
                entry
                for entry in story
                if kind in (entry.intent.kind, *entry.intent.kind.split("."))
                and who in (None, *mentioned(entry))
            ][-(last or 0) :]
            assert list(view.entries(who, kind=kind, last=last)) == wanted
            found += len(wanted)
        return found

    with Campaign("campaign.nuyen") as campaign:
        assert campaign.read(compare) > 50
