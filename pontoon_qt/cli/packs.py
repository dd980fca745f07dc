"""`pack check`, `pack new` and `rules`: commands that print a file."""

import argparse
from pathlib import Path

from pontoon_qt.cli import puzzles
from pontoon_qt.cli.console import Commands, write_file_text
from pontoon_qt.model.pack import first_pack, new_seed
from pontoon_qt.model.rules import MOST_PACKS, Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.options import add_rules_options, add_seed_option, game_from, whole_option
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.packs.text import format_pack
from pontoon_qt.storage.games.rules_text import format_rules


def add_commands(commands: Commands) -> None:
    pack = commands.add_parser("pack", help=say("check or solve a pack file, or print a shuffled pack"))
    actions = pack.add_subparsers(title=say("actions"), metavar="check|new|solve", required=True)
    check = actions.add_parser(
        "check", help=say("print a pack file as Pontoon would write it, or say what is wrong")
    )
    check.add_argument("file", type=Path, metavar="FILE")
    check.set_defaults(run=_check)
    new = actions.add_parser("new", help=say("print a shuffled pack"))
    add_seed_option(new)
    new.set_defaults(run=_new)
    for parser in (check, new):
        add_rules_options(parser)
        parser.add_argument(
            "--packs",
            type=whole_option(1, MOST_PACKS),
            metavar="N",
            help=say("1 to {most_packs}; by default as in the game", most_packs=MOST_PACKS),
        )
    puzzles.add_action(actions)
    rules = commands.add_parser("rules", help=say("print the complete rules as TOML"))
    add_rules_options(rules)
    rules.set_defaults(run=_rules)


def _cards_asked_for(arguments: argparse.Namespace) -> Rules:
    rules = game_from(arguments).rules
    return Rules(packs=arguments.packs or rules.packs, tens=rules.tens)


def _check(arguments: argparse.Namespace) -> None:
    rules = _cards_asked_for(arguments)
    write_file_text(format_pack(read_pack_file(arguments.file, rules.packs, rules.tens)).encode())


def _new(arguments: argparse.Namespace) -> None:
    pack = first_pack(
        _cards_asked_for(arguments), None, new_seed() if arguments.seed is None else arguments.seed
    )
    write_file_text(format_pack(pack).encode())


def _rules(arguments: argparse.Namespace) -> None:
    write_file_text(format_rules(game_from(arguments).rules).encode())
