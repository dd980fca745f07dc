import json
from datetime import date

import pytest

from pontoon_qt.challenges.par import daily_game
from pontoon_qt.challenges.puzzles import file_of
from tests.helpers import DATA, cards


@pytest.mark.parametrize(
    "line", (DATA / "puzzles.jsonl").read_text().splitlines(), ids=lambda line: line[10:18]
)
def test_the_moves_that_solve_prints_win_as_often_as_it_says(cli, pack, line):
    case = json.loads(line)
    path = pack(case["pack"])
    solved = json.loads(cli(f"pack solve {path} --rounds {case['rounds']} --json").out)
    moves = solved.pop("moves")
    assert solved == {name: case[name] for name in ("rounds", "wins", "ways")}
    typed = ",".join(command for made in moves for command in ("deal", *made))
    played = [json.loads(line) for line in cli(f"play --pack {path} --json", typed).out.splitlines()]
    assert [each["moves"] for each in played] == moves
    assert sum(each["net"] > 0 for each in played) == case["wins"]


def test_solve_speaks_of_five_rounds_in_the_words_of_the_game(cli):
    assert cli(f"pack solve {file_of(24).as_posix()}").out.splitlines()[:3] == [
        "The goal is 3 wins in 5 rounds. There is one way to do it.",
        "Round 1, lost: twist",
        "Round 2, lost: twist, twist",
    ]


@pytest.mark.parametrize(
    ("packs", "options", "cause"),
    [(1, "--rounds 0", "1 to 8"), (1, "--rounds 9", "1 to 8"), (2, "", "top.txt")],
)
def test_solve_refuses_what_is_no_puzzle(cli, pack, packs, options, cause):
    status, out, err = cli(f"pack solve {pack('AH', packs)} {options}")
    assert (status, out) == (2, "")
    assert cause in err


def test_a_round_of_the_daily_deal_has_the_pack_of_its_seed(cli):
    assert daily_game(date(2027, 1, 5), 3).pack.cards == cards(cli("pack new --seed 2027010503").out)
