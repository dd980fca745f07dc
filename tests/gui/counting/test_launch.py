import subprocess
import sys

import pytest

from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.storage.settings import Settings, save_settings

LAUNCH = """
import sys
from pathlib import Path
from PySide6.QtWidgets import QApplication
from pontoon_qt.gui.main_window import MainWindow

application = QApplication()
window = MainWindow(Path(sys.argv[1]))
window.show()
window.arrive(window.lobby.all_games()[0])
while not window.lobby.table:
    application.processEvents()
window.remember()
print(*(name for name in list(sys.modules) if "counting" in name))
window.jobs.stop()
"""


@pytest.mark.parametrize("at_table", [False, True])
def test_a_launch_loads_counting_only_for_a_player_who_counts_at_the_table(home, at_table):
    save_settings(home, Settings(sections={"counting": TableChoices(unit=25, at_table=at_table)}))
    loaded = subprocess.check_output([sys.executable, "-c", LAUNCH, home], text=True).split()
    assert bool(loaded) == at_table
    assert '"unit": 25' in (home / "settings.json").read_text()
