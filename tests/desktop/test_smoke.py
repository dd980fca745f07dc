"""What can be checked of an installed program on any system, with no way to press keys."""

import json
import sqlite3
import sys
from contextlib import closing, suppress
from threading import Event

import pytest

from pontoon_qt import __version__
from pontoon_qt.odds.exact.chart import strategy_chart
from pontoon_qt.odds.simulation.batches import Batches
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.strategy import Strategy, Tags
from pontoon_qt.odds.simulation.workers import Worker
from tests.desktop.x11 import PROGRAMS, wait_for
from tests.helpers import rules_of


def test_the_console_program_plays_and_advises(player):
    assert __version__ in player.cli("--version")
    played = player.cli("play", "--json", "--pack", player.pack_file("KC 9D QH 10S"), typed="deal\nstick\n")
    assert json.loads(played)["net"] == 1
    assert json.loads(player.cli("review", "--json"))["mistakes"] == 0
    assert -0.02 < json.loads(player.cli("edge", "--rules", "casino-blackjack", "--json"))["ev"] < 0
    assert 'title = "Pontoon"' in player.cli("rules")
    status, _, errors = player.run("pontoon-cli", "rules", "--set", "surender=true")
    assert status == 2 and "surrender" in errors


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_the_console_program_reads_a_pack_in_each_encoding(player, encoding):
    file = player.pack_file("KC 9D")
    # In Windows-1252 the í is a byte that has ftfy try a codec of its own.
    file.write_text("# Martín’s\n" + file.read_text().replace(" ", " • "), encoding)
    assert player.cli("pack", "check", file).startswith("KC 9D AH 2H")


def test_the_console_program_simulates(player):
    # Enough rounds for a second core's process to be started.
    asked = "simulate --rules casino-blackjack --ramp 0:1,1:2,2:4,3:8,4:12 --rounds 5000000 --seed 1 --json"
    found = json.loads(player.cli(*asked.split()))
    assert found["ev"] == pytest.approx(0.02, abs=4 * found["ev_se"]) and found["ev_se"] < 0.003


@pytest.mark.skipif(not (PROGRAMS / "_internal").is_dir(), reason="not the packaged folder")
def test_the_package_can_be_a_worker_of_the_simulator(monkeypatch):
    batches, stop = Batches(Machine(Strategy(strategy_chart(rules_of("ace-jack"))), Tags()), 1, 32), Event()
    worker, expected = Worker(batches), batches.play(0, 500, stop)
    monkeypatch.delattr(Batches, "play")
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(PROGRAMS / "pontoon"))
    assert (worker.play(0, 500, stop) == expected).all()
    worker.kill()
    worker.close()


@pytest.mark.skipif(sys.platform == "linux", reason="played by key in test_window.py")
def test_the_window_opens_a_table(player):
    def seated():
        assert window.poll() is None, "the program has ended"
        address = f"{(player.home / 'history.sqlite3').as_uri()}?mode=ro"
        with suppress(sqlite3.OperationalError), closing(sqlite3.connect(address, uri=True)) as history:
            return history.execute("SELECT 1 FROM tables").fetchone()

    with player.start("pontoon", player.pack_file("KC 9D QH 10S")) as window:
        try:
            wait_for(seated, "a table")
        finally:
            window.kill()
