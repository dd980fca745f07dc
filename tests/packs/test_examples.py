import pytest

from pontoon_qt import Game, Rules
from pontoon_qt.narration.rounds import explanation
from pontoon_qt.packs.examples import examples
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.storage.paths import bundled
from tests.playing import play_round


def test_every_file_is_offered_and_is_a_whole_pack():
    assert set(examples().values()) == set(bundled("resources", "packs").iterdir())
    assert all(len(read_pack_file(path, 1).cards) == 52 for path in examples().values())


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
