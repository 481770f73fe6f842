"""Trails, against a model that moves one token for each hundredth of a nuyen."""

import random
from collections import Counter, defaultdict, deque
from contextlib import closing

import pytest

from nuyen.events.codec import encode
from nuyen.events.entry import Entry
from nuyen.events.money import Paid, Pay
from nuyen.events.people import AddCharacter, Joined
from nuyen.projections.audit import trail
from nuyen.projections.audit.legs import legs
from nuyen.projections.story import Story
from nuyen.projections.tables import scratch_tables
from nuyen.projections.view import View

CAST = ["Diane", "Harry", "Vlad"]
FIRST = len(CAST) + 1


def folded(entries):
    """Read tables of a story in which each item is one entry's payments."""
    db = scratch_tables()
    story = Story(db)
    for number, name in enumerate(CAST, 1):
        story.absorb(encode(Entry(number, 10**9, AddCharacter(name, {}), (Joined(name, True),))))
    for number, payments in enumerate(entries, FIRST):
        story.absorb(encode(Entry(number, 10**9, Pay("world", "Diane", 1), tuple(payments))))
    story.flush()
    return closing(db)


def random_story(seed):
    rng, holders = random.Random(seed), [*CAST, "Diane:credstick", "world"]
    held, entries = Counter(), []
    while len(entries) < 70:
        entries.append(payments := [])
        for _ in range(rng.choice([1, 1, 3])):
            payer, payee = rng.sample(holders, 2)
            dirty, amount = rng.random() < 0.5, rng.randint(0, 30)
            if payer != "world" and rng.random() < 0.9:  # else, perhaps a kept overdraft
                amount = min(amount, max(0, held[payer, dirty]))
            laundered = dirty and payer != "world" and rng.random() < 0.3
            paid = Paid(payer, payer if laundered else payee, amount, dirty, laundered=laundered)
            held[paid.payer, dirty] -= amount
            held[paid.payee, paid.arrives_dirty] += amount
            payments.append(paid)
    return entries


class Token:
    def __init__(self, origin):
        self.origin, self.end, self.moves = origin, None, []


def tokens_of(entries):
    """Each token knows where it began, every payment that moved it, and where it is now."""
    purses, owed, tokens = defaultdict(deque), Counter(), []
    for number, payments in enumerate(entries, FIRST):
        for turn, paid in enumerate(payments):
            leg, source = (number, turn), (paid.payer, paid.dirty)
            target = (paid.payee, paid.arrives_dirty)
            for _ in range(paid.amount):
                if purses[source]:
                    token = purses[source].popleft()
                else:
                    owed[source] += paid.payer != "world"
                    token = Token(("outside" if paid.payer == "world" else "overdrawn", leg))
                    tokens.append(token)
                token.moves.append(leg)
                if paid.payee == "world":
                    token.end = "outside", leg
                elif owed[target]:
                    owed[target] -= 1
                    token.end = "overdrawn", leg
                else:
                    token.end = "held", leg
                    purses[target].append(token)
    return tokens, purses


def flat(ends):
    return {
        (kind, (leg.entry, leg.turn)): amount
        for kind, tally in ends._asdict().items()
        for leg, amount in tally.items()
    }


@pytest.mark.parametrize("seed", range(12))
def test_every_trail_is_that_of_its_tokens(seed):
    entries = random_story(seed)
    with folded(entries) as db:
        for last in (len(entries), 30):
            view = View(db)
            view = View(db, until=view.entry(FIRST + last - 1).place)
            tokens, purses = tokens_of(entries[:last])
            for number in {leg.entry for leg in legs(view, "1")}:
                start = trail.moved_by(view, number)
                moved = [token for token in tokens for entry, _ in token.moves if entry == number]
                assert flat(trail.ends(view, start, False)) == Counter(t.origin for t in moved)
                assert flat(trail.ends(view, start, True)) == Counter(t.end for t in moved)
            for name in CAST:
                own = [t for (who, _), purse in purses.items() if name in who for t in purse]
                found = trail.ends(view, trail.held_by(view, name), False)
                assert flat(found) == Counter(token.origin for token in own)


@pytest.mark.parametrize("forward", [False, True])
def test_each_line_of_the_tree_is_the_sum_of_what_hangs_from_it(forward):
    with folded(random_story(1)) as db:
        view = View(db)
        for leg in legs(view, "1"):
            tree = list(trail.branches(view, [leg], forward, depth=3, width=2, most=99))
            for at, line in enumerate(tree):
                inside = (line.leg.received if forward else line.leg.sent) is not None
                if inside and not (line.cut or line.others):
                    below = [b for b in tree[at + 1 :] if b.last[:-1] == line.last]
                    below = below[: 1 + next((n for n, b in enumerate(below) if b.last[-1]), -1)]
                    under = sum(b.amount for b in below) if line.hop.onward else 0
                    assert under + line.hop.held + line.hop.overdrawn == line.amount


def test_sold_goods_lead_to_their_cost_and_add_no_origin():
    story = [
        [Paid("world", "Diane", 1000)],
        [Paid("Diane", "world", 700)],
        [Paid("world", "Diane", 200, source=FIRST + 1)],
    ]
    with folded(story) as db:
        view = View(db)
        income, _, sale = legs(view, "1")
        back = trail.branches(view, [sale], False, 9, 9, 99)
        assert [(b.amount, b.goods) for b in back] == [(200, False), (700, True), (700, True)]
        assert trail.ends(view, [sale], False).outside == {sale: 200}
        on = trail.branches(view, [income], True, 9, 9, 99)
        assert [(b.amount, b.goods) for b in on] == [(1000, False), (700, False), (200, True)]


@pytest.fixture
def crew(table):
    table("character add Diane", "character add Harry", "outsider add Johnson")
    table("pay Johnson Diane 1000", "pay world Diane 500", "pay Diane Harry 1200")  # 5, 6, 7
    return table


def origins(table, line):
    return {row["entry"]: row["amount"] for row in table.json(f"trail {line}")["origins"]}


def test_the_oldest_money_is_spent_first(crew):
    assert crew.json("trail 7")["origins"] == [
        {"entry": 5, "amount": "1000.00"},
        {"entry": 6, "amount": "200.00"},
    ]
    assert origins(crew, "Diane") == {6: "300.00"}
    assert origins(crew, "Diane --at 6") == {5: "1000.00", 6: "500.00"}
    assert origins(crew, "Diane --dirty") == {}
    assert origins(crew, "harry 1,200") == origins(crew, "7")
    assert crew.json("trail 6 --forward --at 6")["held"] == [
        {"name": "Diane", "dirty": False, "amount": "500.00"}
    ]


def test_a_trail_follows_the_corrected_story(crew):
    crew("pay Johnson Diane 900 --replace 5")
    assert origins(crew, "7") == {5: "900.00", 6: "300.00"}
    assert origins(crew, "7 --known-at 7") == {5: "1000.00", 6: "200.00"}


def test_a_kept_overdraft_is_unexplained_even_once_it_is_made_good(crew):
    crew("undo 6 --keep all", "pay world Diane 700")
    answer = crew.json("trail 7")
    assert answer["origins"] == [{"entry": 5, "amount": "1000.00"}]
    assert answer["unexplained"] == [{"entry": 7, "amount": "200.00"}]
    assert crew.json("trail 9 --forward")["overdrafts"] == [{"entry": 9, "amount": "200.00"}]


def test_a_players_trail_stops_at_the_counterparty(crew):
    assert origins(crew, "7 --as Harry") == {7: "1200.00"}
    assert "Johnson" not in crew("trail Harry --as Harry")
    assert "no entry 5" in crew.refused("trail 5 --as Harry")
    assert "books" in crew.refused("trail Diane --as Harry")


def test_one_leg_and_one_account(crew):
    crew("account opening Harry --clean 5 --dirty 7", "account add Harry:stick")
    crew("pay Harry Harry:stick 1100")
    assert origins(crew, "8 --leg 2") == origins(crew, "8 --dirty") == {8: "7.00"}
    assert origins(crew, "Harry 12") == {8: "12.00"}
    assert origins(crew, "harry:STICK") == {5: "1000.00", 6: "100.00"}


def test_a_very_long_trail_is_cut_short_only_for_the_eye(crew):
    crew("run -", input="pay Harry Diane 1200\npay Diane Harry 1200\n" * 900)
    assert sum(map(float, origins(crew, "1807").values())) == 1200
    assert "--all follows it" in crew("trail 1807")
    assert "from Johnson" in crew("trail 1807 --all")
    assert len(crew.json("trail 1807 --depth 1000")["steps"]) > 1000


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("2", "moved no money"),
        ("99", "no entry 99"),
        ("7 --leg 2", "no leg 2"),
        ("7 --dirty", "no dirty money"),
        ("7 500", "goes with a name"),
        ("Diane --leg 1", "payment of an entry"),
        ("Diane --forward", "gone nowhere"),
        ("Diane 77", "never received ¥77"),
        ("Diane:bank", "no account called bank"),
        ("Dian", "did you mean Diane"),
        ("Johnson", "not a character"),
    ],
)
def test_refusals(crew, line, error):
    assert error in crew.refused(f"trail {line}")


def test_through_the_laundry_a_loan_and_its_repayment(table):
    table("character add Diane laundering=4", "character add Harry", "outsider add Johnson")
    table("pay Johnson Diane 10000 --dirty", "launder Diane all --dice 6,6,6,6")  # 5, 6
    table("loan Diane Harry 3000", "repay Harry Diane 1000")  # 7, 8
    assert origins(table, "8") == {5: "1000.00"}
    assert [step["entry"] for step in table.json("trail 8")["steps"]] == [8, 7, 6, 5]
    onward = table.json("trail 5 --forward")
    assert onward["destinations"] == [{"entry": 6, "amount": "4000.00"}]  # four successes keep 60%
    assert onward["held"] == [
        {"name": "Diane", "dirty": False, "amount": "4000.00"},
        {"name": "Harry", "dirty": False, "amount": "2000.00"},
    ]


def test_through_gear_that_was_bought_and_fenced(table):
    table("character add Diane charisma=4 negotiation=4", "outsider add Johnson")
    table("contact add Scrap --connection 2", "contact link Scrap Diane --loyalty 4")
    table("pay Johnson Diane 1000")  # 6
    rolls = "--hits negotiation=3 --dice availability=2,2"
    table(f"gear buy Diane Deck --price 1000 --availability 2 {rolls}")  # 7
    table("advance 1w", "gear fence Diane Deck --via Scrap")  # 9: 5% a point of Loyalty
    assert origins(table, "Diane") == {9: "200.00"}
    assert [step["entry"] for step in table.json("trail 9")["steps"]] == [9, 7, 6]
    onward = table.json("trail 6 --forward")
    assert [step["entry"] for step in onward["steps"]] == [6, 7, 9]
    assert onward["destinations"] == [{"entry": 7, "amount": "1000.00"}]
