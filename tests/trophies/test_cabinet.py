"""What earns each trophy, and what does not."""

import json
from pathlib import Path

import pytest

from pontoon_qt import Move
from pontoon_qt.history.queries import History
from pontoon_qt.model.house.bets import Bets
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.storage.database.marks import NO_SEAT
from pontoon_qt.training.memory import Learning
from pontoon_qt.trophies.cabinet import Cabinet
from tests.family import family_round, stacked_family_table
from tests.playing import all_rounds, play_round, stacked_table
from tests.trophies.looking import earned, reached, trophies_of

WIN, LOSS = "KH 10C JH 8C", "KH 10C 8H QC"
# Sticking on 12 against a ten is wrong in any Blackjack.
ERROR = "10H KC 2H QC"


def play(lobby, top, moves="stand", game="pontoon", times=1, **changes):
    for _ in range(times):
        play_round(stacked_table(lobby, game, top, **changes), moves)


@pytest.mark.parametrize(
    ("game", "top", "moves", "keys"),
    [
        ("pontoon", LOSS, "stand", ""),
        ("pontoon", WIN, "stand", "first-win"),
        ("pontoon", "AH 10C KH 9C", "", "first-win pontoon"),
        ("pontoon", "AH AC KH KC", "", "pontoon"),
        ("pontoon", "AH 10C 10H 8C", "stand", "first-win"),
        ("ace-jack", "AH JH 10C 10D", "", "first-win pontoon"),
        ("pontoon", "2H 10C 3H 9C 2D 3D 4D", "hit hit hit", "first-win five-card-trick"),
        ("pontoon", "5H 10C 6H 9C KD", "hit stand", "first-win bullseye"),
        ("pontoon", "2H 10C 3C QC 4D 8S", "hit hit stand", "four-suits"),
        ("pontoon", "2H 10C 3C QC 8D KS", "hit hit", ""),
        ("pontoon", "KH 10C 9H 8C", "stand", "first-win whisker"),
        ("pontoon", "KH 10C 8H 9C", "stand", ""),
        ("pontoon", "KH 10C QS 8C", "stand", "first-win royal-couple"),
        ("pontoon", "KH 10C QS JC", "stand", ""),
    ],
)
@pytest.mark.parametrize("source", [None, Path("stacked.txt")])
def test_one_round_earns_just_these_and_none_from_a_pack_file(start, game, top, moves, keys, source):
    table = stacked_table(lobby := start(), game, top, source=source)
    table.deal()
    for move in moves.split():
        if table.in_round:
            table.play(Move(move))
    assert table.tally.played == 1
    assert earned(lobby) == (set() if source else set(keys.split()))


def test_a_king_and_queen_that_lose_are_no_royal_couple_though_a_side_bet_wins_the_round(start):
    table = stacked_table(lobby := start(), "casino-blackjack", "KH 10C QS 6C 5D")
    table.deal(Bets((10,), {SideBet.LUCKY_LADIES: 10}))
    table.play(Move.STAND)
    assert earned(lobby) == {"first-win"}


def test_wins_in_a_row_outlast_a_push_and_a_pack_file_and_the_best_run_is_kept(start):
    play(lobby := start(), WIN, times=2)
    play(lobby, "KH 10C 9H 9C", game="casino-blackjack")
    play(lobby, LOSS, source=Path("lesson.txt"))
    assert (reached(lobby, "hat-trick"), earned(lobby)) == (2, {"first-win"})
    play(lobby, WIN, times=3)
    play(lobby, LOSS)
    play(lobby, WIN)
    found, rounds = trophies_of(lobby), all_rounds(History(lobby.database))
    assert [found[key][1:] for key in ("hat-trick", "on-fire", "century")] == [
        (3, 3, rounds[4].time),
        (6, 5, None),
        (100, 6, None),
    ]


def test_a_round_played_out_earns_nothing_and_its_loss_ends_a_run(start):
    lobby = start()
    for top in ("KH 10C QS 9C", LOSS):
        play(lobby, WIN)
        (left := stacked_table(lobby, "pontoon", top)).deal()
        assert left.play_out()
    play(lobby, WIN)
    assert earned(lobby) == {"first-win"}
    assert [reached(lobby, key) for key in ("hat-trick", "century", "bright-spark")] == [2, 3, 3]


def test_an_explorer_wins_at_four_games(start):
    play(lobby := start(), WIN, times=2)
    play(lobby, LOSS, game="double-deck")
    for number, game in enumerate(("casino-blackjack", "vegas-blackjack", "casino-pontoon"), 1):
        assert reached(lobby, "explorer") == number
        play(lobby, WIN, game=game)
    assert "explorer" in earned(lobby)


def test_a_hundred_right_moves_are_judged_without_marking_or_queueing_any_error(start):
    play(lobby := start(), WIN, times=19)
    play(lobby, ERROR, game="casino-blackjack")
    play(lobby, WIN, times=99)
    assert (reached(lobby, "wise-owl"), earned(lobby) >= {"bright-spark", "century", "on-fire"}) == (99, True)
    # The twist is forced, so only the stick counts.
    play(lobby, "KH 10C 2H 8C 8D", "hit stand")
    rounds = all_rounds(History(lobby.database))
    assert trophies_of(lobby)["wise-owl"].earned == rounds[-1].time
    assert trophies_of(lobby)["bright-spark"].earned == rounds[39].time
    assert ({row.errors for row in rounds}, Learning(lobby.database).mistakes_left()) == ({None}, 0)


def test_a_forced_move_adds_nothing_to_a_run_and_one_that_tutor_stopped_ends_it(start):
    play(lobby := start(), "KH 10C 2H 8C 8D", "hit stand", times=2)
    (table := stacked_table(lobby, "pontoon", WIN)).deal()
    table.note_warning()
    table.play(Move.STAND)
    play(lobby, WIN)
    assert reached(lobby, "bright-spark") == 2


@pytest.mark.parametrize(
    ("top", "moves", "changes", "keys"),
    [
        ("AH 10C KH 9C", "bet 1", {}, "first-win pontoon bank"),
        ("AH AC KH KC", "bet 1", {"bank_rounds": 1}, "pontoon"),
        (WIN, "bet 1,stand,stand", {"bank_rounds": 1}, "first-win"),
        (WIN, "bet 1,stand,stand", {"match_rounds": 1}, "first-win family"),
        (LOSS, "bet 1,stand,stand", {"match_rounds": 1}, ""),
        ("KH AC 9H KC", "bet 1", {}, ""),
        ("KH 10C 9H 8C", "bet 1,stand,stand", {}, "first-win whisker"),
    ],
)
def test_a_family_round_is_the_first_persons(start, top, moves, changes, keys):
    table = stacked_family_table(lobby := start(), top, **changes)
    family_round(table, moves)
    if table.in_round:
        table.play(Move.STAND)
    assert (table.tally.played, earned(lobby)) == (1, set(keys.split()))


@pytest.mark.parametrize(
    ("own_seat", "keys"), [(0, {"pontoon", "bank"}), (1, {"bullseye"}), (NO_SEAT, set())]
)
def test_a_family_round_that_names_its_owners_seat_is_that_seats(start, own_seat, keys):
    table = stacked_family_table(lobby := start(), "AH 5H 10C KH 6H 9C KD", "person,person,person")
    family_round(table, "bet 1,bet 1,hit")
    table.play_out()
    (row,) = all_rounds(History(lobby.database))
    cabinet = Cabinet()
    cabinet.add(row._replace(marks_json=json.dumps([{"own_seat": own_seat}]), outcome="push"), list)
    assert set(cabinet.earned) == keys


def test_computers_earn_nothing_for_the_player(start):
    table = stacked_family_table(lobby := start(), "AH 10C KH 9C", "easy,easy", match_rounds=1)
    table.deal()
    table.let_computers_play()
    assert (table.finished, earned(lobby)) == (True, set())
