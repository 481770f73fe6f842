"""Traits, contacts, lifestyles and gear.

Each is compared with what the last import saw, not with the ledger. So only what changed in
Chummer is carried over, and what happened at the table in between stands.
"""

from collections import Counter
from collections.abc import Iterator

from nuyen.events.amounts import NUYEN, yen
from nuyen.events.calendar import month_of
from nuyen.events.contacts import AddContact, Link, SetContact, Tag
from nuyen.events.fact import Intent, folded
from nuyen.events.gear import AddLicence, AddSin, Loot, Lose, Pick
from nuyen.events.imports import NoteSheet
from nuyen.events.lifestyle import EndLifestyle, SetLifestyle
from nuyen.events.people import SetTraits, Traits
from nuyen.events.refusal import Refusal
from nuyen.projections.contacts import MOST_LOYALTY, Contact, Tie
from nuyen.projections.gear import Item, Sin
from nuyen.projections.imports import last_seen
from nuyen.projections.lifestyle import Lifestyle
from nuyen.projections.people import find_party

from ..gear.inventory import size_of
from ..lifestyle import LEVELS, SR5_PRICES
from ..limits import LONGEST_LIST
from ..traits import checked
from .importing import Import
from .save import Acquaintance, Save

Seen = dict[str, str]


def import_sheet(job: Import, save: Save) -> None:
    parts = {
        "trait": _traits, "contact": _contacts, "lifestyle": _homes, "gear": _gear, "sin": _sins,
        "licence": _licences,
    }  # fmt: skip
    seen = last_seen(job.command.view(), job.who)
    news = []
    for part, bring in parts.items():
        was = seen.get(part, {})
        now = bring(job, save, was)
        news += [(part, key, now.get(key, "")) for key in _differing(was, now)]
    for start in range(0, len(news), LONGEST_LIST):
        job.record(NoteSheet(job.who, tuple(news[start : start + LONGEST_LIST])))


def _differing(was: Seen, now: Seen) -> list[str]:
    return [key for key in was | now if was.get(key) != now.get(key)]


def _news(job: Import, what: str, was: Seen, now: Seen) -> Iterator[str]:
    """Reports each difference, and gives its key."""
    for key in _differing(was, now):
        called = f"{what} {key}".strip()
        if key not in was:
            job.added[what] += 1
        elif key in now:
            job.remarks.append(f"Changed in Chummer: {called}, from {was[key]} to {now[key]}.")
        else:
            job.remarks.append(f"Deleted in Chummer: {called} ({was[key]}).")
        yield key


def _traits(job: Import, save: Save, was: Seen) -> Seen:
    now = {trait: str(value) for trait, value in save.traits.items()}
    changes: Traits = {}
    for trait in _news(job, "trait", was, now):
        try:
            changes |= checked({trait: now.get(trait, "")})
        except Refusal as refusal:
            job.remarks.append(f"Left out a trait: {refusal.message}")
    if changes:
        job.record(SetTraits(job.who, changes))
    return now


def _contacts(job: Import, save: Save, was: Seen) -> Seen:
    people = {one.name or f"{job.who}'s {one.role}"[:200]: one for one in save.contacts}
    now = {
        name: ", ".join([f"Connection {one.connection}", f"Loyalty {one.loyalty}", *_tags(one)])
        for name, one in people.items()
    }
    for name in _news(job, "contact", was, now):
        if name not in now:
            job.remarks.append(f"The tie to {name} stands, with its chips, until you drop it.")
        else:
            before = was[name].split(", ") if name in was else []
            job.attempt(f"the contact {name}", *_meet(job, name, people[name], before))
    return now


def _tags(one: Acquaintance) -> tuple[Tag, ...]:
    marked: dict[Tag, bool] = {"family": one.family, "blackmailed": one.blackmail}
    return tuple(tag for tag, on in marked.items() if on)


def _meet(job: Import, name: str, one: Acquaintance, before: list[str]) -> Iterator[Intent]:
    state = job.command.state
    party = find_party(state, name)
    known = party and state.get(Contact, party.id)
    if not known:
        archetype = "fixer" if folded(one.role) == "fixer" else "generalist"
        yield AddContact(name, max(1, one.connection), archetype)
    elif known.connection != one.connection and f"Connection {one.connection}" not in before:
        if f"Connection {known.connection}" in before:
            yield SetContact(name, one.connection)
        else:
            job.remarks.append(
                f"{name} has Connection {one.connection} on this sheet and {known.connection} in"
                f" the campaign. It stays {known.connection}; `contact set` changes it."
            )
    tied = known and state.get(Tie, job.who, known.who)
    same = tied and f"Loyalty {one.loyalty}" in before
    loyalty = None if same else min(max(1, one.loyalty), MOST_LOYALTY)
    gone = tuple(tag for tag in (tied.tags if tied else ()) if tag in {*before} - {*_tags(one)})
    if loyalty or gone or {*_tags(one)} - {*before}:
        yield Link(name, job.who, loyalty, tags=_tags(one), untags=gone)


def _homes(job: Import, save: Save, was: Seen) -> Seen:
    """The first is the main one, which has no name."""
    homes = {home.name if turn else "": home for turn, home in enumerate(save.homes)}
    now = {name: f"{home.base} at {yen(home.cost)}" for name, home in homes.items()}
    for name in _news(job, "lifestyle", was, now):
        held = job.command.state.get(Lifestyle, job.who, name)
        if home := homes.get(name):
            # A bolt hole or the like counts as the best level that its rent would pay for.
            afforded = [one for one in LEVELS if SR5_PRICES[one] * NUYEN <= max(0, home.cost)]
            level = next((one for one in LEVELS if one == home.base), afforded[-1])
            cost = None if home.cost == SR5_PRICES[level] * NUYEN else home.cost
            paid = None if held else month_of(job.command.now)
            job.attempt(
                f"the lifestyle {home.name}", SetLifestyle(job.who, level, cost, paid, name)
            )
        elif held:
            job.record(EndLifestyle(job.who, name))
    return now


def _gear(job: Import, save: Save, was: Seen) -> Seen:
    """Counts are capped, so that what both the table and Chummer recorded happens once."""
    counts: Counter[str] = Counter()
    totals: Counter[str] = Counter()
    kinds = {}
    for one in save.gear:
        rating = one.goods.details.rating
        key = one.goods.item + f", rating {rating}" * bool(rating)
        kinds[key] = one
        counts[key] += one.goods.qty
        totals[folded(one.goods.item)] += one.goods.qty
    now = {key: str(count) for key, count in counts.items()}
    more = {key: counts[key] - int(was.get(key, 0)) for key in _news(job, "item", was, now)}
    kept = totals.copy()
    for key, count in more.items():
        kept[folded(_item(key))] -= max(0, count)
    size = size_of(job.command.state, job.who)
    for key, count in sorted(more.items(), key=lambda pair: pair[1] > 0):
        name = _item(key)
        held = job.command.state.get(Item, job.who, name)
        owned = held.owned if held else 0
        if (qty := min(-count, owned - kept[folded(name)])) > 0:
            job.attempt(f"the loss of {name}", Lose(job.who, Pick(name, qty)))
        elif (qty := min(count, totals[folded(name)] - owned)) > 0:
            goods = kinds[key].goods
            details = goods.details.but(fit=None if size == "human" else size)
            job.attempt(name, Loot(job.who, goods.but(qty=qty, details=details)))
            if not kinds[key].priced:
                job.remarks.append(f"The save does not give all the figures of {name}; 0 is used.")
    return now


def _item(key: str) -> str:
    name, _, rating = key.rpartition(", rating ")
    return name if name and rating.isdecimal() else key


def _sins(job: Import, save: Save, was: Seen) -> Seen:
    now = {alias: f"rating {papers.rating}" for alias, papers in save.sins.items()}
    for alias in _news(job, "fake SIN", was, now):
        if alias in now and not job.command.state.get(Sin, job.who, alias):
            job.attempt(f"the fake SIN {alias}", AddSin(job.who, alias, save.sins[alias].rating))
    return now


def _licences(job: Import, save: Save, was: Seen) -> Seen:
    held = {
        f"{covers} as {alias}": AddLicence(job.who, covers, alias)
        for alias, papers in save.sins.items()
        for covers in papers.licences
    }
    now = dict.fromkeys(held, "held")
    for key in _news(job, "licence", was, now):
        if key in held:
            job.attempt(f"the licence {key}", held[key])
    return now
