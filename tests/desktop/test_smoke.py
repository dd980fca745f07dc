"""What can be checked of an installed program on any system, with no way to press keys."""

import json
import sqlite3
import sys
from contextlib import closing, suppress

import pytest

from pontoon_qt import __version__
from tests.desktop.x11 import wait_for


def test_the_console_program_plays_and_advises(player):
    assert __version__ in player.cli("--version")
    played = player.cli("play", "--json", "--pack", player.pack_file("KC 9D QH 10S"), typed="deal\nstick\n")
    assert json.loads(played)["net"] == 1
    assert json.loads(player.cli("review", "--json"))["mistakes"] == 0
    assert -0.02 < json.loads(player.cli("edge", "--rules", "casino-blackjack", "--json"))["ev"] < 0
    assert 'title = "Pontoon"' in player.cli("rules")
    status, _, errors = player.run("pontoon-cli", "rules", "--set", "surender=true")
    assert status == 2 and "surrender" in errors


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
