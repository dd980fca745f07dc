"""What counts as a right move. Tutor, replay, Review, the history and practice all ask here."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from pontoon_qt.counting.counts import Count, Counting
from pontoon_qt.counting.words import counts_play, finer_than_count
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.odds import solver as odds
from pontoon_qt.odds.playbook import Index
from pontoon_qt.odds.results import Advice
from pontoon_qt.training.advice_words import finer_play, in_hundred
from pontoon_qt.training.memory import Miss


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


def best_basis(counting: Counting | None) -> Basis:
    return Basis.EXACT if counting is None else Basis.COUNT


class CountsPlay(NamedTuple):
    """What a system says in a position: the count, the move, and the indices that led to it."""

    counted_by: Count
    value: int
    move: Move
    indices: list[Index]


@dataclass(frozen=True)
class Judgement:
    position: Position
    counting: Counting | None
    advice: Advice
    chart_move: Move | None
    # Each right move, with the first standard that it meets.
    right: dict[Move, Basis]
    counts_play: CountsPlay | None = None

    @property
    def taught(self) -> Move:
        """The right move that this player could have known: the count's, if they use one."""
        return self.counts_play.move if self.counts_play else self.advice.best

    @property
    def miss(self) -> Miss:
        """For My mistakes."""
        return Miss(self.position, self.counting, self.taught)

    @property
    def by_the_count(self) -> str:
        return counts_play(*self.counts_play, self.position.rules) if self.counts_play else ""

    @property
    def finer_play(self) -> str:
        """What the count says; or, with none, the chart, if that is not the best for these very cards."""
        chart, advice = self.chart_move, self.advice
        if self.counts_play:
            finer = grade_of(advice.cost(self.taught)) is not Grade.BEST
            return " ".join(
                [self.by_the_count, *[finer_than_count(advice.best, self.position.rules)] * finer]
            )
        if chart is None or self.right.get(chart) is best_basis(self.counting):
            return ""
        counted = len(self.counting.seen) if self.counting and not advice.count_dropped else 0
        return finer_play(self.position, counted, advice.best, chart, chart in self.right)

    @property
    def reasons(self) -> str:
        odds = "" if self.counts_play else in_hundred(self.advice, self.position.rules)
        return " ".join(filter(None, (odds, self.finer_play)))

    def cost(self, move: Move) -> float:
        """In bets."""
        return 0.0 if move in self.right else self.advice.cost(move)

    def grade(self, move: Move) -> Grade:
        return grade_of(self.cost(move))


def judge(position: Position, counting: Counting | None = None) -> Judgement:
    """A game's first chart and indices take a while: call this off the GUI thread."""
    rules = position.rules
    advice = odds.advise(position, counting.seen if counting else ())
    chart_move = odds.strategy_chart(rules).move_for(position)
    right = {
        move: best_basis(counting) for move in advice.values if grade_of(advice.cost(move)) is Grade.BEST
    }
    play = None
    if counting and (system := counting.system):
        value = system.count.after(counting.with_table(position), rules.packs)
        move, indices = odds.playbook(rules, system).ruling(position, value)
        play = CountsPlay(system.count, value, move or advice.best, indices)
        right[play.move] = Basis.COUNT
    elif chart_move and grade_of(advice.cost(chart_move)) is not Grade.BLUNDER:
        right.setdefault(chart_move, Basis.CHART)
    return Judgement(position, counting, advice, chart_move, right, play)
