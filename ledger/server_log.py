"""A campaign in a PostgreSQL database, shared by GMs who each keep their own read tables."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import islice
from typing import TYPE_CHECKING, Any, TypeVar

import psycopg2
from psycopg2 import errors
from psycopg2.extensions import connection, cursor, parse_dsn

from nuyen.events.refusal import Damaged, Refusal

from .log import FORMAT, PATIENCE, Log, Sealed, check_format, counted, user_cache_path

if TYPE_CHECKING:
    from .application import Ledger

T = TypeVar("T")

# The counts tell a reader, in one query, whether anything was added, edited or removed.
_SET_UP = f"""
    CREATE TABLE ledger_events (originator_id text, originator_version bigint, topic text NOT NULL,
        state bytea NOT NULL, PRIMARY KEY (originator_id, originator_version));
    CREATE TABLE nuyen AS SELECT {FORMAT} AS format, 0::bigint AS entries, 0::bigint AS edits;
    CREATE FUNCTION nuyen_count() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
        UPDATE public.nuyen SET edits = edits + (TG_OP != 'INSERT')::int,
            entries = greatest(entries, (SELECT max(originator_version) FROM public.ledger_events
                WHERE originator_id = 'campaign'));
        RETURN NULL;
    END $$;
    CREATE TRIGGER counted AFTER INSERT OR UPDATE OR DELETE OR TRUNCATE ON ledger_events
        EXECUTE FUNCTION nuyen_count();
"""
_HEAD = """SELECT format, edits, entries, (SELECT md5(state) FROM ledger_events
    WHERE originator_id = 'campaign' AND originator_version = entries) FROM nuyen"""
# Just after a restore the planner has no statistics, and would sort the whole log for each page.
_SESSION = f"SET search_path = public; SET lock_timeout = '{PATIENCE}s'; SET enable_sort = off"
_TURN = int.from_bytes(b"nuyn")
_TAKE_TURN = f"SET LOCAL lock_timeout = '1s'; SELECT pg_advisory_lock({_TURN})"


class ServerLog(Log):
    def __init__(self, url: str) -> None:
        # Neither message repeats the URL: if it is malformed, any part may be the password.
        try:
            if not re.fullmatch(r"\w+://([^@/?]*@)?[^@]*", url):
                raise ValueError
            self._settings: dict[str, Any] = {"connect_timeout": 10, **parse_dsn(url)}
        except (ValueError, psycopg2.Error):
            hint = "write postgresql://USER@HOST/DATABASE, and put the password in PGPASSWORD."
            raise Refusal("That is not a valid PostgreSQL URL.", hint) from None
        user, host, port, database = (
            self._settings.get(part, "") for part in ("user", "host", "port", "dbname")
        )
        self.name = f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{database}"
        self._connection: connection | None = None
        self._ledger: Ledger | None = None

    def stamp(self) -> str:
        stored, *marks = self._ask(_HEAD)
        check_format(self.name, stored)
        return " ".join(map(str, marks))

    def may_be_edited(self, then: str, now: str) -> bool:
        return then.split()[:1] != now.split()[:1]

    def cache_paths(self) -> Iterator[str]:
        yield user_cache_path(self.name)

    @contextmanager
    def turn(self) -> Iterator[None]:
        """Queues writers, so that quick payments cannot starve a long correction."""
        for _ in range(PATIENCE):  # a second at a time, as the driver is deaf to Ctrl-C meanwhile
            with self._explained(), suppress(errors.LockNotAvailable):
                self._insisting(self._row, _TAKE_TURN)
                break
        else:
            raise Refusal(f"Another command is still writing to {self.name}.", "try again later.")
        try:
            yield
        finally:
            with suppress(Refusal):  # a lost connection has let go already
                self._ask(f"SELECT pg_advisory_unlock({_TURN})")

    def rows(self, after: int = 0) -> Iterator[Sealed]:
        expected = self._ask(_HEAD)[2]
        with self._explained():
            yield from counted(self._open().rows(after), after, expected)

    def append(self, rows: Sequence[Sealed]) -> None:
        """A lost commit is tried again, so a clash may be with our own first attempt."""

        def insert() -> None:
            with self._connect():
                # If we vanish unnoticed, the server must let the next attempt through.
                self._cursor().execute("SET LOCAL idle_in_transaction_session_timeout = '60s'")
                self._open().append(rows)

        try:
            with self._explained():
                self._insisting(insert)
        except Refusal as failure:
            try:
                landed = self.hash_at(rows[-1].number) == rows[-1].hash
            except Refusal:
                hint = "it is stored whole or not at all; look at `log` before you repeat it."
                raise Refusal(f"Lost {self.name} while recording.", hint) from None
            if not landed:
                raise failure from None

    def create(self, rows: Iterable[Sealed]) -> None:
        taken = Refusal(f"{self.name} holds a campaign already.", "use an empty database.")
        if any(self._ask("SELECT to_regclass('nuyen')")):
            raise taken
        with self._explained(), self._connect():
            try:
                self._cursor().execute(_SET_UP)
            except (errors.DuplicateTable, errors.UniqueViolation):
                raise taken from None
            left = iter(rows)
            while page := list(islice(left, 5_000)):
                self._open().append(page)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _connect(self) -> connection:
        if self._connection is None:
            self._connection = db = psycopg2.connect(**self._settings)
            db.autocommit = True
            db.cursor().execute(_SESSION)
        return self._connection

    def _cursor(self) -> cursor:
        return self._connect().cursor()

    def _insisting(self, action: Callable[..., T], *arguments: Any) -> T:
        """Once more on a new connection, if the open one has died."""
        try:
            return action(*arguments)
        except psycopg2.Error:
            if not (self._connection and self._connection.closed):
                raise
        self.close()
        return action(*arguments)

    def _row(self, query: str) -> Any:
        (found := self._cursor()).execute(query)
        return found.fetchone()

    def _ask(self, query: str) -> Any:
        with self._explained():
            return self._insisting(self._row, query)

    def _open(self) -> "Ledger":
        from .server_application import ServerLedger

        self._ledger = self._ledger or ServerLedger(self._cursor)
        return self._ledger

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except errors.UndefinedTable:
            hint = "start one there with `init`, or restore one with `import jsonl`."
            raise Refusal(f"There is no campaign at {self.name}.", hint) from None
        except errors.UndefinedColumn:
            raise Damaged(f"{self.name} is not a nuyen campaign.", "check the URL.") from None
        except (psycopg2.Error, UnicodeDecodeError) as error:  # a refusal in another code page
            cause = " ".join(str(error).split("\n")[0].split())
            hint = "check the server, the URL and your rights; nothing already recorded is lost."
            raise Refusal(f"Cannot use {self.name}: {cause}", hint) from None
