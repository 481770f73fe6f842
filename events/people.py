"""Characters, whose books we keep, and outsiders, who are bottomless."""

from .fact import Character, Event, Intent, Name

WORLD = "world"
Traits = dict[str, int | str]


class AddCharacter(Intent, kind="people.add-character", public=True):
    name: str
    traits: Traits


class SetTraits(Intent, kind="people.set-traits"):
    """An empty value removes the trait."""

    who: Character
    traits: Traits


class AddOutsider(Intent, kind="people.add-outsider", public=True):
    name: str
    pays_dirty: bool = False


class Rename(Intent, kind="people.rename", public=True):
    who: Name
    name: str


class Retire(Intent, kind="people.retire", public=True):
    who: Character
    retired: bool = True


class Joined(Event, kind="people.joined", public=True):
    """The name as first spelled is the party's id in every later entry, also after a rename."""

    who: Name
    character: bool
    pays_dirty: bool = False


class TraitsSet(Event, kind="people.traits-set"):
    who: Name
    traits: Traits


class TraitChanged(Event, kind="people.trait-changed"):
    who: Name
    trait: str
    by: int


class Renamed(Event, kind="people.renamed"):
    who: Name
    was: str
    name: str


class Retired(Event, kind="people.retired"):
    who: Name
    retired: bool
