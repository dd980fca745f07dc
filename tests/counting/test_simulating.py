"""The simulator plays as Game does, whatever the rules."""

import csv
import os
from collections import Counter
from random import Random
from statistics import fmean, stdev

import numpy as np
import pytest

from pontoon_qt import Game, Move, Pack
from pontoon_qt.counting.index import ANY_SIZE, DECISIONS, Index
from pontoon_qt.counting.playbook import Playbook
from pontoon_qt.counting.simulating import tags_of
from pontoon_qt.model.bonuses import Bonus
from pontoon_qt.model.settlement import Reason
from pontoon_qt.odds.exact.chart import strategy_chart
from pontoon_qt.odds.simulation.answers import BET
from pontoon_qt.odds.simulation.classes import class_of
from pontoon_qt.odds.simulation.groups import ShoeGroup
from pontoon_qt.odds.simulation.machine import Machine
from pontoon_qt.odds.simulation.runs import simulate
from tests.counting.counters import COUNTS, HI_LO, ILLUSTRIOUS_18, play_round, shuffled_rules, spanish_rules
from tests.helpers import DATA, on_request, rules_of
from tests.odds.simulation.test_runs import share

CASES = int(os.environ.get("PONTOON_RANDOM_RULES", "7"))


def wild_book(rules, count, random):
    """Indices all over the chart, at counts that come often. Any pair may be split."""
    chart, near = strategy_chart(rules), round(count.matching(0, rules))
    indices = [Index("insurance", None, "A", near, Move.INSURE, Move.DECLINE)]
    for section in chart.sections:
        for row in section.rows:
            for up in chart.columns if rules.dealer_shows else [None]:
                if section.name == "rescue":
                    moves = random.sample([Move.STAND, Move.SURRENDER], 2)
                    indices.append(Index(section.name, row.label, up, near + random.randint(-4, 4), *moves))
                    continue
                pairs = section.name == "pairs"
                for move in [Move.SPLIT] if pairs else random.sample(DECISIONS, random.choice([0, 0, 1, 3])):
                    at, moves = near + random.randint(-4, 4), random.sample([move, Move.HIT], 2)
                    sizes = ANY_SIZE if pairs else random.choice([ANY_SIZE, range(2, 4), range(3, 5)])
                    indices.append(Index(section.name, row.label, up, at, *moves, sizes))
    return Playbook(chart, indices)


def clumped_pack(rules, random):
    """Often with runs of equal cards, which bring long hands and many splits."""
    cards = list(rules.all_cards)
    random.shuffle(cards)
    if random.random() < 0.5:
        for start in range(0, len(cards), 26):
            places = random.sample(range(10), 10)
            run = cards[start : start + 26]
            cards[start : start + 26] = sorted(
                run, key=lambda card: places[card.points - 1] + 2 * random.random()
            )
    elif rules.bonuses:
        cards.sort(key=lambda card: bonus_order(card, random))
    return Pack(cards)


def bonus_order(card, random):
    """First the 6s, 7s and 8s, roughly by suit, and then the lowest cards."""
    if card.points not in (6, 7, 8):
        return 10 + card.points + 4 * random.random()
    return 5 * (card.points == 7 and random.random() < 0.5) + "SHCD".index(card.suit) + 1.4 * random.random()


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


def assert_same_rounds(book, count, random, rounds, until=frozenset()):
    """Play goes on `until` these bonuses and reasons for a result have come up."""
    rules, machine, shoes, expected = (
        book.chart.rules,
        Machine(book, tags_of(count, book.chart.rules)),
        [],
        Counter(),
    )
    counts, met = machine.tallies.levels, set()
    while expected.total() < rounds or not met >= until:
        game, shoe, own, reasons = Game(rules, clumped_pack(rules, random), seed=0), [], Counter(), set()
        while not (played := play_round(game, book, count))[1].shuffled:
            before, done, cards = played
            reasons |= {hand.bonus or hand.reason for hand in done.hands}
            shoe += [class_of(card, rules) for card in cards]
            place = min(max(before, counts[0]), counts[-1]) - counts[0]
            own[len(shoes), place, done.net * BET / done.bet] += 1
        # Wild play can use up the pack before its last round, and Game then has no count.
        if len(shoe) - len(cards) <= rules.card_count:
            shoes.append(shoe)
            expected += own
            met |= reasons
    found = Counter()
    for handful in ShoeGroup(machine, GivenShoes(shoes)).rounds():
        found.update(zip(*(each.tolist() for each in handful), strict=True))
    assert found == expected


@pytest.mark.parametrize("seed", range(CASES))
def test_the_same_shoes_give_the_same_rounds_under_random_rules(seed):
    random = Random(seed)
    rules, count = shuffled_rules(random), COUNTS[seed % len(COUNTS)]
    assert_same_rounds(wild_book(rules, count, random), count, random, 400)


@pytest.mark.parametrize(
    "name", ["vegas-blackjack", "european-blackjack", "ace-jack", "casino-pontoon", "australian-pontoon"]
)
def test_the_same_shoes_give_the_same_rounds_in_the_built_in_games(name):
    random, rules = Random(name), rules_of(name, starting_cash=10**9)
    assert_same_rounds(wild_book(rules, HI_LO, random), HI_LO, random, 300)


@pytest.mark.parametrize("seed", range(CASES // 3))
def test_the_same_shoes_give_the_same_rounds_under_any_mix_of_the_spanish_keys(seed):
    random = Random(f"spanish {seed}")
    rules, count = spanish_rules(random), COUNTS[seed % len(COUNTS)]
    book = wild_book(rules, count, random) if seed % 3 else Playbook(strategy_chart(rules))
    assert_same_rounds(book, count, random, 400)


@pytest.mark.parametrize("name", ["spanish-21", *on_request(["australian-pontoon"])])
def test_every_bonus_and_a_rescue_are_paid_as_at_the_table(name):
    random, rules = Random(name), rules_of(name, starting_cash=10**9)
    wanted = {*Bonus, Reason.RESCUED, Reason.TWENTY_ONE}
    assert_same_rounds(wild_book(rules, HI_LO, random), HI_LO, random, 600, until=wanted)


@pytest.mark.parametrize("seed", range(max(3, CASES // 4)))
def test_its_own_shoes_give_what_games_do(seed):
    random = Random(f"own {seed}")
    rules, count = shuffled_rules(random), COUNTS[seed % 3]
    book, game = Playbook(strategy_chart(rules), ILLUSTRIOUS_18), Game(rules, seed=seed)
    nets = [float(done.net / done.bet) for _, done, _ in (play_round(game, book, count) for _ in range(2500))]
    *_, totals = simulate(book, tags_of(count, rules), 300_000, seed)
    for sums, values in ((totals.net, nets), (totals.squares, [net**2 for net in nets])):
        error = stdev(values) * (1 / len(values) + 1 / totals.rounds.sum()) ** 0.5
        assert sums.sum() / totals.rounds.sum() == pytest.approx(fmean(values), abs=4 * error)


@pytest.mark.parametrize(("play", "indices"), [("basic", ()), ("illustrious18", ILLUSTRIOUS_18)])
def test_the_reference_figures_by_count(play, indices):
    rules = rules_of("casino-blackjack", surrender=False)
    *_, totals = simulate(Playbook(strategy_chart(rules), indices), tags_of(HI_LO, rules), 5_000_000, 1)
    with (DATA / "reference" / "true_counts.csv").open() as file:
        rows = [row for row in csv.DictReader(file) if row["play"] == play]
    assert len(rows) == 21
    for row in rows:
        at = np.clip(totals.levels, -10, 10) == int(row["true_count"])
        rounds, net, squares = (
            each[:, at].sum(axis=1) for each in (totals.rounds, totals.net, totals.squares)
        )
        for name, (found, error) in {
            "frequency": share(rounds, totals.rounds.sum(axis=1)),
            "ev": share(net, rounds),
        }.items():
            assert found == pytest.approx(float(row[name]), abs=4 * np.hypot(error, float(row[f"{name}_se"])))
        square, error = share(squares, rounds)
        assert square == pytest.approx(float(row["variance"]) + float(row["ev"]) ** 2, abs=4 * error)
