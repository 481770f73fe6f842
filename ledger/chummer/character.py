"""From a save to a character of the campaign."""

from nuyen.events.people import AddCharacter
from nuyen.events.refusal import Refusal
from nuyen.projections.people import find_party

from ..command import Command, Dated
from .books import import_books
from .importing import Import
from .save import read_save
from .sheet import import_sheet


def import_saves(command: Command, paths: tuple[str, ...], name: str) -> list[Import]:
    if command.options.on or command.options.replace:
        raise Refusal("A save is imported as of now.", "leave out --on and --replace.")
    if name and len(paths) > 1:
        raise Refusal("--name names one character.", "import that file by itself.")
    saves = [read_save(path) for path in paths]
    # All join first, since one runner may be on another's sheet as a contact.
    jobs = [_joined(command, save.path, name or save.name) for save in saves]
    files: dict[str, Import] = {}
    for job in jobs:
        if (other := files.setdefault(job.who, job)) is not job:
            message = f"{other.path} and {job.path} are both {job.who}."
            raise Refusal(message, "import the newer one, or give the other a --name.")
    for job, save in zip(jobs, saves, strict=True):
        import_books(job, save)
        import_sheet(job, save)
    return jobs


def _joined(command: Command, path: str, name: str) -> Import:
    hint = "say whose it is with --name."
    if not name.strip():
        raise Refusal(f"The character in {path} has no name.", hint)
    if not (known := find_party(command.state, name)):
        try:
            command.add(Dated(command.now, AddCharacter(name, {})))
        except Refusal as refusal:
            raise Refusal(f"{path}: {refusal.message}", hint) from None
    party = known or find_party(command.state, name)
    if not party or not party.character:
        raise Refusal(f"{name}, of {path}, is an outsider in this campaign.", hint)
    return Import(command, path, party.id, created=not known)
