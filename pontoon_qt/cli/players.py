"""`--player`, which may stand before or after any command."""

import argparse
import sys
from collections.abc import Sequence
from contextlib import suppress

from pontoon_qt.cli.console import complain
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import ENGLISH, Voice, say
from pontoon_qt.options import add_player_option
from pontoon_qt.storage.languages import choice_of, translation_for
from pontoon_qt.storage.paths import data_folder
from pontoon_qt.storage.players import Players, Profile


def add_option(parser: argparse.ArgumentParser) -> None:
    add_player_option(
        parser, say("whose tables and history (default: the first player's); play makes a new player")
    )
    for action in parser._actions:
        if action.nargs == argparse.PARSER and isinstance(action.choices, dict):
            for command in {*action.choices.values()}:
                add_option(command)


def voice_for(argv: Sequence[str]) -> Voice:
    """The language of the player who is named, which is wanted before the arguments are parsed, for --help."""
    folder = home = data_folder()
    finder = argparse.ArgumentParser(add_help=False, exit_on_error=False, allow_abbrev=False)
    finder.add_argument("--player")
    with suppress(argparse.ArgumentError, PontoonError):
        if name := finder.parse_known_args(argv)[0].player:
            folder = Players(home).named(name).folder
    translation = translation_for(choice_of(folder), home)
    # Options are read the same way in every language. A point and a space can be typed, and mislead nobody.
    return Voice(translation, thousands="\N{NO-BREAK SPACE}") if translation else ENGLISH


def refuse_stranger(arguments: argparse.Namespace) -> None:
    if "player" in arguments and "makes_player" not in arguments:
        player_from(arguments)


def player_from(arguments: argparse.Namespace) -> Profile:
    return Players(data_folder()).named(getattr(arguments, "player", None))


def player_or_new_from(arguments: argparse.Namespace) -> Profile:
    if "player" not in arguments:
        return player_from(arguments)
    player, is_new = Players(data_folder()).named_or_new(arguments.player)
    # Someone at the keyboard may have mistyped their name.
    if is_new and sys.stdin.isatty():
        complain(say("{name} is a new player.", name=player.name))
    return player
