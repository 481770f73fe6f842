"""The GM's own files: read within a limit, and written whole or not at all."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import BinaryIO

from nuyen.events.refusal import Refusal

MEGABYTE = 1_000_000


@contextmanager
def opened(path: str) -> Iterator[BinaryIO]:
    try:
        with open(path, "rb") as file:
            yield file
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.", "check the path.") from None


def read_limited(path: str, most_bytes: int) -> bytes:
    with opened(path) as file:
        data = file.read(most_bytes + 1)
    if len(data) > most_bytes:
        raise Refusal(f"{path} is too large.", f"the most is {most_bytes // MEGABYTE} MB.")
    return data


def check_target(path: str, campaign: str, overwrite: bool) -> None:
    target, own = (os.path.normcase(os.path.realpath(name)) for name in (path, campaign))
    if target in (own, f"{own}-journal") or target.startswith(f"{own}.cache"):
        raise Refusal(f"{path} belongs to the campaign itself.", "choose another name.")
    if not os.path.exists(target):
        return
    if not os.path.isfile(target):
        raise Refusal(f"{path} is not a file.", "name a file, or leave out -o.")
    with opened(path) as file:
        if file.read(16) == b"SQLite format 3\0":
            raise Refusal(f"{path} is a campaign or another database.", "choose another name.")
    if not overwrite:
        raise Refusal(f"{path} exists already.", "choose another name, or add --force.")


def write_whole(path: str, chunks: Iterable[bytes]) -> None:
    """Written under another name first, so that a failure leaves the old file as it was."""
    target = os.path.realpath(path)
    draft = f"{target}.{os.urandom(4).hex()}.draft"
    try:
        with open(draft, "xb") as file:
            with suppress(OSError):  # a file that was kept private stays so
                os.chmod(draft, os.stat(target).st_mode)
            file.writelines(chunks)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, target)
    except OSError as error:
        hint = "choose a folder that exists and that you can write to."
        raise Refusal(f"Cannot write {path}: {error.strerror}.", hint) from None
    finally:
        with suppress(OSError):
            os.remove(draft)
