"""Packs with no tens, a 21 that always wins, bonuses and rescue."""

import json

import pytest

from pontoon_qt.model.records import round_to_json
from tests.helpers import DATA, stacked
from tests.playing import play_round

CASES = [json.loads(line) for line in (DATA / "spanish.jsonl").read_text().splitlines()]


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_a_worked_round(case):
    expected = case["round"]
    game = stacked(case["rules"], " ".join(expected["dealt"]), case["cash_before"], **case["set"])
    play_round(game, " ".join(expected["moves"]), expected["bet"])
    assert json.loads(round_to_json(game.view.result)) == {"shuffled": False} | expected
