"""Personal bests."""

from pathlib import Path

from pontoon_qt.history.bests import Best, gather_bests
from pontoon_qt.history.queries import History
from tests.helpers import rules_of
from tests.playing import all_rounds, play_round, stacked_table

WIN, LOSS, PUSH = "KH QH 10C 9C ", "10H 7H KC QC ", "10D 8D 10S 8S "


def play(lobby, *rounds, **changes):
    """At a fresh table; each round is its cards and its bet."""
    top = "".join(cards for cards, _ in rounds)
    table = stacked_table(lobby, "ace-jack", top, packs=8, shuffle_after_rounds=0, **changes)
    for _, bet in rounds:
        play_round(table, "stand", bet)
    return table


def bests_of(lobby, table, unsaved=()):
    steps = gather_bests(History(lobby.database), table.name, table.game.rules, unsaved)
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return end.value.streak, end.value.cash, end.value.win


def test_each_best_belongs_to_the_table_that_first_reached_it(start):
    lobby = start()
    first = play(lobby, (WIN, 10), (PUSH, 5), (WIN, 50), (LOSS, 1))
    second = play(lobby, (WIN, 50), (WIN, 20), (LOSS, 100), (WIN, 1))
    assert bests_of(lobby, second) == (Best(2, first.id), Best(107_000, second.id), Best(5000, first.id))


def test_one_win_is_no_streak_and_cash_below_the_start_is_no_best(start):
    lobby = start()
    table = play(lobby, (LOSS, 50), (WIN, 10))
    assert bests_of(lobby, table) == (Best(), Best(), Best(1000, table.id))


def test_other_games_do_not_count_even_under_the_same_title(start):
    lobby = start()
    other = stacked_table(
        lobby, "pontoon", WIN + WIN, **vars(rules_of("ace-jack", packs=8, shuffle_after_rounds=0))
    )
    assert [play_round(other, "stand", 10)[-1].view.seats[0].net for _ in range(2)] == [10, 10]
    play(lobby, (WIN, None), (WIN, None), stakes=False)
    assert bests_of(lobby, play(lobby)) == (Best(), Best(), Best())


def test_unsaved_rounds_count_once_even_if_they_are_saved_meanwhile(start):
    lobby = start()
    table = play(lobby, (WIN, 10), (WIN, 10))
    last = all_rounds(History(lobby.database))[-1]
    assert bests_of(lobby, table, [last, last._replace(time=last.time + 1)])[0] == Best(3, table.id)


def test_rounds_from_a_pack_file_set_no_best_and_neither_lengthen_nor_end_a_streak(start):
    lobby = start()
    first = play(lobby, (WIN, 1))
    play(lobby, (WIN, 100), (WIN, 100), (LOSS, 1), source=Path("lesson.txt"))
    last = play(lobby, (WIN, 1))
    assert bests_of(lobby, last) == (Best(2, last.id), Best(100_100, first.id), Best(100, first.id))


def test_a_round_that_is_played_out_sets_no_best_but_its_loss_ends_a_streak(start):
    lobby = start()
    for cards, streak in ((LOSS, 0), (WIN, 2)):
        play(lobby, (LOSS, 1), (WIN, 1))
        (left := stacked_table(lobby, "ace-jack", cards)).deal(100)
        assert left.play_out()
        bests = bests_of(lobby, play(lobby, (WIN, 1)))
        assert [best.value for best in bests] == [streak, 100_100, 100]
