import pytest

from tests.desktop.x11 import Desktop, Player


@pytest.fixture
def player(home, tmp_path):
    """Runs the programs in PONTOON_PROGRAMS, or else this environment's. Any crash log fails the test."""
    folder = tmp_path / "elsewhere"
    folder.mkdir()
    yield Player(home, folder)
    log = home / "pontoon.log"
    assert not log.exists(), log.read_text()


@pytest.fixture
def desktop(player):
    """An Xvfb display of the test's own. `desktop.launch(*arguments, env={...})` opens the window on it."""
    with Desktop(player) as desktop:
        yield desktop
