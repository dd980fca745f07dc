"""What counts as a right move. Tutor, replay, Review, the history and practice all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pontoon_qt.analysis.results import Advice
from pontoon_qt.model.cards import Card
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.storage.learning import Miss
from pontoon_qt.training import odds
from pontoon_qt.wording.advice import in_hundred
from pontoon_qt.wording.coach import finer_play


class Grade(StrEnum):
    BEST = "best"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade_of(cost_in_bets: float) -> Grade:
    limits = ((0.001, Grade.BEST), (0.02, Grade.SLIP), (0.1, Grade.MISTAKE))
    return next((grade for limit, grade in limits if cost_in_bets < limit), Grade.BLUNDER)


class Basis(StrEnum):
    """The standards that a right move may meet."""

    EXACT = "exact"
    COUNT = "count"
    CHART = "chart"


def best_basis(seen: Sequence[Card] | None) -> Basis:
    return Basis.EXACT if seen is None else Basis.COUNT


@dataclass(frozen=True)
class Judgement:
    position: Position
    # The cards of earlier rounds since the shuffle, or None if the player was not counting.
    seen: Sequence[Card] | None
    advice: Advice
    chart_move: Move | None
    # Each right move, with the first standard that it meets.
    right: dict[Move, Basis]

    @property
    def miss(self) -> Miss:
        """For My mistakes."""
        return Miss(self.position, self.seen, self.advice.best)

    @property
    def finer_play(self) -> str:
        """Says so, if the chart's move is not the best for these very cards."""
        chart = self.chart_move
        if chart is None or self.right.get(chart) is best_basis(self.seen):
            return ""
        counted = 0 if self.advice.count_dropped else len(self.seen or ())
        return finer_play(self.position, counted, self.advice.best, chart, chart in self.right)

    @property
    def reasons(self) -> str:
        return " ".join(filter(None, (in_hundred(self.advice, self.position.rules), self.finer_play)))

    def cost(self, move: Move) -> float:
        """In bets."""
        return 0.0 if move in self.right else self.advice.cost(move)

    def grade(self, move: Move) -> Grade:
        return grade_of(self.cost(move))


def judge(position: Position, seen: Sequence[Card] | None = None) -> Judgement:
    """A game's first chart takes a while: call this off the GUI thread."""
    advice = odds.advise(position, seen or ())
    chart_move = odds.strategy_chart(position.rules).move_for(position)
    right = {move: best_basis(seen) for move in advice.values if grade_of(advice.cost(move)) is Grade.BEST}
    if chart_move and grade_of(advice.cost(chart_move)) is not Grade.BLUNDER:
        right.setdefault(chart_move, Basis.CHART)
    return Judgement(position, seen, advice, chart_move, right)
