"""Chummer's XML, read within limits and with no entity, DTD or network."""

import lzma
from io import BytesIO
from typing import Any

from lxml import etree

from nuyen.events.refusal import Refusal

from ..exchange.files import MEGABYTE, read_limited

Node = Any
MOST_BYTES = 50 * MEGABYTE  # portraits are stored inside a save
_MOST_WINDOW = 300 * MEGABYTE  # Chummer's strongest compression needs 128 MiB


def damaged(path: str, why: str) -> Refusal:
    hint = "save it again in Chummer, or use a backup from its saves/autosave folder."
    return Refusal(f"{path} is damaged, or not a Chummer file: {why}.", hint)


def _unpacked(path: str, data: bytes) -> bytes:
    unpacker = lzma.LZMADecompressor(memlimit=_MOST_WINDOW)
    try:
        data = unpacker.decompress(data, MOST_BYTES + 1)
    except lzma.LZMAError:
        raise damaged(path, "it cannot be unpacked") from None
    if len(data) > MOST_BYTES:
        raise Refusal(f"{path} is too large unpacked.", f"the most is {MOST_BYTES // MEGABYTE} MB.")
    return data


def read_document(path: str) -> Node:
    data = read_limited(path, MOST_BYTES)
    if path.lower().endswith(".chum5lz"):
        data = _unpacked(path, data)
    if not data.strip(b"\0 \r\n"):
        raise damaged(path, "it is empty")
    parser = etree.XMLParser(
        resolve_entities=False, no_network=True, load_dtd=False,
        remove_comments=True, remove_pis=True,
    )  # fmt: skip
    try:
        tree = etree.parse(BytesIO(_without_controls(data)), parser)
    except etree.XMLSyntaxError as error:
        raise damaged(path, f"its XML breaks off or goes wrong at line {error.lineno}") from None
    except OSError:  # how lxml reports bytes that do not fit the declared encoding
        raise damaged(path, "its text is not in the encoding that it declares") from None
    if tree.docinfo.doctype:
        raise damaged(path, "it is not XML as Chummer writes it")
    return tree.getroot()


def _without_controls(data: bytes) -> bytes:
    """Chummer writes references to control characters, which XML forbids."""
    for encoding in ("utf-8", "utf-16-le"):
        if "&#x".encode(encoding) in data:
            for code in {*range(32), 0xFFFE, 0xFFFF} - {9, 10, 13}:
                data = data.replace(f"&#x{code:X};".encode(encoding), b"")
    return data


def text(node: Node, path: str) -> str:
    """On one line."""
    return " ".join((node.findtext(path) or "").split())


def flag(node: Node, path: str) -> bool:
    return text(node, path).lower() in ("true", "1")
