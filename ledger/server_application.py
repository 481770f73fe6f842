"""The `eventsourcing` application, fitted to PostgreSQL.

The library's own recorder needs psycopg 3, which takes longer to import than a whole command
should. This one records through the connection that the log has open already.
"""

from collections.abc import Callable, Sequence
from typing import Any

from eventsourcing.persistence import AggregateRecorder, IntegrityError, StoredEvent
from psycopg2.errors import UniqueViolation
from psycopg2.extensions import cursor

from .application import Ledger

_INSERT = """INSERT INTO ledger_events
    SELECT * FROM unnest(%s::text[], %s::bigint[], %s::text[], %s::bytea[])"""
_SELECT = """SELECT originator_version, topic, state FROM ledger_events
    WHERE originator_id = %s AND originator_version BETWEEN %s AND %s
    ORDER BY originator_version {} LIMIT %s"""
_STATEMENT = 2_000  # rows


class ServerRecorder(AggregateRecorder):
    """Works within the caller's transaction."""

    def __init__(self, new_cursor: Callable[[], cursor]) -> None:
        self.new_cursor = new_cursor

    def insert_events(self, stored_events: Sequence[StoredEvent], **_: Any) -> None:
        for start in range(0, len(stored_events), _STATEMENT):
            rows = [
                (event.originator_id, event.originator_version, event.topic, event.state)
                for event in stored_events[start : start + _STATEMENT]
            ]
            try:
                self.new_cursor().execute(_INSERT, [*map(list, zip(*rows, strict=True))])
            except UniqueViolation as error:
                raise IntegrityError from error

    def select_events(
        self,
        originator_id: Any,
        *,
        gt: int | None = None,
        lte: int | None = None,
        desc: bool = False,
        limit: int | None = None,
    ) -> list[StoredEvent]:
        asked = originator_id, (gt or 0) + 1, 2**63 - 1 if lte is None else lte, limit
        (found := self.new_cursor()).execute(_SELECT.format("DESC" * desc), asked)
        return [StoredEvent(originator_id, n, topic, bytes(state)) for n, topic, state in found]


class ServerLedger(Ledger):
    def __init__(self, new_cursor: Callable[[], cursor]) -> None:
        self.new_cursor = new_cursor
        super().__init__()

    def construct_recorder(self) -> Any:
        return ServerRecorder(self.new_cursor)
