"""conspiracy show and list."""

from collections.abc import Iterator

import click

from nuyen.events.calendar import say_moment
from nuyen.projections.conspiracy import NOT_FOUND, Conspiracy, Known, Lead, conspiracy
from nuyen.projections.view import View

from ..options import reporting
from ..output import Page, listing, plain
from ..terminal import Heading, columns, indented
from .status import Summary, summaries
from .wording import say_agenda, say_ratings, say_traits


def _known_rows(known: Known) -> list[tuple[str, str]]:
    rows = [("Secret", known.secret_is or ""), ("Members", ", ".join(known.members))]
    if known.power is not None:
        rows.append(("Traits", say_traits((known.power, known.connection, known.secrecy))))
    rows += [("Agenda", say_agenda(agenda)) for agenda in known.agendas]
    return [row for row in rows if row[1]]


def _say_lead(view: View, lead: Lead) -> str:
    if lead.when is None:
        return f"{lead.text} (not looked for yet)"
    return f"{lead.text} (reaches {view.name(lead.who) or 'them'} on {say_moment(lead.when)})"


def _dossier(view: View, plot: Conspiracy, leads: list[Lead], known: Known | None) -> Iterator[str]:
    rows = [("Secret", plot.secret_is)]
    rows += [
        ("Member", f"{m.name}: {say_ratings(m)}" + "; full Power used" * (m.name in plot.exerted))
        for m in plot.members
    ]
    rows += [("Agenda", say_agenda(agenda)) for agenda in plot.agendas]
    rows += [
        (
            "Setback",
            f"{s.trait.capitalize()}, over {s.target}, for {'good' if s.for_good else 'now'}",
        )
        for s in plot.setbacks
    ]
    rows += [(f"{lead.type.capitalize()} {lead.number}", _say_lead(view, lead)) for lead in leads]
    yield Heading(f"{plot.name}: {say_traits(plot.traits)}")
    yield from indented(columns(rows))
    if known:
        yield from ["", Heading("Revealed"), *indented(columns(_known_rows(known)))]


@click.command()
@click.argument("name")
@reporting
def show(view: View, name: str) -> Page:
    """A conspiracy's dossier. With --as, only what was revealed.

    \b
    nuyen conspiracy show Heir
    """
    state = view.state
    if view.viewer is not None:
        learnt = state.look_up(Known, "conspiracy", name, hint=NOT_FOUND)
        data = plain(view, learnt) | {"members": [{"name": one} for one in learnt.members]}
        text = [Heading(learnt.name), *indented(columns(_known_rows(learnt)))]
        return Page(data, text, list(data))
    plot, leads, known = conspiracy(state, name), state.all(Lead, name), state.get(Known, name)
    data = plain(view, plot) | {"leads": plain(view, leads), "revealed": plain(view, known)}
    return Page(data, _dossier(view, plot, leads, known), list(data))


@click.command("list")
@reporting
def list_conspiracies(view: View) -> Page:
    """Every conspiracy, with its traits and members.

    \b
    nuyen conspiracy list
    """
    return listing(view, Summary, summaries(view), "No conspiracy is known.")
