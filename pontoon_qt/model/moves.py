"""Moves and when they are legal. Buttons, keys, terminal and coach all ask here."""

from dataclasses import dataclass
from enum import StrEnum

from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.rules import DOUBLE_TOTALS, Rules


class IllegalMove(PontoonError, ValueError):
    """A move or bet that the rules do not allow now. Nothing has changed."""


class Move(StrEnum):
    HIT = "hit"
    STAND = "stand"
    DOUBLE = "double"
    SPLIT = "split"
    SURRENDER = "surrender"
    INSURE = "insure"
    DECLINE = "decline"

    @classmethod
    def _missing_(cls, value: object) -> "Move":
        for move, word in PONTOON_WORDS.items():
            if value == word:
                return move
        raise ValueError(f"{value!r} is not a move. The moves are {', '.join(cls)}")

    def word(self, rules: Rules) -> str:
        """What this game calls the move."""
        return PONTOON_WORDS.get(self, self.value) if rules.words == "pontoon" else self.value


PONTOON_WORDS = {Move.HIT: "twist", Move.STAND: "stick", Move.DOUBLE: "buy"}
INSURANCE_MOVES = (Move.INSURE, Move.DECLINE)
HAND_MOVES = tuple(move for move in Move if move not in INSURANCE_MOVES)


@dataclass(frozen=True, slots=True)
class Position:
    """A decision as the player sees it. It cannot hold a hidden card or the order of the pack."""

    rules: Rules
    hand: Hand
    up: Card | None = None
    other_hands: tuple[Hand, ...] = ()
    # Further bets that the free cash covers; None is any number.
    spare_bets: int | None = None
    insurance_offered: bool = False

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        offered = INSURANCE_MOVES if self.insurance_offered else HAND_MOVES
        return tuple(move for move in offered if self.why_not(move) is None)

    @property
    def offered_moves(self) -> tuple[Move, ...]:
        """What may be tried. As in the classic game that includes a low stand, where it can only mean a hit."""
        legal = self.legal_moves
        return (Move.HIT, Move.STAND) if legal == (Move.HIT,) else legal

    def why_not(self, move: Move) -> str | None:
        """The reason that `move` is illegal, or None."""
        if self.insurance_offered:
            return None if move in INSURANCE_MOVES else "First insure or decline"
        match move:
            case Move.HIT:
                return None
            case Move.STAND:
                low = self.hand.total < self.rules.min_stand
                return f"You need {self.rules.min_stand} to {move.word(self.rules)}" if low else None
            case Move.DOUBLE:
                return self._why_not_double() or self._why_not_stake(move)
            case Move.SPLIT:
                return self._why_not_split() or self._why_not_stake(move)
            case Move.SURRENDER if not self.rules.surrender:
                return "This game has no surrender"
            case Move.SURRENDER:
                late = len(self.hand.cards) > 2 or self.hand.from_split
                return "You may surrender only your first two cards" if late else None
        return "Insurance is not on offer"

    def _why_not_double(self) -> str | None:
        rules, hand, word = self.rules, self.hand, Move.DOUBLE.word(self.rules)
        if rules.double_on == "none":
            return f"You may not {word} in this game"
        if hand.doubled:
            return f"You may {word} only once on a hand"
        if len(hand.cards) > rules.double_max_cards:
            return f"You may not {word} with more than {rules.double_max_cards} cards"
        if hand.from_split and not rules.double_after_split:
            return f"You may not {word} after a split"
        if rules.double_on != "any" and (hand.soft or hand.total not in DOUBLE_TOTALS[rules.double_on]):
            return f"You may {word} only on a hard {rules.double_on.replace('-', ' to ')}"
        return None

    def _why_not_split(self) -> str | None:
        cards = self.hand.cards
        if self.rules.max_hands == 1:
            return "You may not split in this game"
        if len(cards) != 2 or cards[0].points != cards[1].points:
            return "You may split only two cards of equal points"
        if len(self.other_hands) + 1 >= self.rules.max_hands:
            return f"You may not have more than {self.rules.max_hands} hands"
        return None

    def _why_not_stake(self, move: Move) -> str | None:
        return f"You have too little cash to {move.word(self.rules)}" if self.spare_bets == 0 else None


def moves_in(rules: Rules) -> tuple[Move, ...]:
    """The moves on a hand that these rules ever allow."""
    barred = {
        Move.DOUBLE: rules.double_on == "none",
        Move.SPLIT: rules.max_hands == 1,
        Move.SURRENDER: not rules.surrender,
    }
    return tuple(move for move in HAND_MOVES if not barred.get(move))


def ends_by_itself(hand: Hand, rules: Rules) -> bool:
    """Whether the player has no more say in a hand of two cards or more."""
    return (
        hand.kind(rules) is not Kind.TOTAL
        or (hand.total == 21 and not (hand.soft and rules.five_card_trick))
        or (hand.from_split and hand.cards[0].rank == "A" and rules.split_aces == "one-card")
        or (hand.doubled and not rules.draw_after_double)
    )


def dealer_draws(hand: Hand, rules: Rules) -> bool:
    wants_card = hand.total < 17 or (hand.soft and hand.total <= rules.dealer_hits_soft_to)
    return wants_card and hand.kind(rules) is Kind.TOTAL
