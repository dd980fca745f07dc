"""`backup` and `restore`."""

import argparse
from functools import partial
from pathlib import Path

from pontoon_qt.cli.console import Commands, ProgressLine
from pontoon_qt.cli.history import opened_history
from pontoon_qt.model.sentences import say
from pontoon_qt.narration import backups as words
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.everyone import replace_rival_tables, report, restore_everyone
from pontoon_qt.storage.steps import finish


def add_commands(commands: Commands) -> None:
    backing_up = commands.add_parser(
        "backup", help=say("copy every player's history, own games and settings to one file")
    )
    backing_up.set_defaults(run=_back_up)
    restoring = commands.add_parser(
        "restore", help=say("add what a backup or another history holds to this one")
    )
    restoring.add_argument(
        "--replace-tables",
        action="store_true",
        help=say("where both have a table at a game, take the file's"),
    )
    restoring.set_defaults(run=_restore)
    for parser in (backing_up, restoring):
        parser.add_argument("file", type=Path, metavar="FILE")


def _back_up(arguments: argparse.Namespace) -> None:
    with opened_history(arguments) as history:
        print(words.backed_up(back_up(history.database, arguments.file), arguments.file))


def _restore(arguments: argparse.Namespace) -> None:
    with opened_history(arguments) as history:
        steps = restore_everyone(history.database, arguments.file)
        everyone = finish(steps, partial(ProgressLine(), words.restoring()))
        print(report(everyone))
        rivals = words.rival_tables(everyone)
        if rivals and arguments.replace_tables:
            replace_rival_tables(history.database, everyone)
            print(say("These tables of the file's have replaced yours:"))
        elif rivals:
            print(
                say(
                    "Your own tables are kept, though the file has these. --replace-tables takes them instead:"
                )
            )
        for line in rivals:
            print(" ", line)
