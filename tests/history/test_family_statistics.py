from random import Random

from pontoon_qt.history.bests import Bests, gather_bests
from pontoon_qt.history.family_statistics import gather_cash
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.history.series import Series
from pontoon_qt.history.statistics import gather_statistics
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import replace_tables, restore
from pontoon_qt.storage.steps import finish
from tests.family import family_round, random_step, stacked_family_table
from tests.helpers import rules_of
from tests.playing import all_rounds, play_round, stacked_table

# The first seat has a pontoon, or else a trick, against 19.
PONTOON, TRICK = "AH 9C KH 10C", "2H 9C 3H 10C 4H 2C 3C"


def test_results_go_by_name_and_stay_apart_from_a_house_game_of_the_same_title(start):
    lobby = start()
    family_round(stacked_family_table(lobby, PONTOON, "person:North,easy", match_rounds=1), "bet 3")
    family_round(stacked_family_table(lobby, PONTOON, "easy,person:NORTH", match_rounds=1), "bet 1")
    family_round(stacked_family_table(lobby, TRICK, "person:Rabbit,easy"), "bet 5,hit,hit,hit,stand")
    play_round(stacked_table(lobby, "ace-jack", "KH QH 10C 9C", title="Family Pontoon"), "stand", 7)
    house, family = finish(gather_statistics(History(lobby.database), EVERYTHING))
    assert (house.tally.played, house.net) == (1, 7)
    assert (family.rounds, family.matches, family.own_wins, len(family.unfinished)) == (3, 2, 1, 1)
    assert [
        (
            *one.player,
            one.matches_won,
            one.matches,
            one.rounds_won,
            one.rounds,
            one.net,
            one.pontoons,
            one.tricks,
        )
        for one in family.by_name
    ] == [
        ("North", "person", 1, 2, 1, 2, 4, 1, 0),
        ("Rabbit", "easy", 1, 2, 1, 2, -4, 1, 0),
        ("Rabbit", "person", 0, 0, 1, 1, 10, 0, 1),
        ("Duck", "easy", 0, 0, 0, 1, -10, 0, 0),
    ]


def test_a_family_round_sets_no_personal_best(start):
    lobby = start()
    family_round(stacked_family_table(lobby, PONTOON), "bet 3")
    rules = rules_of("ace-jack", title="Family Pontoon")
    assert (
        finish(
            gather_bests(
                History(lobby.database), "family-pontoon", rules, all_rounds(History(lobby.database))
            )
        )
        == Bests()
    )


def test_everyones_cash_is_charted_once_a_round_from_the_first_that_is_kept(start):
    lobby, source = start(), Random(1)
    table, cash = stacked_family_table(lobby, "", "person,easy,sharp"), {}
    while table.in_round or len(cash) < 6:
        if (played := random_step(table.game, source, table)[-1].view).settled:
            cash[played.round_number] = [seat.cash for seat in played.seats]
            if played.round_number == 2:
                finish(History(lobby.database).clear())
    expected = [[(number, cash[number][seat]) for number in range(2, 7)] for seat in range(3)]
    rows = all_rounds(History(lobby.database))
    assert charted(lobby, table, rows[-2:]) == expected
    finish(History(lobby.database).clear())
    assert charted(lobby, table) == []
    assert charted(lobby, table, rows) == expected


def charted(lobby, table, unsaved=()):
    standing = table.game.snapshot().standing
    return finish(
        gather_cash(History(lobby.database), table.id, standing.rounds_played, standing.cash, unsaved)
    )


def test_the_chart_of_a_table_put_back_from_a_backup_has_only_the_rounds_that_led_to_it(start, tmp_path):
    def play_on(table, rounds, seed):
        source, cash = Random(seed), []
        while len(cash) < rounds:
            if (played := random_step(table.game, source, table)[-1].view).settled:
                cash.append([seat.cash for seat in played.seats])
        return cash

    def put_back(name):
        replace_tables(lobby.database, finish(restore(lobby.database, tmp_path / name)).rival_tables)
        lobby.catch_up()
        return lobby.latest

    def lines(*cash):
        return [list(enumerate(each)) for each in zip([200] * 3, *cash, strict=True)]

    lobby = start()
    shared = play_on(table := stacked_family_table(lobby, "", "person,easy,sharp"), 2, 1)
    back_up(lobby.database, tmp_path / "early")
    first = play_on(table, 4, 2)
    back_up(lobby.database, tmp_path / "late")
    table = put_back("early")
    assert charted(lobby, table) == lines(*shared)
    second = play_on(table, 3, 3)
    assert (charted(lobby, table), second != first[:3]) == (lines(*shared, *second), True)
    assert charted(lobby, put_back("late")) == lines(*shared, *first)


def test_a_series_that_starts_late_is_thinned_evenly():
    series = Series(0, rounds_before=7)
    for value in range(2400):
        series.add(value)
    assert [step for step, _ in series.points] == list(range(7, 2408, 4))
