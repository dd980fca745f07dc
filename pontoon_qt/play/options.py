"""The command-line options that the window and the console program share."""

import argparse
from typing import NoReturn

from pontoon_qt import __version__
from pontoon_qt.storage.games import Games, NamedGame
from pontoon_qt.storage.paths import data_folder


class Parser(argparse.ArgumentParser):
    """Answers bad input with one line and exit status 2."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see {self.prog} --help)\n")


def new_parser(program: str, description: str) -> Parser:
    parser = Parser(prog=program, description=description)
    parser.add_argument("--version", action="version", version=f"{program} {__version__}")
    return parser


def add_rules_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--rules",
        metavar="NAME|FILE.toml",
        help="pontoon (the default), ace-jack, casino-blackjack, casino-pontoon, your own game or a rules file",
    )
    parser.add_argument(
        "--set",
        action="append",
        default=[],
        metavar="KEY=VALUE",
        help="change one rule, as in --set natural_pays=6:5; may be repeated",
    )


def add_seed_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--seed", type=whole_number, metavar="N", help="the same seed gives the same shuffles"
    )


def whole_number(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a whole number") from None


def game_from(arguments: argparse.Namespace) -> NamedGame:
    return Games(data_folder()).load(arguments.rules, arguments.set)
