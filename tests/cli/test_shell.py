"""The shell, and the Tab key in it and in bash, zsh and fish."""

import os
import shlex
import shutil
import stat
import subprocess
from pathlib import Path

import pytest
from prompt_toolkit.application import create_app_session
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document
from prompt_toolkit.input import create_pipe_input
from prompt_toolkit.output import DummyOutput
from support import NUYEN, Table

from nuyen.cli.scripting import shell, shell_prompt


@pytest.fixture(autouse=True)
def history(tmp_path, monkeypatch):
    monkeypatch.setattr(shell_prompt, "user_state_path", lambda *_, **__: tmp_path / "state")
    return tmp_path / "state" / "history"


@pytest.fixture
def cast(table):
    table(
        "character add Diane",
        'character add "Dr. O\'Neil"',
        'outsider add "Mr. Johnson"',
        "account add Diane:credstick",
        'contact add Moe --connection 3 --aspect "Street docs"',
    )
    return table


def offered(line, location=None):
    """The line as each suggestion would leave it."""
    found = shell_prompt.Words(location).get_completions(Document(line), CompleteEvent())
    return [line[: len(line) + one.start_position] + one.text for one in found]


def typed(keys):
    with create_pipe_input() as keyboard, create_app_session(keyboard, DummyOutput()):
        keyboard.send_text(keys + "\x04")
        return list(shell_prompt.typed_lines(None))


def test_a_piped_shell_starts_a_campaign_and_stops_at_exit():
    table = Table("new.nuyen")
    lines = (
        "\ufeffinit Seattle\r\n# a note\n\nnuyen character add Zoë\npay world Zoë 5\nquit\nnonsense"
    )
    table("shell", input=lines)
    assert table.money("Zoë") == (5, 0)


@pytest.mark.parametrize(
    ("line", "error"),
    [
        ("pay Diane world 5", "¥5 short"),
        ("pay", "Missing argument"),
        ("nonsense", "no command"),
        ("balance O'Neil", "No closing quotation"),
        ("shell", "within a shell"),
        ("-c other.nuyen status", "already open"),
        ("run -", "reading standard input"),
    ],
)
def test_a_piped_shell_goes_on_after_an_error_and_exits_1(cast, line, error):
    result = cast.run("shell", f"{line}\npay world Diane 7\n")
    assert (result.exit_code, cast.money("Diane")) == (1, (7, 0))
    assert error in result.stderr


def test_a_script_cannot_start_a_shell(table):
    assert "Line 2: A shell cannot" in table.refused("run -", "character add Diane\nshell\n")


def test_help(table):
    assert "PAYER PAYEE AMOUNT" in table("shell", input="help pay\n")
    assert "In and out" in table("shell", input="help\n")


@pytest.mark.parametrize("trouble", [KeyboardInterrupt, ZeroDivisionError])
def test_a_broken_off_command_records_nothing_and_the_shell_goes_on(cast, monkeypatch, trouble):
    def fail(command):
        raise trouble

    with monkeypatch.context() as patch:
        patch.setattr("nuyen.cli.receipt.receipt", fail)
        assert shell._obey("pay world Diane 5", None, typed=True) == 1
    assert shell._obey("pay world Diane 7", None, typed=True) == 0
    assert cast.money("Diane") == (7, 0)


@pytest.mark.parametrize(
    ("line", "lines"),
    [
        ("bala", ["balance"]),
        ("qui", ["quit"]),
        ("help character ren", ["help character rename"]),
        ("pay a b 5 --dir", ["pay a b 5 --dirty"]),
        ("lifestyle set Diane mi", ["lifestyle set Diane middle"]),
        ("pay mr", ['pay "Mr. Johnson"']),
        ('pay "Mr. J', ['pay "Mr. Johnson"']),
        ('nuyen pay "Mr. Johnson" Diane:', ['nuyen pay "Mr. Johnson" Diane:credstick']),
        ("balance ", ["balance Diane", 'balance "Dr. O\'Neil"']),
        ("status --as=Di", ["status --as=Diane"]),
        ("contact ask ", ["contact ask Moe"]),
        ("contact best Diane --aspect s", ['contact best Diane --aspect "Street docs"']),
        ("rule set contacts.no", ["rule set contacts.no-loyalty"]),
        ("gear give Diane Mo", ["gear give Diane Moe"]),
        ("character add D", []),
        ("pay Diane Moe ", []),
    ],
)
def test_tab_offers(cast, line, lines):
    assert offered(line) == lines


def test_tab_sees_what_another_writer_records(cast):
    assert offered("balance H") == []
    cast("character rename Diane Harriet")
    assert offered("balance H") == ["balance Harriet"]


def test_tab_offers_files():
    Path("last night.txt").touch()
    assert offered("run la") == ['run "last night.txt"']


def test_tab_finds_the_campaign_as_commands_do(monkeypatch):
    for name in ("Ann", "Bob"):
        Table(name)("init Seattle", f"character add {name}")
    monkeypatch.setenv("NUYEN_CAMPAIGN", "Ann")
    assert offered("balance ") == ["balance Ann"]
    assert offered("balance ", "Bob") == ["balance Bob"]
    assert offered("-c Bob balance ") == ["-c Bob balance Bob"]


def test_tab_is_silent_without_a_campaign(capsys):
    Path("junk").write_bytes(b"not a campaign")
    assert offered("pay ") == offered("pay ", "junk") == []
    assert os.listdir() == ["junk"]
    assert capsys.readouterr() == ("", "")


def test_keys_at_the_prompt(cast):
    assert typed("half a line\x03") == []
    assert typed("pay mr\t di\x7f\x7fdr\t 5\r") == ['pay "Mr. Johnson" "Dr. O\'Neil" 5']


def test_the_history_is_private_and_holds_no_password(history):
    typed("status\rbackup postgresql://gm:hunter2@host/copy\r")
    assert list(shell_prompt.open_history().load_history_strings()) == ["status"]
    assert os.name == "nt" or stat.S_IMODE(history.stat().st_mode) == 0o600


def test_the_shell_works_where_no_history_can_be_kept(history, capsys):
    history.parent.touch()
    assert typed("status\r") == ["status"]
    assert "no history is kept" in capsys.readouterr().err


# Each loads the script, and prints what Tab offers after `nuyen pay Diane:credstick mr`.
ASKING = {
    "bash": 'eval "$(nuyen completion bash)"; COMP_WORDS=(nuyen pay Diane : credstick mr); '
    "COMP_CWORD=5; _nuyen_completion nuyen; eval \"printf '%s\\n' ${COMPREPLY[*]}\"",
    "zsh": "compdef() { }; compadd() { print -rl -- $completions }; "
    'eval "$(nuyen completion zsh)"; words=(nuyen pay Diane:credstick mr); CURRENT=4; '
    "_nuyen_completion",
    "fish": "nuyen completion fish | source; complete -C 'nuyen pay Diane:credstick mr'",
}


@pytest.mark.parametrize("name", ASKING)
def test_tab_in_the_system_shells(cast, tmp_path, name):
    if os.name == "nt" or not shutil.which(name):
        pytest.skip(f"needs {name}")
    program = tmp_path / "nuyen"
    program.write_text(f'#!/bin/sh\nexec {shlex.join(NUYEN)} "$@"\n', encoding="utf-8")
    program.chmod(0o700)
    env = os.environ | {"PATH": f"{tmp_path}:{os.environ['PATH']}", "HOME": str(tmp_path)}
    done = subprocess.run([name, "-c", ASKING[name]], env=env, capture_output=True, text=True)
    assert (done.stdout, done.stderr) == ("Mr. Johnson\n", "")
