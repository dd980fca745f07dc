"""The real program, on real pipes and a real terminal."""

import json
import os
import signal
import sys
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path

import pytest

from pontoon_qt.cli.console import prepare
from pontoon_qt.storage.paths import bundled
from tests.programs import send, started

with_signals = pytest.mark.skipif(sys.platform == "win32", reason="Windows sends a program no signals")


@contextmanager
def on_a_terminal(*arguments):
    """Gives `reply(line)`, which types the line and returns what is shown up to the next prompt or the end."""
    keyboard, terminal = pytest.importorskip("pty").openpty()
    with (
        os.fdopen(keyboard, "r+b", buffering=0) as screen,
        started(*arguments, stdin=terminal, stdout=terminal, stderr=terminal) as process,
    ):
        os.close(terminal)

        def reply(line=None):
            if line is not None:
                screen.write(f"{line}\n".encode())
            shown = b""
            # Linux reports the end of a terminal as an error.
            with suppress(OSError):
                while not shown.endswith(b"] ") and (more := screen.read(4096)):
                    shown += more
            return shown.decode().replace("\r", "")

        yield reply
        assert process.wait() == 0


def test_pontoon_on_a_terminal_takes_the_windows_keys(pack):
    with on_a_terminal("play", "--pack", pack("KH 10C 5H 9C 5S KD 9D QD 8D 7S")) as reply:
        assert reply().endswith("Deal?\n[y/n] ")
        assert reply("y").endswith("Stick or twist?\n[t] ")
        assert "Unknown command" in reply("y")
        assert reply("T").endswith("(20)\nStick or twist?\n[t/s] ")
        assert reply("s").endswith("20 beats 19\nPlay another game?\n[y/n] ")
        assert "K♦ Q♦" in reply(" ")
        assert "You are bust" in reply("h")
        assert reply("n") == "n\n"


def test_insurance_and_going_broke_on_a_terminal(pack):
    top = pack("6H AC 5H 9C 2S", 6)
    with on_a_terminal("play", "--rules", "casino-blackjack", "--cash", "12.50", "--pack", top) as reply:
        assert reply().endswith("[Enter to bet 5, bet N or quit] ")
        assert reply("").endswith("Insurance for 2.50?\n[y/n] ")
        assert reply("y").endswith("[h/s/d/r] ")
        assert reply("d").endswith("You have run out of cash. New table with 1,000?\n[y/n] ")
        assert "cash 1,000" in reply("y")
        assert "[" not in reply("\x04")


def test_the_family_game_on_a_terminal_takes_keys_and_bare_amounts(pack):
    top = pack("2H 9C 3H 9D 4S 2S KS KH 8C QH 10D")
    with on_a_terminal("play", "--rules", "family-pontoon", "--seats", "person,easy", "--pack", top) as reply:
        assert reply().endswith("[Enter to deal, or quit] ")
        assert reply("").endswith("[Enter to bet 1, or an amount] ")
        assert reply("3").endswith("A card costs 3 to 6\n[t/b N] ")
        assert "buys one for 5" in reply("b 5")
        assert "buys one for 3" in reply("B")
        assert "Player wins 22" in reply("t")
        reply("y")
        assert "Player bets 1" in reply("")
        assert "Player wins 1" in reply("s")
        assert reply("q") == "q\n"


def test_a_json_line_comes_as_soon_as_its_round_is_stored(cli, pack):
    with started("play", "--json", "--pack", pack("AH 2C KH 3C")) as process:
        send(process, "deal")
        line = process.stdout.readline()
        assert (json.loads(line)["net"], cli("history --format jsonl").out) == (1, line)


@with_signals
def test_ctrl_c_ends_quietly_and_keeps_the_round_and_the_pack(cli, pack, tmp_path):
    top = pack("KH 10C QH 9C")
    # A job that a script starts in the background inherits the ignoring of Ctrl-C.
    heed = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with started("play", "--pack", top, "--save-pack", tmp_path / "saved.txt", preexec_fn=heed) as process:
        send(process, "deal")
        assert "Stick or twist?\n" in process.stdout
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read()) == (130, "")
    assert Path("saved.txt").read_text() == Path(top).read_text()
    assert "20 beats 19" in cli("play --resume", "stick").out


@with_signals
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_signal_closes_the_history_and_keeps_the_round(cli, pack, home, name):
    number = signal.Signals[name]
    heed = partial(signal.signal, number, signal.SIG_DFL)
    with started("play", "--pack", pack("KH 10C QH 9C"), preexec_fn=heed) as process:
        send(process, "deal")
        assert "Stick or twist?\n" in process.stdout
        assert list(home.glob(".table-*.lock"))
        process.send_signal(number)
        assert (process.wait(), process.stderr.read()) == (130 if name == "SIGINT" else -number, "")
    assert list(home.glob(".table-*.lock")) == []
    assert "20 beats 19" in cli("play --resume", "stick").out


@with_signals
def test_nohup_is_respected(pack):
    ignore = partial(signal.signal, signal.SIGHUP, signal.SIG_IGN)
    with started("play", "--pack", pack("KH 10C QH 9C"), preexec_fn=ignore) as process:
        send(process, "deal")
        assert "Stick or twist?\n" in process.stdout
        process.send_signal(signal.SIGHUP)
        assert "20 beats 19" in process.communicate("stick\n")[0]


@pytest.mark.parametrize("command", ["--help", "rules", "history", "play"])
def test_a_closed_pipe_ends_quietly(command):
    reader, writer = os.pipe()
    os.close(reader)
    with started(command, stdout=writer) as process:
        os.close(writer)
        assert (process.communicate("")[1], process.returncode) == ("", 0)


def test_an_ascii_console_gets_letters_and_survives_any_input(pack, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "ascii")
    with started("play", "--pack", pack("AH 2C KD 3S")) as process:
        out, err = process.communicate("♠\ndeal\n")
    assert (process.returncode, (out + err).isascii(), err.count("\n")) == (0, True, 1)
    assert "Your hand: AH KD (pontoon)\nComputer held: 2C 3S (5)\nYou win - congratulations\n" in out


@pytest.mark.parametrize("code", ["de", "es", "fr"])
def test_an_ascii_console_can_show_every_language(code):
    prepare()
    catalogue = bundled("resources", "languages", f"{code}.po").read_text(encoding="utf-8")
    assert {each for each in set(catalogue) if each.encode("ascii", "pontoon-plain") == b"?"} == {"?"}
    assert "¿Está bien… „größer“ à 王".encode("ascii", "pontoon-plain") == b'Esta bien... "grosser" a ?'


def test_qt_and_ftfy_are_not_imported_and_numpy_only_for_the_odds():
    script = """
import sys
from pontoon_qt.cli.main import main
for command in ("pack new", "rules", "review", "play", "history", "review", "edge"):
    main(command.split())
    print(*{"PySide6", "numpy", "ftfy"} & set(sys.modules), file=sys.stderr)
"""
    with started(program=(sys.executable, "-c", script)) as process:
        _, err = process.communicate("")
    assert err.splitlines() == [""] * 6 + ["numpy"]


@pytest.mark.parametrize(
    ("answer", "then", "rounds"),
    [("", "Your hand: K♥ 7♥ (17)", 0), ("n", "cash 1,000", 1), ("q", "", 0)],
    ids=["continue", "afresh", "quit"],
)
def test_on_a_terminal_play_offers_to_continue_a_parked_table(cli, pack, answer, then, rounds):
    cli(f"play --rules ace-jack --cash 300 --pack {pack('KH 7H 10C 9C')}", "bet 50")
    cli("play")
    with on_a_terminal("play", "--rules", "ace-jack") as reply:
        assert "Your cash there is 300.\nA round is in play.\nContinue it?" in reply()
        assert "Continue it?" in reply("perhaps")
        assert then in reply(answer)
        if then:
            reply("q")
    assert len(cli("history --format jsonl").out.splitlines()) == rounds
    assert ("cash 300" in cli("play --resume --rules ace-jack").out) == (not rounds)
