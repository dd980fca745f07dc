"""A lock with no live owner never stops the window, and one with an owner is never taken."""

import sys
from contextlib import ExitStack

from pontoon_qt.gui.startup.window_lock import WindowLock
from tests.desktop.test_window import CARDS, assert_twisted_and_won
from tests.desktop.x11 import wait_for
from tests.programs import send, started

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
        for number in range(50):
            (home := tmp_path / str(number)).mkdir()
            for rival in rivals:
                send(rival, home)
            answers = sorted(rival.stdout.readline().strip() for rival in rivals)
            assert answers == ["False", "False", "False", "True"]


def test_a_released_lock_can_be_taken_by_one_that_was_refused(tmp_path):
    first, second = WindowLock(tmp_path), WindowLock(tmp_path)
    assert first.take() and not second.take()
    first.release()
    assert second.take() and not first.take()
    second.release()


def test_launches_at_once_open_one_window(desktop, player):
    windows = [desktop.start() for _ in range(3)]
    wait_for(lambda: [window.process.poll() for window in windows].count(0) == 2, "two to hand over")
    assert player.run("pontoon", player.pack_file(CARDS))[0] == 0
    next(window for window in windows if window.process.poll() is None).press("t", "s")
    assert_twisted_and_won(player)
