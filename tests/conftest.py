import gc
import locale
import os
import signal
import sys
from shutil import disk_usage

import pytest
from hypothesis import HealthCheck, settings

from pontoon_qt.gui.startup.lean_qt import import_qt
from pontoon_qt.model.sentences import ENGLISH, speak, voice
from tests.playing import start

__all__ = ["start"]
MEMORY = "/dev/shm"

os.environ["QT_QPA_PLATFORM"] = os.environ.get("PONTOON_TEST_PLATFORM", "offscreen")
# Whatever the developer's own language and locale are.
os.environ |= {"LANGUAGE": "en", "LC_ALL": "C.UTF-8"}
# No test, and no program that a test starts, may reach a real sound device.
os.environ["PONTOON_AUDIO"] = "null"
# The programs that tests start would otherwise compile the package afresh, each time.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False
# Every move is synced to disk, which in memory takes no time. A container's is too small, and runs no programs.
if (
    sys.platform == "linux"
    and os.access(MEMORY, os.W_OK)
    and disk_usage(MEMORY).free > 1e9
    and not os.statvfs(MEMORY).f_flag & os.ST_NOEXEC
):
    os.environ.setdefault("PYTEST_DEBUG_TEMPROOT", MEMORY)
if "PYTEST_XDIST_WORKER" in os.environ:
    # Every core has a worker already, so NumPy's own threads would only spin.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
if sys.platform == "win32":
    # There, the offscreen platform finds no fonts by itself.
    os.environ.setdefault("QT_QPA_FONTDIR", os.path.expandvars(r"%SYSTEMROOT%\Fonts"))
else:
    # Under nohup or in the background these are ignored, and the programs under test would inherit that.
    signal.signal(signal.SIGHUP, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.default_int_handler)
# As a launch does, before pytest-qt can: PySide would read the source of every module that is imported.
import_qt()
# At the usual 700 new objects, a tenth of the time goes in looking for garbage.
gc.set_threshold(50_000, 5, 10)

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers(config):
    """What a worker prints is lost, so `-s` uses none. One more than the cores fills the time that tests wait."""
    return 0 if config.getoption("capture") == "no" else (os.cpu_count() or 1) + 1


def pytest_collection_finish():
    """Or every full collection of garbage would walk through all the tests and their modules."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """A data folder that does not exist yet, so that no test touches the player's own."""
    folder = tmp_path / "home"
    monkeypatch.setenv("PONTOON_HOME", str(folder))
    return folder


@pytest.fixture(autouse=True)
def english():
    yield
    if voice().translation and "pontoon_qt.gui.toolkit.language" in sys.modules:
        sys.modules["pontoon_qt.gui.toolkit.language"].apply_language(None)
    speak(ENGLISH)
    if sys.platform == "linux":
        # Qt turns on the C library's own translations, which would be kept for the tests that follow.
        locale.setlocale(locale.LC_MESSAGES, "C")


@pytest.fixture
def desk(qtbot, home):
    """The real window, with no animation and no table yet."""
    from tests.gui.desk import Desk

    desk = Desk(qtbot, home)
    yield desk
    desk.clear_away()
