"""The game as a screen reader gets it, through AT-SPI."""

import json
import os
import signal
import subprocess
from pathlib import Path

import pytest

from tests.desktop.x11 import lacking, require, wait_for

SYSTEM_PYTHON = "/usr/bin/python3"
CONTROLS = {
    "push button",
    "button",
    "radio button",
    "check box",
    "combo box",
    "spin button",
    "table",
    "menu item",
}


class Reader:
    def __init__(self, process, bus):
        self._process = process
        self.environment = {"DBUS_SESSION_BUS_ADDRESS": bus, "QT_LINUX_ACCESSIBILITY_ALWAYS_ON": "1"}
        self.announced = []

    def look(self):
        print(file=self._process.stdin, flush=True)
        # The bus's own daemons print here too.
        for line in (json.loads(text) for text in self._process.stdout if text.startswith("{")):
            if "window" in line:
                return line["window"]
            self.announced.append(line["announced"])
        raise AssertionError("the screen reader has ended")

    def wait_to_see(self, name):
        return wait_for(
            lambda: (parts := self.look()) and name in [part["name"] for part in parts] and parts, name
        )


@pytest.fixture
def reader(desktop, tmp_path):
    """A session bus of the test's own, with a screen reader on it."""
    require("dbus-run-session", SYSTEM_PYTHON)
    if subprocess.run([SYSTEM_PYTHON, "-c", "import pyatspi"], capture_output=True).returncode:
        lacking("python3-pyatspi")
    script = Path(__file__).with_name("screen_reader.py")
    command = [
        "dbus-run-session",
        "sh",
        "-c",
        'echo "$DBUS_SESSION_BUS_ADDRESS"; exec "$@"',
        "-",
        SYSTEM_PYTHON,
        script,
    ]
    environment = {"PATH": os.defpath, "HOME": str(tmp_path), "DISPLAY": desktop.display}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, env=environment, text=True, start_new_session=True, **pipes) as process:
        try:
            reader = Reader(process, process.stdout.readline().strip())
            reader.look()
            yield reader
        finally:
            os.killpg(process.pid, signal.SIGTERM)


def test_a_round_can_be_played_without_sight(desktop, player, reader):
    window = desktop.launch(player.pack_file("QH 9C 7D 5S KS"), env=reader.environment)
    parts = reader.wait_to_see("Your hand: queen of hearts, seven of diamonds, 17")
    names = [part["name"] for part in parts]
    assert {"Computer: a face-down card, a face-down card", "Stick or twist?", "Stick", "Twist", "Go"} <= set(
        names
    )
    assert [part for part in parts if part["role"] in CONTROLS and not part["name"]] == []
    for hidden in ("nine of clubs", "five of spades"):
        assert hidden not in json.dumps([parts, reader.announced])

    window.press("s")
    parts = reader.wait_to_see("Play another game?")
    assert [part["name"] for part in parts if part["focused"]] == ["Card table"]
    wait_for(
        lambda: reader.look() and "Play another game?" in reader.announced, "the question to be announced"
    )
    assert reader.announced[reader.announced.index("You stick") :] == [
        "You stick",
        "Computer: nine of clubs, five of spades, 14",
        "Computer twists. Computer gets king of spades. 24, bust",
        "You win – Computer is bust. Computer went over 21, with 24",
        "Play another game?",
    ]


def test_a_trophy_is_announced_and_the_room_can_be_read_without_sight(desktop, player, reader):
    # This seed deals a pontoon.
    window = desktop.launch("--rules", "pontoon", "--seed", "45", env=reader.environment)
    news = "New trophies: Pontoon! and 1 more. Be dealt a pontoon or a blackjack"
    wait_for(lambda: reader.look() and news in reader.announced, "the trophy to be announced")
    assert reader.announced[-2:] == ["Play another game?", news]
    window.press("ctrl+t")
    reader.wait_to_see("Century: Win 100 rounds in all. 1 of 100")
    window.press("Right", title="Trophies")
    second = "Hat trick: Win 3 rounds in a row. Best: 1 of 3"
    wait_for(
        lambda: second in [part["name"] for part in reader.look() if part["focused"]], "the focus to move"
    )


def test_a_pack_can_be_counted_down_without_sight(desktop, player, reader):
    window = desktop.launch(player.pack_file("QH 9C 7D 5S KS"), env=reader.environment)
    reader.wait_to_see("Stick or twist?")

    def open_drills():
        window.press("Escape", "alt+l")
        # Not by `press`, which moves the focus first and so may close the menu.
        for key in "end":
            reader.look()
            desktop.xdotool("key", key)
            window.settle()
        reader.look()
        window.settle()
        return desktop.xdotool("search", "--name", "Counting drills$", check=False)

    # On a busy machine the menu can close before its keys arrive.
    wait_for(open_drills, "the drills to open")
    window.find("Counting drills")
    parts = reader.wait_to_see("Your record")
    assert [part for part in parts if part["role"] in CONTROLS and not part["name"]] == []

    window.press("space", title="Counting drills")
    desktop.xdotool("key", "--delay", "40", *["space"] * 48)
    wait_for(lambda: reader.look() and "running count?" in "".join(reader.announced[-1:]), "the question")
    tags = dict.fromkeys(("two", "three", "four", "five", "six"), 1) | {"seven": 0, "eight": 0, "nine": 0}
    tags |= dict.fromkeys(("ten", "jack", "queen", "king", "ace"), -1)
    running = sum(tags[rank] for rank in reader.announced[-49:-1])
    window.press(*["minus"] * (running < 0), str(abs(running)), "Return", title="Counting drills")
    wait_for(lambda: reader.look() and reader.announced[-1].startswith("Right: "), "the verdict")


def test_a_puzzle_can_be_solved_without_sight(desktop, player, reader):
    window = desktop.launch(player.pack_file("QH 9C 7D 5S KS"), env=reader.environment)
    reader.wait_to_see("Stick or twist?")
    window.press("ctrl+d")
    window.find("Challenges")
    window.press("alt+z", title="Challenges")
    parts = reader.wait_to_see("Puzzle 1. Not solved yet")
    assert [part for part in parts if part["role"] in CONTROLS and not part["name"]] == []
    window.press("Return", title="Challenges")
    parts = reader.wait_to_see("Computer: nine of diamonds, king of spades, 19")
    (pack,) = [part for part in parts if part["name"] == "The pack, face up"]
    assert pack["focusable"] and pack["description"].startswith("Next in the pack: three of diamonds, ")
    window.press("t")
    wait_for(lambda: reader.look() and "Puzzle solved. Two stars!" in reader.announced, "the stars")
