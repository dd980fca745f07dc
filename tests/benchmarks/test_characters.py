"""Each computer against `sharp`, two at a table. Run by name: `pytest tests/benchmarks/test_characters.py -s`.

PONTOON_MATCHES is the number of matches for each, 1,000 unless it is set.
"""

import os
from math import sqrt
from statistics import fmean, stdev

import pytest

from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.play.computers.turns import computers_move
from tests.helpers import rules_of


def error(values):
    return stdev(values) / sqrt(len(values))


@pytest.mark.timeout(0)
@pytest.mark.parametrize("kind", ["easy", "bold", "careful", "lucky"])
def test_sharp_is_the_stronger(kind):
    rules, nets, bets, buys = rules_of("family-pontoon"), [], [], 0
    for seed in range(int(os.environ.get("PONTOON_MATCHES", "1000"))):
        # The last seat banks first, so they take turns at it.
        own = seed % 2
        match = Match(rules, parse_seats(f"sharp,{kind}" if own else f"{kind},sharp"), seed=seed)
        while not match.over:
            view = match.deal()[-1].view
            while action := computers_move(view):
                view = match.act(action)[-1].view
            bets += [each.amount for each in view.actions if each.seat == own and each.move is None]
            buys += any(each.seat == own and each.move == "double" for each in view.actions)
        nets.append(float(view.seats[own].cash) - rules.starting_cash)
    wins = [100 * (net > 0) for net in nets]
    print(f"\n{kind}: bets {fmean(bets):.1f}, buys in {buys / len(bets):.0%} of rounds,", end=" ")
    print(f"net {fmean(nets):+.1f} ± {error(nets):.1f} a match, wins {fmean(wins):.1f}% ± {error(wins):.1f}")
    assert fmean(nets) < 0
