"""Times nuyen beside `ledger` and `hledger`, and prints the tables of docs/performance.md.

Needs an installed `nuyen` that is the same as the one imported, both peers and GNU `time`.
"""

import csv
import os
import platform
import shutil
import sys
import tempfile
import timeit
from pathlib import Path
from statistics import median

import click

sys.path.insert(0, str(Path(__file__).parents[1]))

import campaigns
from every_command import Timing, time_every_command
from interfaces import INTERFACES, RUNS, Process, measure, nuyen

from nuyen.events.money import Pay
from nuyen.ledger.campaign import Campaign
from nuyen.projections.money import balances

PEER_SIZE = 100_000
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
    "log --kind game.start",
    "balance --as Diane",
    "recap",
    "fixer status Diane --format json",
    "chips --format json",
    "why Diane police-successes",
    "due",
    "roll Diane 12 --limit 5",
    "job pay world Diane Harry Vlad --total 3k --karma 2",
    "gear buy Diane Pistol --availability 5R --price 10 --anyway",
    "advance 1h",
]


def built(folder, build, entries, seed):
    """A fresh copy to work on, with its tables made, and some of its entries' numbers."""
    kept = folder / f"{build.__name__}-{entries}-{seed}.nuyen"
    if not kept.exists():
        build(kept, entries, seed)
    for old in folder.glob("work.nuyen*"):
        old.unlink()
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


def against(peers, peer, seconds, entries):
    ratio = (
        f" ({peers[peer] / seconds:.1f}x {peer})" if peer in peers and entries == PEER_SIZE else ""
    )
    return say(seconds) + ratio


def as_it_grows(folder, seed, sizes, peers):
    cells = {}

    def note(name, seconds, peer="ledger"):
        cells.setdefault(name, []).append(against(peers, peer, seconds, entries))

    for entries in sizes:
        path, marks = built(folder, campaigns.mixed, entries, seed)
        for line in ON_MIXED:
            note(f"`{named(line)}`", nuyen(path, line.format(**marks))[0])
        note("A correction 1,000 entries back", corrected(path, marks["back"])[0])
        start = nuyen(path, "pay world Diane 1 --on 2055-01-01 --void all", runs=1)[0]
        note("A correction at the very start", start, "hledger")
        with Campaign(path) as campaign:
            for name, call in {
                "`read` of the balances": lambda c=campaign: c.read(lambda v: balances(v.state)),
                "`record` of a payment": lambda c=campaign: c.record(Pay("Diane", "Harry", 1)),
            }.items():
                note(f"{name}, from Python", median(timeit.repeat(call, number=1, repeat=9)), None)
    table(("Mixed campaign", *(f"{size:,}" for size in sizes)), ((n, *c) for n, c in cells.items()))


def every_command(folder, seed, sizes, peers, files, only):
    """Every figure goes into every-command.csv. The tables sum them up."""
    timed = {}
    with open(folder / "every-command.csv", "w", newline="") as file:
        rows = csv.writer(file)
        rows.writerow(["command", "entries", *(kind.name for kind in INTERFACES), "megabytes"])
        for entries in sizes:
            path, _ = built(folder, campaigns.mixed, entries, seed)
            for name, timing in time_every_command(path, folder, files, only):
                if isinstance(timing, Timing):
                    timed.setdefault(name, {})[entries] = timing
                    seconds = [timing.seconds.get(kind.name) or "" for kind in INTERFACES]
                    rows.writerow([name, entries, *seconds, timing.megabytes])
                    file.flush()
                else:
                    print(f"Not timed at {entries:,}: {name}: {timing}", file=sys.stderr)

    def seconds(name, entries, kind=Process):
        return timed[name][entries].seconds.get(kind.name)

    whole = [name for name in timed if len(timed[name]) == len(sizes)]
    growing = [n for n in whole if seconds(n, sizes[-1]) > 1.5 * seconds(n, sizes[0])]
    flat = [name for name in whole if name not in growing]

    def summed_up():
        for kind in INTERFACES:
            names = [name for name in flat if seconds(name, sizes[0], kind)]
            spreads = [sorted((seconds(name, n, kind), name) for name in names) for n in sizes]
            for share, what in ((0.5, "median"), (0.95, "95th percentile")) * bool(names):
                yield (
                    f"{kind.name}, {what}",
                    *(say(spread[int(share * len(names))][0]) for spread in spreads),
                )

    def one_by_one(names):
        for name in names:
            peer = "hledger" if name in ("rebuild", "verify") else None
            middle = timed[name].get(PEER_SIZE) or timed[name][sizes[-1]]
            yield (
                f"`{name}`",
                *(against(peers, peer, seconds(name, entries), entries) for entries in sizes),
                *(say(s) if (s := middle.seconds.get(k.name)) else "" for k in INTERFACES[1:]),
                f"{middle.megabytes:.0f} MB",
            )

    counts = [f"{size:,}" for size in sizes]
    others = [kind.name for kind in INTERFACES[1:]]
    table((f"{len(flat)} flat commands", *counts), summed_up())
    slowest = sorted(flat, key=lambda name: -seconds(name, sizes[len(sizes) // 2]))[:6]
    table(("The slowest of those", *counts, *others, "Peak memory"), one_by_one(slowest))
    table((f"{len(growing)} that grow", *counts, *others, "Peak memory"), one_by_one(growing))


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
@click.option("--folder", type=Path, help="Keep the campaigns and every-command.csv there.")
@click.option("--server", help="The URL of an empty PostgreSQL database.")
@click.option("--chummer-data", type=Path, help="Chummer's data folder, for the catalogue.")
@click.option("--chummer-save", type=Path, help="A character to import.")
@click.option("--only", default="", help="A pattern: time just those commands' examples.")
def main(sizes, seed, folder, server, chummer_data, chummer_save, only):
    for name in ("PYTHONDONTWRITEBYTECODE", "PYTHONUNBUFFERED", "NUYEN_CATALOGUE"):
        os.environ.pop(name, None)
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    sizes = [int(size) for size in sizes.split(",")]
    files = {"Chummer5/data": chummer_data, "Diane.chum5": chummer_save}
    files = {name: path.resolve() for name, path in files.items() if path}
    with tempfile.TemporaryDirectory() as scratch:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_CACHE_HOME"] = scratch
        (folder := (folder or Path(scratch)).resolve()).mkdir(exist_ok=True)
        peers = {}
        if not only:
            peers = beside_the_peers(folder, seed, server)
            as_it_grows(folder, seed, sizes, peers)
            cascade(folder)
        every_command(folder, seed, sizes, peers, files, only)


if __name__ == "__main__":
    main()
