"""What a table is asking, and what Yes and No then mean. Window and terminal both ask here."""

from enum import Enum, StrEnum, auto

from pontoon_qt.model.events import View
from pontoon_qt.model.moves import Move
from pontoon_qt.model.settlement import is_broke


class Wish(StrEnum):
    """What a player can want between rounds. The values are the terminal's commands."""

    DEAL = "deal"
    NEW_TABLE = "new"
    LEAVE = "quit"


class Question(Enum):
    MOVE = auto()
    INSURANCE = auto()
    BET = auto()
    ANOTHER_GAME = auto()
    NEW_TABLE = auto()

    @property
    def is_yes_or_no(self) -> bool:
        """A bet can be agreed to as well, but what is asked for is an amount."""
        return self not in (Question.MOVE, Question.BET)

    def meaning_of(self, yes: bool) -> Move | Wish | None:
        if self is Question.MOVE:
            return None
        if self is Question.INSURANCE:
            return Move.INSURE if yes else Move.DECLINE
        if not yes:
            return Wish.LEAVE
        return Wish.NEW_TABLE if self is Question.NEW_TABLE else Wish.DEAL


def question_in(view: View) -> Question:
    """For a view of a game that is waiting."""
    if view.position:
        return Question.INSURANCE if view.position.insurance_offered else Question.MOVE
    if is_broke(view.cash, view.rules):
        return Question.NEW_TABLE
    return Question.BET if view.rules.stakes else Question.ANOTHER_GAME
