"""The speed of advice and of side bets' edges at a full table. Run by name: `pytest tests/benchmarks/test_boxes.py -s`.

Times are CPU times, best of three, and no answer is taken from a cache.
"""

import time
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from pontoon_qt import Game, Pack
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.odds import side_bets
from pontoon_qt.odds.exact import advice
from tests.benchmarks.test_odds import timed
from tests.boxes import random_play
from tests.helpers import rules_of


@pytest.mark.parametrize("name", ["casino-blackjack", "casino-pontoon", "spanish-21"])
def test_advice_with_seven_boxes_takes_at_most_twice_a_lone_boxs(name):
    rules = rules_of(name, packs=6, starting_cash=1_000_000)
    game = Game(rules, seed=1, boxes=Boxes.parse("easy," * 6 + "person"))
    views = (event.view for event in random_play(game, Random(1), 100))
    full = [view.position for view in views if view.position and view.turn.seat == 6]
    pairs = [(position, replace(position, elsewhere=())) for position in full]
    times = [[timed(partial(advice.advise, position), 3)[1] for position in pair] for pair in pairs]
    seven, one = (sum(each) / len(pairs) for each in zip(*times, strict=True))
    print(
        f"\n{name}, {len(pairs)} positions: {seven:.2f} ms against {one:.2f}, ratio {seven / one:.2f} (limit 2)"
    )
    assert seven <= 2 * one


@pytest.mark.parametrize("bet", SideBet)
def test_a_side_bets_edge_takes_under_50_ms(bet):
    rules, pack = rules_of("casino-blackjack", packs=8), Pack.new(8)
    pack.shuffle(1)
    times = []
    for seen in (100, 101, 102):
        side_bets._winning_hands.cache_clear()
        start = time.process_time()
        side_bets.side_bet_edge(bet, rules, pack.cards[:seen])
        times.append(1000 * (time.process_time() - start))
    print(f"\n{bet}, with its table of winning hands: {min(times):.1f} ms (limit 50)")
    assert min(times) < 50
