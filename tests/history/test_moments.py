"""A match's best moments."""

from contextlib import closing

import pytest

from pontoon_qt.gui.leaving.moment_words import told
from pontoon_qt.history.moments import Feat, gather_moments
from pontoon_qt.history.queries import History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.steps import finish
from tests.family import family_round, stacked_family_table
from tests.playing import all_rounds


@pytest.fixture
def lobby(home):
    with closing(Lobby(home, "window")) as lobby:
        yield lobby


def moments(lobby, table):
    return finish(gather_moments(History(lobby.database), table.id, table.view.round_number))


def test_a_comeback_a_trick_and_the_biggest_win_are_told(lobby):
    top = "KH KC 7H QC  2H 9C 3H 9D 4H 2S 3S  KD 8C QD 10C"
    table = stacked_family_table(lobby, top, "person:North,person:South", match_rounds=3)
    for moves in ("bet 10,stand,stand", "bet 3,hit,hit,hit,stand", "bet 9,stand,stand"):
        family_round(table, moves)
    assert [told(each, table.game.players[each.seat].name) for each in moments(lobby, table)] == [
        ("The biggest win", "South won 10 in round 1"),
        ("A five card trick", "North won 6 in round 2"),
        ("Back from 20 behind", "North led from round 3 on"),
    ]
    finish(History(lobby.database).clear())
    assert moments(lobby, table) == []


@pytest.mark.parametrize("top", ["2H", "9S AH", "KD 3C 7H", "AS 5D 5C KH"])
def test_every_moment_is_true_of_the_stored_rounds(lobby, top):
    table = stacked_family_table(lobby, top, "bold,lucky,careful", match_rounds=12)
    while not table.finished:
        table.deal()
        table.let_computers_play()
    rounds = [row.record["seats"] for row in all_rounds(History(lobby.database))]
    found = moments(lobby, table)
    assert len({each.feat for each in found}) == 3
    for feat, seat, number, row, amount in found:
        own, kinds = (
            rounds[number - 1][seat],
            [[hand["kind"] for hand in each[seat]["hands"]] for each in rounds],
        )
        leads = [
            all(each[seat]["cash"] > other["cash"] for other in each if other is not each[seat])
            for each in rounds
        ]
        assert row.record["match"]["round"] == number
        assert {
            Feat.BIGGEST_WIN: own["net"] == amount == max(other["net"] for each in rounds for other in each),
            Feat.TRICK: "trick" in kinds[number - 1] and own["net"] == amount,
            Feat.PONTOONS: sum(each.count("natural") for each in kinds) == amount
            and ["natural" in each for each in kinds[:number]] == [False] * (number - 1) + [True],
            Feat.HIGHEST_STAKE: sum(hand["stake"] for hand in own["hands"]) == amount and own["net"] > 0,
            Feat.COMEBACK: all(leads[number - 1 :]) and not leads[number - 2],
        }[feat]
