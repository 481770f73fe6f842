"""The names in a sheet: who each one is, since when, and who has to join first."""

from collections.abc import Iterable

from nuyen.events.calendar import say_moment
from nuyen.events.fact import Intent, Moment, folded
from nuyen.events.money import AddAccount
from nuyen.events.people import AddCharacter, AddOutsider
from nuyen.events.refusal import Refusal, Unknown, nearest
from nuyen.projections.game import Game
from nuyen.projections.imports import exists_since
from nuyen.projections.money import Account
from nuyen.projections.people import Party, find_party
from nuyen.projections.view import View

from ..command import Dated
from ..limits import new_name
from ..people import free_name
from .cells import quoted
from .sheet import Problems

MOST_NAMES = 5_000
_SUGGESTED = 100  # unknown names; each suggestion compares with everyone
_CREATE = "--create adds unknown names as characters, and --outsider NAME adds an employer or shop."


class Parties:
    def __init__(self, view: View, create: bool, outsiders: Iterable[str]) -> None:
        self.view, self.create = view, create
        self.start = view.state.need(Game).start
        self.joining: list[Dated] = []
        self.created: list[str] = []
        self.bottomless: set[str] = set()
        self.paying_dirty: set[str] = set()
        self._spelled: dict[str, str] = {}
        self._new: dict[str, Party] = {}
        self._accounts: dict[str, str] = {}
        self._since: dict[str, Moment] = {}
        self._unknown = 0
        for name in outsiders:
            if (found := self._find(name)) is None:
                self._join(name, character=False)
            elif found.character:
                raise Refusal(f"{found.name} is a character.", f"leave out --outsider {name}.")

    def holder(self, name: str, line: int, problems: Problems) -> str:
        """The id, or nothing. What is wrong with a name is told once, at its earliest row."""
        if name not in self._spelled:
            if len(self._spelled) >= MOST_NAMES:
                hint = f"the most is {MOST_NAMES:,}; check which columns hold the names."
                raise Refusal(f"{problems.name} has too many different names.", hint)
            try:
                self._spelled[name] = self._look_up(name)
            except Refusal as refusal:
                self._spelled[name] = ""
                problems.add(line, refusal)
        return self._spelled[name]

    def excuse(self, names: Iterable[str]) -> None:
        """These have income that could not be read, so nothing can be said of their overdrafts."""
        self.bottomless.update(self._spelled[name] for name in names if name in self._spelled)

    def both_since(self, payer: str, payee: str) -> Moment:
        return max(self._since[payer], self._since[payee])

    def too_early(self, time: Moment, payer: str, payee: str) -> Refusal:
        since = self.both_since(payer, payee)
        late = self.view.name(payer if self._since[payer] == since else payee)
        what = "the campaign began" if since == self.start else f"{late} was added"
        hint = "--move-early books such rows on the first day possible, noting their own date."
        if since == self.start:
            hint += " Or start a campaign with an earlier `init --date`."
        return Refusal(f"{say_moment(time)} is before {what}, on {say_moment(since)}.", hint)

    def _find(self, name: str) -> Party | None:
        return find_party(self.view.state, name) or self._new.get(folded(name))

    def _look_up(self, spelled: str) -> str:
        name, colon, account = (part.strip() for part in spelled.partition(":"))
        if (found := self._find(name)) is None:
            if not self.create:
                raise self._no_one(name)
            found = self._join(name, character=True)
        self._since.setdefault(found.id, max(self.start, exists_since(self.view, found)))
        if not found.character:
            if colon:
                raise Refusal(f"{found.name} is an outsider, and has no accounts.")
            self.bottomless.add(found.id)
            self.paying_dirty.update([found.id] * found.pays_dirty)
        return self._account(found, account) if colon and folded(account) != "main" else found.id

    def _account(self, owner: Party, name: str) -> str:
        name = new_name(name, "account's name")
        if found := self.view.state.get(Account, owner.id, name):
            self._since[found.holder] = exists_since(self.view, found)
            return found.holder
        if not self.create:
            raise Unknown(f"{owner.name} has no account called {name}.", "--create opens it.")
        holder = self._accounts.setdefault(folded(f"{owner.id}:{name}"), f"{owner.id}:{name}")
        if holder not in self._since:
            self._add(holder, self._since[owner.id], AddAccount(owner.id, name))
        return holder

    def _join(self, name: str, character: bool) -> Party:
        """At the campaign's start, so that the next file's rows work too, whatever their dates."""
        name = free_name(self.view.state, name)
        self._add(name, self.start, AddCharacter(name, {}) if character else AddOutsider(name))
        return self._new.setdefault(folded(name), Party(name, name, character))

    def _add(self, holder: str, time: Moment, intent: Intent) -> None:
        self.joining.append(Dated(time, intent))
        self.created.append(holder)
        self._since[holder] = time

    def _no_one(self, name: str) -> Refusal:
        self._unknown += 1
        known = self.view.state.all(Party) if self._unknown <= _SUGGESTED else []
        close = nearest(name, (party.name for party in known))
        return Unknown(
            f"there is no one called {quoted(name)}{f'; {close}' if close else '.'}", _CREATE
        )
