import os
import signal
import sys

import pytest
from hypothesis import HealthCheck, settings

os.environ["QT_QPA_PLATFORM"] = os.environ.get("PONTOON_TEST_PLATFORM", "offscreen")
# No test, and no program that a test starts, may reach a real sound device.
os.environ["PONTOON_AUDIO"] = "null"
if sys.platform == "win32":
    # There, the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))
else:
    # Under nohup or in the background these are ignored, and the programs under test would inherit that.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder that does not exist yet, so that no test touches the player's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PONTOON_HOME", str(folder))
    return folder


@pytest.fixture
def desk(qtbot, home):
    """The real window, with no animation and no table yet."""
    from tests.gui.desk import Desk

    desk = Desk(qtbot, home)
    yield desk
    desk.clear_away()
