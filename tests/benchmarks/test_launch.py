"""The packaged window against an empty one. Run: pytest tests/benchmarks/test_launch.py -s"""

import ctypes
import re
import time
from contextlib import contextmanager
from pathlib import Path
from statistics import median

import pytest

from tests.desktop.x11 import Desktop, Player

PAIRS = 15
PACKAGING = Path(__file__).parents[2] / "resources" / "packaging"
EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QMainWindow

application = QApplication([])
window = QMainWindow()
window.setWindowTitle("Pontoon")
window.resize({WIDTH}, {HEIGHT})
window.show()
application.exec()
"""
SUBSTRUCTURE_NOTIFY_MASK = 1 << 19
MAP_NOTIFY = 19


@contextmanager
def watching(display):
    """A function that returns as soon as the server says that a window is mapped."""
    xlib = ctypes.CDLL("libX11.so.6")
    xlib.XOpenDisplay.restype = ctypes.c_void_p
    connection = ctypes.c_void_p(xlib.XOpenDisplay(display.encode()))
    root = ctypes.c_ulong(xlib.XDefaultRootWindow(connection))
    xlib.XSelectInput(connection, root, ctypes.c_long(SUBSTRUCTURE_NOTIFY_MASK))
    xlib.XSync(connection, False)

    def wait_for_map():
        event = (ctypes.c_int * 48)()
        while event[0] != MAP_NOTIFY:
            xlib.XNextEvent(connection, event)

    try:
        yield wait_for_map
    finally:
        xlib.XCloseDisplay(connection)


def measure(desktop, programs):
    """Milliseconds until the window is mapped; megabytes and processor milliseconds once it is painted."""
    desktop.player.programs = programs
    with watching(desktop.display) as wait_for_map:
        began = time.perf_counter()
        window = desktop.start()
        wait_for_map()
        elapsed = time.perf_counter() - began
    window.settle()
    facts = Path(f"/proc/{window.process.pid}")
    kilobytes = int(re.search(r"VmRSS:\s+(\d+)", (facts / "status").read_text())[1])
    nanoseconds = int((facts / "schedstat").read_text().split()[0])
    window.process.terminate()
    window.process.wait()
    return 1000 * elapsed, kilobytes * 1024 / 1e6, nanoseconds / 1e6


@pytest.mark.timeout(900)
def test_launch(home, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    from freezing import freeze

    pontoon = freeze(tmp_path / "pontoon")
    player = Player(home, tmp_path, pontoon)
    # With no desktop portal to ask, Qt would warn at every launch.
    player.environment["QT_LOGGING_RULES"] = "*.warning=false"
    with Desktop(player) as desktop:
        # This leaves a round in play, so that every launch goes straight to a table with cards on it.
        window = desktop.launch(player.pack_file("5C 9D 6H 10S"))
        geometry = desktop.xdotool("getwindowgeometry", "--shell", window.find())
        window.quit()
        script = tmp_path / "empty_window.py"
        script.write_text(EMPTY_WINDOW.format(**dict(line.split("=") for line in geometry.split())))
        empty = freeze(tmp_path / "empty", script)
        # The first pair only warms the caches.
        pairs = [(measure(desktop, pontoon), measure(desktop, empty)) for _ in range(1 + PAIRS)][1:]
    print(f"\n{'':12}{'Pontoon':>9}{'empty':>9}{'ratio':>7}{'target':>8}")
    for column, (name, target) in enumerate([("launch, ms", 1.6), ("memory, MB", 2.2), ("work, ms", "none")]):
        ours, bare = ([pair[side][column] for pair in pairs] for side in (0, 1))
        ratio = median(mine / theirs for mine, theirs in zip(ours, bare, strict=True))
        print(f"{name:12}{median(ours):9.0f}{median(bare):9.0f}{ratio:7.2f}{target:>8}")
    print(f"folder, MB  {sum(file.lstat().st_size for file in pontoon.rglob('*')) / 1e6:9.0f}{160:24}")
