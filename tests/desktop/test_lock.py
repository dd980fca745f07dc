"""A lock with no live owner never stops the window, and one with an owner is never taken."""

import os
import socket
import sys
from contextlib import ExitStack
from pathlib import Path

import pytest
from PySide6.QtCore import QLockFile

from pontoon_qt.gui.startup.window_lock import WindowLock
from tests.desktop.test_window import CARDS, assert_twisted_and_won
from tests.desktop.x11 import wait_for
from tests.programs import send, started

THIS_PROCESS = f"{os.getpid()}\n{Path(sys.executable).resolve().name}\n{socket.gethostname()}\n"
LEFTOVERS = {
    "nothing": lambda lock: None,
    "empty": lambda lock: lock.touch(),
    "garbage": lambda lock: lock.write_bytes(bytes(range(256))),
    "another machine's": lambda lock: lock.write_text("4242\npontoon\nelsewhere\n0123\n4567\n"),
    "a reused process number": lambda lock: lock.write_text(THIS_PROCESS),
    "a folder": lambda lock: lock.mkdir(),
    "read-only": lambda lock: lock.touch(0o444),
    "unreadable": lambda lock: lock.touch(0),
    "half removed": lambda lock: (
        lock.write_text("999999999\npontoon\n\n"),
        lock.with_name(f"{lock.name}.rmlock").touch(),
    ),
}
CONTENDER = """
import pathlib, sys
from pontoon_qt.gui.startup.window_lock import WindowLock
locks = []
for line in sys.stdin:
    locks.append(WindowLock(pathlib.Path(line.strip())))
    print(locks[-1].take(), flush=True)
"""


def test_of_launches_at_once_exactly_one_gets_the_lock(tmp_path):
    with ExitStack() as stack:
        rivals = [stack.enter_context(started(program=(sys.executable, "-c", CONTENDER))) for _ in range(4)]
        for number, (name, leave) in enumerate([*LEFTOVERS.items()] * 10):
            (home := tmp_path / str(number)).mkdir()
            leave(home / ".window.lock")
            for rival in rivals:
                send(rival, home)
            answers = sorted(rival.stdout.readline().strip() for rival in rivals)
            assert answers == ["False", "False", "False", "True"], name


def test_the_first_release_and_this_one_keep_each_other_out(tmp_path):
    old, new = QLockFile(str(tmp_path / ".window.lock")), WindowLock(tmp_path)
    assert old.tryLock(0) and not new.take()
    old.unlock()
    (tmp_path / ".window.lock").touch()
    assert new.take() and not old.tryLock(0)
    new.release()
    assert old.tryLock(0)


@pytest.mark.parametrize("leftover", ["empty", "a folder"])
def test_launches_at_once_over_a_leftover_open_one_window(desktop, player, leftover):
    LEFTOVERS[leftover](player.home / ".window.lock")
    windows = [desktop.start() for _ in range(3)]
    wait_for(lambda: [window.process.poll() for window in windows].count(0) == 2, "two to hand over")
    assert player.run("pontoon", player.pack_file(CARDS))[0] == 0
    next(window for window in windows if window.process.poll() is None).press("t", "s")
    assert_twisted_and_won(player)
