"""What the owner of play knows, and what it announces."""

import threading

from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.storage.paths import HISTORY_FILE, SETTINGS_FILE
from pontoon_qt.storage.steps import unwatched
from tests.playing import play_round, stacked_table
from tests.storage.faults import moves_open_files

TOP = "KH 10C 9H 9C 5C 9D 6H 10S"


def seatings(lobby):
    tables = []
    lobby.seated.connect(lambda: tables.append(lobby.table))
    return tables


def test_each_change_of_table_is_announced_once_the_player_is_there(start):
    lobby = start()
    tables = seatings(lobby)
    assert (lobby.table, lobby.game.name) == (None, "pontoon")
    first, second = (stacked_table(lobby, name, TOP) for name in ("pontoon", "ace-jack"))
    assert lobby.game.name == "ace-jack"
    lobby.sit_at(first)
    assert tables == [first, second, first]


def test_only_a_round_in_play_is_resumed(start):
    table = stacked_table(start(), "pontoon", TOP)
    assert not start().resume()
    table.deal()
    lobby = start()
    tables = seatings(lobby)
    assert lobby.resume()
    assert [each.id for each in tables] == [table.id]


def test_a_table_that_another_program_moved_at_is_taken_up_as_it_now_is(start):
    lobby = start()
    stacked_table(lobby, "pontoon", TOP)
    tables = seatings(lobby)
    assert (lobby.catch_up(), tables) == (set(), [])
    play_round(start().latest, "stand")
    assert lobby.catch_up() == lobby.restored == {"pontoon"}
    assert [table.tally.played for table in tables] == [1]
    assert lobby.take_notices() == ["The table is now the one that was restored."]


def test_settings_are_left_alone_until_they_are_wanted(start, home):
    home.mkdir()
    (home / SETTINGS_FILE).write_text("{")
    lobby = start()
    assert (lobby.take_notices(), (home / SETTINGS_FILE).read_text()) == ([], "{")
    lobby.settings.felt = "red"
    assert "The settings were damaged" in lobby.take_notices()[0]
    lobby.save_settings()
    assert start().settings.felt == "red"


@moves_open_files
def test_a_history_that_a_job_finds_replaced_is_given_the_tables_again(start, home):
    lobby = start()
    table = stacked_table(lobby, "pontoon", TOP)
    assert not lobby.rescue_due
    (home / HISTORY_FILE).unlink()
    job = threading.Thread(target=History(lobby.database).newest, args=(EVERYTHING, 1))
    job.start()
    job.join()
    assert lobby.rescue_due
    lobby.rescue_now(unwatched)
    assert (lobby.rescue_due, start().latest.id) == (False, table.id)
