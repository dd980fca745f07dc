"""What becomes of the table that the terminal already has at a game."""

import sys
from contextlib import suppress

from pontoon_qt.cli.console import complain
from pontoon_qt.cli.play import words as terminal
from pontoon_qt.cli.play.keyboard import ANSWERS
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.database.presence import sitting_at
from pontoon_qt.storage.database.tables import TableTaken


def wants_to_continue(table: Table, as_json: bool, options: list[str]) -> bool:
    """Only a person is asked. `options` were given for a new table."""
    if not sys.stdin.isatty() or table.finished or not (table.in_round or table.tally.played):
        return False
    stream = sys.stderr if as_json else sys.stdout
    print(
        *terminal.parked_table(table.rules, table.tally, table.cash, table.in_round, options),
        sep="\n",
        file=stream,
    )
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


def finish_round_left_at(lobby: Lobby, name: str) -> None:
    """A round that another terminal is still playing is not one that was left."""
    if not (seen := lobby.tables.get(name)):
        return
    with sitting_at(lobby.home, seen.id) as free, suppress(TableTaken):
        # Whoever was there may have moved before going.
        lobby.catch_up()
        if free and (table := lobby.tables.get(name)) and table.id == seen.id and table.play_out():
            complain(
                say(
                    "The round that was left in play at {game} has been played out for you, and is in the history.",
                    game=short_title(table.rules.title),
                )
            )
