"""Corrections: directives about earlier entries. The timeline follows from the live ones."""

from typing import Any, Literal

from .entry import Given
from .fact import Intent, Value


class Directive(Value):
    """Voids, keeps or accepts entries, or revises the parts of one that are not None or empty."""

    action: Literal["void", "revise", "keep", "accept"]
    entries: tuple[int, ...]
    given: tuple[Given, ...] = ()
    intent: tuple[str, dict[str, Any]] | None = None
    note: str | None = None
    secret: bool | None = None


class Correction(Intent):
    """The first directive is what the GM asked for; the others settle its conflicts."""

    directives: tuple[Directive, ...]

    @property
    def targets(self) -> tuple[int, ...]:
        return self.directives[0].entries if self.directives else ()


class Undo(Correction, kind="correction.undo"):
    pass


class Redo(Correction, kind="correction.redo"):
    pass


class Reroll(Correction, kind="correction.reroll"):
    pass


class Overrule(Correction, kind="correction.ruling"):
    pass


class Replace(Correction, kind="correction.replace"):
    pass


class Rework(Correction, kind="correction.rework"):
    """What followed from a back-dated entry, or from a correction that a player may not see."""
