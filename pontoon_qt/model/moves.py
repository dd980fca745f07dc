"""Moves and when they are legal. Buttons, keys, terminal and coach all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from pontoon_qt.model.cards import Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.rules import DOUBLE_TOTALS, Rules
from pontoon_qt.model.sentences import say, say_as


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
        if value == RESCUE:
            return cls.SURRENDER
        for move, word in PONTOON_WORDS.items():
            if value == word:
                return move
        raise ValueError(f"{value!r} is not a move. The moves are {', '.join(cls)}")

    def word(self, rules: Rules, hand: Hand | None = None) -> str:
        """What this game calls the move, made on `hand` if that is known."""
        pontoon = rules.words == "pontoon"
        match self:
            case Move.HIT:
                return (
                    say_as("move, inside a sentence", "twist")
                    if pontoon
                    else say_as("move, inside a sentence", "hit")
                )
            case Move.STAND:
                return (
                    say_as("move, inside a sentence", "stick")
                    if pontoon
                    else say_as("move, inside a sentence", "stand")
                )
            case Move.DOUBLE:
                return (
                    say_as("move, inside a sentence", "buy")
                    if pontoon
                    else say_as("move, inside a sentence", "double")
                )
            case Move.SPLIT:
                return say_as("move, inside a sentence", "split")
            case Move.SURRENDER:
                return (
                    say_as("move, inside a sentence", "rescue")
                    if means_rescue(rules, hand)
                    else say_as("move, inside a sentence", "surrender")
                )
        return (
            say_as("move, inside a sentence", "insure")
            if self is Move.INSURE
            else say_as("move, inside a sentence", "decline")
        )


# The other names that a move may be given by.
PONTOON_WORDS = {Move.HIT: "twist", Move.STAND: "stick", Move.DOUBLE: "buy"}
RESCUE = "rescue"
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
    # A dealer's natural would push this hand, as it takes only the original bet and that is on another.
    spared: bool = False
    # The cards at the other boxes.
    elsewhere: tuple[Card, ...] = ()

    @property
    def legal_moves(self) -> tuple[Move, ...]:
        moves = INSURANCE_MOVES if self.insurance_offered else HAND_MOVES
        return tuple(move for move in moves if self.why_not(move) is None)

    @property
    def offered_moves(self) -> tuple[Move, ...]:
        return offered(self.legal_moves)

    @property
    def is_open(self) -> bool:
        """Whether there is a move to make. Aces that could be split again, but for room or cash, have none."""
        stuck = may_resplit_aces(self.hand, self.rules) and self.why_not(Move.SPLIT)
        return not (stuck or ends_by_itself(self.hand, self.rules))

    def why_not(self, move: Move) -> str | None:
        """The reason that `move` is illegal, or None."""
        if self.insurance_offered:
            return None if move in INSURANCE_MOVES else say("First insure or decline")
        if may_resplit_aces(self.hand, self.rules) and move not in (Move.SPLIT, *INSURANCE_MOVES):
            return None if move is Move.STAND else say("A split ace gets only one card")
        if may_rescue(self.hand, self.rules) and move not in INSURANCE_MOVES:
            return None if move in (Move.STAND, Move.SURRENDER) else _only_one_card(self.rules)
        match move:
            case Move.HIT:
                return None
            case Move.STAND:
                return why_not_stand(self.hand, self.rules)
            case Move.DOUBLE:
                return self._why_not_double() or self._why_not_stake(move)
            case Move.SPLIT:
                return self._why_not_split() or self._why_not_stake(move)
            case Move.SURRENDER if means_rescue(self.rules):
                return say("You may rescue only a hand whose stake you have doubled")
            case Move.SURRENDER if not self.rules.surrender:
                return say("This game has no surrender")
            case Move.SURRENDER if not self.rules.surrender_against_ace and self.up and self.up.rank == "A":
                return say("You may not surrender against an ace")
            case Move.SURRENDER if self.hand.from_split:
                return say("You may not surrender after a split")
            case Move.SURRENDER:
                late = len(self.hand.cards) > 2
                return say("You may surrender only your first two cards") if late else None
        return say("Insurance is not on offer")

    def _why_not_double(self) -> str | None:
        rules, hand = self.rules, self.hand
        if rules.double_on == "none":
            return (
                say("You may not buy in this game")
                if rules.words == "pontoon"
                else say("You may not double in this game")
            )
        if hand.doubled:
            return (
                say("You may buy only once on a hand")
                if rules.words == "pontoon"
                else say("You may double only once on a hand")
            )
        if len(hand.cards) > rules.double_limit:
            return (
                say("You may not buy with more than {most} cards", most=rules.double_max_cards)
                if rules.words == "pontoon"
                else say("You may not double with more than {most} cards", most=rules.double_max_cards)
            )
        if hand.from_split and not rules.double_after_split:
            return (
                say("You may not buy after a split")
                if rules.words == "pontoon"
                else say("You may not double after a split")
            )
        if rules.double_on != "any" and (hand.soft or hand.total not in DOUBLE_TOTALS[rules.double_on]):
            low, *_, high = DOUBLE_TOTALS[rules.double_on]
            return (
                say("You may buy only on a hard {low} to {high}", low=low, high=high)
                if rules.words == "pontoon"
                else say("You may double only on a hard {low} to {high}", low=low, high=high)
            )
        return None

    def _why_not_split(self) -> str | None:
        cards = self.hand.cards
        if self.rules.max_hands == 1:
            return say("You may not split in this game")
        if len(cards) != 2 or cards[0].points != cards[1].points:
            return say("You may split only two cards of equal points")
        if len(self.other_hands) + 1 >= self.rules.max_hands:
            return say("You may not have more than {most} hands", most=self.rules.max_hands)
        return None

    def _why_not_stake(self, move: Move) -> str | None:
        if self.spare_bets == 0:
            return say("You have too little cash to {move}", move=move.word(self.rules))
        return None


def _only_one_card(rules: Rules) -> str:
    return (
        say("You get only one card when you buy")
        if rules.words == "pontoon"
        else say("You get only one card when you double")
    )


def offered(legal: tuple[Move, ...]) -> tuple[Move, ...]:
    """What may be tried. As in the classic game that includes a low stand, where it can only mean a hit."""
    return (Move.HIT, Move.STAND) if legal == (Move.HIT,) else legal


def why_not_stand(hand: Hand, rules: Rules) -> str | None:
    if hand.total >= rules.min_stand or may_rescue(hand, rules):
        return None
    return (
        say("You need {least} to stick", least=rules.min_stand)
        if rules.words == "pontoon"
        else say("You need {least} to stand", least=rules.min_stand)
    )


def moves_in(rules: Rules) -> tuple[Move, ...]:
    """The moves on a hand that these rules ever allow."""
    barred = {
        Move.DOUBLE: rules.double_on == "none",
        Move.SPLIT: rules.max_hands == 1,
        Move.SURRENDER: not (rules.surrender or has_rescue(rules)),
    }
    return tuple(move for move in HAND_MOVES if not barred.get(move))


def has_rescue(rules: Rules) -> bool:
    return rules.rescue and rules.double_on != "none"


def may_rescue(hand: Hand, rules: Rules) -> bool:
    """Whether this is a doubled hand that may only stand or be rescued."""
    return rules.rescue and hand.doubled and hand.total < 21 and hand.kind(rules) is Kind.TOTAL


def means_rescue(rules: Rules, hand: Hand | None = None) -> bool:
    """Whether a surrender goes by that name: on a doubled hand, or in a game with no other kind."""
    return has_rescue(rules) and (not rules.surrender or (hand is not None and hand.doubled))


def wins_outright(hand: Hand, rules: Rules) -> bool:
    return rules.twenty_one_wins and hand.total == 21


def may_resplit_aces(hand: Hand, rules: Rules) -> bool:
    """Whether this is a split ace that has drawn another, and may only split again or stand."""
    limited = rules.resplit_aces and rules.split_aces == "one-card" and hand.from_split
    return limited and len(hand.cards) == hand.hard_total == 2


def ends_by_itself(hand: Hand, rules: Rules) -> bool:
    """Whether the player has no more say in a hand of two cards or more."""
    return (
        hand.kind(rules) is not Kind.TOTAL
        or (hand.total == 21 and not (hand.soft and rules.five_card_trick))
        or (
            hand.from_split
            and hand.cards[0].rank == "A"
            and rules.split_aces == "one-card"
            and not may_resplit_aces(hand, rules)
        )
        or (hand.doubled and not rules.draw_after_double and not may_rescue(hand, rules))
    )


def deal_order(rules: Rules, seats: Sequence[int] = (0,)) -> tuple[int | None, ...]:
    """Who gets each card of the deal: one of these seats, or the dealer, None."""
    alternate = rules.deal == "alternate"
    order = (*seats, None, *seats, None) if alternate else (*sorted([*seats, *seats]), None, None)
    return order if rules.hole_card else order[:-1]


def offers_insurance(up: Card, rules: Rules) -> bool:
    return rules.insurance and up.rank == "A"


def awaits_dealer(hand: Hand, rules: Rules) -> bool:
    """Whether the dealer must play on against this finished hand."""
    return hand.kind(rules) in (Kind.TOTAL, Kind.TRICK) and not wins_outright(hand, rules)


def dealer_draws(hand: Hand, rules: Rules) -> bool:
    wants_card = hand.total < 17 or (hand.soft and hand.total <= rules.dealer_hits_soft_to)
    return wants_card and hand.kind(rules) is Kind.TOTAL
