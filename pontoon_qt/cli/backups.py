"""`backup` and `restore`."""

import argparse
from functools import partial
from pathlib import Path

from pontoon_qt.cli.console import Commands, ProgressLine
from pontoon_qt.cli.history import opened_history
from pontoon_qt.model.sentences import say
from pontoon_qt.narration import backups as words
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import replace_tables, restore, restore_report
from pontoon_qt.storage.steps import finish


def add_commands(commands: Commands) -> None:
    backing_up = commands.add_parser("backup", help="copy the history, own games and settings to one file")
    backing_up.set_defaults(run=_back_up)
    restoring = commands.add_parser("restore", help="add what a backup or another history holds to this one")
    restoring.add_argument(
        "--replace-tables", action="store_true", help="where both have a table at a game, take the file's"
    )
    restoring.set_defaults(run=_restore)
    for parser in (backing_up, restoring):
        parser.add_argument("file", type=Path, metavar="FILE")


def _back_up(arguments: argparse.Namespace) -> None:
    with opened_history() as history:
        print(words.backed_up(back_up(history.database, arguments.file), arguments.file))


def _restore(arguments: argparse.Namespace) -> None:
    with opened_history() as history:
        merged = finish(restore(history.database, arguments.file), partial(ProgressLine(), words.restoring()))
        print(restore_report(merged))
        if merged.rival_tables and arguments.replace_tables:
            replace_tables(history.database, merged.rival_tables)
            print(say("These tables of the file's have replaced yours:"))
        elif merged.rival_tables:
            print(
                say(
                    "Your own tables are kept, though the file has these. --replace-tables takes them instead:"
                )
            )
        for table in merged.rival_tables:
            print(" ", words.table_line(table))
