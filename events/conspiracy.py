"""Conspiracies. Everything here is the GM's alone, but for what is revealed or told."""

from typing import Annotated, Literal

from .fact import SECRET, EntryNumber, Event, Intent, Moment, Name, Value

Trait = Literal["power", "connection", "secrecy"]
Aim = Literal["destroy", "protect", "manipulate"]
Part = Literal["secret", "members", "traits", "agendas"]
System = Literal["sr5", "sr2", "exalted", "fate"]
Unit = Literal["hours", "days", "weeks", "months"]


class Member(Value):
    """A name and three ratings; not one of the campaign's people."""

    name: str
    influence: int
    contacts: int
    subterfuge: int


class Agenda(Value):
    aim: Aim
    trait: Trait
    target: str
    turned: bool = False  # it began as Manipulate
    thwarted: bool = False


class Check(Value):
    """A roll in the table's own system, or only its margin, and what a point of failure delays."""

    system: System = "sr5"
    margin: int | None = None
    unit: Unit = "days"
    modifier: int = 0


class AddConspiracy(Intent, kind="conspiracy.add", secret=True):
    name: str
    secret_is: str
    members: tuple[Member, ...]


class SetSecret(Intent, kind="conspiracy.set-secret", secret=True):
    conspiracy: str
    secret_is: str


class EndConspiracy(Intent, kind="conspiracy.end", secret=True):
    conspiracy: str


class AddMember(Intent, kind="conspiracy.add-member", secret=True):
    conspiracy: str
    member: Member


class SetMember(Intent, kind="conspiracy.set-member", secret=True):
    conspiracy: str
    member: Member


class RemoveMember(Intent, kind="conspiracy.remove-member", secret=True):
    conspiracy: str
    member: str


class SetAgenda(Intent, kind="conspiracy.set-agenda", secret=True):
    conspiracy: str
    aim: Aim
    trait: Trait
    target: str


class DropAgenda(Intent, kind="conspiracy.drop-agenda", secret=True):
    conspiracy: str
    agenda: str  # its trait or its target


class TurnAgenda(Intent, kind="conspiracy.turn", secret=True):
    conspiracy: str


class Thwart(Intent, kind="conspiracy.thwart", secret=True):
    conspiracy: str
    agenda: str
    for_good: bool = False


class Recover(Intent, kind="conspiracy.recover", secret=True):
    conspiracy: str
    trait: Trait


class Exert(Intent, kind="conspiracy.exert", secret=True):
    """Without `power`, at full strength."""

    conspiracy: str
    member: str
    deed: str
    clue: str = ""
    power: int | None = None


class BeginStory(Intent, kind="conspiracy.new-story", secret=True):
    """Without a name, for every conspiracy."""

    conspiracy: str = ""


class Notice(Intent, kind="conspiracy.notice", secret=True):
    conspiracy: str
    action: str
    difficulty: int | None = None
    check: Check = Check()


class Investigate(Intent, kind="conspiracy.investigate", secret=True):
    """Without `clue`, after the oldest that no one has worked on."""

    conspiracy: str
    who: Name
    pool: int | None = None
    clue: EntryNumber | None = None
    check: Check = Check()


class CloseLead(Intent, kind="conspiracy.close", secret=True):
    conspiracy: str
    number: EntryNumber


class TellClue(Intent, kind="conspiracy.tell", public=True):
    """The players get the clue, and not whose it is."""

    conspiracy: Annotated[str, SECRET] = ""
    number: Annotated[EntryNumber, SECRET] = 0
    text: str = ""


class Reveal(Intent, kind="conspiracy.reveal", public=True):
    """With no part and no member, all of it."""

    conspiracy: str
    parts: tuple[Part, ...] = ()
    members: tuple[str, ...] = ()


class Formed(Event, kind="conspiracy.formed", secret=True):
    conspiracy: str
    secret_is: str
    members: tuple[Member, ...]


class SecretChanged(Event, kind="conspiracy.secret-changed", secret=True):
    conspiracy: str
    secret_is: str


class Ended(Event, kind="conspiracy.ended", secret=True):
    conspiracy: str


class MemberSet(Event, kind="conspiracy.member-set", secret=True):
    conspiracy: str
    member: Member


class MemberLeft(Event, kind="conspiracy.member-left", secret=True):
    conspiracy: str
    member: str


class Overgrown(Event, kind="conspiracy.overgrown", secret=True):
    members: int


class Rated(Event, kind="conspiracy.rated", secret=True):
    conspiracy: str
    power: int
    connection: int
    secrecy: int


class AgendaSet(Event, kind="conspiracy.agenda-set", secret=True):
    conspiracy: str
    agenda: Agenda


class AgendaDropped(Event, kind="conspiracy.agenda-dropped", secret=True):
    conspiracy: str
    agenda: Agenda


class Thwarted(Event, kind="conspiracy.thwarted", secret=True):
    conspiracy: str
    agenda: Agenda
    for_good: bool


class Recovered(Event, kind="conspiracy.recovered", secret=True):
    conspiracy: str
    trait: Trait


class Exerted(Event, kind="conspiracy.exerted", secret=True):
    conspiracy: str
    member: str
    power: int
    full: bool


class StoryBegan(Event, kind="conspiracy.story-began", secret=True):
    conspiracy: str


class ClueLeft(Event, kind="conspiracy.clue-left", secret=True):
    """A clue or an alarm goes by the number of its entry, which no correction changes."""

    conspiracy: str
    number: int
    text: str


class ClueFound(Event, kind="conspiracy.clue-found", secret=True):
    conspiracy: str
    number: int
    who: Name
    when: Moment


class Alarmed(Event, kind="conspiracy.alarmed", secret=True):
    conspiracy: str
    number: int
    action: str
    when: Moment


class LeadClosed(Event, kind="conspiracy.lead-closed", secret=True):
    conspiracy: str
    number: int


class ClueTold(Event, kind="conspiracy.clue-told", public=True):
    text: str


class Revealed(Event, kind="conspiracy.revealed", public=True):
    """What the players learn, as it stood. None is a part that they do not."""

    conspiracy: str
    secret_is: str | None = None
    members: tuple[str, ...] = ()
    all_members: bool = False
    traits: tuple[int, int, int] | None = None  # Power, Connection, Secrecy
    agendas: tuple[Agenda, ...] | None = None
