"""Large histories, made quickly."""

from contextlib import closing
from itertools import count
from pathlib import Path

from pontoon_qt import Game
from pontoon_qt.storage.database import Database
from pontoon_qt.storage.tables import insert_round, stored_round
from tests.helpers import BUILT_IN, rules_of
from tests.playing import random_rounds

ROUNDS_PER_TABLE = 50
_REAL_ROUNDS = 4000


def play_history(home: Path, rounds: int, games: tuple[str, ...] = BUILT_IN) -> None:
    """Add rounds that are all really played, at random, going round `games` a table at a time."""
    rules = [rules_of(name) for name in games]
    with closing(Database(home)) as database, database.transaction() as connection:
        for table_id in count(1):
            chosen = rules[(table_id - 1) % len(rules)]
            game = Game(chosen, seed=table_id, cash=100_000 if chosen.stakes else None)
            for played in random_rounds(game, table_id, min(rounds, ROUNDS_PER_TABLE)):
                insert_round(connection, stored_round(played, table_id))
                rounds -= 1
            if not rounds:
                return


def fill_history(home: Path, rounds: int) -> None:
    """Fill an empty history with rounds of all four games, repeating a few thousand real ones."""
    play_history(home, min(rounds, _REAL_ROUNDS))
    columns = "time, rules_id, title, cash_before, outcome, net, kinds, coached, record, checksum"
    with closing(Database(home)) as database, database.transaction() as connection:
        for done in range(_REAL_ROUNDS, rounds, _REAL_ROUNDS):
            connection.execute(
                f"""INSERT INTO rounds (table_id, {columns})
                SELECT table_id + ?, {columns} FROM rounds ORDER BY id LIMIT ?""",
                (done // ROUNDS_PER_TABLE, min(rounds - done, _REAL_ROUNDS)),
            )
