"""The packaged window against an empty one. Run: pytest tests/benchmarks/test_launch.py -s"""

import re
import time
from pathlib import Path
from statistics import median

import numpy
import pytest

from tests.desktop.x11 import Desktop, Player, wait_for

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
LIMITS = {"launch, ms": 2.2, "memory, MB": 1.8}
FOLDER_LIMIT_MB = 170


def measure(desktop, programs, painted=None):
    """Milliseconds until the screen is as `painted`, megabytes in use by then, and the screen."""
    desktop.player.programs = programs
    # Few enough pixels that looking does not slow the launch, and enough to meet every card and word.
    screen = desktop.screen[::5, ::5].view("u4")
    wait_for(lambda: not (screen & 0xFFFFFF).any(), "the last window to go")
    began = time.perf_counter()
    window = desktop.start()
    while painted is not None and not numpy.array_equal(screen, painted):
        assert time.perf_counter() - began < 20, "the window never looked as it did before"
        time.sleep(0.002)
    elapsed = time.perf_counter() - began
    window.find()
    window.settle()
    kilobytes = int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{window.process.pid}/status").read_text())[1])
    picture = screen.copy()
    window.process.terminate()
    window.process.wait()
    return 1000 * elapsed, kilobytes * 1024 / 1e6, picture


@pytest.mark.timeout(900)
def test_launch(home, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)
    from freezing import freeze

    pontoon = freeze(tmp_path / "pontoon")
    player = Player(home, tmp_path, pontoon)
    # With no desktop portal to ask, Qt would warn at every launch.
    player.environment["QT_LOGGING_RULES"] = "*.warning=false"
    # Each tip shows only once, so no two launches would look the same.
    (home / "settings.json").write_text('{"speed": "instant", "tips": false}')
    with Desktop(player) as desktop:
        # This leaves a round in play, so that every launch goes straight to a table with cards on it.
        window = desktop.launch(player.pack_file("5C 9D 6H 10S"))
        geometry = desktop.xdotool("getwindowgeometry", "--shell", window.find())
        window.quit()
        script = tmp_path / "empty_window.py"
        script.write_text(EMPTY_WINDOW.format(**dict(line.split("=") for line in geometry.split())))
        empty = freeze(tmp_path / "empty", script)
        painted = {programs: measure(desktop, programs)[-1] for programs in (pontoon, empty)}
        pairs = [[measure(desktop, *side) for side in painted.items()] for _ in range(PAIRS)]
    print(f"\n{'':12}{'Pontoon':>9}{'empty':>9}{'ratio':>7}{'limit':>8}")
    ratios = {}
    for column, (name, limit) in enumerate(LIMITS.items()):
        ours, bare = ([pair[side][column] for pair in pairs] for side in (0, 1))
        ratios[name] = median(mine / theirs for mine, theirs in zip(ours, bare, strict=True))
        print(f"{name:12}{median(ours):9.0f}{median(bare):9.0f}{ratios[name]:7.2f}{limit:>8}")
    megabytes = sum(file.lstat().st_size for file in pontoon.rglob("*")) / 1e6
    print(f"folder, MB  {megabytes:9.0f}{FOLDER_LIMIT_MB:24}")
    assert {name: ratio for name, ratio in ratios.items() if ratio > LIMITS[name]} == {}
    assert megabytes <= FOLDER_LIMIT_MB
