"""The three ways to call nuyen. Each times one line, and raises `Refused` if it fails."""

import os
import subprocess
import time
from contextlib import redirect_stderr, redirect_stdout
from functools import wraps
from io import StringIO
from statistics import median

import click

from nuyen.cli.scripting.lines import run_words, split_line
from nuyen.cli.session import Session

RUNS = 7


class Refused(Exception):
    pass


def measure(*words, runs=RUNS):
    """Median seconds and peak megabytes of a whole process. Several runs get a warm-up."""
    seconds, peak = [], 0
    for _ in range(runs + (runs > 1)):
        started = time.perf_counter()
        done = subprocess.run(
            ["time", "-f", "%M", *map(str, words)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
        )
        seconds.append(time.perf_counter() - started)
        if done.returncode:
            raise Refused(words, done.stderr)
        peak = max(peak, int(done.stderr.split()[-1]) / 1024)
    return median(seconds[-runs:]), peak


def nuyen(path, line, runs=RUNS):
    return measure("nuyen", "-c", path, *split_line(line), runs=runs)


class Process:
    name = "As a process"

    def __init__(self, path):
        self.path, self.megabytes = path, 0

    def time(self, line):
        seconds, megabytes = nuyen(self.path, line, runs=1)
        self.megabytes = max(self.megabytes, megabytes)
        return seconds

    def close(self):
        pass


class Shell:
    """A real `nuyen shell`. A stray quote follows each line, and its error marks the end."""

    name = "In `shell`"

    def __init__(self, path):
        self.shell = subprocess.Popen(
            ["nuyen", "-c", path, "shell"],
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )
        self.time("")

    def time(self, line):
        started, said = time.perf_counter(), ""
        print(line, '"', sep="\n", file=self.shell.stdin, flush=True)
        while "closing quotation" not in (told := next(self.shell.stderr)):
            said += told
        seconds = time.perf_counter() - started
        next(self.shell.stderr)  # the hint
        if said:
            raise Refused(line, said)
        return seconds

    def close(self):
        self.shell.communicate()


class Python:
    """The calls that a line makes on an open `Campaign`, answering in JSON where it can."""

    name = "From Python"

    def __init__(self, path):
        self.session, self.seconds = Session(str(path)), None
        campaign = self.session.campaign
        for name in ("read", "write", "rebuild", "backup", "create"):
            setattr(campaign, name, self._timed(getattr(campaign, name)))

    def _timed(self, call):
        @wraps(call)
        def timed(*arguments, **options):
            started = time.perf_counter()
            try:
                return call(*arguments, **options)
            finally:
                self.seconds = (self.seconds or 0) + time.perf_counter() - started

        return timed

    def time(self, line):
        """None if the command has no Python call."""
        self.seconds, words, said = None, split_line(line), StringIO()
        with open(os.devnull, "w") as nowhere, redirect_stdout(nowhere), redirect_stderr(said):
            try:
                code = run_words([*words, "--format", "json"], self.session)
            except click.UsageError:
                code = run_words(words, self.session)
        if code:
            raise Refused(line, said.getvalue())
        return self.seconds

    def close(self):
        self.session.close()


INTERFACES = (Process, Shell, Python)
