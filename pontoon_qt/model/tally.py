"""The running score at one table."""

from typing import NamedTuple

from pontoon_qt.model.settlement import Outcome


class Tally(NamedTuple):
    won: int = 0
    lost: int = 0
    pushed: int = 0
    # Wins in a row, or losses if negative. A push leaves a streak as it is.
    streak: int = 0

    @property
    def played(self) -> int:
        return self.won + self.lost + self.pushed

    def after(self, outcome: str) -> "Tally":
        won, lost, pushed, streak = self
        if outcome == Outcome.WIN:
            return Tally(won + 1, lost, pushed, streak + 1 if streak > 0 else 1)
        if outcome == Outcome.LOSE:
            return Tally(won, lost + 1, pushed, streak - 1 if streak < 0 else -1)
        return Tally(won, lost, pushed + 1, streak)
