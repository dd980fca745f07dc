import pytest

from pontoon_qt.gui.history.statistics_words import hand_counts, headlines, round_counts
from pontoon_qt.history.queries import History
from pontoon_qt.history.statistics import Statistics
from tests.playing import all_rounds, play_round, stacked_table, start  # noqa: F401


@pytest.mark.parametrize(
    ("game", "changes", "names"),
    [
        ("pontoon", {}, "Net points, Wins, Losses, Pontoons, Five card tricks, Busts"),
        ("pontoon", {"five_card_trick": False}, "Net points, Wins, Losses, Pontoons, Busts"),
        ("casino-blackjack", {}, "Net cash, Wins, Losses, Pushes, Blackjacks, Surrenders, Busts"),
    ],
)
def test_what_the_game_lacks_is_left_out(start, game, changes, names):  # noqa: F811
    lobby = start()
    table = stacked_table(lobby, game, "KH 9C QH 10C", **changes)
    play_round(table, "stand", 10 if table.game.rules.stakes else None)
    (row,) = all_rounds(History(lobby.database))
    report = Statistics(row)
    report.add(row)
    shown = [headlines(report)["net"].name, *round_counts(report).parts, *hand_counts(report).parts]
    assert ", ".join(shown) == names
    report.tally = report.tally.after("push")
    assert round_counts(report).parts["Pushes"] == 1


def test_bonuses_and_rescues_are_counted(start):  # noqa: F811
    lobby = start()
    table = stacked_table(lobby, "spanish-21", "8H 9C 6H KS 7H  8S 9C 6S KS 7S  5H 9C 6D KS 2C  KH 9C 6D KS")
    for moves in ("hit", "double", "double rescue", "surrender"):
        play_round(table, moves)
    rows = all_rounds(History(lobby.database))
    report = Statistics(rows[0])
    for row in rows:
        report.add(row)
    assert hand_counts(report).parts == {
        "Blackjacks": 0,
        "Bonuses at 3 to 2": 0,
        "Bonuses at 2 to 1": 1,
        "Bonuses at 3 to 1": 0,
        "Rescues": 1,
        "Surrenders": 1,
        "Busts": 0,
    }
