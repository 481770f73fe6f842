"""demo: a sample campaign, built and toured through the real commands."""

import os
import sys
from contextlib import closing, redirect_stdout
from io import StringIO
from itertools import count

import click

from ..scripting.lines import run_words, split_line
from ..session import Session
from ..terminal import Heading, print_lines

# Diane's first month is entry 14.
_STORY = """
init "Seattle Nights" --date 2055-01-01 --seed demo
character add Diane intelligence=4 private-enterprising=3 laundering=4 charisma=4 sin=yes
character add Harry charisma=3 negotiation=4 etiquette=3 logic=5 hardware=5 edge=3
character add Vlad metatype=troll strength=9 body=8 charisma=2 edge=2
outsider add "Mr. Johnson" --pays dirty
account opening Harry --clean 6,500
account opening Vlad --clean 4,200
lifestyle set Harry low
lifestyle set Vlad squatter
contact add Scrap --connection 2 --archetype gear --aspect Electronics --aspect "Black Market"
contact link Scrap Harry --loyalty 4
fixer start Diane --status street-dealer --reputation 13 --deals E2,CD --area D --associates 6
advance 2055-01-09
fixer month Diane --dice 3,3,3 --dice police=1,2
contact ask Scrap Harry "the Redmond warehouse" --aspect "Black Market" --dice 5,6,2,1,4,3
favor Scrap Harry 1 --note "lent him a maglock passkey"
advance 2055-01-17
roll Vlad 12 --limit 7 --threshold 3 --note "forcing the loading door"
job pay "Mr. Johnson" Harry Vlad --each 6,000 --karma 5 --note "the warehouse job"
gear add Harry "Ares Alpha" --availability 11F --price 2650 --qty 2 --note "off the guards"
gear fence Harry "Ares Alpha" --via Scrap
advance 2055-02-06
fixer month Diane --dice 1,2,8 --hits police=1
gear buy Harry "Area jammer" --availability 6F --price 1200 --offer 1800 --hits 5
loan Harry Vlad 1,500 --due 2055-03-20 --for "a new cyberarm"
advance 2055-02-25
launder Diane all --dice 5,5,1,2 --cover "takings of a repair stall"
favor Harry Scrap 2 --note "scared off his landlord"
advance 2055-03-12
fixer month Diane --dice 4,5,10 --hits police=1
job pay "Mr. Johnson" Harry Vlad --total 15k --karma 6 --note "the Aztechnology extraction"
pay "Mr. Johnson" Vlad 2,000 --secret --note "to keep a copy of the data from Harry"
repay Vlad Harry 500 --dirty
karma spend Harry 10 --note "Negotiation 5"
character set Harry negotiation=5
advance 2055-04-03
fixer month Diane --dice 2,4,7 --hits police=0
pay Diane Vlad 100 --note "for walking her home"
"""
_TOUR = (
    ("Every roll, payment and favor is an entry. Replay Diane's story:", "replay Diane"),
    (
        "Her player says that January's dice were cocked. Reroll them, and all that followed"
        " is decided again:",
        'reroll 14 --dice 2,5,9 --note "cocked die"',
    ),
    ("Where did the ¥100 that she paid Vlad come from?", "trail {last}"),
    ("The GM's screen:", "status"),
)


def _free_path(wanted: str) -> str:
    stem, ending = os.path.splitext(wanted)
    paths = (f"{stem}-{number}{ending}" if number > 1 else wanted for number in count(1))
    return next(path for path in paths if not os.path.lexists(path))


@click.command()
@click.pass_context
def demo(context: click.Context) -> None:
    """Build a sample campaign, and tour replay, a reroll and a money trail.

    It goes into demo.nuyen, or the next free name. It overwrites nothing.

    \b
    nuyen demo
    """
    path = _free_path(context.find_root().params["campaign"] or "demo.nuyen")
    with closing(Session(path)) as session:

        def run(line: str) -> None:
            if code := run_words(split_line(line), session):
                context.exit(code)

        with redirect_stdout(StringIO()):
            for line in _STORY.strip().splitlines():
                run(line)
        name = session.campaign.log.name
        (last,) = session.campaign.read(lambda view: [e.number for e in view.entries(last=1)])
        print_lines([f"A fixer, two runners and three months of play are now in {name}."])
        for why, line in _TOUR:
            if sys.stdin.isatty() and sys.stdout.isatty():
                click.pause("\n(Press any key.)")
            print_lines(["", why, "", Heading(f"$ nuyen {(line := line.format(last=last))}")])
            run(line)
    tries = ("show 14", "undo", "status --as Harry", "why Diane police-successes", "audit")
    print_lines(["", "Try these next:", *(f"  nuyen -c {name} {line}" for line in tries)])
    print_lines(['Or start your own: nuyen init "My campaign"'])
