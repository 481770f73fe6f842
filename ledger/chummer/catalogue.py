"""The GM's own Chummer data as a price list. Folder and index belong to the user, not the log."""

from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import orjson
from platformdirs import user_config_path

from nuyen.events.fact import Money, folded
from nuyen.events.gear import Availability
from nuyen.events.refusal import Refusal, Unknown, nearest, within

from ..exchange.files import write_whole
from ..log import user_cache_path
from .formula import Grade, availability_of, needs_rating, price_of

FILES = ("gear", "weapons", "armor", "cyberware", "bioware", "vehicles")
_IMPLANTS = ("cyberware", "bioware")
_FIELDS = ("name", "category", "avail", "cost", "costfor", "rating")
_INDEX_FORM = 1


class Listing(NamedTuple):
    """As the data has it, formulas and all."""

    name: str
    category: str
    avail: str
    cost: str
    batch: str
    top_rating: str
    file: str


def _memo() -> Path:
    return user_config_path("nuyen", appauthor=False) / "catalogue.txt"


def remembered() -> str:
    with suppress(OSError, ValueError):
        return _memo().read_text(encoding="utf-8").strip()
    return ""


def remember(folder: str) -> None:
    with suppress(OSError):  # writing says what is wrong
        _memo().parent.mkdir(parents=True, exist_ok=True)
    write_whole(str(_memo()), [folder.encode(errors="replace")])


def _read(files: list[Path]) -> dict[str, list[list[str]]]:
    from .document import read_document, text

    index: dict[str, list[list[str]]] = {}
    for file in files:
        for node in read_document(str(file)).xpath("*/*[name and avail and cost]"):
            name = text(node, "name")
            if node.tag == "grade":
                index[f"{file.stem}:{folded(name)}"] = [[text(node, "cost"), text(node, "avail")]]
            elif node.find("hide") is None:
                row = [*(text(node, field) for field in _FIELDS), file.stem]
                index.setdefault(f":{folded(name)}", []).append(row)
    return index


class Catalogue:
    def __init__(self, folder: str) -> None:
        """Chummer's own folder will do too."""
        given = Path(folder).expanduser().absolute()
        try:
            self.folder = given / "data" if (given / "data").is_dir() else given
            files = [file for name in FILES if (file := self.folder / f"{name}.xml").is_file()]
            marks = [[f.name, s.st_size, s.st_mtime_ns] for f in files for s in [f.stat()]]
        except OSError:
            files = []
        if not files:
            hint = "name the folder that holds Chummer's gear.xml, with `gear catalogue FOLDER`."
            raise Refusal(f"There is no Chummer data in {folder}.", hint)
        stamp, cache = [_INDEX_FORM, marks], Path(user_cache_path(f"catalogue {self.folder}"))
        self._index: dict[str, list[list[str]]]
        with suppress(OSError, ValueError, TypeError):
            stored, self._index = orjson.loads(cache.read_bytes())
            if stored == stamp:
                return
        self._index = _read(files)
        with suppress(OSError, Refusal):  # without a cache it is only slower
            cache.parent.mkdir(parents=True, exist_ok=True)
            write_whole(str(cache), [orjson.dumps([stamp, self._index])])

    def search(self, words: str = "") -> list[Listing]:
        wanted = folded(words).split()
        rows = (row for key, rows in self._index.items() if key[0] == ":" for row in rows)
        return sorted(
            Listing(*row)
            for row in rows
            if all(word in folded(f"{row[0]} {row[1]}") for word in wanted)
        )

    def _named(self, name: str) -> list[Listing]:
        return [Listing(*row) for row in self._index.get(f":{folded(name)}", ())]

    def _graded(self, item: str) -> list[tuple[Listing, Grade]]:
        """An implant's grade follows its name, in brackets."""
        if found := self._named(item):
            return [(listing, Grade()) for listing in found]
        name, _, grade = folded(item).removesuffix(")").rpartition("(")
        return [
            (listing, Grade(*row))
            for listing in self._named(name)
            if listing.file in _IMPLANTS
            for row in self._index.get(f"{listing.file}:{grade}", ())
        ]

    def figures(
        self, item: str, availability: Availability | None, price: Money | None, rating: int | None
    ) -> tuple[Availability | None, Money]:
        """What the GM gave, and the rest from the data. A priced item need not be listed."""
        if not (found := self._graded(item)):
            if price is not None:
                return availability, price
            near = nearest(item, (listing.name for listing in self.search()), "try `gear find`.")
            raise Unknown(f"{item} is not in the catalogue.", f"{near} Or give --price.")
        formulas = [one.avail for one, _ in found if availability is None]
        formulas += [one.cost for one, _ in found if price is None]
        if any(map(needs_rating, formulas)):
            if rating is None:
                hint = "give --rating, or both --price and --availability."
                raise Refusal(f"The figures of {item} depend on its rating.", hint)
            tops = (int(one.top_rating) if one.top_rating.isdecimal() else 0 for one, _ in found)
            within(f"The rating of {item}", rating, 1, max(top or 99 for top in tops))
        at = rating or 0
        prices = {price_of(one.cost, at, one.batch, grade) for one, grade in found}
        avails = {availability_of(one.avail, at, grade) for one, grade in found}
        if price is None and len(prices) == 1:
            (price,) = prices
        if availability is None and len(avails) == 1:
            (availability,) = avails
        if price is None or availability is None:
            asked = {"--price": price, "--availability": availability}
            raise Refusal(
                f"The catalogue cannot settle the figures of {item}.",
                f"give {' and '.join(name for name, held in asked.items() if held is None)}.",
                (
                    f"{one.category or one.file}: Availability {one.avail}, price {one.cost}"
                    for one, _ in found
                ),
            )
        return availability, price
