"""A counter's luck averages 0, over every way in which a round can be dealt from a pack of a few ranks."""

from collections import Counter
from random import Random

import pytest

from pontoon_qt import Game, Move, Pack
from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import System
from pontoon_qt.counting.method import Counting
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.model.cards import FULL_PACK, SUITS, Card
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.judge import judge
from tests.helpers import rules_of
from tests.training.storing import store

BET = 10
HI_LO, KO = (System(built_in_counts()[name], 18) for name in ("hi-lo", "ko"))
UNSPLIT = rules_of("casino-blackjack", max_hands=1, surrender=False)
EUROPEAN = rules_of("european-blackjack", max_hands=1, surrender=True, natural_takes="original")
LEFT = {"A": 4, "7": 9, "K": 13}


def as_taught(judgement):
    return judgement.taught


def erratically(judgement):
    position = judgement.position
    source = Random(str([card.rank for card in (*position.hand.cards, position.up)]))
    return source.choice([judgement.taught, *position.legal_moves])


def splitting_once(judgement):
    position = judgement.position
    first = Move.SPLIT in position.legal_moves and not position.other_hands
    return Move.SPLIT if first else judgement.taught


def every_round(rules, left, counting, choose, cash, top=(), chance=1.0):
    """With its chance. The cards to come are chosen one by one, for as long as the round wants more."""
    stacked = [Card(rank, SUITS[place % 4]) for place, rank in enumerate(top)]
    game = Game(rules, Pack.new(rules.packs, stacked), seed=0, cash=cash)
    game.deal(BET)
    while (position := game.view.position) and len(game.pack.dealt) <= len(top):
        game.play(choose(judge(position, counting)))
    if game.view.result and len(game.view.result.dealt) <= len(top):
        yield game.view, chance
        return
    unseen = Counter(left) - Counter(top)
    for rank, number in unseen.items():
        share = number / unseen.total()
        yield from every_round(rules, left, counting, choose, cash, (*top, rank), chance * share)


def averages(lobby, rules, left, system, choose, cash=1000):
    """Of luck, of mistakes, and of what is expected beyond the exact edge, in bets."""
    gone = Counter(card.rank for card in FULL_PACK * rules.packs) - Counter(left)
    counting = Counting([Card(rank, SUITS[0]) for rank in gone.elements()], system)
    rounds, chances = zip(*every_round(rules, left, counting, choose, cash), strict=True)
    store(lobby, rounds, counting.record)
    reviews = [review for found, _ in Grader(History(lobby.database)).reviews(EVERYTHING) for review in found]
    assert sum(chances) == pytest.approx(1)
    parts = [(each.luck, each.mistakes, each.expected - BET * each.edge) for each in reviews]
    return [sum(p * x for p, x in zip(chances, part, strict=True)) / BET for part in zip(*parts, strict=True)]


@pytest.mark.parametrize(
    ("rules", "system", "choose", "cash"),
    [
        (UNSPLIT, HI_LO, as_taught, 1000),
        (UNSPLIT, KO, erratically, 1000),
        (UNSPLIT, None, erratically, 1000),
        (UNSPLIT, None, as_taught, BET),
        (EUROPEAN, System(HI_LO.count, 0), erratically, 1000),
    ],
    ids=["a count", "mistakes", "perfect memory's mistakes", "no cash to double", "no hole card"],
)
def test_luck_averages_nothing(start, rules, system, choose, cash):
    # No hand doubles against a seven, so there the cash would not matter.
    left = {"A": 4, "6": 9, "K": 13} if cash == BET else LEFT
    luck, mistakes, beyond_edge = averages(start(), rules, left, system, choose, cash)
    assert luck == pytest.approx(0, abs=1e-12)
    assert (mistakes > 0) == (choose is erratically)
    assert abs(beyond_edge) > 0.001


def test_perfect_memory_is_expected_to_gain_by_insuring(start):
    luck, _, beyond_edge = averages(start(), UNSPLIT, LEFT, None, as_taught)
    # An ace shows, and then 13 of the other 25 cards are tens: insurance pays whatever the hand holds.
    assert (luck, beyond_edge) == pytest.approx((0, 4 / 26 * (1.5 * 13 / 25 - 0.5)), abs=1e-12)


@pytest.mark.parametrize("choose", [splitting_once, erratically])
def test_splitting_tens_is_not_lucky_however_often_they_are_split_again(start, choose):
    rules = rules_of("casino-blackjack", max_hands=3, surrender=False)
    luck, mistakes, _ = averages(start(), rules, {"7": 24, "K": 24}, None, choose)
    assert luck == pytest.approx(0, abs=1e-12)
    assert mistakes > 0.05
