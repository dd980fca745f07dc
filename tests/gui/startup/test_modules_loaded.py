"""A launch loads what the first screen needs, and each feature only when it is used."""

import subprocess
import sys
from contextlib import closing

import pytest

from pontoon_qt.play.lobby import Lobby
from tests.playing import play_round, stacked_table

# The real launch, until the widget that is named has been painted.
LAUNCH = """
import os, sys
from pontoon_qt.gui.startup.lean_qt import import_qt
import_qt()
from PySide6.QtCore import QEvent, QObject, QTimer
from pontoon_qt.gui.startup import application, launch

def report():
    print(*sys.modules, flush=True)
    os._exit(0)

class Watcher(QObject):
    def eventFilter(self, watched, event):
        if event.type() == QEvent.Type.Paint and watched.objectName() == sys.argv[1]:
            QTimer.singleShot(0, report)
        return False

def watch(app):
    app.installEventFilter(Watcher(app))
    QTimer.singleShot(30_000, app.quit)
    return run()

run, application.Application.exec = application.Application.exec, watch
launch.main([])
"""
# A little above what they are, so that a launch cannot grow unnoticed.
MOST_ON_FIRST_LAUNCH, MOST_ON_RESUMING = 199, 154
WINDOW = {"startup", "main_window", "frame", "table", "history", "toolkit"}
NEVER = {"numpy", "tomlkit", "ftfy", "argparse", "logging"} | {
    f"pontoon_qt.{name}"
    for name in (
        "cli",
        "counting",
        "odds",
        "training.judge",
        "storage.upgrades",
        "storage.database.merging",
        "gui.history.commands",
        "gui.table.seat_looks",
        "narration.family",
        "model.translation",
        "gui.toolkit.form_texts",
    )
}


def loaded_to_paint(widget):
    done = subprocess.run([sys.executable, "-c", LAUNCH, widget], capture_output=True, text=True)
    assert done.stdout, done.stderr
    return set(done.stdout.split())


def rooms(modules):
    return {name.split(".")[2] for name in modules if name.startswith("pontoon_qt.gui.")}


def ours(modules):
    return [name for name in modules if name.startswith("pontoon_qt")]


def test_a_first_launch_loads_only_the_window_and_new_table():
    modules = loaded_to_paint("NewTable")
    assert rooms(modules) == WINDOW | {"room", "lobby", "challenges"}
    assert modules & (NEVER | {"pontoon_qt.gui.challenges.commands"}) == set()
    assert len(ours(modules)) <= MOST_ON_FIRST_LAUNCH


@pytest.mark.parametrize("earlier_rounds", [0, 1])
def test_resuming_a_table_loads_only_the_window(home, earlier_rounds):
    with closing(Lobby(home, "window")) as lobby:
        table = stacked_table(lobby, "pontoon", "KH 10C 9H 9C 5C 9D 6H 10S")
        for _ in range(earlier_rounds):
            play_round(table, "stand")
        table.deal()
        assert table.in_round
    modules = loaded_to_paint("felt")
    assert rooms(modules) == WINDOW
    assert modules & (NEVER | {"tomllib", "pontoon_qt.packs", "pontoon_qt.options"}) == set()
    assert len(ours(modules)) <= MOST_ON_RESUMING
