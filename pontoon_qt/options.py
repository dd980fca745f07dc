"""The command-line options that the window and the console program share."""

import argparse
import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any, NoReturn

from pontoon_qt import __version__
from pontoon_qt.argparse_words import translate_argparse
from pontoon_qt.model.amounts import AmountError, read_amount
from pontoon_qt.model.rules import Rules, refuse_family
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.storage.games.catalogue import BUILT_IN, Games, NamedGame
from pontoon_qt.storage.paths import data_folder
from pontoon_qt.storage.players import PlayerError, checked_name


class _Formatter(argparse.HelpFormatter):
    def _get_help_string(self, action: argparse.Action) -> str:
        """A translator need not know that argparse takes a % for a field."""
        return (action.help or "").replace("%", "%%")


class Parser(argparse.ArgumentParser):
    """Answers bad input with one line and exit status 2."""

    def __init__(self, **options: Any) -> None:
        super().__init__(formatter_class=_Formatter, **options)
        # Before Python 3.14, argparse takes a value such as -1:0,0:1 for an option.
        self._negative_number_matcher = re.compile(r"-\.?\d")

    def error(self, message: str) -> NoReturn:
        advice = say("{message} (see {program} --help)", message=message, program=self.prog)
        self.exit(2, f"{self.prog}: {advice}\n")


def new_parser(program: str, description: str) -> Parser:
    translate_argparse()
    parser = Parser(prog=program, description=description)
    parser.add_argument(
        "--version",
        action="version",
        version=f"{program} {__version__}",
        help=say("show program's version number and exit"),
    )
    return parser


def add_rules_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        metavar="NAME|FILE.toml",
        help=say(
            "pontoon (the default), {games}, your own game or a rules file", games=", ".join(BUILT_IN[1:])
        ),
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help=say("change one rule, as in --set natural_pays=6:5; may be repeated"),
    )


def add_player_option(parser: argparse.ArgumentParser, description: str) -> None:
    # With a default, a command's would overwrite one that was given before the command.
    parser.add_argument("--player", type=_name, default=argparse.SUPPRESS, metavar="NAME", help=description)


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--seed", type=_seed, metavar="N", help=say("the same seed gives the same shuffles"))


def amount_option(least: str, most: str = "Infinity", places: int | None = None) -> Callable[[str], Decimal]:
    """The `type` of an option that takes an amount."""
    low, high = Decimal(least), Decimal(most)

    def read(text: str) -> Decimal:
        try:
            amount = read_amount(text, places)
        except AmountError as error:
            raise argparse.ArgumentTypeError(str(error)) from None
        if not low <= amount <= high:
            raise argparse.ArgumentTypeError(
                say("{text} is not from {least:,} to {most:,}", text=quoted(text), least=low, most=high)
                if high.is_finite()
                else say("{text} is less than {least:,}", text=quoted(text), least=low)
            )
        return amount

    return read


def whole_option(least: int, most: int | None = None) -> Callable[[str], int]:
    read = amount_option(str(least), "Infinity" if most is None else str(most), places=0)
    return lambda text: int(read(text))


def _name(text: str) -> str:
    try:
        return checked_name(text)
    except PlayerError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _seed(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(say("{text} is not a whole number", text=repr(text[:40]))) from None


def game_from(arguments: argparse.Namespace) -> NamedGame:
    return Games(data_folder()).load(arguments.rules, arguments.set)


def house_rules_from(arguments: argparse.Namespace) -> Rules:
    """For commands that work out odds, which the family game does not have."""
    rules = game_from(arguments).rules
    refuse_family(rules)
    return rules
