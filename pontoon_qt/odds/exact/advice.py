"""The odds of one position, from what the player can see."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from pontoon_qt.model.cards import SUITS, Card
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.rules import Rules, refuse_family
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.odds.exact.dealer import ANY, Dealer, in_play
from pontoon_qt.odds.exact.hands import NATURAL, Hands, hands_holding
from pontoon_qt.odds.exact.multisets import Counts, Floats, class_of, pack_without, pairing_with
from pontoon_qt.odds.exact.splits import split_nets
from pontoon_qt.odds.exact.strategy import BestPlay
from pontoon_qt.odds.exact.suits import SuitCounts, Suits, suits_without
from pontoon_qt.odds.results import (
    TIE,
    Advice,
    ImpossiblePosition,
    Suiting,
    check_counts,
    enough_left,
    rules_that_matter,
    suiting,
)

_DEALER_RESULTS: tuple[int | Kind, ...] = (17, 18, 19, 20, 21, Kind.TRICK, Kind.NATURAL, Kind.BUST)


class _Question(NamedTuple):
    """A position with nothing left in it that cannot change the answer."""

    rules: Rules
    # The unseen cards, the up card and the hand's own.
    pack: Counts
    up: int | None
    cards: tuple[int, ...]
    from_split: bool
    doubled: bool
    spared: bool
    moves: tuple[Move, ...]
    splits: int
    spare_bets: int
    wants_wins: bool
    # Only where they matter: the suits of the hand's two cards, and of the unseen cards with those.
    suits: tuple[tuple[int, ...], SuitCounts] | None


def advise(position: Position, seen: Sequence[Card] = ()) -> Advice:
    """The value of each legal move. `seen` are the cards of earlier rounds that are out of the pack."""
    refuse_family(position.rules)
    _check_hand(position)
    rules, hand, moves = position.rules, position.hand, position.legal_moves
    out = [*(card for other in position.other_hands for card in other.cards), *position.elsewhere]
    on_show = [*hand.cards, *filter(None, [position.up])]
    dropped = bool(seen) and not enough_left((*on_show, *out, *seen), rules)
    out += [] if dropped else seen
    check_counts([*on_show, *out], rules)

    cards = [class_of(card.rank, rules) for card in hand.cards]
    spare_bets = rules.max_hands if position.spare_bets is None else position.spare_bets
    splits = min(rules.max_hands - 1 - len(position.other_hands), spare_bets) if Move.SPLIT in moves else 0
    suits = None
    if (case := suiting(hand, rules)) and (splits or case is not Suiting.MIXED):
        own = tuple(SUITS.index(card.suit) for card in hand.cards)
        suits = own, suits_without([*on_show[2:], *out], rules)
    question = _Question(
        rules=rules_that_matter(rules),
        pack=pack_without((card.rank for card in out), rules),
        up=class_of(position.up.rank, rules) if position.up else None,
        # The order of two unlike ten-point cards matters: the first hand may use up the resplits.
        cards=tuple(cards if splits else sorted(cards)),
        from_split=hand.from_split,
        doubled=hand.doubled,
        spared=position.spared,
        moves=moves,
        splits=splits,
        spare_bets=min(spare_bets, 2 if splits else 1),
        wants_wins=not rules.stakes,
        suits=suits,
    )
    known = _answer(question)
    # Copies, so that no caller can change what is cached.
    wins = None if known.wins is None else dict(known.wins)
    return replace(
        known,
        values=dict(known.values),
        wins=wins,
        dealer=dict(known.dealer),
        count_dropped=dropped,
        hand=hand,
    )


def _check_hand(position: Position) -> None:
    rules, hand = position.rules, position.hand
    if rules.dealer_shows and not position.up:
        raise ImpossiblePosition(say("The dealer shows a card in this game, so the up card is needed"))
    if position.up and not rules.dealer_shows:
        raise ImpossiblePosition(say("The dealer shows no card in this game, so there is no up card"))
    if len(hand.cards) < 2:
        raise ImpossiblePosition(say("A hand has at least two cards"))
    if hand.hard_total > 21:
        raise ImpossiblePosition(
            say("The hand is bust, with {hard_total} points", hard_total=hand.hard_total)
        )
    if not (position.is_open or position.insurance_offered):
        natural = (
            say_as("a hand has ended as", "a pontoon")
            if rules.words == "pontoon"
            else say_as("a hand has ended as", "a blackjack")
        )
        kinds = {
            Kind.NATURAL: natural,
            Kind.TRICK: say_as("a hand has ended as", "a five card trick"),
            Kind.CHARLIE: say_as("a hand has ended as", "a Charlie"),
        }
        if hand.doubled and hand.total < 21 and hand.kind(rules) is Kind.TOTAL:
            raise ImpossiblePosition(
                say("A doubled hand ends with its one card in this game: there is no move to make")
            )
        ending = kinds.get(hand.kind(rules), hand.total)
        raise ImpossiblePosition(
            say("The hand has ended by itself, as {ending}: there is no move to make", ending=ending)
        )


@lru_cache(maxsize=8192)
def _answer(question: _Question) -> Advice:
    rules, cards, moves = question.rules, question.cards, question.moves
    # A pair is among the hands that its split can start, so one table serves every move.
    halves = [(card,) for card in pairing_with(cards[0], len(question.pack))]
    hands = hands_holding(rules, halves if question.splits else [cards])
    dealer = Dealer(rules, question.pack, (question.up,))
    [odds], row = dealer.odds(hands.keys), hands.row_of(cards)
    if Move.INSURE in moves:
        rules = replace(rules, dealer_peeks=False)
    chances = in_play(odds, rules)
    chance = float(chances[row])
    if chance <= TIE * odds[row, ANY]:
        raise ImpossiblePosition(say("With these cards seen, the dealer's peek would have ended the round"))

    finals = np.append(odds[row, 1:], odds[row, ANY] - odds[row, 1:].sum()) / chance
    finals[NATURAL - 1] *= not rules.dealer_peeks
    results = {result: p for result, p in zip(_DEALER_RESULTS, finals.tolist(), strict=True) if p > TIE}
    natural = results.get(Kind.NATURAL, 0.0)
    wins: dict[Move, float] = {}
    if Move.INSURE in moves:
        values = {Move.INSURE: natural - (1 - natural) / 2, Move.DECLINE: 0.0}
    else:
        values, wins = _play(question, hands, dealer, odds)
    safe = float(hands.after_a_card(chances)[row]) / chance
    return Advice(
        values=values,
        wins=wins if question.wants_wins else None,
        bust=1 - safe if 1 - safe > TIE else 0.0,
        dealer=results,
        dealer_natural=natural,
        count_dropped=False,
    )


def _play(
    question: _Question, hands: Hands, dealer: Dealer, odds: Floats
) -> tuple[dict[Move, float], dict[Move, float]]:
    """The value of each move, and its chance of winning if that is wanted."""
    rules, cards, row = question.rules, question.cards, hands.row_of(question.cards)
    strategy = BestPlay(rules, hands, odds, from_split=question.from_split, can_pay=question.spare_bets > 0)
    nets = {move: net[row] for move, net in strategy.nets(question.doubled).items()}
    pair = cards[0], cards[1]
    if question.splits:
        after = BestPlay(rules, hands, odds, from_split=True, can_pay=question.spare_bets > 1)
        [splits] = split_nets([after], dealer, [pair], question.splits)
        nets[Move.SPLIT] = splits.nets[pair]
    if question.suits:
        (first, second), suits = question.suits[0], Suits(question.suits[1])
        nets[Move.HIT] += suits.hit_gain(strategy, pair)[0, first, second]
        if question.splits:
            nets[Move.SPLIT] += suits.split_gain(after, pair[0], splits.draws[pair])[0, first, second]
    wins = strategy.wins(row, question.doubled) if question.wants_wins else {}
    chance, refund = strategy.chance[row], strategy.forfeit[row] * question.spared
    return (
        {move: float((nets[move] + refund) / chance) for move in question.moves},
        {move: max(0.0, float(wins[move] / chance)) for move in question.moves if move in wins},
    )
