"""Who won, why, and how much."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from decimal import Decimal
from enum import StrEnum

from pontoon_qt.model.bonuses import Bonus, bonus_of
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.house.side_bets import SideStake
from pontoon_qt.model.moves import Move, wins_outright
from pontoon_qt.model.rules import PAYOUTS, Rules
from pontoon_qt.model.seats import Role

_WORST_FIRST = tuple(reversed(Kind))


class Outcome(StrEnum):
    WIN = "win"
    LOSE = "lose"
    PUSH = "push"


class Reason(StrEnum):
    BUST = "bust"
    SURRENDERED = "surrendered"
    DEALER_BUST = "dealer-bust"
    BETTER_HAND = "better-hand"
    TIE = "tie"
    ORIGINAL_BET_ONLY = "original-bet-only"
    RESCUED = "rescued"
    TWENTY_ONE = "twenty-one"
    BONUS = "bonus"
    # A dealer's natural under `each-hand`, where that is not what the hand would otherwise have lost.
    ONE_BET = "one-bet"


@dataclass(frozen=True, slots=True)
class HandResult:
    hand: Hand
    kind: Kind
    stake: int
    outcome: Outcome
    reason: Reason
    net: Decimal
    bonus: Bonus | None = None


@dataclass(frozen=True, slots=True)
class BoxResult:
    role: Role
    bet: int
    moves: tuple[Move, ...]
    hands: tuple[HandResult, ...]
    insurance: Decimal
    side_bets: tuple[SideStake, ...]

    @property
    def net(self) -> Decimal:
        return sum([each.net for each in self.hands] + [each.net for each in self.side_bets], self.insurance)


@dataclass(frozen=True, slots=True)
class Round:
    """A finished round, of your boxes together. It holds enough to play it again."""

    rules: Rules
    shuffled: bool
    cash_before: Decimal | None
    bet: int
    dealt: tuple[Card, ...]
    moves: tuple[Move, ...]
    hands: tuple[HandResult, ...]
    dealer: Hand
    insurance: Decimal
    # One for each seat, where there are several or a side bet.
    boxes: tuple[BoxResult, ...] = field(default=(), repr=False)
    # Whether the table had one box, which `at_box` does not change.
    alone: bool = field(default=True, repr=False, compare=False)

    def at_box(self, seat: int) -> "Round":
        """As if that box had been alone."""
        if not self.boxes:
            return self
        box = self.boxes[seat]
        return replace(
            self, bet=box.bet, moves=box.moves, hands=box.hands, insurance=box.insurance, boxes=(box,)
        )

    @property
    def net(self) -> Decimal:
        side = [each.net for box in self.boxes for each in box.side_bets]
        return sum([result.net for result in self.hands] + side, self.insurance)

    @property
    def cash(self) -> Decimal | None:
        return None if self.cash_before is None else self.cash_before + self.net

    @property
    def outcome(self) -> Outcome:
        """The round as a whole goes by its net."""
        return outcome_of(self.net)


def insurance_stake(bet: int) -> Decimal:
    return Decimal(bet) / 2


def is_broke(cash: Decimal | None, rules: Rules) -> bool:
    return cash is not None and cash < rules.min_bet


def odds_on(winner: Kind, rules: Rules) -> Decimal:
    return PAYOUTS[{Kind.NATURAL: rules.natural_pays, Kind.TRICK: rules.trick_pays}.get(winner, "1:1")]


def outcome_of(net: Decimal) -> Outcome:
    return Outcome.WIN if net > 0 else Outcome.LOSE if net < 0 else Outcome.PUSH


def settle(hand: Hand, dealer: Hand, bet: int, rules: Rules) -> HandResult:
    kind, stake = hand.kind(rules), 2 * bet if hand.doubled else bet

    def result(outcome: Outcome, reason: Reason, stakes_won: Decimal | int) -> HandResult:
        return HandResult(hand, kind, stake, outcome, reason, Decimal(stake) * stakes_won)

    if kind is Kind.BUST:
        return result(Outcome.LOSE, Reason.BUST, -1)
    takes_one_bet = rules.natural_takes == "each-hand" and dealer.kind(rules) is Kind.NATURAL
    if kind is Kind.SURRENDERED:
        if takes_one_bet and not hand.doubled:
            return result(Outcome.LOSE, Reason.ONE_BET, -1)
        return result(Outcome.LOSE, Reason.RESCUED if hand.doubled else Reason.SURRENDERED, Decimal("-0.5"))
    if bonus := bonus_of(hand, rules):
        return replace(result(Outcome.WIN, Reason.BONUS, bonus.pays), bonus=bonus)
    mine, theirs = strength(hand, rules), strength(dealer, rules)
    if wins_outright(hand, rules) and (kind is not Kind.NATURAL or mine == theirs):
        return result(Outcome.WIN, Reason.TWENTY_ONE, odds_on(kind, rules))
    if takes_one_bet and hand.doubled:
        return HandResult(hand, kind, stake, Outcome.LOSE, Reason.ONE_BET, Decimal(-bet))
    if mine > theirs:
        reason = Reason.DEALER_BUST if dealer.kind(rules) is Kind.BUST else Reason.BETTER_HAND
        return result(Outcome.WIN, reason, odds_on(kind, rules))
    if mine < theirs:
        return result(Outcome.LOSE, Reason.BETTER_HAND, -1)
    return (
        result(Outcome.PUSH, Reason.TIE, 0) if rules.ties == "push" else result(Outcome.LOSE, Reason.TIE, -1)
    )


def settle_hands(hands: Sequence[Hand], dealer: Hand, bet: int, rules: Rules) -> tuple[HandResult, ...]:
    first, *others = results = [settle(hand, dealer, bet, rules) for hand in hands]
    raised = bool(others) or first.hand.doubled
    if not (raised and rules.natural_takes == "original" and dealer.kind(rules) is Kind.NATURAL):
        return tuple(results)
    reason = Reason.ORIGINAL_BET_ONLY
    return (
        replace(first, outcome=Outcome.LOSE, reason=reason, net=Decimal(-bet)),
        *(replace(other, outcome=Outcome.PUSH, reason=reason, net=Decimal(0)) for other in others),
    )


def settle_insurance(dealer: Hand, bet: int, rules: Rules) -> Decimal:
    return Decimal(bet) if dealer.kind(rules) is Kind.NATURAL else -insurance_stake(bet)


def strength(hand: Hand, rules: Rules) -> tuple[int, int]:
    kind = hand.kind(rules)
    return _WORST_FIRST.index(kind), hand.total if kind is Kind.TOTAL else 0
