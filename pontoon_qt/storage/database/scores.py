"""A drill's score, and its row in the history."""

import json
import math
import sqlite3
from collections.abc import Sequence
from dataclasses import astuple, dataclass, replace
from typing import Any

# Which drill, as plain values: `("chart", "soft", "pontoon")`.
ScoreKey = tuple[object, ...]
SCORE_ROW = (
    "SELECT tries, correct, streak, best_streak, timed, seconds, best_seconds FROM scores WHERE drill = ?"
)


@dataclass(frozen=True)
class Score:
    tries: int = 0
    correct: int = 0
    streak: int = 0
    best_streak: int = 0
    # How many of the tries were timed, how long they took in all, and the quickest that was right.
    timed: int = 0
    seconds: float = 0.0
    best_seconds: float | None = None

    @property
    def mean_seconds(self) -> float | None:
        return self.seconds / self.timed if self.timed else None

    def after(self, right: bool, seconds: float | None = None) -> "Score":
        streak = self.streak + 1 if right else 0
        return Score(
            self.tries + 1,
            self.correct + right,
            streak,
            max(self.best_streak, streak),
            self.timed + (seconds is not None),
            self.seconds + (seconds or 0),
            _least(self.best_seconds, seconds if right else None),
        )

    def merged(self, other: "Score") -> "Score":
        """The longer record, with the bests of both. Adding them up would count a restored try twice."""
        return replace(
            other if other.tries > self.tries else self,
            best_streak=max(self.best_streak, other.best_streak),
            best_seconds=_least(self.best_seconds, other.best_seconds),
        )


def score_in(row: Sequence[Any] | None) -> Score:
    """What is damaged counts as nothing."""
    match row:
        case [int(tries), int(correct), int(streak), int(best_streak), *times] if 0 <= correct <= tries:
            score = Score(tries, correct, streak, best_streak)
            match times:
                case [int(timed), seconds, best] if _is_time(seconds) and (best is None or _is_time(best)):
                    return replace(score, timed=timed, seconds=seconds, best_seconds=best)
            return score
    return Score()


def put_score(connection: sqlite3.Connection, key: ScoreKey, score: Score) -> None:
    drill = json.dumps(key)
    stored = score_in(connection.execute(SCORE_ROW, [drill]).fetchone())
    sql = "REPLACE INTO scores VALUES ('score', ?, ?, ?, ?, ?, ?, ?, ?)"
    connection.execute(sql, (drill, *astuple(score.merged(stored))))


def _least(*times: float | None) -> float | None:
    return min((time for time in times if time is not None), default=None)


def _is_time(value: object) -> bool:
    return isinstance(value, int | float) and 0 <= value < math.inf
