"""`history`: the finished rounds."""

import argparse
from collections.abc import Iterator
from contextlib import closing, contextmanager

from pontoon_qt.cli.console import Commands, ProgressLine, add_last_option, complain, write_file_text
from pontoon_qt.cli.play.table_words import seat_name
from pontoon_qt.history.export import export, local_time
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.history.words import dealer_cards, player_cards, terminal_headings
from pontoon_qt.model.family.records import players_from
from pontoon_qt.model.sentences import padded, say
from pontoon_qt.narration.terms import money, short_title, signed
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.recovery import rescue_now
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.paths import data_folder

_ROW = "{:>6}  {:19}  {:18}  {:26}  {:22}  {:6} {:>8} {:>10}"
_SEAT_ROW = "{:>6}  {:19}  {:18}  {:20}  {:32} {:>8} {:>10}"
_TITLE_WIDTH, _NAME_WIDTH = 18, 20


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("history", help="print the finished rounds, oldest first")
    parser.add_argument("--format", choices=("table", "csv", "jsonl"), default="table")
    add_last_option(parser)
    parser.add_argument("--game", metavar="TITLE", help='only one game, such as "Casino Blackjack"')
    parser.add_argument("--family", action="store_true", help="print the family rounds, and not the others")
    parser.set_defaults(run=_history)


@contextmanager
def opened_history() -> Iterator[History]:
    """The history, for a command that is pointless without it."""
    with closing(Database(data_folder(), progress=ProgressLine())) as database:
        rescue_now(database, ProgressLine())
        history = History(database)
        try:
            if database.problem and not history.last_id():
                raise StorageError(database.problem)
            yield history
        finally:
            rescue_now(database, ProgressLine())
            for notice in dict.fromkeys(database.take_notices()):
                complain(notice)


def _history(arguments: argparse.Namespace) -> None:
    with opened_history() as history:
        selection = history.last(arguments.last, Selection(title=arguments.game, family=arguments.family))
        if arguments.format == "table":
            (_print_family_table if arguments.family else _print_table)(history, selection)
        else:
            for piece, _ in export(history, selection, arguments.format):
                write_file_text(piece)


def _print_table(history: History, selection: Selection) -> None:
    print(_ROW.format(*terminal_headings()))
    for rows, _ in history.scan(selection):
        for row in rows:
            record = row.record
            cash = "" if record["cash"] is None else money(record["cash"])
            title = padded(short_title(row.title), _TITLE_WIDTH)
            hands = (player_cards(record), dealer_cards(record))
            print(
                _ROW.format(
                    row.id, local_time(row), title, *hands, row.outcome, signed(row.net), cash
                ).rstrip()
            )


def _print_family_table(history: History, selection: Selection) -> None:
    print(
        _SEAT_ROW.format(
            say("Round"), say("Time"), say("Game"), say("Seat"), say("Hands"), say("Net"), say("Cash")
        )
    )
    for rows, _ in history.scan(selection):
        for row in rows:
            record = row.record
            players = players_from(record["match"]["players"])
            title = padded(short_title(row.title), _TITLE_WIDTH)
            for number, (player, seat) in enumerate(zip(players, record["seats"], strict=True)):
                start = ("", "", "") if number else (row.id, local_time(row), title)
                name = padded(seat_name(player.name, banking=number == record["banker"]), _NAME_WIDTH)
                amounts = signed(seat["net"]), money(seat["cash"])
                print(_SEAT_ROW.format(*start, name, player_cards(seat), *amounts))
