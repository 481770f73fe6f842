"""Random commands and corrections, checked after every step against a naive model.

The model reads the raw log, works out the timeline by plain recursion, and feeds the live entries
to a fresh state with the same dice. For a long run: python tests/simulation.py STEPS [FIRST_SEED]
"""

import random
import sys
import tempfile
from collections import Counter
from contextlib import closing, suppress
from functools import cache

import plays

from nuyen.cli.entries import change_lines, plain_entry, summary, working_out
from nuyen.cli.game.screen import status_sections
from nuyen.cli.output import plain_data
from nuyen.events.calendar import DAY, iso, parse_period
from nuyen.events.codec import decode, unpack
from nuyen.events.correction import Correction
from nuyen.events.entry import Given
from nuyen.events.fact import SUBJECTS
from nuyen.events.money import Paid
from nuyen.events.refusal import Refusal
from nuyen.ledger import correction, month_end
from nuyen.ledger.cache import replayed
from nuyen.ledger.campaign import Campaign
from nuyen.ledger.cup import Dice
from nuyen.ledger.retrial import checksum, retry
from nuyen.ledger.rules import decide
from nuyen.projections.game import Missed
from nuyen.projections.money import Account
from nuyen.projections.people import keeps_books
from nuyen.projections.record import RECORDS, load
from nuyen.projections.state import State, Unannounced
from nuyen.projections.tables import SCHEMA, scratch_tables
from nuyen.projections.telling import fold

SEED = "simulation"
START = parse_period("2055-01-01")[0]


def dump(db, tables=SCHEMA):
    return {
        table: Counter(db.execute(f"SELECT * FROM {table}")) for table in tables if table != "mark"
    }


def records(state):
    for subject in SUBJECTS:
        load(subject)
    return {
        kind: state.all(cls) for kind, cls in RECORDS.items() if cls not in (Missed, Unannounced)
    }


def naive_timeline(log):
    """The live entries as now asked, in story order, each with whether it is kept."""
    on = {}
    for entry in log:
        for directive in entry.intent.directives if isinstance(entry.intent, Correction) else ():
            for target in directive.entries:
                on.setdefault(target, []).append((entry.number, directive))

    @cache
    def standing(number):
        return [directive for by, directive in on.get(number, ()) if live(by)]

    def live(number):
        return all(directive.action != "void" for directive in standing(number))

    for entry in sorted(log, key=lambda entry: (entry.time, entry.number)):
        if live(entry.number) and not isinstance(entry.intent, Correction):
            given, kept = {one.name: one for one in entry.given}, False
            for directive in standing(entry.number):
                for one in directive.given:
                    given.pop(f"{one.name}-edge", None)
                    given[one.name] = one
                if directive.intent:
                    entry = entry.but(intent=unpack(directive.intent))
                if directive.secret is not None:
                    entry = entry.but(secret=directive.secret)
                if directive.action == "keep" or directive.given or directive.intent:
                    kept = directive.action == "keep"
            yield entry.but(given=tuple(given.values())), kept


class Simulation:
    def __init__(self, location, seed, subjects):
        self.rng, self.subjects = random.Random(seed), subjects
        self.campaign = Campaign(location, "gm").create("Simulation", START, f"{SEED} {seed}")
        self.seed = f"{SEED} {seed}"
        self.campaign.record(*plays.set_up(subjects))
        self.rows = list(self.campaign.log.rows())
        self.log = [decode(row.body) for row in self.rows]
        self.protected = len(self.rows)  # mostly: a campaign without its cast plays nothing
        self.tally = Counter()

    def run(self, steps):
        with self.campaign:
            for _ in range(steps):
                self.step()
            for player in plays.CAST[:2]:
                self.check_player(player)
        return self.tally

    def step(self):
        before = self.snapshot()
        try:
            entries = self.act()
        except Refusal as refusal:
            assert refusal.message and self.snapshot() == before
            assert list(self.campaign.log.rows()) == self.rows
            self.tally["conflicts" if hasattr(refusal, "conflicts") else "refused"] += 1
            return
        if not entries:
            self.tally["nothing to do"] += 1
            return
        self.tally.update(entry.intent.kind for entry in entries)
        self.check(entries)
        after = self.snapshot()
        if not isinstance(entries[0].intent, correction.Undo | correction.Redo):
            self.check_undo(before, after)

    def check_undo(self, before, after):
        def undo_and_redo(command):
            for action, expected in ((correction.undo, before), (correction.redo, after)):
                command.begin_step(command.options)
                action(command)
                assert self.story_of(command.view()) == expected
            raise StopIteration  # records nothing

        with suppress(StopIteration):
            self.campaign.write(undo_and_redo)

    def snapshot(self):
        return self.campaign.read(self.story_of)

    def story_of(self, view):
        entries = view.db.execute("SELECT number, body FROM entries WHERE live AND story")
        return dict(entries), dump(view.db, ("records", "slots", "legs"))

    def intent(self, subject=None):
        play = plays.module(subject or self.rng.choice([*self.subjects, "money"])).play
        return self.campaign.read(lambda view: play(self.rng, view.state))

    def act(self):
        rng, do = self.rng, self.campaign.do
        now = self.campaign.read(lambda view: view.now)
        ways = rng.choice([{}, {"void": "all"}, {"keep": "all", "void": "all"}])
        target = rng.choice(self.log[self.protected :] or self.log[:1])
        if (
            made := [e for e in self.log if isinstance(e.intent, Correction)]
        ) and rng.random() < 0.3:
            target = rng.choice(made)
        luck = rng.random()
        if luck < 0.55:
            return self.campaign.record(self.intent(), secret=rng.random() < 0.15)
        if luck < 0.65:
            to = now + rng.choice([60, DAY, 7 * DAY, 20 * DAY, 40 * DAY])
            return do(lambda command: month_end.advance(command, to))
        if luck < 0.71:
            return self.campaign.record(self.intent(), on=iso(rng.randint(START, now)), **ways)
        if luck < 0.80:
            return do(lambda command: correction.undo(command, [target.number]), **ways)
        if luck < 0.83 and len(self.log) > self.protected + 8:
            return do(self.undo_last, **ways)
        if luck < 0.85:
            return do(correction.redo, **ways)
        if luck < 0.86:
            return do(month_end.settle, **ways)
        if luck < 0.87:
            return do(lambda c: correction.set_secret(c, [target.number], not target.secret))
        if luck < 0.92 and (subject := target.intent.kind.split(".")[0]) in plays.PLAYED:
            tries = [self.intent(subject) for _ in range(6)]
            same = [intent for intent in tries if type(intent) is type(target.intent)]
            return self.campaign.record((same or tries)[0], replace=target.number, **ways)
        return self.reroll(ways)

    def undo_last(self, command):
        correction.undo(command)
        if command.view().entry(2).live is False:
            raise Refusal("The cast stays.")

    def reroll(self, ways):
        rng, do = self.rng, self.campaign.do
        rolled = [entry for entry in self.log if entry.rolls]
        if not rolled:
            raise Refusal("Nothing has been rolled.")
        entry = rng.choice(rolled)
        roll = rng.choice(entry.rolls)
        if rng.random() < 0.2:
            ruling = {roll.name: max(1, roll.result - 1)}
            return do(lambda command: correction.overrule(command, entry.number, ruling), **ways)
        typed = Given(roll.name, tuple(rng.randint(1, 5) for _ in range(roll.pool)))
        given = (typed,) if rng.random() < 0.5 and roll.pool else ()
        return do(lambda c: correction.reroll(c, entry.number, [roll.name]), given=given, **ways)

    def check(self, recorded):
        rows = list(self.campaign.log.rows())
        assert rows[: len(self.rows)] == self.rows, "stored rows changed"
        self.log += [decode(row.body) for row in rows[len(self.rows) :]]
        self.rows = rows

        def against_model(view):
            with closing(replayed(rows, len(rows))) as fresh:
                assert dump(fresh) == dump(view.db), "a rebuild would change the tables"
            self.check_model(view)
            self.check_stretches(view)
            self.check_words(view, recorded)

        self.campaign.read(against_model)
        if self.rng.random() < 0.15:
            self.check_player(self.rng.choice(plays.CAST))

    def check_stretches(self, view):
        """As `verify` takes the story, from the stored state in its middle."""
        middle = self.log[len(self.log) // 2].place
        (one, drift), (other, more) = retry(view.db, 0, middle), retry(view.db, middle + 1)
        assert drift == more == []
        for table in ("records", "legs"):
            assert one[table] + other[table] == checksum(view.db.execute(f"SELECT * FROM {table}"))

    def check_model(self, view):
        stored = {entry.number: entry for entry in view.entries(corrections=False)}
        timeline = list(naive_timeline(self.log))
        assert [entry.number for entry, _ in timeline] == list(stored)
        inflow = 0
        with closing(scratch_tables()) as db:
            state = State(db)
            for asked, kept in timeline:
                entry = stored[asked.number]
                assert (entry.intent, entry.kept, entry.secret) == (
                    asked.intent,
                    kept,
                    asked.secret,
                )
                if kept:
                    fold(state, entry)
                else:
                    state.begin(asked.number, asked.time, asked.secret)
                    dice = Dice(self.seed, asked.number, asked.given)
                    assert decide(asked.intent, state, dice) == entry.outcome, entry
                for paid in entry.every(Paid):
                    payer, payee = (h.split(":")[0] for h in (paid.payer, paid.payee))
                    assert paid.amount > 0
                    inflow += paid.amount * (keeps_books(state, payee) - keeps_books(state, payer))
            assert records(state) == records(view.state)
        accounts = view.state.all(Account)
        assert sum(account.clean + account.dirty for account in accounts) == inflow
        if not any(kept for _, kept in timeline):
            assert all(account.clean >= 0 <= account.dirty for account in accounts)

    def check_words(self, view, entries):
        for entry in entries:
            assert summary(view, entry) and plain_entry(view, entry)
            assert all(isinstance(line, str) for line in working_out(view, entry))
            assert all(change_lines(view, entry.number))
        for _, page in status_sections(view):
            assert plain_data(view, page) is not None
        assert all(list(page.text) for _, page in status_sections(view))

    def check_player(self, player):
        """Their tables, kept up entry by entry, equal a fresh fold; and their money is right."""
        accounts = self.campaign.read(lambda view: view.state.all(Account, player))

        def against_gm(view):
            with closing(replayed(self.rows, len(self.rows), player)) as fresh:
                assert dump(fresh) == dump(view.db)
            held = [
                [a for a in side if a.clean or a.dirty]
                for side in (accounts, view.state.all(Account))
            ]
            assert held[0] == held[1]
            self.check_words(view, list(view.entries(void=True)))

        self.campaign.read(against_gm, player=player)


def simulate(folder, seed, steps, subjects=tuple(plays.PLAYED)):
    return Simulation(f"{folder}/{seed}.nuyen", seed, list(subjects)).run(steps)


def long_run(steps, first_seed=0, length=50):
    tally = Counter()
    for seed in range(first_seed, first_seed + steps // length):
        subjects = random.Random(seed).sample(plays.PLAYED, 1 + seed % 5)
        with tempfile.TemporaryDirectory() as folder:
            try:
                tally += simulate(folder, seed, length, subjects)
            except Exception as error:
                tally["failed"] += 1
                print(f"seed {seed}, {subjects}: {error!r:.300}", flush=True)
    print(dict(sorted(tally.items())))
    return tally["failed"]


if __name__ == "__main__":
    sys.exit(bool(long_run(*map(int, sys.argv[1:]))))
