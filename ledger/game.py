"""Rules for starting, for the clock, for house-rule settings and for the GM's rulings."""

from typing import Any, Literal, get_args, get_origin

from nuyen.events.amounts import parse_amount
from nuyen.events.calendar import parse_period, parse_span
from nuyen.events.fact import SECRET, SUBJECTS, declared, folded, marks, subject_of
from nuyen.events.game import Advance, FigureSet, RuleSet, SetFigure, SetRule, Start, Started
from nuyen.events.people import WORLD, TraitsSet
from nuyen.events.refusal import Refusal, Taken, Unknown, nearest, within
from nuyen.projections.figures import Reading, find_figure, key_words
from nuyen.projections.game import SETTINGS, Game, Setting
from nuyen.projections.money import Account
from nuyen.projections.people import Sheet, keeps_books
from nuyen.projections.record import load
from nuyen.projections.state import State

from .cup import Dice
from .limits import new_name
from .money import spend
from .rules import Events, decides
from .traits import checked


@decides
def start(intent: Start, state: State, dice: Dice) -> Events:
    if state.get(Game):
        raise Taken("This campaign has already begun.")
    yield Started(new_name(intent.title, "title"), intent.seed)


@decides
def advance(intent: Advance, state: State, dice: Dice) -> Events:
    return iter(())


def all_settings() -> list[Setting]:
    for subject in SUBJECTS:
        load(subject)
    return sorted(SETTINGS.values(), key=lambda setting: setting.name)


@decides
def set_rule(intent: SetRule, state: State, dice: Dice) -> Events:
    name, value = folded(intent.name), folded(intent.value)
    if subject_of(name) in SUBJECTS:
        load(subject_of(name))
    if (setting := SETTINGS.get(name)) is None:
        hint = nearest(name, (known.name for known in all_settings()), "`rule list` shows them.")
        raise Unknown(f"There is no house rule called {intent.name}.", hint)
    if value not in setting.choices:
        raise Refusal(f"{name} cannot be {intent.value}.", f"give {' or '.join(setting.choices)}.")
    yield RuleSet(name, value)


@decides
def set_figure(intent: SetFigure, state: State, dice: Dice) -> Events:
    found = find_figure(state, intent.owner, intent.figure, intent.of)
    reading, record = found[0], found[0].record
    if len(found) > 1 and key_words(state, record)[1]:
        choices = " or ".join(key_words(state, other.record)[1] for other in found)
        raise Refusal(f"{intent.owner} has several {reading.name} figures.", f"add --of {choices}.")
    if isinstance(record, Account):
        # Money is conserved, so the difference comes from the world or goes to it.
        gap = parse_amount(intent.value) - reading.value
        payer, payee = (WORLD, record.holder) if gap > 0 else (record.holder, WORLD)
        purse: Any = reading.name
        yield from spend(state, payer, payee, abs(gap), "GM's ruling", purse)
    elif isinstance(record, Sheet):
        yield TraitsSet(record.who, checked({reading.name: intent.value}))
    elif not reading.bounds.settable:
        raise Refusal(f"{reading.name} follows from other things.", "change those instead.")
    else:
        has = marks(record.__class__)
        names = [getattr(record, field) for field in record.key_fields if "name" in has[field]]
        yield FigureSet(
            subject_of(record.kind), reading.name, tuple(map(str, record.key)),
            _figure_value(reading, intent.value),
            tuple(who for who in names if keeps_books(state, who)),
            hidden=SECRET in reading.marks or record.secret,
        )  # fmt: skip


def _figure_value(reading: Reading, text: str) -> bool | int | str:
    if "money" in reading.marks:
        return parse_amount(text)
    if "moment" in reading.marks:
        return parse_period(text)[0]
    if "span" in reading.marks:
        months, minutes = parse_span(text)
        return months * parse_span("30d")[1] + minutes
    hint = declared(reading.record.__class__)[reading.field].type
    plain = get_args(hint)[0]
    if plain is bool or get_origin(plain) is Literal:
        choices = {"yes": True, "no": False} if plain is bool else {c: c for c in get_args(plain)}
        if (word := folded(text).replace(" ", "-")) not in choices:
            raise Refusal(f"{reading.name} cannot be {text}.", f"give {', '.join(choices)}.")
        return choices[word]
    if plain is str:
        return new_name(text, reading.name)
    try:
        return within(reading.name, int(text), reading.bounds.low, reading.bounds.high)
    except ValueError:
        raise Refusal(f"{reading.name} cannot be {text}.", "give a whole number.") from None
