"""`history`: the finished rounds."""

import argparse
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import replace
from functools import partial
from itertools import zip_longest
from textwrap import wrap

from pontoon_qt.cli.console import Commands, ProgressLine, add_last_option, complain, write_file_text
from pontoon_qt.cli.play.table_words import seat_name
from pontoon_qt.cli.players import player_from
from pontoon_qt.history.csv_rows import local_time
from pontoon_qt.history.export import export
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.played import PlayedHand, PlayedRound
from pontoon_qt.model.rules import RulesError
from pontoon_qt.model.sentences import padded, say, say_as
from pontoon_qt.narration.terms import bonus_name, card_symbols, money, short_title, signed
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.recovery import despite_damage, rescue_now
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.games.catalogue import Games
from pontoon_qt.storage.paths import data_folder

_ROW = "{:>{round}}  {:19}  {}  {:{own}}  {:{house}}  {:{result}} {:>8} {:>10}"
_SEAT_ROW = "{:>{round}}  {:19}  {}  {:20}  {:{seat}} {:>8} {:>10}"
_TITLE_WIDTH, _NAME_WIDTH = 18, 20
_HAND_WIDTHS = {"own": 26, "house": 22, "seat": 32}


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser("history", help=say("print the finished rounds, oldest first"))
    parser.add_argument("--format", choices=("table", "csv", "jsonl"), default="table")
    add_last_option(parser)
    parser.add_argument(
        "--game", metavar="TITLE", help=say('only one game, by name or by title, such as "Casino Blackjack"')
    )
    parser.add_argument(
        "--family", action="store_true", help=say("print the family rounds, and not the others")
    )
    parser.set_defaults(run=_history)


@contextmanager
def opened_history(arguments: argparse.Namespace) -> Iterator[History]:
    """The player's history, for a command that is pointless without it."""
    with closing(Database(player_from(arguments).folder, progress=ProgressLine())) as database:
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
    with opened_history(arguments) as history:
        selection = history.last(
            arguments.last, replace(_of_game(history, arguments.game), family=arguments.family)
        )
        if arguments.format == "table":
            _print_table(history, selection)
        else:
            for piece, _ in export(history, selection, arguments.format):
                write_file_text(piece)


def _of_game(history: History, title_or_name: str | None) -> Selection:
    """A title gives the rounds that were played under it, and a name all of a game's, whatever it was called."""
    if title_or_name not in (None, *despite_damage(history.database, history.titles)):
        # A game's rounds outlive its file.
        if title_or_name in despite_damage(history.database, history.games):
            return Selection(game=title_or_name)
        with suppress(RulesError):
            return Selection(game=Games(data_folder()).load(title_or_name).name)
    return Selection(title=title_or_name)


def _outcome(stored: str) -> str:
    names = {
        "win": say_as("result", "win"),
        "lose": say_as("result", "lose"),
        "push": say_as("result", "push"),
    }
    return names.get(stored, stored)


def _print_table(history: History, selection: Selection) -> None:
    middle = (say("Seat"), say("Hands")) if selection.family else (say("You"), say("Opponent"), say("Result"))
    results = (say("Result"), *map(_outcome, ("win", "lose", "push")))
    template = _SEAT_ROW if selection.family else _ROW
    line = partial(
        template.format, round=max(6, len(say("Round"))), result=max(map(len, results)), **_HAND_WIDTHS
    )
    titles = map(short_title, despite_damage(history.database, history.titles))
    width = max([_TITLE_WIDTH, *map(len, titles)])
    print(line(say("Round"), say("Time"), padded(say("Game"), width), *middle, say("Net"), say("Cash")))
    for rows, _ in history.scan(selection):
        for row in rows:
            played = PlayedRound.of(row.record)
            start = (str(row.id), local_time(row), padded(short_title(row.title), width))
            for seat in played.seats:
                if played.house:
                    middle_lines = [
                        _cards(seat.hands, "own"),
                        _cards([played.house], "house"),
                        [_outcome(row.outcome)],
                    ]
                else:
                    name = padded(seat_name(seat.player.called, seat.banker), _NAME_WIDTH)
                    middle_lines = [[name], _cards(seat.hands, "seat")]
                cash = "" if seat.cash is None else money(seat.cash)
                for cells in zip_longest(*middle_lines, [signed(seat.net)], [cash], fillvalue=""):
                    print(line(*start, *cells).rstrip())
                    start = ("", "", padded("", width))


def _cards(hands: Sequence[PlayedHand], column: str) -> list[str]:
    """Hands that are too wide for their column take a line each, or more."""
    texts, width = [f"{card_symbols(hand.cards)} ({_total(hand)})" for hand in hands], _HAND_WIDTHS[column]
    if len(together := " | ".join(texts)) <= width:
        return [together]
    return [part for text in texts for part in wrap(text, width, subsequent_indent="  ")]


def _total(hand: PlayedHand) -> str:
    if hand.bonus:
        return bonus_name(hand.bonus)
    return say("{total}, rescued", total=hand.total) if hand.rescued else str(hand.total)
