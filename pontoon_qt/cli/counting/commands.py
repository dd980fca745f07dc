"""All that counting adds to the terminal."""

from pontoon_qt.cli.console import Commands
from pontoon_qt.cli.counting import indices, simulate
from pontoon_qt.counting.catalogue import DEFAULT_COUNT
from pontoon_qt.counting.method import Counting
from pontoon_qt.model.sentences import say
from pontoon_qt.options import add_rules_options
from pontoon_qt.training import methods


def add_commands(commands: Commands) -> None:
    methods.read_with(Counting.from_record)
    for name, command, summary in (
        ("indices", indices, say("the counts at which the best move changes")),
        ("simulate", simulate, say("what a count and a bet ramp are worth, by playing millions of rounds")),
    ):
        parser = commands.add_parser(name, help=summary, description=summary)
        add_rules_options(parser)
        parser.add_argument(
            "--count",
            default=DEFAULT_COUNT,
            metavar="NAME|FILE.toml",
            help=say(
                "hi-lo (the default), ko, hi-opt-1, hi-opt-2, omega-2, zen, halves, red-7, ace-five"
                " or a count file"
            ),
        )
        command.add_options(parser)
