"""What the table view asks of whatever is using it."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from pontoon_qt.gui.table.rules_words import move_tip
from pontoon_qt.gui.table.words import prompt
from pontoon_qt.model.events import View
from pontoon_qt.model.moves import Move, moves_in
from pontoon_qt.model.questions import Question, Wish, question_in
from pontoon_qt.model.tally import Tally


class Option(NamedTuple):
    """One move's button. A low stick has a reason against it, and may still be tried."""

    enabled: bool
    why_not: str | None
    tip: str


class Stakes(NamedTuple):
    """The bets that can be made."""

    amounts: range
    usual: int
    # While this stays the same, so does a bet that has been made up.
    occasion: object
    # Whether the last round's chips are still out, and stand for the usual bet.
    on_show: bool = False


class Offer(NamedTuple):
    """What the player may do just now."""

    prompt: str = ""
    question: Question | None = None
    moves: Mapping[Move, Option] = MappingProxyType({})
    stakes: Stakes | None = None
    # What a card may be bought for.
    prices: range | None = None
    # The words on the button that calls `Mode.deal`, where they are not just "Deal".
    action: str = ""
    hint: bool = False
    new_table: bool = False
    # Outside live play: what is going on, and which way one can step.
    heading: str = ""
    back: bool | None = None
    forward: bool = False


def offer_in(view: View) -> Offer:
    """What a game against the house is waiting for."""
    rules, position, question = view.rules, view.position, question_in(view)
    offer = Offer(prompt(view), question, hint=position is not None)
    if question is Question.BET:
        amounts = range(rules.min_bet, min(rules.max_bet, int(view.cash or 0)) + 1)
        return offer._replace(stakes=Stakes(amounts, view.bet, view, bool(view.hands)))
    if position and question is Question.MOVE:
        offered = position.offered_moves
        moves = {
            move: Option(move in offered, position.why_not(move), move_tip(move, rules))
            for move in moves_in(rules)
        }
        return offer._replace(moves=moves)
    return offer


class Mode:
    """Each mode overrides the requests that it answers."""

    # Whether this is the player's own table, to which Esc goes back, and not a visit to a replay or drill.
    live = True
    # Printed in the felt's corner.
    caption = ""
    pack_name = ""
    # At a family table, the seat nearest the player.
    front = 0

    @property
    def tally(self) -> Tally | None:
        return None

    def enter(self) -> None:
        """Put this mode's view on the felt."""

    def leave(self) -> None:
        """Another mode is taking over."""

    def rest(self) -> None:
        """The cards have stopped moving."""

    def offer(self) -> Offer:
        return Offer()

    def move(self, move: Move) -> None: ...

    def deal(self, bet: int | None) -> None: ...

    def wish(self, wish: Wish) -> None: ...

    def step(self, direction: int) -> None: ...

    def hint(self) -> None: ...
