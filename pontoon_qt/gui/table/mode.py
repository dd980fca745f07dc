"""What the table view asks of whatever is using it."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from pontoon_qt.gui.table.rulebooks.rulebook import rulebook
from pontoon_qt.model.events import Event
from pontoon_qt.model.house.bets import Bets, may_sit_out
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice, Command, Question
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.terms import move_name

if TYPE_CHECKING:
    from pontoon_qt.play.table import Table


class Option(NamedTuple):
    """One move's button. In classic Pontoon a low stick has a reason against it, and may still be tried."""

    enabled: bool
    why_not: str | None
    tip: str
    name: str


class Stakes(NamedTuple):
    """The bets that can be made."""

    amounts: range
    usual: int
    # While this stays the same, so does a bet that has been made up.
    occasion: object
    # Whether the last round's chips are still out, and stand for the usual bet.
    on_show: bool = False
    # Where there are several circles to bet on.
    full_table: View | None = None
    # Those made before sitting out, which the view no longer shows.
    kept: Bets | None = None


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
    # Whether covered cards can be seen by holding a button.
    peek: bool = False
    new_table: bool = False
    sit_out: bool = False
    # Outside live play: what is going on, and which way one can step.
    heading: str = ""
    back: bool | None = None
    forward: bool = False


def offer_in(choice: Choice, last_bet: int = 0) -> Offer:
    """`last_bet` is for a seat whose bet does not stay on the table between rounds."""
    view, question, rules = choice.view, choice.question, choice.view.rules
    offer = Offer(narrator(rules).prompt(choice), question, hint=view.in_round)
    if view.full_table and not view.in_round:
        stakes = Stakes(choice.amounts, 0, view, full_table=view) if question is Question.BET else None
        return offer._replace(stakes=stakes, sit_out=may_sit_out(view))
    if question is Question.GO_ON:
        deal = (
            say("Deal the last round")
            if view.round_number + 1 == rules.match_rounds
            else say_as("verb", "Deal")
        )
        return offer._replace(question=None, action=say("Standings…") if view.over else deal)
    if question is Question.BET:
        stakes = Stakes(choice.amounts, choice.seat.bet or last_bet, view, view.settled)
        return offer._replace(stakes=stakes, action=say_as("verb", "Bet") if view.in_round else "")
    if question is Question.MOVE:
        offered = choice.offered_moves if view.against_house else choice.legal_moves
        tip = rulebook(rules).move_tip
        hand = view.position.hand if view.position else None
        moves = {
            move: Option(
                move in offered, choice.why_not(move), tip(move, rules), move_name(move, rules, hand)
            )
            for move in choice.moves
        }
        return offer._replace(moves=moves, prices=choice.amounts or None)
    return offer


class Mode:
    """Each mode overrides the requests that it answers."""

    # Whether this is one of the player's ordinary tables, with its cash, its shuffles and its count.
    live = True
    # Printed in the corner of the felt, which then has a gold frame.
    caption = ""
    # The ordinary table, or the challenge, that is being played.
    table: "Table | None" = None
    # Whether its rounds are in Statistics and Review.
    reported = True
    pack_name = ""

    @property
    def is_home(self) -> bool:
        """Whether Esc comes back here, from a visit to a replay or drill."""
        return self.live

    @property
    def tally(self) -> Tally | None:
        return None

    @property
    def round_so_far(self) -> Sequence[Event]:
        """What led to the view at which the felt comes to rest, as those looking may see it."""
        return ()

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

    def place(self, bets: Bets) -> None:
        """Deal at a full table."""

    def sit_out(self) -> None: ...

    def explain(self, bet: SideBet) -> None:
        """Its circle has been chosen."""

    def obey(self, command: Command) -> None: ...

    def step(self, direction: int) -> None: ...

    def hint(self) -> None: ...

    def peek(self, held: bool) -> None: ...
