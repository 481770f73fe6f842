"""Comings, goings and sheets in words."""

from nuyen.events import people
from nuyen.events.entry import Entry

from ..wording import headlines, in_headline, tells


def say_traits(traits: people.Traits) -> str:
    return ", ".join(
        f"{name} {'removed' if value == '' else value}" for name, value in traits.items()
    )


@headlines
def add_character(intent: people.AddCharacter, entry: Entry) -> str:
    return f"{intent.name} joins the campaign"


@headlines
def set_traits(intent: people.SetTraits, entry: Entry) -> str:
    return f"{intent.who}'s sheet: {say_traits(intent.traits)}"


@headlines
def add_outsider(intent: people.AddOutsider, entry: Entry) -> str:
    return f"{intent.name} appears{', who pays dirty' * intent.pays_dirty}"


@headlines
def rename(intent: people.Rename, entry: Entry) -> str:
    return "".join(map(renamed, entry.every(people.Renamed)))


@headlines
def retire(intent: people.Retire, entry: Entry) -> str:
    return retired(people.Retired(intent.who, intent.retired))


@tells
def traits_set(event: people.TraitsSet) -> str:
    return say_traits(event.traits)


@tells
def trait_changed(event: people.TraitChanged) -> str:
    return f"{event.who}'s {event.trait} {'rises' if event.by > 0 else 'falls'} by {abs(event.by)}"


@tells
def renamed(event: people.Renamed) -> str:
    return f"{event.was} is now called {event.name}"


@tells
def retired(event: people.Retired) -> str:
    return f"{event.who} {'retires' if event.retired else 'is back in play'}"


in_headline(people.Joined)
