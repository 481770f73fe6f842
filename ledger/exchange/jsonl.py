"""The log as JSON Lines, and back. An entry's stored bytes are copied, so its hash still holds."""

from codecs import BOM_UTF8
from collections.abc import Iterable, Iterator
from contextlib import closing
from itertools import islice
from typing import BinaryIO

import orjson
from msgspec import DecodeError, Raw, Struct
from msgspec.json import Decoder

from nuyen.events.codec import decode
from nuyen.events.game import Start
from nuyen.events.refusal import Damaged, Refusal
from nuyen.projections.game import Game
from nuyen.projections.progress import track
from nuyen.projections.story import Story
from nuyen.projections.tables import scratch_tables

from ..log import FORMAT, Log, Sealed, chained, check_format, seal
from .files import MEGABYTE, opened

LONGEST_LINE = 256 * MEGABYTE  # one correction can hold a new version of every entry
_AGAIN = "export it again with `export jsonl -o FILE`, and let no other program save it."


class _Line(Struct):
    number: int
    topic: str = ""
    hash: str = ""
    entry: Raw = Raw()
    restorable: bool = True
    # On the first line only:
    format: int = 0
    entries: int = 0


def log_lines(log: Log, entries: int) -> Iterator[bytes]:
    for row in islice(chained(log.rows()), entries):
        about = {"format": FORMAT, "entries": entries} if row.number == 1 else {}
        start = orjson.dumps({**about, "number": row.number, "topic": row.topic})
        yield b"%b,%b\n" % (start[:-1], row.state[1:])


def restore(path: str, log: Log, dry_run: bool = False) -> Sealed:
    """Returns the last entry. The checks run inside `create`, which is all or nothing."""
    with opened(path) as file:
        last: list[Sealed] = []
        rows = _folding(path, track(_sealed(path, file), "Restoring"), last)
        if dry_run:
            for _ in rows:
                pass
        else:
            log.create(rows)
    return last[0]


def _lines(path: str, file: BinaryIO) -> Iterator[tuple[int, _Line]]:
    decoder = Decoder(_Line)
    for at, text in enumerate(iter(lambda: file.readline(LONGEST_LINE + 1), b""), 1):
        if len(text) > LONGEST_LINE:
            limit = f"the most is {LONGEST_LINE // MEGABYTE} MB."
            raise Refusal(f"Line {at} of {path} is too long.", limit)
        if not (bare := text.removeprefix(BOM_UTF8).strip()):
            continue
        try:
            yield at, decoder.decode(bare)
        except (DecodeError, UnicodeError, RecursionError):
            cut = at > 1 and not text.endswith(b"\n")
            what = "is cut short" if cut else "is not an entry as nuyen exports it, in UTF-8"
            raise Damaged(f"Line {at} of {path} {what}.", _AGAIN) from None


def _sealed(path: str, file: BinaryIO) -> Iterator[Sealed]:
    expected, count, head = 0, 0, ""
    for at, line in _lines(path, file):
        if not line.restorable:
            raise Refusal(
                f"{path} is a view of a campaign, and cannot be restored.",
                "export it without --as and --at.",
            )
        if not count:
            check_format(path, line.format)
            expected = line.entries
        count += 1
        row = seal(count, line.topic, bytes(line.entry), head)
        if line.number != count:
            wrong = f"holds entry {line.number}, where entry {count} belongs"
        elif row.hash != line.hash:
            wrong = "does not match its hash: it was edited"
        elif count > expected:
            wrong = f"is past the {expected:,} entries that the first line announces"
        else:
            head = row.hash
            yield row
            continue
        raise Damaged(f"Line {at} of {path} {wrong}.", _AGAIN)
    if not count or count < expected:
        what = f"is cut short: it ends at entry {count} of {expected}" if count else "is empty"
        raise Damaged(f"{path} {what}.", _AGAIN)


def _folding(path: str, rows: Iterable[Sealed], last: list[Sealed]) -> Iterator[Sealed]:
    """Passes the rows on, and fails after the last unless they make a campaign that opens."""
    with closing(scratch_tables()) as db:
        story = Story(db)
        try:
            for row in rows:
                entry = decode(row.body)
                own = (entry.number, entry.intent.topic) == (row.number, row.topic)
                if not own or isinstance(entry.intent, Start) != (row.number == 1):
                    raise Damaged(f"Entry {row.number} of {path} is out of place.", _AGAIN)
                story.absorb(row.body)
                yield row
            story.flush()
            story.state.need(Game)
        except (Damaged, OSError):
            raise
        except Exception as error:  # anyone can seal nonsense, and a fold trusts its events
            if type(error) is Refusal:
                raise
            raise Damaged(f"The entries of {path} do not add up: {error}", _AGAIN) from None
    last.append(row)
