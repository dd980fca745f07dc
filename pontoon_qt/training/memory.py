"""What review and practice remember: grades, the queue of mistakes, and scores."""

import json
import sqlite3
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.records import (
    UNREADABLE,
    Record,
    position_from_json,
    position_to_json,
    rules_from_json,
    rules_to_json,
)
from pontoon_qt.odds.results import Suiting, suiting
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.recovery import despite_damage
from pontoon_qt.storage.database.schema import grades_checksum
from pontoon_qt.storage.database.scores import SCORE_ROW, Score, ScoreKey, put_score, score_in
from pontoon_qt.training.methods import Method, method_from

RIGHT_ANSWERS_TO_RETIRE = 3
# A missed position comes back after at most this many others; a right answer sends it to the back.
_OTHERS_BEFORE_RETRY = 2
_BACK_OF_QUEUE = "(SELECT coalesce(max(due), 0) + 1 FROM mistakes)"


class Miss(NamedTuple):
    """A position that the player got wrong, with all that judging it again takes."""

    position: Position
    method: Record | None
    best: Move


class StoredReview(NamedTuple):
    round_id: int
    json: str
    errors: Sequence[Miss]


class Mistake(NamedTuple):
    id: int
    position: Position
    method: Method | None
    streak: int


class Learning:
    def __init__(self, database: Database) -> None:
        self._database = database

    def remember(self, reviews: Iterable[StoredReview]) -> None:
        with self._database.transaction() as connection:
            for number, grades, errors in reviews:
                # The round may have been cleared. If it was graded before, its mistakes have been queued.
                if found := connection.execute("SELECT errors FROM rounds WHERE id = ?", [number]).fetchone():
                    connection.execute("UPDATE rounds SET errors = ? WHERE id = ?", (len(errors), number))
                    connection.execute(
                        "REPLACE INTO reviews VALUES (?, ?, ?)", (number, grades, grades_checksum(grades))
                    )
                    for miss in errors if found == (None,) else ():
                        _queue(connection, miss)

    def queue(self, miss: Miss) -> None:
        with self._database.transaction() as connection:
            _queue(connection, miss)

    def mistakes_left(self) -> int:
        return int(self._database.read("SELECT count(*) FROM mistakes")[0][0])

    def next_mistake(self) -> Mistake | None:
        return despite_damage(self._database, self._first_sound_mistake)

    def _first_sound_mistake(self) -> Mistake | None:
        for (number,) in self._database.read("SELECT id FROM mistakes ORDER BY due"):
            sql = "SELECT rules, position, streak FROM mistakes WHERE id = ?"
            try:
                ((rules, text, streak),) = self._database.read(sql, [number])
                position = position_from_json(text, rules_from_json(rules))
                return Mistake(number, position, method_from(json.loads(text)["method"]), int(streak))
            except UNREADABLE:
                self._database.set_row_aside("mistakes", number)
        return None

    def answer_mistake(self, mistake: Mistake, right: bool) -> None:
        with self._database.transaction() as connection:
            if not right:
                _bring_back_soon(connection, mistake.id)
            elif mistake.streak + 1 >= RIGHT_ANSWERS_TO_RETIRE:
                connection.execute("DELETE FROM mistakes WHERE id = ?", [mistake.id])
            else:
                sql = f"UPDATE mistakes SET streak = streak + 1, due = {_BACK_OF_QUEUE} WHERE id = ?"
                connection.execute(sql, [mistake.id])

    def score(self, drill: ScoreKey) -> Score:
        return next(map(score_in, self._database.read(SCORE_ROW, [json.dumps(drill)])), Score())

    def keep_score(self, drill: ScoreKey, score: Score) -> None:
        with self._database.transaction() as connection:
            put_score(connection, drill, score)


def _queue(connection: sqlite3.Connection, miss: Miss) -> None:
    """A repeat restarts its streak."""
    connection.execute(
        f"""INSERT INTO mistakes (position, rules, situation, streak, due) VALUES (?, ?, ?, 0, {_BACK_OF_QUEUE})
        ON CONFLICT (rules, situation) DO UPDATE SET streak = 0, position = excluded.position""",
        _columns(miss),
    )


def _columns(miss: Miss) -> tuple[str, str, str]:
    """Positions that differ only in suits that earn no more are one mistake.

    So is all insurance, and so are a method's positions with one answer.
    """
    position = miss.position
    points = [] if position.insurance_offered else sorted(card.points for card in position.hand.cards)
    situation: list[object] = [
        points,
        position.up and position.up.points,
        position.legal_moves,
        miss.method and miss.best,
    ]
    if points and (suits := suiting(position.hand, position.rules)) not in (None, Suiting.MIXED):
        situation.append(suits)
    return position_to_json(position, miss.method), rules_to_json(position.rules), json.dumps(situation)


def _bring_back_soon(connection: sqlite3.Connection, mistake_id: int) -> None:
    sql = "SELECT due FROM mistakes WHERE id != ? ORDER BY due LIMIT ?"
    others = [due for (due,) in connection.execute(sql, (mistake_id, _OTHERS_BEFORE_RETRY + 1))]
    after = (others[:-1] or others or [0])[-1]
    connection.execute("UPDATE mistakes SET due = due + 1 WHERE due > ?", [after])
    connection.execute("UPDATE mistakes SET streak = 0, due = ? WHERE id = ?", (after + 1, mistake_id))
