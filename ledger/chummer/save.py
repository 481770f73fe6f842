"""What a saved character says, in the ledger's units."""

import re
from collections.abc import Iterator
from fractions import Fraction
from math import ceil
from typing import NamedTuple

from nuyen.events.amounts import MOST
from nuyen.events.fact import Money, folded
from nuyen.events.gear import Availability, Details, Goods
from nuyen.events.people import Traits
from nuyen.events.refusal import Refusal

from ..limits import NAME_LENGTH
from .document import Node, damaged, flag, read_document, text
from .formula import Grade, availability_of, hundredths, price_of

ATTRIBUTES = {
    "BOD": "body", "AGI": "agility", "REA": "reaction", "STR": "strength", "WIL": "willpower",
    "LOG": "logic", "INT": "intuition", "CHA": "charisma", "EDG": "edge", "MAG": "magic",
    "RES": "resonance",
}  # fmt: skip
# A save knows a skill only by its id. Here are the name and the group of those that our rules read.
SKILLS = {
    "729c9cee-ef8f-492d-aa7f-17ec1bc3816e": ("Negotiation", "Influence"),
    "b20acd11-f102-40f3-a641-e3c420fbdb91": ("Etiquette", "Influence"),
    "17fbaafa-8dbb-4f29-9244-5ae1cd4ac42f": ("Palming", "Stealth"),
    "04e1eb3e-e82d-485b-a7fd-1e677df2a070": ("Perception", ""),
    "41e184e0-7273-403a-9300-fa29a1707bf0": ("Hardware", "Electronics"),
    "1c14bf0d-cc69-4126-9a95-1f2429c11aa5": ("Computer", "Electronics"),
    "b693f3bf-48dc-4570-9743-d94d14ee698b": ("Software", "Electronics"),
    "ada6d9b2-e451-4289-be45-7085fa34a51a": ("Armorer", ""),
    "bd4d977a-cbd4-4289-99bb-896caed6786a": ("Chemistry", ""),
    "9b386fe5-83b3-436f-9035-efd1c0f7a680": ("Cybertechnology", "Biotech"),
    "5e5f2f7f-f63b-4f65-a65d-91b3d4523c6f": ("Automotive Mechanic", "Engineering"),
    "b52f7575-eebf-41c4-938d-df3397b5ee68": ("Aeronautics Mechanic", "Engineering"),
    "935621c5-d384-42f2-a740-1fa349fa85a1": ("Industrial Mechanic", "Engineering"),
    "48cc79be-f75e-4fe6-8721-7864c9f231f6": ("Nautical Mechanic", "Engineering"),
}
GRADES = {
    "Used": Grade("0.75", "-4"), "Alphaware": Grade("1.2", "2"), "Betaware": Grade("1.5", "4"),
    "Deltaware": Grade("2.5", "8"), "Gammaware": Grade("5", "12"), "Omegaware": Grade("0.75", "-4"),
    "Greyware": Grade("1.3", "0"),
}  # fmt: skip
_POSSESSIONS = (
    ".//gears/gear | .//children/gear | weapons/weapon | armors/armor | cyberwares/cyberware"
    " | vehicles/vehicle | vehicles//weapons/weapon"
)
_LONGEST_REASON = 1_000


class Expense(NamedTuple):
    guid: str
    karma: bool
    amount: int  # points, or hundredths of a nuyen; spending is negative
    reason: str
    date: str
    refund: bool


class Acquaintance(NamedTuple):
    name: str
    role: str
    connection: int
    loyalty: int
    family: bool
    blackmail: bool


class Home(NamedTuple):
    name: str
    base: str
    cost: Money


class Possession(NamedTuple):
    goods: Goods
    priced: bool  # False if the save does not say what it is worth


class Papers(NamedTuple):
    rating: int
    licences: list[str]


class Save(NamedTuple):
    path: str
    name: str
    traits: Traits
    nuyen: int
    karma: int
    expenses: list[Expense]
    contacts: list[Acquaintance]
    homes: list[Home]
    gear: list[Possession]
    sins: dict[str, Papers]  # by alias


class _BadFigure(Exception):
    pass


def read_save(path: str) -> Save:
    root = read_document(path)
    if root.tag != "character":
        raise Refusal(f"{path} is not a Chummer character.", "name a .chum5 or .chum5lz file.")
    if text(root, "gameedition") != "SR5":
        message = f"{path} is a Shadowrun 4 (SR4) save, or else an export for printing."
        raise Refusal(message, "only saves from Chummer 5 can be imported.")
    if not text(root, "nuyen"):
        raise damaged(path, "it states no nuyen")
    try:
        return Save(
            path, text(root, "alias") or text(root, "name"), _traits(root),
            hundredths(_number(root, "nuyen")), _whole(root, "karma"), _expenses(root),
            list(_contacts(root)), list(_homes(root)), list(_gear(root)), _sins(root),
        )  # fmt: skip
    except _BadFigure as error:
        raise damaged(path, str(error)) from None


def _number(node: Node, path: str) -> Fraction:
    """Older saves write decimals as the player's language does. None groups thousands."""
    written = text(node, path) or "0"
    if re.fullmatch(r"[+-]?[0-9]{1,12}([.,][0-9]{1,40})?", written):
        number = Fraction(written.replace(",", "."))
        if abs(hundredths(number)) <= MOST:
            return number
    raise _BadFigure(f"the {path} at line {node.find(path).sourceline} is {written[:40]!r}")


def _whole(node: Node, path: str) -> int:
    return ceil(_number(node, path))


def _bonuses(root: Node, *kinds: str) -> Iterator[tuple[str, int]]:
    for node in root.iterfind("improvements/improvement"):
        if text(node, "improvementttype") in kinds and text(node, "enabled") not in ("False", "0"):
            yield text(node, "improvedname"), _whole(node, "val")


def _traits(root: Node) -> Traits:
    traits: Traits = {}
    for node in root.iterfind("attributes/attribute"):
        short = text(node, "name")
        if short in ATTRIBUTES and text(root, f"{short.lower()}enabled") != "False":
            traits.setdefault(ATTRIBUTES[short], _whole(node, "totalvalue"))
    if text(root, "totaless"):
        traits["essence"] = f"{max(0, float(_number(root, 'totaless'))):g}"
    traits["metatype"] = folded(text(root, "metatype"))
    groups = {text(node, "name"): node for node in root.iterfind("newskills/groups/group")}
    own = list(_bonuses(root, "SkillBase", "SkillLevel"))
    shared = list(_bonuses(root, "SkillGroupBase", "SkillGroupLevel"))
    for node in root.iterfind("newskills/skills/skill"):
        if skill := SKILLS.get(text(node, "suid").lower()):
            name, group = skill
            base, karma = (
                _whole(groups[group], part) if group in groups else 0 for part in ("base", "karma")
            )
            free = sum(points for to, points in own if to == name)
            free += sum(points for to, points in shared if group and to == group)
            rating = (base or _whole(node, "base")) + _whole(node, "karma") + karma + free
            traits[name.lower().replace(" ", "-")] = rating
    return {trait: value for trait, value in traits.items() if value}


def _expenses(root: Node) -> list[Expense]:
    found: dict[str, Expense] = {}
    for node in root.iterfind("expenses/expense"):
        karma, date = text(node, "type") == "Karma", text(node, "date")[:30]
        amount = _whole(node, "amount") if karma else hundredths(_number(node, "amount"))
        guid = text(node, "guid")[:80] or date
        if guid in found:
            guid += f"/{len(found)}"
        reason = text(node, "reason")[:_LONGEST_REASON]
        found[guid] = Expense(guid, karma, amount, reason, date, flag(node, "refund"))
    return sorted(found.values(), key=lambda expense: (expense.date, expense.amount < 0))


def _contacts(root: Node) -> Iterator[Acquaintance]:
    forced = dict(_bonuses(root, "ContactForcedLoyalty"))
    for node in root.iterfind("contacts/contact"):
        name, role = text(node, "name"), text(node, "role")
        if text(node, "type") in ("Contact", "") and (name or role):
            loyalty = forced.get(text(node, "guid")) or _whole(node, "loyalty")
            yield Acquaintance(
                name[:200], role, _whole(node, "connection"), loyalty, flag(node, "family"),
                flag(node, "blackmail"),
            )  # fmt: skip


def _homes(root: Node) -> Iterator[Home]:
    for node in root.iterfind("lifestyles/lifestyle"):
        base = folded(text(node, "baselifestyle")).replace("medium", "middle")
        yield Home(_short(text(node, "name") or base), base, hundredths(_number(node, "cost")))


def _short(name: str) -> str:
    return name[:NAME_LENGTH].strip()


def _gear(root: Node) -> Iterator[Possession]:
    for node in root.xpath(_POSSESSIONS):
        name, grade = text(node, "name"), text(node, "grade").partition(" ")[0]
        built_in = text(node, "parentid") or flag(node, "included") or flag(node, "cyberware")
        qty = _whole(node, "qty") if text(node, "qty") else 1
        if built_in or qty < 1 or name in ("", "Unarmed Attack"):
            continue
        rating, quality = _whole(node, "rating"), GRADES.get(grade, Grade())
        price = price_of(text(node, "cost"), rating, text(node, "costfor"), quality)
        # An accessory's "+2" is all that can be said of it without its parent.
        availability = availability_of(text(node, "avail").lstrip("+"), rating, quality)
        name += "".join(f" ({w})" for w in (text(node, "extra"), grade * (grade in GRADES)) if w)
        parked = node.tag == "vehicle" or node.xpath("ancestor::vehicle")
        details = Details(
            rating if rating > 0 else None,
            _short(text(node, "category")) or None,
            stored=True if parked else None,
        )
        goods = Goods(_short(name), availability or Availability(), price or 0, qty, details)
        yield Possession(goods, price is not None and availability is not None)


def _sins(root: Node) -> dict[str, Papers]:
    sins = {}
    for node in root.iterfind(".//gear[name='Fake SIN']"):
        licences = node.iterfind("children/gear[name='Fake License']")
        covers = dict.fromkeys(filter(None, (_short(text(one, "extra")) for one in licences)))
        sins[_short(text(node, "extra")) or "Fake SIN"] = Papers(_whole(node, "rating"), [*covers])
    return sins
