"""Saying what to do when Qt cannot open a window. Nothing here imports Qt."""

import os
import re
import sys
from pathlib import Path

from pontoon_qt.model.sentences import say

_INSTALL = (
    "sudo apt install libegl1 libgl1 libdbus-1-3 libfontconfig1 libglib2.0-0"
    " libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 libxcb-keysyms1 libxcb-shape0"
)


def missing_library(error: BaseException) -> str:
    # In the packaged program, the loader's own words are in the cause.
    said = str(error.__cause__ or error)
    if found := re.search(r"(lib[\w+-]+\.so[.\d]*): (cannot open|file too short|invalid ELF)", said):
        return _or_the_terminal(
            say("A library that the window needs is missing or damaged: {library}", library=found[1]),
            say("On Debian or Ubuntu, run: {command}", command=_INSTALL),
        )
    return _or_the_terminal(say("Qt cannot be loaded: {why}", why=said))


def no_display() -> str | None:
    screens = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    if sys.platform == "linux" and not any(map(os.environ.get, screens)):
        return _or_the_terminal(say("There is no display. Start Pontoon from a desktop, or set DISPLAY."))
    return None


def why_no_window(plugins: Path, qt_says: str) -> str:
    """Qt blames libxcb-cursor whatever is wrong, so ask the loader."""
    import ctypes  # 2 ms that a sound launch need not spend

    plugin = plugins / "platforms" / "libqxcb.so"
    if not plugin.exists() or os.environ.get("QT_QPA_PLATFORM", "xcb") != "xcb":
        return _or_the_terminal(qt_says.strip())
    try:
        ctypes.CDLL(str(plugin))
    except OSError as error:
        return missing_library(error)
    display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY", "")
    return _or_the_terminal(
        say(
            "The display {display} cannot be opened. Start Pontoon from a desktop, or check DISPLAY.",
            display=repr(display),
        )
    )


def _or_the_terminal(*lines: str) -> str:
    return "\n".join([*lines, say("To play without a window, run: pontoon-cli play")])
