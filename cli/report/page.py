"""The report as one file: its template with the styles, scripts and data inlined."""

import os
from base64 import b64encode
from contextlib import redirect_stdout
from hashlib import sha256
from importlib.resources import files
from io import StringIO

from jinja2 import Environment, StrictUndefined

from nuyen.events.amounts import yen
from nuyen.events.refusal import Refusal
from nuyen.ledger.exchange.files import check_target, opened
from nuyen.projections.money import balances
from nuyen.projections.view import View

from .content import content

_OPENING = b"<!DOCTYPE html>\n<!-- nuyen report -->\n"
_SCRIPTS = ("story.js", "charts.js", "flow.js", "panels.js", "timeline.js", "player.js")


def check_replaceable(path: str, campaign: str) -> None:
    check_target(path, campaign, overwrite=True)
    if os.path.exists(path):
        with opened(path) as file:
            if file.read(len(_OPENING)) != _OPENING:
                raise Refusal(
                    f"{path} exists, and is not a report.", "choose another name with -o."
                )


def render(view: View) -> bytes:
    # Lines wrap to a terminal's width, and the page must not depend on the window.
    with redirect_stdout(StringIO()):
        story = content(view)
    style, script = _source("report.css"), "\n".join(map(_source, _SCRIPTS))
    jinja = Environment(autoescape=True, undefined=StrictUndefined)
    jinja.policies["json.dumps_kwargs"] = {"ensure_ascii": False, "separators": (",", ":")}
    jinja.filters |= {"yen": yen, "digest": _digest}
    held = [view.with_names(row) for row in balances(view.state)]
    template = jinja.from_string(_source("report.html"))
    return _OPENING + template.render(story=story, held=held, style=style, script=script).encode()


def _source(name: str) -> str:
    return (files(__package__) / "templates" / name).read_text("utf-8")


def _digest(source: str) -> str:
    """How a Content-Security-Policy names the one script or style that may run."""
    return "sha256-" + b64encode(sha256(source.encode()).digest()).decode()
