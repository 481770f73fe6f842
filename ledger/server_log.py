"""A campaign in a PostgreSQL database, shared by GMs who each keep their own read tables."""

import logging
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Any

import psycopg
from psycopg import errors
from psycopg.conninfo import conninfo_to_dict

from nuyen.events.refusal import Damaged, Refusal

from .log import FORMAT, PATIENCE, Log, Sealed, check_format, counted, user_cache_path

if TYPE_CHECKING:
    from .application import Ledger

# The counts tell a reader, in one query, whether anything was added, edited or removed.
_SET_UP = f"""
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
_TURN = int.from_bytes(b"nuyn")

# The pool would print a warning for each lost connection; we say it once, in the refusal.
logging.getLogger("psycopg").addHandler(logging.NullHandler())


class ServerLog(Log):
    def __init__(self, url: str) -> None:
        # Neither message repeats the URL: if it is malformed, any part may be the password.
        try:
            if not re.fullmatch(r"\w+://([^@/?]*@)?[^@]*", url):
                raise ValueError
            self._settings: dict[str, Any] = {"connect_timeout": 10, **conninfo_to_dict(url)}
        except (ValueError, psycopg.Error):
            hint = "write postgresql://USER@HOST/DATABASE, and put the password in PGPASSWORD."
            raise Refusal("That is not a valid PostgreSQL URL.", hint) from None
        user, host, port, database = (
            self._settings.get(part, "") for part in ("user", "host", "port", "dbname")
        )
        self.name = f"postgresql://{user and f'{user}@'}{host}{port and f':{port}'}/{database}"
        self._connection: psycopg.Connection[Any] | None = None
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
        self._ask(f"SELECT pg_advisory_lock({_TURN})")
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
        """The library retries a lost commit, so a clash may be with our own first attempt."""
        try:
            with self._explained():
                self._open().append(rows)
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
        with self._explained():
            recorder: Any = self._open().recorder
            recorder.create_table()
            db = self._connect()
            with db.transaction(), db.cursor() as cursor:
                try:
                    cursor.execute(_SET_UP)
                except (errors.DuplicateTable, errors.UniqueViolation):
                    raise taken from None
                columns = "originator_id, originator_version, topic, state"
                with cursor.copy(f"COPY ledger_events ({columns}) FROM STDIN") as copy:
                    for row in rows:
                        copy.write_row(("campaign", *row))

    def close(self) -> None:
        for held in (self._connection, self._ledger):
            if held:
                held.close()
        self._connection = self._ledger = None

    def _connect(self) -> psycopg.Connection[Any]:
        if self._connection is None or self._connection.closed:
            self._connection = psycopg.connect(**self._settings, autocommit=True)
            self._connection.execute(f"SET search_path = public; SET lock_timeout = '{PATIENCE}s'")
        return self._connection

    def _ask(self, query: str) -> Any:
        with self._explained():
            if self._connection:
                with suppress(psycopg.OperationalError):  # an idle connection may have died
                    return self._connect().execute(query).fetchone()
            return self._connect().execute(query).fetchone()

    def _open(self) -> "Ledger":
        from eventsourcing.postgres import PostgresFactory
        from eventsourcing.utils import Environment

        from .application import Ledger

        settings = self._settings

        class ServerLedger(Ledger):
            name = "Ledger"

            def construct_factory(self, env: Environment) -> Any:
                """The library takes no URL or sslmode, so its pool gets our settings."""
                factory = PostgresFactory(env)
                pool: Any = factory.datastore.pool
                pool.kwargs = {"row_factory": pool.kwargs["row_factory"], **settings}
                return factory

        if self._ledger is None:
            self._ledger = ServerLedger({
                **{f"POSTGRES_{name}": "-" for name in ("DBNAME", "HOST", "USER", "PASSWORD")},
                "POSTGRES_POOL_SIZE": "1",
                "POSTGRES_CONNECT_TIMEOUT": "2",
                "POSTGRES_LOCK_TIMEOUT": "30",
                "POSTGRES_IDLE_IN_TRANSACTION_SESSION_TIMEOUT": "60",
            })  # fmt: skip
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
        except Exception as error:
            if not type(error).__module__.startswith(("psycopg", "eventsourcing")):
                raise
            cause = " ".join(str(error).split("\n")[0].split())
            hint = "check the server, the URL and your rights; nothing already recorded is lost."
            raise Refusal(f"Cannot use {self.name}: {cause}", hint) from None
