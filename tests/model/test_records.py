import json
from decimal import Decimal
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt import Game
from pontoon_qt.model import records
from tests.helpers import any_rules, stacked
from tests.playing import random_step


@settings(max_examples=40)
@given(any_rules(), st.integers(0, 10**6))
def test_rules_games_and_positions_come_back_as_they_were(rules, seed):
    assert records.rules_from_json(records.rules_to_json(rules)) == rules
    game, source = Game(rules, seed=seed), Random(seed)
    for _ in range(8):
        text = json.dumps(records.snapshot_to_record(game.snapshot()))
        assert records.snapshot_from_record(json.loads(text)) == game.snapshot()
        if position := game.view.position:
            assert records.position_from_json(records.position_to_json(position), rules) == position
        if not game.broke:
            random_step(game, source)


def test_money_is_written_and_read_exactly():
    game = stacked("casino-blackjack", "AH 9C KH 9S", Decimal("999999999999.99"), natural_pays="6:5")
    text = records.round_to_json(game.deal(7)[-1].view.result)
    assert text.endswith('"insurance": 0, "net": 8.4, "cash": 1000000000008.39}')
    assert records.record_from_json(text)["cash"] == game.cash
