"""What the model and the strategy say about each kind of hand. Each question is asked once."""

from collections.abc import Hashable
from dataclasses import replace
from functools import cache

from pontoon_qt.model.bonuses import bonus_of
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move, Position, awaits_dealer, dealer_draws, ends_by_itself, may_rescue
from pontoon_qt.model.settlement import settle, settle_hands, settle_insurance, strength
from pontoon_qt.odds.charts import longest_charted
from pontoon_qt.odds.exact.multisets import class_count
from pontoon_qt.odds.results import BONUS_POINTS, winning_size
from pontoon_qt.odds.simulation.classes import classes
from pontoon_qt.odds.simulation.strategy import Strategy

# Every payout on this bet is whole.
BET = 10
# The levels at which the move changes, and the move below the first of them and from each.
Choice = tuple[tuple[int, ...], tuple[Move, ...]]


class Answers:
    """Hands go by number, and those that play alike share one. Cards go by class, as in `classes`."""

    def __init__(self, strategy: Strategy) -> None:
        self._strategy = strategy
        self.rules = rules = strategy.chart.rules
        self.cards = classes(rules)
        self._without_suits = self.cards[: class_count(rules)]
        self.hands: list[Hand] = []
        self._numbers: dict[Hashable, int] = {}
        self._longest = {doubled: _longest_that_matters(strategy, doubled) for doubled in (False, True)}
        self.drawn, self.doubled, self.halves = cache(self._drawn), cache(self._doubled), cache(self._halves)
        self.in_each_suit = cache(self._in_each_suit)
        self.finished, self.net = cache(self._finished), cache(self._net)
        self.dealer_stops, self.choice = cache(self._dealer_stops), cache(self._choice)
        self.empty, self.dealers_empty = self._number(Hand()), self._number(Hand(dealers=True))
        dealers = (self.dealer_stops(hand, True) for hand in self._grown_from([self.dealers_empty]))
        self._dealers_ends = [self.hands[end] for end in sorted({end for end in dealers if end is not None})]
        singles = [self._number(Hand((card,), from_split=True)) for card in self.cards]
        # All that a hand can be just after a split, and all that it can finish as.
        self.split_hands = sorted({hand for single in singles for hand in self.drawn(single)})
        played = self._grown_from(self.split_hands)
        played += self._grown_from([hand for each in played for hand in self.drawn(self.doubled(each))])
        played += [self.surrendered(each) for each in played if may_rescue(self.hands[each], rules)]
        self.split_ends = sorted(set(map(self.finished, played)))

    def surrendered(self, hand: int) -> int:
        return self._number(replace(self.hands[hand], surrendered=True))

    def is_live(self, hand: int) -> bool:
        return awaits_dealer(self.hands[hand], self.rules)

    def insurance(self, dealer: int) -> int:
        return int(settle_insurance(self.hands[dealer], BET, self.rules))

    def _choice(self, hand: int, up: int | None, others: int, insuring: bool) -> Choice:
        """For a hand with this many `others` beside it. One that is not open stands."""
        if others and not _is_pair(self.hands[hand]):
            return self.choice(hand, up, 0, insuring)
        held, shown = self.hands[hand], None if up is None else self.cards[up]
        position = Position(self.rules, held, shown, (held,) * others, insurance_offered=insuring)
        if not (insuring or position.is_open):
            return (), (Move.STAND,)
        levels = self._strategy.changes_at(position)
        moves = [self._strategy.move_for(position, level) for level in (min(levels, default=0) - 1, *levels)]
        # As in Game, a stand that is too low is a hit. So is a hand that the chart lacks: no pack holds it.
        otherwise = Move.STAND if position.why_not(Move.HIT) else Move.HIT
        legal = [move if move and not position.why_not(move) else otherwise for move in moves]
        changes = [place for place in range(len(levels)) if legal[place] != legal[place + 1]]
        return tuple(levels[place] for place in changes), (legal[0], *(legal[place + 1] for place in changes))

    def _drawn(self, hand: int) -> tuple[int, ...]:
        """What each card makes of it. Where no suit can matter, the classes for suits are left off."""
        held = self.hands[hand]
        cards = self.cards if self._may_be_suited(held) else self._without_suits
        return tuple(self._number(held.with_card(card)) for card in cards)

    def _may_be_suited(self, hand: Hand) -> bool:
        """Whether it, or a half of it, may yet be 6-7-8 or 7-7-7."""
        short = len(hand.cards) < 3 and not (hand.dealers or hand.doubled)
        return self.rules.bonuses and short and all(card.points in BONUS_POINTS for card in hand.cards)

    def _doubled(self, hand: int) -> int:
        return self._number(replace(self.hands[hand], doubled=True))

    def _halves(self, pair: int) -> list[int]:
        return [self._number(Hand((card,), from_split=True)) for card in self.hands[pair].cards]

    def _in_each_suit(self, half: int) -> tuple[int, ...]:
        """The halves of a split that differ from this one only in suit, itself among them."""
        rank = self.hands[half].cards[0].rank
        return tuple(self._number(Hand((card,), from_split=True)) for card in self.cards if card.rank == rank)

    def _finished(self, hand: int) -> int:
        """Hands that are paid alike share one number, which keeps the states few."""
        held = self.hands[hand]
        nets = tuple(settle(held, dealer, BET, self.rules).net for dealer in self._dealers_ends)
        return self._numbers.setdefault((held.kind(self.rules), held.doubled, nets), hand)

    def _dealer_stops(self, dealer: int, live: bool) -> int | None:
        """The number shared by all final hands as strong as this, or None if it takes a card."""
        held = self.hands[dealer]
        if len(held.cards) < 2 or (live and dealer_draws(held, self.rules)):
            return None
        return self._numbers.setdefault(strength(held, self.rules), dealer)

    def _net(self, hand: int, dealer: int, place: int, hands: int) -> int:
        """Of the hand at this `place` among so many."""
        return int(settle_hands([self.hands[hand]] * hands, self.hands[dealer], BET, self.rules)[place].net)

    def _grown_from(self, roots: list[int]) -> list[int]:
        found, known = list(dict.fromkeys(roots)), set(roots)
        for hand in found:
            if self.hands[hand].kind(self.rules) is Kind.TOTAL:
                found += [each for each in dict.fromkeys(self.drawn(hand)) if each not in known]
                known.update(self.drawn(hand))
        return found

    def _number(self, hand: Hand) -> int:
        kind, size = hand.kind(self.rules), len(hand.cards)
        split = hand.from_split and (size < 3 or not self.rules.double_after_split)
        key: tuple[Hashable, ...] = (kind, hand.dealers, split, hand.doubled)
        if kind is Kind.TOTAL:
            key += (
                hand.total,
                hand.soft,
                min(size, self._longest[hand.doubled]),
                ends_by_itself(hand, self.rules),
            )
            key += (bonus_of(hand, self.rules), self._beyond_total(hand))
        if key not in self._numbers:
            self._numbers[key] = len(self.hands)
            self.hands.append(hand)
        return self._numbers[key]

    def _beyond_total(self, hand: Hand) -> Hashable:
        """What matters of a short hand's cards."""
        if len(hand.cards) < 2 or _is_pair(hand):
            return hand.cards
        if not self._may_be_suited(hand):
            return None
        first, second = hand.cards
        return first.suit if first.suit == second.suit else "mixed"


def _is_pair(hand: Hand) -> bool:
    return len(hand.cards) == 2 and hand.cards[0].points == hand.cards[1].points


def _longest_that_matters(strategy: Strategy, doubled: bool) -> int:
    """Hands of this many cards or more differ only by their totals."""
    rules = strategy.chart.rules
    columns = 0 if rules.dealer_shows else len(strategy.chart.columns) + 1
    limits = [winning_size(rules), columns, strategy.most_cards]
    if rules.draw_after_double or not doubled:
        limits += [longest_charted(rules), max(rules.double_max_cards, 2) + 1]
    return max(limits)
