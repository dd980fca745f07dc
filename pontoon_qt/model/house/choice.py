"""What the house asks of the box in play, or between rounds of you."""

from pontoon_qt.model.moves import INSURANCE_MOVES, Move, moves_in
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import is_broke


class HouseChoice(Choice):
    @property
    def question(self) -> Question:
        view = self.view
        if view.position:
            return Question.INSURANCE if view.position.insurance_offered else Question.MOVE
        if is_broke(view.cash, view.rules):
            return Question.NEW_TABLE
        return Question.BET if view.rules.stakes else Question.ANOTHER_GAME

    @property
    def moves(self) -> tuple[Move, ...]:
        return INSURANCE_MOVES if self.question is Question.INSURANCE else moves_in(self.view.rules)

    @property
    def amounts(self) -> range:
        return self.bets if self.question is Question.BET else range(0)

    def why_not(self, move: Move) -> str | None:
        position = self.view.position
        return position.why_not(move) if position else say("No round is in play: deal first")
