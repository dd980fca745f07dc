"""What the challenges' stored rounds add up to: each day's result, the streak and the puzzles' stars."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import date, timedelta
from typing import NamedTuple, Self

from pontoon_qt.challenges.puzzles import NUMBERS
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.moves import Move
from pontoon_qt.model.records import UNREADABLE, Record
from pontoon_qt.storage.database.challenges import DAILY, FIRST_TO_FIVE, PUZZLE
from pontoon_qt.storage.database.rows import StoredRound

DAILY_ROUNDS, MATCH_WINS = 10, 5
# The moves of each round.
Line = tuple[tuple[Move, ...], ...]
_LETTERS = {"h": Move.HIT, "s": Move.STAND}


def line_text(line: Line) -> list[str]:
    return ["".join(move[0] for move in moves) for moves in line]


def line_from(texts: Iterable[str]) -> Line:
    return tuple(tuple(_LETTERS[letter] for letter in text) for text in texts)


def stars_for(note: Record) -> int:
    """One for solving a puzzle, and another for doing so with no hint."""
    return 0 if note["wins"] < note["goal"] else 1 if note["hinted"] else 2


class DayResult(NamedTuple):
    rounds: int
    wins: int
    par: int
    # Played after its date, so that it is no part of a streak.
    late: bool
    line: Line

    @classmethod
    def of(cls, note: Record) -> Self:
        return cls(note["round"], note["wins"], note["par"], note["late"], line_from(note["line"]))

    @property
    def finished(self) -> bool:
        return self.rounds >= DAILY_ROUNDS


@dataclass
class Progress:
    days: dict[date, DayResult] = field(default_factory=dict)
    # By the number of each of our puzzles that has been solved.
    stars: dict[int, int] = field(default_factory=dict)
    matches_won: int = 0
    matches_lost: int = 0

    def add(self, row: StoredRound) -> None:
        """Oldest first, for only the first try at a day counts."""
        if not (note := row.marks.at(None).challenge):
            return
        if row.game == DAILY:
            day = date.fromisoformat(note["day"])
            if day not in self.days or note["round"] > self.days[day].rounds:
                self.days[day] = DayResult.of(note)
        elif row.game == FIRST_TO_FIVE:
            self.matches_won += note["wins"] == MATCH_WINS
            self.matches_lost += note["round"] - note["wins"] == MATCH_WINS
        elif note["number"] and (stars := stars_for(note)):
            self.stars[note["number"]] = max(stars, self.stars.get(note["number"], 0))

    @property
    def next_puzzle(self) -> int | None:
        """The first that is not solved."""
        return next((number for number in NUMBERS if number not in self.stars), None)

    def streak(self, today: date) -> int:
        """Days running that were played on their own date. Today's deal may be still to come."""
        kept = {day for day, result in self.days.items() if result.finished and not result.late}
        last, days = today if today in kept else today - timedelta(days=1), 0
        while last - timedelta(days=days) in kept:
            days += 1
        return days


def gather_progress(
    history: History, unsaved: Sequence[StoredRound] = ()
) -> Generator[float, None, Progress]:
    """`unsaved` are the latest rounds, which may reach the history meanwhile."""
    progress = Progress()
    for game in (DAILY, PUZZLE, FIRST_TO_FIVE):
        selection = Selection(game=game)
        waiting = {row.time: row for row in selection.among(unsaved)}
        for rows, done in history.scan(selection):
            for row in rows:
                waiting.pop(row.time, None)
                with suppress(*UNREADABLE):
                    progress.add(row)
            yield done
        for row in waiting.values():
            progress.add(row)
    return progress
