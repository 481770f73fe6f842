"""Times nuyen beside `ledger` and `hledger`, and prints the tables of docs/performance.md.

python tests/benchmarks/run.py [--sizes 1000,100000,1000000] [--seed N] [--folder KEEP_HERE]

Needs an installed `nuyen`, both peers and GNU `time` on PATH.
"""

import io
import os
import platform
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import redirect_stdout
from pathlib import Path
from statistics import median

import click

sys.path.insert(0, str(Path(__file__).parents[1]))

import campaigns
from every_command import time_every_command

from nuyen.cli.scripting.lines import run_words
from nuyen.cli.session import Session
from nuyen.events.money import Pay
from nuyen.ledger.campaign import Campaign
from nuyen.projections.money import balances

PEER_SIZE = 100_000
RUNS = 7
# {half} is an entry in mid-story, {paid} a late payment, {back} an entry 1,000 from the end.
ON_PAYMENTS = [
    ("balance --format json", "ledger"),
    ("balance --at {half} --format json", "ledger"),
    ("balance", "ledger"),
    ("status", "ledger"),
    ("log", "ledger"),
    ("show {half}", "ledger"),
    ("trail {paid}", "ledger"),
    ("why Diane clean", "ledger"),
    ("pay Diane Harry 1", "ledger"),
]
ON_MIXED = [
    *(line for line, _ in ON_PAYMENTS),
    "balance --as Diane",
    "fixer status Diane --format json",
    "chips --format json",
    "why Diane police-successes",
    "due",
    "roll Diane 12 --limit 5",
    "job pay world Diane Harry Vlad --total 3k --karma 2",
    "gear buy Diane Pistol --availability 5R --price 10 --anyway",
    "advance 1h",
]
WHOLE_STORY = [
    "rebuild",
    "verify",
    "audit",
    "dice-stats",
    "register Diane",
    "replay",
    "export journal",
    "report --gm -o {folder}/report.html",
]


def measure(*words, runs=RUNS):
    """Median seconds and peak megabytes of a whole process. Short ones get a warm-up."""
    seconds, peak = [], 0
    for _ in range(runs + (runs > 1)):
        started = time.perf_counter()
        process = subprocess.Popen(
            ["time", "-f", "%M", *map(str, words)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
        )
        said = process.communicate()[1].decode()
        seconds.append(time.perf_counter() - started)
        assert process.returncode == 0, (words, said)
        peak = max(peak, int(said.split()[-1]) / 1024)
    return median(seconds[-runs:]), peak


def nuyen(path, line, runs=RUNS):
    return measure("nuyen", "-c", path, *shlex.split(line), runs=runs)


def in_process(action):
    seconds = []
    for _ in range(RUNS + 1):
        with redirect_stdout(io.StringIO()):
            started = time.perf_counter()
            action()
            seconds.append(time.perf_counter() - started)
    return median(seconds[1:])


def built(folder, build, entries, seed):
    """A fresh copy to work on, with its tables made, and some of its entries' numbers."""
    kept = folder / f"{build.__name__}-{entries}-{seed}.nuyen"
    if not kept.exists():
        build(kept, entries, seed)
    path = shutil.copy(kept, folder / "work.nuyen")
    with Campaign(path) as campaign:
        campaign.record(Pay("world", "Diane", 10_000_00))
        paid = campaign.read(lambda view: list(view.entries(kind="money.pay", last=40)))
    late = [entry.number for entry in paid if entry.intent.payer in campaigns.CAST]
    return path, {
        "half": entries // 2,
        "paid": late[-1],
        "back": max(entries - 1_000, entries // 4),
    }


def say(seconds):
    return f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{int(seconds < 0.01)}f} ms"


def table(header, rows):
    print("\n| " + " | ".join(header) + " |\n|" + "---|" * len(header))
    for row in rows:
        print("| " + " | ".join(row) + " |", flush=True)


def peer_files(path, folder):
    """The same payments as the plainest journal that the peers read, and as CSV."""
    from nuyen.events.amounts import decimal
    from nuyen.events.calendar import iso
    from nuyen.events.money import Paid

    def write(view):
        with open(folder / "peer.journal", "w") as journal, open(folder / "rows.csv", "w") as rows:
            rows.write("date,from,to,amount\n")
            for entry in view.entries():
                for paid in entry.every(Paid):
                    day, amount = iso(entry.time)[:10], decimal(paid.amount)
                    journal.write(
                        f"{day} entry {entry.number}\n    {paid.payee}:clean  {amount} NY\n"
                    )
                    journal.write(f"    {paid.payer}:clean\n\n")
                    rows.write(f"{day},{paid.payer},{paid.payee},{amount}\n")

    with Campaign(path) as campaign:
        campaign.read(write)


def beside_the_peers(folder, seed, server):
    path, marks = built(folder, campaigns.payments, PEER_SIZE, seed)
    peer_files(path, folder)
    peers = {
        name: measure(name, "-f", folder / "peer.journal", "bal", runs=runs)
        for name, runs in (("ledger", RUNS), ("hledger", 3))
    }

    def row(name, peer, seconds, megabytes):
        return name, say(seconds), f"{peers[peer][0] / seconds:.1f}x {peer}", f"{megabytes:.0f} MB"

    def rows():
        for name, result in peers.items():
            yield f"`{name} bal`", say(result[0]), "", f"{result[1]:.0f} MB"
        for line, peer in ON_PAYMENTS:
            yield row(f"`{named(line)}`", peer, *nuyen(path, line.format(**marks)))
        for line in ("rebuild", "verify"):
            yield row(f"`{line}`", "hledger", *nuyen(path, line, runs=3))
        yield row("A correction 1,000 entries back", "ledger", *corrected(path, marks["back"]))
        yield row("A correction at the very start", "hledger", *nuyen(path, "undo 20", runs=1))
        (fresh := folder / "import.nuyen").unlink(missing_ok=True)
        nuyen(fresh, "init Import", runs=1)
        imported = nuyen(fresh, f"import csv {folder / 'rows.csv'} --create", runs=1)
        yield row("`import csv`", "hledger", *imported)
        campaigns.fixer_months(fixer := folder / "fixer.nuyen", 0)
        forecast = nuyen(fixer, "fixer forecast Diane --launder all", runs=3)
        yield row("`fixer forecast`, 1,000 runs of 12 months", "hledger", *forecast)
        fixer.unlink()
        if server:
            nuyen(path, f"backup {server}", runs=1)
            for line in ("balance", "pay Diane Harry 1"):
                yield row(f"`{line}` on PostgreSQL", "ledger", *nuyen(server, line))

    table((f"{PEER_SIZE:,} payments", "Time", "Speed", "Peak memory"), rows())
    return {name: seconds for name, (seconds, _) in peers.items()}


def corrected(path, number):
    """A payment back-dated to an entry's day, so that all after it are decided again."""
    from nuyen.events.calendar import iso

    with Campaign(path) as campaign:
        when = iso(campaign.read(lambda view: view.entry(number).time))
    return nuyen(path, f"pay world Diane 1 --on {when} --void all", runs=3)


def named(line):
    return line.format(half="N", paid="N")


def as_it_grows(folder, seed, sizes, peers):
    cells = {}

    def note(name, seconds, entries, peer="ledger"):
        ratio = f" ({peers[peer] / seconds:.1f}x {peer})" if peer and entries == PEER_SIZE else ""
        cells.setdefault(name, []).append(say(seconds) + ratio)

    for entries in sizes:
        path, marks = built(folder, campaigns.mixed, entries, seed)
        for line in ON_MIXED:
            note(f"`{named(line)}`", nuyen(path, line.format(**marks))[0], entries)
        note("A correction 1,000 entries back", corrected(path, marks["back"])[0], entries)
        session = Session(str(path))
        for line in ("balance", "status", "log", "pay Diane Harry 1"):
            seconds = in_process(
                lambda line=line, session=session: run_words(line.split(), session)
            )
            note(f"`{line}` in `shell`", seconds, entries, None)
        for name, call in {
            "`read` of the balances": lambda c=session.campaign: c.read(
                lambda v: balances(v.state)
            ),
            "`record` of a payment": lambda c=session.campaign: c.record(Pay("Diane", "Harry", 1)),
        }.items():
            note(f"{name}, from Python", in_process(call), entries, None)
        session.close()
        for line in WHOLE_STORY:
            seconds = nuyen(path, line.format(folder=folder), runs=1)[0]
            peer = "hledger" if line in ("rebuild", "verify") else None
            note(f"`{line.partition(' -o')[0]}`", seconds, entries, peer)
        seconds, refused = time_every_command(path)
        note("The median command, by its help's examples", median(seconds.values()), entries)
        slowest = sorted(seconds, key=seconds.get, reverse=True)[:2]
        said = ", ".join(f"`{name}` {say(seconds[name])}" for name in slowest)
        cells.setdefault("The slowest", []).append(said)
        cells.setdefault("Commands timed", []).append(str(len(seconds)))
        print(f"Refused at {entries:,}: {', '.join(refused)}", file=sys.stderr)
    table(("Mixed campaign", *(f"{size:,}" for size in sizes)), ((n, *c) for n, c in cells.items()))


def cascade(folder):
    """Mending a fixer's sheet at the start changes every later month and laundering."""
    mend = "character add Diane intelligence=5 private-enterprising=3 laundering=6 --replace 2"
    (path := folder / "cascade.nuyen").unlink(missing_ok=True)

    def changed(view):
        (correction,) = view.entries(kind="correction")
        return len(view.changed_by(correction.number))

    def rows():
        for months in (600, 2_400, 9_600):
            campaigns.fixer_months(path, months)
            seconds, megabytes = nuyen(path, f"{mend} --void all", runs=1)
            with Campaign(path) as campaign:
                yield f"{campaign.read(changed):,}", say(seconds), f"{megabytes:.0f} MB"
            path.unlink()

    table(("Entries that one correction changes", "Time", "Peak memory"), rows())


@click.command(help=__doc__)
@click.option("--sizes", default="1000,100000,1000000")
@click.option("--seed", default=1)
@click.option("--folder", type=Path)
@click.option("--server", help="The URL of an empty PostgreSQL database.")
def main(sizes, seed, folder, server):
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    with tempfile.TemporaryDirectory() as scratch:
        (folder := folder or Path(scratch)).mkdir(exist_ok=True)
        peers = beside_the_peers(folder, seed, server)
        as_it_grows(folder, seed, [int(size) for size in sizes.split(",") if size], peers)
        cascade(folder)


if __name__ == "__main__":
    main()
