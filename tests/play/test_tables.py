"""Parking and resuming tables."""

from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from pontoon_qt import Game, IllegalMove, Move
from pontoon_qt.history.queries import History
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database.tables import TableTaken
from pontoon_qt.storage.files import StorageError
from tests.helpers import BUILT_IN, rules_of
from tests.playing import all_rounds, play_round, random_step, stacked_table

TWENTY_AGAINST_19 = "KH QH 10C 9C"


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_table_resumed_before_every_step_plays_as_if_never_left(start, name):
    game, lobby, nets = Game(rules_of(name), seed=5), start(), []
    lobby.open(name, game.rules, seed=5)
    for step in range(40):
        lobby.close()
        lobby = start()
        table = lobby.latest
        assert table.game.snapshot() == game.snapshot()
        if not game.broke:
            events = random_step(table.game, Random(step), table)
            assert events == random_step(game, Random(step))
            nets += [event.view.result.net for event in events if event.view.result]
    assert [row.net for row in all_rounds(History(lobby.database))] == nets


def test_the_data_folder_is_made_and_a_finished_round_is_not_paid_again(start, home):
    assert not home.exists()
    play_round(stacked_table(start(), "ace-jack", TWENTY_AGAINST_19), "stand", 10)
    for _ in range(2):
        lobby = start()
        assert (lobby.latest.game.cash, lobby.latest.in_round, History(lobby.database).last_id()) == (
            1010,
            False,
            1,
        )
        lobby.close()


def test_each_game_keeps_its_table_and_the_terminal_has_its_own(start):
    window = start("window")
    first = stacked_table(window, "ace-jack", TWENTY_AGAINST_19)
    window.open("pontoon", rules_of(), source=Path("mine.txt"))
    first.deal(10)
    assert start("terminal").latest is None
    again = start("window")
    assert list(again.tables) == ["pontoon", "ace-jack"]
    assert again.latest.game.view == first.game.view
    assert again.tables["pontoon"].source == Path("mine.txt").absolute()


@pytest.mark.parametrize("replaced", [False, True])
def test_of_two_programs_at_one_table_only_the_first_is_paid(start, replaced):
    stacked_table(start(), "ace-jack", TWENTY_AGAINST_19).deal(10)
    one, other = start(), start()
    stale = other.latest
    one.latest.play(Move.STAND)
    if replaced:
        one.open("ace-jack", rules_of("ace-jack"))
    with pytest.raises(TableTaken):
        stale.play(Move.STAND)
    other.close()
    assert [row.net for row in all_rounds(History(one.database))] == [10]
    assert start().latest.game.cash == (1000 if replaced else 1010)


def test_two_new_tables_at_one_game_both_record(start):
    tables = [stacked_table(start(), "ace-jack", TWENTY_AGAINST_19) for _ in range(2)]
    for table in tables:
        table.deal(10)
    for table in tables:
        table.play(Move.STAND)
    assert [row.table_id for row in all_rounds(History(start().database))] == [table.id for table in tables]


def test_a_refused_move_stores_nothing(start):
    lobby = start()
    table = stacked_table(lobby, "ace-jack", TWENTY_AGAINST_19)
    table.deal()
    before = lobby.store.load()
    with pytest.raises(IllegalMove):
        table.play(Move.SURRENDER, {"seen": [0] * 13})
    assert (lobby.store.load(), table.marks) == (before, ())


@pytest.mark.parametrize(
    ("name", "top", "moves"),
    [
        ("casino-blackjack", "5H AC 4H 9C", ["decline", "stand"]),
        ("pontoon", "5H KC 4H 9C 8S", ["hit", "stand"]),
    ],
)
def test_a_round_that_is_walked_away_from_is_played_out(start, name, top, moves):
    lobby = start()
    table = stacked_table(lobby, name, top)
    assert not table.has_much_to_lose
    table.deal()
    assert table.has_much_to_lose
    table.play_out()
    assert [row.record["moves"] for row in all_rounds(History(lobby.database))] == [moves]
    assert table.has_much_to_lose == table.game.rules.stakes


@pytest.mark.parametrize("state", ["", "[]", '{"game": {"cards": 7}}'])
def test_a_damaged_table_does_not_take_the_others_with_it(start, state):
    lobby = start()
    for name in BUILT_IN[:2]:
        lobby.open(name, rules_of(name))
    with lobby.database.transaction() as connection:
        connection.execute("UPDATE tables SET state = ? WHERE game = 'ace-jack'", [state])
    lobby = start()
    assert list(lobby.tables) == ["pontoon"]
    assert lobby.take_notices() == ["The stored table for ace-jack is damaged and cannot be continued."]


def test_a_game_whose_file_name_is_not_unicode_is_stored(start):
    table = start().open("/games/caf\udce9.toml", rules_of())
    assert start().latest.id == table.id


def test_only_a_pack_that_carries_over_is_stored_as_it_stood_before_the_deal(start, home):
    lobby = start("window")
    assert [lobby.store_pack(lobby.open(name, rules_of(name))) for name in BUILT_IN[1:]] == [None] * 3
    table = stacked_table(lobby, "pontoon", TWENTY_AGAINST_19)
    table.deal()
    assert lobby.store_pack(table) == home / "cards.txt"
    assert (home / "cards.txt").read_text().startswith(TWENTY_AGAINST_19)


@pytest.mark.parametrize("moves", ["[]", '["split", "split"]', '["fold"]', "7"])
def test_a_round_whose_moves_do_not_fit_is_not_replayed(start, moves):
    lobby = start()
    play_round(stacked_table(lobby, "pontoon", TWENTY_AGAINST_19), "stand")
    (row,) = all_rounds(History(lobby.database))
    with pytest.raises(StorageError, match="Round 1 in the history is damaged"):
        replay(row._replace(json=row.json.replace('["stand"]', moves)))


def test_a_round_keeps_the_rules_that_it_was_played_under(start):
    lobby = start()
    for ties in ("dealer", "push"):
        play_round(stacked_table(lobby, "pontoon", "KH KC QH QC", ties=ties), "stand")
    results = [replay(row)[-1].view.result for row in all_rounds(History(lobby.database))]
    assert [(played.rules, played.net) for played in results] == [
        (rules_of(), -1),
        (replace(rules_of(), ties="push"), 0),
    ]
