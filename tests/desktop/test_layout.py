"""The window comes back as it was left, on a real X server with a window manager."""

import signal
from functools import partial
from itertools import product

import numpy
import pytest

from tests.desktop.x11 import wait_for
from tests.helpers import on_request


def felt_box(desktop):
    """The left, top, right and bottom of the green on the screen."""
    blue, green, red = (desktop.screen[..., channel].astype("i2") for channel in range(3))
    felt = (green > red + 25) & (green > blue + 15)
    # The panels have small patches of green too.
    columns, rows = (numpy.flatnonzero(felt.sum(axis) > 150) for axis in (0, 1))
    return columns.size and rows.size and tuple(map(int, (columns[0], rows[0], columns[-1], rows[-1])))


@pytest.mark.parametrize(
    ("size", "panels"),
    [
        *product(["as opened", "maximised"], ["history"]),
        *product(["resized", "full screen"], ["dragged, with the coach"]),
        *on_request(product(["resized", "full screen"], ["history"])),
        *on_request(product(["as opened", "maximised"], ["dragged, with the coach"])),
    ],
)
def test_the_layout_comes_back_as_it_was_left(desktop, player, size, panels):
    manager = desktop.manage_windows()
    window = desktop.launch(player.pack_file("5C 9D 6H 10S 9C 2H 3H 4H 5H"))
    window.press("t", "s", "y")
    first = felt_box(desktop)
    if size == "full screen":
        window.press("F11")
    elif size != "as opened":
        change = (
            ("-e", "0,60,40,1400,850") if size == "resized" else ("-b", "add,maximized_vert,maximized_horz")
        )
        desktop.tool("wmctrl", "-ir", window.find(), *change)
    wait_for(lambda: (felt_box(desktop) == first) == (size == "as opened"), "the new size")
    window.settle()
    if panels != "history":
        window.press("F3")
        _, top, right, _ = felt_box(desktop)
        drag = f"mousemove {right + 3} {top + 200} mousedown 1 sleep 0.1 mousemove {right - 170} {top + 200}"
        desktop.xdotool(*drag.split(), "sleep", 0.1, "mouseup", 1, "mousemove", 300, 400)
        window.settle()
        assert felt_box(desktop)[2] < right - 100
    left = felt_box(desktop)
    window.quit()
    window = desktop.launch()
    assert felt_box(desktop) == left
    window.quit()
    # A desktop that is slow to give the window its size must not change the outcome.
    manager.send_signal(signal.SIGSTOP)
    window = desktop.start()
    window.settle()
    desktop.xdotool("sleep", 0.5)
    manager.send_signal(signal.SIGCONT)
    wait_for(lambda: felt_box(desktop), "the table")
    window.settle()
    assert felt_box(desktop) == left


def test_a_floating_panel_comes_back_in_its_place_and_in_front(desktop, player):
    desktop.manage_windows()
    window = desktop.launch(player.pack_file("5C 9D 6H 10S"))
    _, top, right, _ = felt_box(desktop)
    desktop.xdotool("mousemove", right + 100, top + 8, "click", "--repeat", 2, "--delay", 50, 1)

    def seen():
        panel = window.find("Game history")
        window.settle()
        return desktop.xdotool("getwindowgeometry", panel, check=False).splitlines()[1:], felt_box(desktop)

    left = seen()
    for _ in range(2):
        window.quit()
        window = desktop.launch()
        # The panel is put in its place only after the window's first paint.
        wait_for(lambda: seen() == left, "the panel to be as it was left")


def test_a_maximised_window_that_was_left_in_full_screen_goes_back_to_being_maximised(desktop, player):
    desktop.manage_windows()
    window = desktop.launch(player.pack_file("5C 9D 6H 10S"))
    desktop.tool("wmctrl", "-ir", window.find(), "-b", "add,maximized_vert,maximized_horz")
    window.press("shift")
    maximised = felt_box(desktop)
    window.press("F11")
    window.quit()
    desktop.launch().press("F11")
    assert felt_box(desktop) == maximised


def test_the_guide_and_the_chart_keep_their_title_bars_on_a_screen_that_they_fill(desktop, player):
    player.home.mkdir(parents=True, exist_ok=True)
    (player.home / "settings.json").write_text('{"text_size": 200}')
    desktop.manage_windows()
    window = desktop.launch(player.pack_file("5C 9D 6H 10S"))

    def fits(title):
        found = window.find(title)
        # The position that xdotool gives counts the frame twice, so the pointer is sent to find it.
        said = desktop.xdotool("mousemove", "--window", found, 0, 0, "getmouselocation", "--shell")
        said += "\n" + desktop.xdotool("getwindowgeometry", "--shell", found).replace("Y=", "TWICE=")
        place = {name: int(value) for name, value in (line.split("=") for line in said.split())}
        return 15 < place["Y"] <= len(desktop.screen) - place["HEIGHT"] and place["HEIGHT"] > 900

    for key, title in (("F4", "Strategy chart"), ("shift+F1", "guide")):
        window.press(key)
        wait_for(partial(fits, title), f"the {title} to fit")
        window.press("Escape", title=title)
