import pytest

from pontoon_qt import Game, Rules
from pontoon_qt.model.bonuses import Bonus
from pontoon_qt.narration.rounds import explanation
from pontoon_qt.packs.examples import examples
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.storage.games.catalogue import BUILT_IN
from pontoon_qt.storage.paths import bundled
from tests.helpers import rules_of
from tests.playing import play_round


def test_every_file_is_offered_and_is_a_whole_pack():
    offered = {path: rules for rules in map(rules_of, BUILT_IN) for path in examples(rules).values()}
    assert set(offered) == set(bundled("resources", "packs").iterdir())
    for path, rules in offered.items():
        assert len(read_pack_file(path, rules.packs, rules.tens).cards) == rules.card_count
    assert examples(rules_of(tens=False)) == examples(rules_of("casino-blackjack")) == {}


@pytest.mark.parametrize("name", ["spanish-21", "australian-pontoon"])
def test_the_shoes_with_no_tens_do_what_they_say(name):
    rules = rules_of(name)
    tour, rescue = (
        Game(rules, read_pack_file(path, rules.packs, False)) for path in examples(rules).values()
    )
    for bonus in Bonus:
        tour.deal()
        while tour.legal_moves:
            tour.play("hit")
        assert tour.view.result.hands[0].bonus is bonus
    assert play_round(rescue, "double rescue", 10)[-1].view.result.net == -10
    assert play_round(rescue, "double stand", 10)[-1].view.result.net == 20


@pytest.mark.parametrize(
    ("name", "moves", "result"),
    [
        ("pontoon", "", "A pontoon beats 19"),
        ("five-card-trick", "hit hit hit", "A five card trick beats 20"),
        ("sixteen", "stand", "17 beats 16"),
        ("sixteen", "hit", "21 beats 17"),
        ("computer-bust", "stand", "Computer went over 21, with 26"),
    ],
)
def test_an_example_does_what_it_says(name, moves, result):
    game = Game(Rules(), read_pack_file(bundled("resources", "packs", f"{name}.txt"), 1))
    assert explanation(play_round(game, moves)[-1].view.result) == result
