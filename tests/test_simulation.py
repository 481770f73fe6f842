"""Every subject inherits round trip, undo and redo, rebuild, wording and secrecy from here."""

import random
from collections import Counter
from contextlib import closing, suppress
from importlib import import_module

import plays
import pytest
from simulation import START, dump, simulate

from nuyen.cli.wording import words_for
from nuyen.events.calendar import DAY
from nuyen.events.codec import decode, encode
from nuyen.events.dice import FreeRoll
from nuyen.events.fact import SUBJECTS, TOPICS, Event, Intent, named
from nuyen.events.money import Paid
from nuyen.events.refusal import Refusal
from nuyen.ledger import month_end
from nuyen.ledger.cache import replayed
from nuyen.ledger.campaign import Campaign
from nuyen.ledger.log import seal
from nuyen.projections.record import fold_of

NEVER_PLAYED = {"game.start", "money.hidden"}


def facts(subject, base):
    import_module(f"nuyen.events.{subject}")
    return [c for c in TOPICS.values() if c.kind.startswith(f"{subject}.") and issubclass(c, base)]


def play_on(campaign, subject, seed, moves, **options):
    """Plain play, with no corrections and no checks."""
    rng = random.Random(seed)

    def work(command):
        for _ in range(moves):
            with suppress(Refusal):
                if rng.random() < 0.12:
                    month_end.advance(command, command.now + rng.choice([1, 7, 31]) * DAY)
                else:
                    command.record(plays.module(subject).play(rng, command.state))

    return campaign.do(work, **options)


def started(path, subject):
    campaign = Campaign(path).create("Test", START, "7")
    campaign.record(*plays.set_up([subject]))
    return campaign


@pytest.mark.parametrize("subject", plays.PLAYED)
@pytest.mark.parametrize("seed", [1, 2])
def test_a_subject_holds_under_corrections(tmp_path, subject, seed):
    assert simulate(tmp_path, seed, 45, [subject]).total() >= 45


def test_all_subjects_hold_together(tmp_path):
    assert simulate(tmp_path, 3, 80).total() >= 80


@pytest.mark.parametrize("subject", plays.PLAYED)
def test_every_intent_is_played(subject):
    played = Counter()
    for seed in range(4):
        with started(f"{seed}.nuyen", subject) as campaign:
            play_on(campaign, subject, seed, 200)
            played.update(campaign.read(lambda view: [e.intent.kind for e in view.entries()]))
    assert {cls.kind for cls in facts(subject, Intent)} - NEVER_PLAYED - set(played) == set()


@pytest.mark.parametrize("subject", SUBJECTS)
def test_every_fact_has_words_and_every_event_a_fold(subject):
    assert all(words_for(cls) for cls in facts(subject, Intent))
    assert all(words_for(cls) and fold_of(cls) for cls in facts(subject, Event))


@pytest.mark.parametrize("subject", plays.PLAYED)
def test_secret_play_shows_a_player_only_their_payments(subject):
    """Swapping each secret entry for a secret roll with the same payments changes nothing."""
    with started("campaign.nuyen", subject) as campaign:
        play_on(campaign, subject, 1, 30)
        assert play_on(campaign, subject, 2, 120, secret=True, note="canary")
        rows = list(campaign.log.rows())

    def swapped(row):
        entry = decode(row.body)
        if entry.secret:
            own = tuple(paid for paid in entry.every(Paid) if "Diane" in named(paid))
            entry = entry.but(
                intent=FreeRoll("Harry", 1), events=own, rolls=(), workings=(), note=""
            )
        return seal(row.number, row.topic, encode(entry), "")

    with closing(replayed(rows, len(rows), "Diane")) as real:
        with closing(replayed(map(swapped, rows), len(rows), "Diane")) as other:
            assert dump(real) == dump(other)
        assert "canary" not in repr(dump(real))
