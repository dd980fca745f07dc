from random import Random

import pytest

from pontoon_qt.counting.catalogue import built_in_counts
from pontoon_qt.gui.counting.drill_felt import DrillFelt
from pontoon_qt.gui.counting.drill_scenes import CountdownScene, TrueCountScene
from tests.helpers import rules_of

COUNTS = built_in_counts()


def test_an_unbalanced_count_is_explained_from_its_whole_pack(qapp):
    # Unshuffled, the pack ends with four ten-point cards.
    assert CountdownScene(COUNTS["ko"], rules_of(), 1, 0, Random(0)).explain(DrillFelt()).detail == (
        "A whole pack counts +4. The cards held back count -4, which leaves +8 for those dealt."
    )


def test_a_countdown_says_where_the_count_starts(qapp):
    drill = CountdownScene(COUNTS["red-7"], rules_of("casino-blackjack"), 1, 0, Random(0))
    assert drill.introduce(DrillFelt()).detail.startswith("Start at -2,")
    assert drill.explain(DrillFelt()).detail == (
        "From -2, a whole pack ends at 0. The cards held back count -4, which leaves +4."
    )


@pytest.mark.parametrize(
    ("running", "working"),
    [
        (7, "+7 ÷ 2.5 is +2.8, which rounds down to +2."),
        (-5, "-5 ÷ 2.5 is exactly -2."),
        (-5.5, "-5.5 ÷ 2.5 is -2.2, which rounds down to -3. Below 0, down is away from 0."),
    ],
)
def test_the_working_of_a_true_count(qapp, running, working):
    drill = TrueCountScene(COUNTS["halves"], rules_of("casino-blackjack"), Random(0))
    drill.running, drill.discards = running, 6 * 52 - 130
    assert drill.explain(DrillFelt()).detail == working
