"""The simulator plays as Game does, whatever the rules."""

import os
from collections import Counter
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from pontoon_qt import Game, Move, Pack
from pontoon_qt.model.cards import FULL_PACK
from pontoon_qt.odds.exact.chart import strategy_chart
from pontoon_qt.odds.exact.multisets import class_of
from pontoon_qt.odds.playbook import ANY_SIZE, DECISIONS, Index, Playbook
from pontoon_qt.odds.simulation.answers import BET
from pontoon_qt.odds.simulation.lots import Lot
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.runs import simulate
from tests.helpers import rules_of
from tests.odds.simulation.counters import COUNTS, HI_LO, ILLUSTRIOUS_18, play_round, shuffled_rules

CASES = int(os.environ.get("PONTOON_RANDOM_RULES", "12"))


def wild_book(rules, count, random):
    """Indices all over the chart, at counts that come often. Any pair may be split."""
    chart, near = strategy_chart(rules), round(count.matching(0, rules))
    indices = [Index("insurance", None, "A", near, Move.INSURE, Move.DECLINE)]
    for section in chart.sections:
        for row in section.rows:
            for up in chart.columns if rules.dealer_shows else [None]:
                pairs = section.name == "pairs"
                for move in [Move.SPLIT] if pairs else random.sample(DECISIONS, random.choice([0, 0, 1, 3])):
                    at, moves = near + random.randint(-4, 4), random.sample([move, Move.HIT], 2)
                    sizes = ANY_SIZE if pairs else random.choice([ANY_SIZE, range(2, 4), range(3, 5)])
                    indices.append(Index(section.name, row.label, up, at, *moves, sizes))
    return Playbook(chart, indices)


def clumped_pack(rules, random):
    """Often with runs of equal cards, which bring long hands and many splits."""
    cards = list(FULL_PACK * rules.packs)
    random.shuffle(cards)
    if random.random() < 0.5:
        for start in range(0, len(cards), 26):
            places = random.sample(range(10), 10)
            run = cards[start : start + 26]
            cards[start : start + 26] = sorted(
                run, key=lambda card: places[card.points - 1] + 2 * random.random()
            )
    return Pack(cards)


class GivenShoes:
    """A card that is put back comes next, so each shoe is played in the order given."""

    def __init__(self, shoes):
        self.width, self.shoes, self.taken = len(shoes), shoes, np.zeros(len(shoes), int)

    def deal(self, shoes):
        cards = [self.shoes[shoe][self.taken[shoe] % len(self.shoes[shoe])] for shoe in shoes]
        self.taken[shoes] += 1
        return np.array(cards, np.uint8)

    def put_back(self, shoes, _cards):
        self.taken[shoes] -= 1


def assert_same_rounds(book, count, random, rounds):
    rules, machine, shoes, expected = book.chart.rules, Machine(book, count), [], Counter()
    counts = machine.tallies.counts
    while expected.total() < rounds:
        game, shoe = Game(rules, clumped_pack(rules, random), seed=0), []
        while not (played := play_round(game, book, count))[1].shuffled:
            before, done, cards = played
            shoe += [class_of(card.rank, rules) for card in cards]
            place = min(max(before, counts[0]), counts[-1]) - counts[0]
            expected[len(shoes), place, done.net * BET / done.bet] += 1
        shoes.append(shoe)
    found = Counter()
    for handful in Lot(machine, GivenShoes(shoes)).rounds():
        found.update(zip(*(each.tolist() for each in handful), strict=True))
    assert found == expected


@pytest.mark.parametrize("seed", range(CASES))
def test_the_same_shoes_give_the_same_rounds_under_random_rules(seed):
    random = Random(seed)
    rules, count = shuffled_rules(random), COUNTS[seed % len(COUNTS)]
    assert_same_rounds(wild_book(rules, count, random), count, random, 400)


@pytest.mark.parametrize("name", ["vegas-blackjack", "european-blackjack", "ace-jack", "casino-pontoon"])
def test_the_same_shoes_give_the_same_rounds_in_the_built_in_games(name):
    random, rules = Random(name), rules_of(name, starting_cash=10**9)
    assert_same_rounds(wild_book(rules, HI_LO, random), HI_LO, random, 300)


@pytest.mark.parametrize("seed", range(CASES // 4))
def test_its_own_shoes_give_what_games_do(seed):
    random = Random(f"own {seed}")
    rules, count = shuffled_rules(random), COUNTS[seed % 3]
    book, game = Playbook(strategy_chart(rules), ILLUSTRIOUS_18), Game(rules, seed=seed)
    nets = [float(done.net / done.bet) for _, done, _ in (play_round(game, book, count) for _ in range(2500))]
    *_, totals = simulate(book, count, 300_000, seed)
    for sums, values in ((totals.net, nets), (totals.squares, [net**2 for net in nets])):
        error = stdev(values) * (1 / len(values) + 1 / totals.rounds.sum()) ** 0.5
        assert sums.sum() / totals.rounds.sum() == pytest.approx(fmean(values), abs=4 * error)
