import os
from dataclasses import replace

import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.penetration import by_cut, cuts
from pontoon_qt.counting.ramps import Ramp, one_to_twelve, usual_ramp
from pontoon_qt.counting.simulating import simulation
from tests.helpers import rules_of

COUNTS = built_in_counts()
HI_LO = COUNTS["hi-lo"]
SHOE = rules_of("casino-blackjack", max_hands=1)


def test_worse_rules_raise_the_bet_later():
    rises = [
        usual_ramp(HI_LO, replace(SHOE, natural_pays=pays)).steps[1][0] for pays in ("2:1", "3:2", "6:5")
    ]
    assert rises == sorted(set(rises))


def test_it_is_flat_where_counting_or_the_limits_allow_no_more():
    for rules in (
        rules_of("ace-jack"),
        rules_of("pontoon"),
        rules_of("family-pontoon"),
        replace(SHOE, max_bet=9),
    ):
        assert usual_ramp(HI_LO, rules) == Ramp()
    assert usual_ramp(HI_LO, replace(SHOE, max_bet=29)).steps[-1][1] == 5


def test_it_falls_where_the_low_counts_are_the_good_ones():
    ramp = usual_ramp(Count("Backwards", tuple(-tag for tag in HI_LO.tags)), SHOE)
    assert (ramp.units(-8), ramp.units(0), ramp.units(8)) == (12, 1, 1)


@pytest.mark.parametrize("tags", [(20,) * 9 + (19.5,), (0, 0, 0, 0, 0, 0, 0, 0.5, 0, 0), (-20, 20) * 5])
@pytest.mark.parametrize("cut", [1, 52])
def test_any_count_has_one_however_deep_the_cut(tags, cut):
    steps = usual_ramp(Count("Odd", tags), replace(SHOE, packs=1, shuffle_after_cards=cut)).steps
    assert list(steps) == sorted(steps) and all(1 <= units <= 12 for _, units in steps)


@pytest.mark.skipif(not os.environ.get("PONTOON_THOROUGH"), reason="100 million rounds each")
@pytest.mark.parametrize(
    ("game", "name"),
    [
        ("casino-blackjack", "hi-lo"),
        ("casino-blackjack", "ko"),
        ("double-deck", "zen"),
        ("european-blackjack", "hi-lo"),
    ],
)
def test_it_scores_nearly_what_the_simulators_best_ramp_does(game, name):
    rules, count = rules_of(game), COUNTS[name]
    *_, pricing = simulation(rules, System(count, 18), 10**8, seed=1)
    ramps = usual_ramp(count, rules), one_to_twelve(count, rules), pricing.best_ramp(1, 12)
    usual, fixed, best = (pricing.figures(ramp).score.value for ramp in ramps)
    print(f"{game}, {name}: SCORE {usual:.1f}; fixed ramp {fixed:.1f}; best {best:.1f}")
    assert usual > 0.98 * best


def test_the_games_own_cut_stands_among_the_others():
    assert cuts(SHOE) == [156, 182, 208, 234, 260, 286]
    assert cuts(replace(SHOE, shuffle_after_cards=240)) == [156, 182, 208, 240, 260, 286]
    assert cuts(replace(SHOE, shuffle_after_cards=60))[:2] == [60, 156]


def test_a_deeper_cut_brings_more_high_counts():
    *_, found = by_cut(SHOE, System(HI_LO, 0), 100_000)
    high = [sum(each.frequency for each in found[cut].by_count if each.at >= 4) for cut in cuts(SHOE)[::2]]
    assert high[0] * 1.2 < high[1] < high[2] / 1.2
