import pytest

from pontoon_qt.counting.method import Counting
from pontoon_qt.training import methods


@pytest.fixture(autouse=True)
def counted_rounds_are_read():
    """As the window and the terminal arrange."""
    methods.read_with(Counting.from_record)
