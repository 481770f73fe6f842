"""Seeded campaigns of any size: payments alone, or every subject with corrections."""

import random
from contextlib import suppress

import plays
from support import Table

from nuyen.events.calendar import DAY, parse_period
from nuyen.events.money import OpenBalance, Pay
from nuyen.events.people import AddCharacter
from nuyen.events.refusal import Refusal
from nuyen.ledger import correction, month_end
from nuyen.ledger.campaign import Campaign
from nuyen.ledger.command import Dated, Options
from nuyen.projections.money import balance

START = parse_period("2055-01-01")[0]
CAST = (*plays.CAST, "Ada", "Brick", "Cass", "Dov", "Eze")
CHUNK = 500  # entries to a command


def payments(path, entries, seed):
    rng = random.Random(seed)
    with Campaign(path).create("Payments", START, str(seed)) as campaign:
        campaign.record(*(AddCharacter(name, {}) for name in CAST))
        campaign.record(*(OpenBalance(name, 10_000_000_00) for name in CAST))
        rows = (
            Dated(START + 30 * n, Pay(*rng.sample([*CAST, "world"], 2), rng.randint(1, 5_000_00)))
            for n in range(entries - 1 - 2 * len(CAST))
        )
        campaign.write(lambda command: command.insert(rows))


def fixer_months(path, months):
    """Entry 2 is her sheet, on which every month's business and laundering depend."""
    with Campaign(path).create("Cascade", START, "1") as campaign:
        sheet = {"intelligence": 4, "private-enterprising": 3, "laundering": 12}
        campaign.record(AddCharacter("Diane", sheet))
    lines = [
        "fixer start Diane --status street-dealer --deals E1 --area Z --police-trouble 0",
        "fixer order Diane 50%",
        *["advance 10y"] * (months // 120),
    ]
    Table(path)("run -", input="\n".join(lines))


def mixed(path, entries, seed):
    """A third is payments. A game day passes every 20 entries, and one in 250 is a correction."""
    rng = random.Random(seed)
    subjects = [plays.module(name) for name in plays.PLAYED if name not in ("people", "game")]
    moves = [*subjects, *[plays.module("money")] * (len(subjects) // 2)]

    def play(command):
        end = min(entries, command.last + CHUNK)
        while command.last < end - 2:
            for name in plays.CAST:
                if balance(command.state, name).clean < 20_000_00:
                    command.record(Pay("world", name, 100_000_00))
            with suppress(Refusal):
                if rng.random() < 0.01:
                    month_end.advance(command, command.now + 5 * DAY)
                else:
                    command.record(rng.choice(moves).play(rng, command.state))
        for correct in (correction.reroll, lambda command, n: correction.undo(command, [n])):
            command.begin_step(Options(void="all"))
            with suppress(Refusal):
                correct(command, command.last - rng.randrange(5, 100))
        return command.last

    with Campaign(path).create("Mixed", START, str(seed)) as campaign:
        campaign.record(*plays.set_up(plays.PLAYED))
        while campaign.write(play) < entries - 2:
            pass
