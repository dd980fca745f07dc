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
        if outcome == Outcome.WIN:
            return self._replace(won=self.won + 1, streak=max(self.streak, 0) + 1)
        if outcome == Outcome.LOSE:
            return self._replace(lost=self.lost + 1, streak=min(self.streak, 0) - 1)
        return self._replace(pushed=self.pushed + 1)
