"""Open projects on the GM's screen."""

from collections.abc import Iterable, Iterator

from nuyen.events.fact import Moment, Name, Span, Value
from nuyen.projections.crafting import Project
from nuyen.projections.view import View

from ..output import Page, listing


class ProjectRow(Value):
    name: Name
    item: str
    job: str
    hits: int
    threshold: int
    rolls: int
    interval_minutes: Span
    next_roll: Moment | None
    status: str


def project_row(view: View, one: Project) -> ProjectRow:
    running = one.paused is None
    status = "paused" if not running else "roll-due" if one.next_roll <= view.now else "working"
    return ProjectRow(
        one.who, one.item, one.task.job, one.hits, one.threshold, one.rolls, one.task.interval,
        one.next_roll if running else None, status,
    )  # fmt: skip


def projects_page(view: View, projects: Iterable[Project]) -> Page:
    rows = [project_row(view, one) for one in projects]
    return listing(view, ProjectRow, rows, "No open projects.", hide=["interval_minutes"])


def sections(view: View) -> Iterator[tuple[str, Page]]:
    if projects := view.state.all(Project):
        yield "projects", projects_page(view, projects)
