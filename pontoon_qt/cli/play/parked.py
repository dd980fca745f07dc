"""What becomes of the table that the terminal already has at a game."""

import sys
from collections.abc import Iterator
from contextlib import suppress

from pontoon_qt.cli.console import complain
from pontoon_qt.cli.play.keyboard import ANSWERS
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import money, short_title
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database.presence import sitting_at
from pontoon_qt.storage.database.tables import TableTaken


def wants_to_continue(table: Table, as_json: bool, options: list[str]) -> bool:
    """Only a person is asked. `options` were given for a new table."""
    if not sys.stdin.isatty() or table.finished or not (table.in_round or table.has_played):
        return False
    stream = sys.stderr if as_json else sys.stdout
    print(*_described(table, options), sep="\n", file=stream)
    while True:
        question = say("Continue it? [Enter or y to continue, n to start afresh, q to quit]")
        print(question, end=" ", file=stream, flush=True)
        line = sys.stdin.readline()
        answer = line.strip().lower() or "y"
        if not line or answer in ("q", "quit"):
            print(end="" if line else "\n", file=stream)
            sys.exit(0)
        if answer in ANSWERS:
            return ANSWERS[answer]


def _described(table: Table, options: list[str]) -> Iterator[str]:
    yield say_count(
        "You have a table at {game}, with {count:,} round played.",
        "You have a table at {game}, with {count:,} rounds played.",
        table.tally.played,
        game=short_title(table.rules.title),
    )
    if table.cash is not None:
        yield say("Your cash there is {cash}.", cash=money(table.cash))
    if table.in_round:
        yield say("A round is in play.")
    if options:
        yield say("Only a new table would use {options}.", options=", ".join(options))


def finish_round_left_at(lobby: Lobby, name: str) -> None:
    """A round that another terminal is still playing is not one that was left."""
    if not (seen := lobby.tables.get(name)):
        return
    with sitting_at(lobby.player.folder, seen.id) as free, suppress(TableTaken):
        # Whoever was there may have moved before going.
        lobby.catch_up()
        if free and (table := lobby.tables.get(name)) and table.id == seen.id and table.play_out():
            complain(
                say(
                    "The round that was left in play at {game} has been played out for you, and is in the history.",
                    game=short_title(table.rules.title),
                )
            )
