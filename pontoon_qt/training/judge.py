"""What counts as a right move. Tutor, replay, Review, the history and practice all ask here."""

from dataclasses import dataclass
from enum import StrEnum

from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import card_symbols
from pontoon_qt.odds import solver
from pontoon_qt.odds.results import Advice
from pontoon_qt.training.advice_words import cost_text, finer_play, in_hundred
from pontoon_qt.training.memory import Miss
from pontoon_qt.training.methods import Method


class Grade(StrEnum):
    BEST = "best"
    SLIP = "slip"
    MISTAKE = "mistake"
    BLUNDER = "blunder"


def grade_of(cost_in_bets: float) -> Grade:
    limits = ((0.001, Grade.BEST), (0.02, Grade.SLIP), (0.1, Grade.MISTAKE))
    return next((grade for limit, grade in limits if cost_in_bets < limit), Grade.BLUNDER)


class Basis(StrEnum):
    """Why a move is right. A method has a basis of its own."""

    EXACT = "exact"
    CHART = "chart"


@dataclass(frozen=True)
class Judgement:
    """The right moves in one position, and what the teacher says of them. A method extends it."""

    position: Position
    advice: Advice
    chart_move: Move | None
    # Each right move, with its basis.
    right: dict[Move, str]
    method: Method | None = None

    @property
    def taught(self) -> Move:
        """The right move that this player could have known."""
        return self.advice.best

    @property
    def miss(self) -> Miss:
        """For My mistakes."""
        return Miss(self.position, self.method.record if self.method else None, self.taught)

    def cost(self, move: Move) -> float:
        """In bets."""
        return 0.0 if move in self.right else self.advice.cost(move)

    def grade(self, move: Move) -> Grade:
        return grade_of(self.cost(move))

    @property
    def lead(self) -> str:
        """For the head of the Coach panel, if the move that is taught is not the best."""
        return ""

    @property
    def finer_play(self) -> str:
        """What the chart says, if that is not the best for these very cards."""
        chart = self.chart_move
        if chart is None or self.right.get(chart, Basis.CHART) != Basis.CHART:
            return ""
        return finer_play(self.position, self.cards_elsewhere, self.advice.best, chart, chart in self.right)

    @property
    def reasons(self) -> str:
        return " ".join(filter(None, (in_hundred(self.advice, self.position.rules), self.finer_play)))

    def why_not(self, move: Move) -> str:
        return cost_text(self.advice, move, self.position.rules)

    def verdict(self, move: Move) -> str:
        """On a move that was made and is judged."""
        word = move.word(self.position.rules, self.position.hand)
        if self.right.get(move) == Basis.CHART:
            return say("You chose to {move}: right by the chart", move=word)
        return {
            Grade.BEST: say("You chose to {move}: the best move", move=word),
            Grade.SLIP: say("You chose to {move}: a slip", move=word),
            Grade.MISTAKE: say("You chose to {move}: a mistake", move=word),
            Grade.BLUNDER: say("You chose to {move}: a blunder", move=word),
        }[self.grade(move)]

    @property
    def cards_elsewhere(self) -> str:
        """Names any cards off the table that the odds allow for."""
        return ""

    @property
    def footnote(self) -> str:
        """For the foot of the Coach panel."""
        if not (count := len(self.position.elsewhere)):
            return ""
        return say("These odds allow for the {count} cards at the other boxes.", count=count)

    @property
    def background(self) -> tuple[str, str] | None:
        """A heading and text, if a practice question cannot be answered from the table alone."""
        cards = self.position.elsewhere
        return (say("Cards at the other boxes"), card_symbols(cards)) if cards else None


def right_moves(advice: Advice, basis: str, chart_move: Move | None) -> dict[Move, str]:
    """The best moves, and the chart's unless it is a blunder."""
    right = {move: basis for move in advice.values if grade_of(advice.cost(move)) is Grade.BEST}
    if chart_move and grade_of(advice.cost(chart_move)) is not Grade.BLUNDER:
        right.setdefault(chart_move, Basis.CHART)
    return right


def judge(position: Position, method: Method | None = None) -> Judgement:
    """A game's first chart takes a while: call this off the GUI thread."""
    if method:
        return method.judge(position)
    advice, chart_move = solver.advise(position), solver.strategy_chart(position.rules).move_for(position)
    return Judgement(position, advice, chart_move, right_moves(advice, Basis.EXACT, chart_move))
