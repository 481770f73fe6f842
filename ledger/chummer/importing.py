"""One character's import: what it has recorded, and what the GM should hear of it."""

from collections import Counter

from nuyen.events.fact import Intent
from nuyen.events.refusal import Refusal

from ..command import Command, Dated


class Import:
    def __init__(self, command: Command, path: str, who: str, created: bool) -> None:
        self.command, self.path, self.who, self.created = command, path, who, created
        self.added: Counter[str] = Counter()
        self.remarks: list[str] = []

    def record(self, intent: Intent, note: str = "") -> None:
        self.command.add(Dated(self.command.now, intent, note))

    def attempt(self, what: str, *intents: Intent) -> bool:
        """A detail that our rules refuse is reported, and does not hold up the rest."""
        try:
            for intent in intents:
                self.record(intent)
        except Refusal as refusal:
            self.remarks.append(f"Left out {what}: {refusal.message}")
            return False
        return True
