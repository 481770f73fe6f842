"""Kept entries can overdraw any tally. Rules and reports must cope with what that leaves."""

import random
from contextlib import suppress

import plays
import pytest
from support import Table

from nuyen.events.calendar import DAY, parse_period
from nuyen.events.refusal import Refusal
from nuyen.ledger import correction, month_end
from nuyen.ledger.campaign import Campaign
from nuyen.ledger.command import Options


@pytest.mark.parametrize("subject", plays.PLAYED)
def test_play_goes_on_after_keeping_every_conflict(subject):
    rng = random.Random(subject)

    def play(command):
        first = command.last
        for _ in range(160):
            command.begin_step(Options(keep="all", void="all"))
            with suppress(Refusal):
                if (chance := rng.random()) < 0.03:
                    month_end.advance(command, command.now + 20 * DAY)
                elif chance < 0.25 and command.last > first:
                    correction.undo(command, [rng.randint(first + 1, command.last)])
                else:
                    command.record(plays.module(subject).play(rng, command.state))
        command.end_step()

    with Campaign("kept.nuyen").create("Kept", parse_period("2055-01-01")[0], "1") as campaign:
        campaign.record(*plays.set_up([subject]))
        campaign.write(play)
    table = Table("kept.nuyen")
    table("status", "replay", "audit", "statement Diane")
    assert table.json("verify")["findings"] == []
