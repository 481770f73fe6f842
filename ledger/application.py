"""The `eventsourcing` application. Slow to import, so it is loaded only to touch the log."""

from collections.abc import Iterator, Sequence
from typing import Any, cast

from eventsourcing.application import Application
from eventsourcing.persistence import IntegrityError, JSONTranscoder, Mapper, StoredEvent
from eventsourcing.utils import Environment, EnvType

from .log import Clash, Sealed

STREAM = "campaign"
_PAGE = 1_000


class SealedMapper(Mapper[str]):
    """Passes bytes through: the hash covers them, and a topic must never name a module."""

    def to_stored_event(self, domain_event: Any) -> StoredEvent:
        return StoredEvent(STREAM, *domain_event)

    def to_domain_event(self, stored_event: StoredEvent) -> Any:
        return Sealed(stored_event.originator_version, stored_event.topic, stored_event.state)


class Ledger(Application[str]):
    def construct_env(self, name: str, env: EnvType | None = None) -> Environment:
        """Only our settings: variables such as CIPHER_KEY may be meant for another program."""
        return Environment(name, {"ORIGINATOR_ID_TYPE": "text", "CREATE_TABLE": "n", **(env or {})})

    def construct_mapper(self) -> Mapper[str]:
        return SealedMapper(JSONTranscoder())

    def rows(self, after: int) -> Iterator[Sealed]:
        size = 2  # most readers want only the next row or two
        while True:
            page = self.page(after, size)
            yield from page
            if len(page) < size:
                return
            after, size = page[-1].number, _PAGE

    def page(self, after: int, size: int) -> list[Sealed]:
        return cast(list[Sealed], list(self.events.get(STREAM, gt=after, limit=size)))

    def append(self, rows: Sequence[Sealed]) -> None:
        try:
            self.recorder.insert_events(list(map(self.mapper.to_stored_event, cast(Any, rows))))
        except IntegrityError:
            raise Clash("Others kept recording at the same moment.", "try again.") from None
