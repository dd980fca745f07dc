"""A refusal to start is a line on standard error and, where nobody would see that, a box."""

import os
import signal
import subprocess
import sys

import pytest

from pontoon_qt.gui.startup.window_lock import WindowLock
from tests.desktop.x11 import PATIENCE_SECONDS, Window

FAULTY_WINDOW = """
from pontoon_qt.gui.startup import front, launch
front.MainWindow.action = lambda *_: 1 / 0
launch.BOX_SECONDS = 1
launch.main([])
"""


def dismissed(window):
    window.press("Return")
    errors = window.process.communicate(timeout=PATIENCE_SECONDS)[1].decode()
    assert window.process.returncode == 2
    return errors


@pytest.mark.parametrize(
    ("arguments", "cause"), [("--seed x", "'x' is not a whole number"), ("--set surender=true", "surrender")]
)
def test_bad_arguments_get_a_box(desktop, arguments, cause):
    (line,) = dismissed(desktop.start(*arguments.split(), stderr=subprocess.PIPE)).splitlines()
    assert line.startswith("pontoon: ") and line.count("pontoon: ") == 1 and cause in line


def test_a_window_that_does_not_answer_gets_a_box(desktop):
    first = desktop.launch()
    for window in desktop.xdotool("search", "--onlyvisible", "--name", "Pontoon$").split():
        desktop.xdotool("set_window", "--name", "Stopped", window)
    first.process.send_signal(signal.SIGSTOP)
    assert "already open" in dismissed(desktop.start(stderr=subprocess.PIPE))


def test_a_crash_while_starting_is_logged_and_its_box_closes_by_itself(desktop, player):
    environment = os.environ | player.environment | {"QT_QPA_PLATFORM": "xcb"}
    with subprocess.Popen(
        [sys.executable, "-c", FAULTY_WINDOW], env=environment, stderr=subprocess.PIPE
    ) as run:
        try:
            Window(desktop, run).find()
            lock = WindowLock(player.home)
            assert lock.take()
            lock.release()
            assert b"ZeroDivisionError" in run.communicate(timeout=PATIENCE_SECONDS)[1]
        finally:
            run.kill()
    log = player.home / "pontoon.log"
    assert run.returncode == 2 and "Traceback" in log.read_text()
    log.unlink()


@pytest.fixture
def zenity(player):
    """A stand-in on the player's PATH. Gives the file in which it writes its arguments."""
    program = player.folder / "zenity"
    program.write_text('#!/bin/sh\necho "$@" > "$0.said"\n')
    program.chmod(0o755)
    return program.with_suffix(".said")


@pytest.mark.usefixtures("desktop")
@pytest.mark.parametrize("library", ["libEGL.so.1", "libxcb-randr.so.0"], ids=["for Qt", "for its X plugin"])
@pytest.mark.parametrize("arguments", ["", "--bogus"])
def test_without_qt_another_program_shows_the_box(player, zenity, tmp_path, library, arguments):
    (tmp_path / library).touch()
    status, _, errors = player.run("pontoon", *arguments.split(), env={"LD_LIBRARY_PATH": str(tmp_path)})
    assert status == 2 and (arguments or library) in errors
    assert zenity.read_text().endswith(f"--text={errors.removeprefix('pontoon: ')}")


@pytest.mark.usefixtures("desktop")
def test_a_terminal_gets_no_box(player, zenity, tmp_path):
    (tmp_path / "libEGL.so.1").touch()
    screen, terminal = os.openpty()
    with player.start("pontoon", env={"LD_LIBRARY_PATH": str(tmp_path)}, stderr=terminal) as process:
        assert process.wait(PATIENCE_SECONDS) == 2
    assert b"libEGL" in os.read(screen, 4096) and not zenity.exists()
    os.close(screen)
    os.close(terminal)
