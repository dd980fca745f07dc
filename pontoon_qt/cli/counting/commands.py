"""All that counting adds to the terminal."""

from pontoon_qt.cli.console import Commands
from pontoon_qt.cli.counting import indices, simulate
from pontoon_qt.counting.method import Counting
from pontoon_qt.training import methods


def add_commands(commands: Commands) -> None:
    methods.read_with(Counting.from_record)
    indices.add_commands(commands)
    simulate.add_commands(commands)
