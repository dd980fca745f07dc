"""The window puts everything away when it is told to end."""

import json
import signal

import pytest

from tests.desktop.test_window import CARDS, assert_twisted_and_won
from tests.desktop.x11 import PATIENCE_SECONDS


@pytest.mark.parametrize(
    ("name", "key", "dialog"),
    [("SIGINT", "F2", None), ("SIGHUP", "F4", "Strategy chart"), ("SIGTERM", "ctrl+o", "Open pack.*")],
)
def test_a_signal_closes_the_history_and_keeps_the_round(desktop, player, name, key, dialog):
    window = desktop.launch(player.pack_file(CARDS))
    window.press("t", key)
    if dialog:
        window.find(dialog)
    window.process.send_signal(signal.Signals[name])
    assert window.process.wait(PATIENCE_SECONDS) == -signal.Signals[name]
    assert [*player.home.glob("*-journal")] == []
    assert json.loads((player.home / "settings.json").read_text())["geometry"]
    desktop.launch().press("s")
    assert_twisted_and_won(player)
