"""Large histories, made quickly."""

from contextlib import closing
from itertools import count
from pathlib import Path

from pontoon_qt import Game
from pontoon_qt.history.queries import History
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.rows import insert_round, stored_round
from tests.helpers import BUILT_IN, rules_of
from tests.playing import all_rounds, settled_views

ROUNDS_PER_TABLE = 50
_REAL_ROUNDS = 4000


def play_history(home: Path, rounds: int, games: tuple[str, ...] = BUILT_IN) -> None:
    """Add rounds that are all really played, at random, going round `games` a table at a time."""
    rules = [rules_of(name) for name in games]
    with closing(Database(home)) as database, database.transaction() as connection:
        for table_id in count(1):
            chosen = rules[(table_id - 1) % len(rules)]
            game = Game(chosen, seed=table_id, cash=100_000 if chosen.stakes else None)
            for played in settled_views(game, table_id, min(rounds, ROUNDS_PER_TABLE)):
                insert_round(connection, stored_round(played, table_id, games[(table_id - 1) % len(games)]))
                rounds -= 1
            if not rounds:
                return


def fill_history(home: Path, rounds: int) -> None:
    """Fill an empty history with rounds of all four games, repeating a few thousand real ones."""
    play_history(home, min(rounds, _REAL_ROUNDS))
    with closing(Database(home)) as database:
        real = all_rounds(History(database))
        with database.transaction() as connection:
            for number in range(len(real), rounds):
                # Half a minute apart, and all before the real ones.
                when, table_id = real[0].time - 30 * (rounds - number), 1 + number // ROUNDS_PER_TABLE
                insert_round(
                    connection, real[number % len(real)]._replace(id=0, table_id=table_id, time=when)
                )
