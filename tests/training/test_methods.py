from pontoon_qt import Move
from pontoon_qt.training import methods
from tests.playing import stacked_table
from tests.training.test_judge import decisions


def test_a_move_by_a_method_that_nothing_reads_is_not_judged(start, monkeypatch):
    monkeypatch.setattr(methods, "_read", None)
    lobby = start()
    for method in (None, {"hunch": 7}):
        table = stacked_table(lobby, "casino-blackjack", "KH 9C QH 9D KS", max_hands=1)
        table.deal(10, method)
        table.play(Move.HIT, method)
    assert [(each.judged, each.cost > 0) for each in decisions(lobby)] == [(True, True), (False, False)]
