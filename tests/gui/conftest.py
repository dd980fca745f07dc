import pytest

from tests.gui.desk import Desk


@pytest.fixture
def desk(qtbot, home):
    """The real window, with no animation and no table yet."""
    desk = Desk(qtbot, home)
    yield desk
    desk.clear_away()
