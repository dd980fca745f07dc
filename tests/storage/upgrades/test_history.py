"""Every released format opens whole, whatever happens on the way."""

import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import dataclass, replace
from functools import reduce

import pytest

from pontoon_qt import Move, Rules
from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.model.records import round_to_json, rules_to_json
from pontoon_qt.model.tally import Tally
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.database import schema
from pontoon_qt.storage.database.marks import Mark
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.memory import Learning
from pontoon_qt.training.review import review_games
from tests.helpers import DATA
from tests.playing import all_rounds
from tests.programs import started
from tests.storage.faults import full_disk, play, played, read_only

VERSIONS = (1, 2)


def sample(version):
    return DATA / f"history-v{version}.sqlite3"


@pytest.fixture
def first(home):
    """The data folder, with a version 1 history in it."""
    home.mkdir()
    return shutil.copyfile(sample(1), home / "history.sqlite3")


def version_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0]


def assert_whole(lobby):
    rows = all_rounds(History(lobby.database))
    assert (lobby.take_notices(), lobby.store.problem) == ([], None)
    assert [row.id for row in rows] == list(range(1, 27))
    assert [row.json for row in rows] == [
        round_to_json(replace(replay(row)[-1].view.result, shuffled=row.record["shuffled"])) for row in rows
    ]
    too_poor = next(event.view for event in replay(rows[-2]) if event.view.position)
    assert (too_poor.dealer[0].rank, too_poor.legal_moves) == ("A", (Move.HIT, Move.STAND, Move.SURRENDER))
    assert len(finish(review_games(History(lobby.database), EVERYTHING))) == 4
    learning = Learning(lobby.database)
    assert (learning.next_mistake().position.rules.title, learning.score(("mistakes",)).tries) == (
        "Pontoon",
        1,
    )
    assert (len(lobby.tables), len(lobby.latest.game.view.hands), lobby.latest.marks) == (
        4,
        2,
        (Mark(0, excused=True),),
    )
    lobby.latest.play_out()
    assert (lobby.latest.game.cash, History(lobby.database).last_id()) == (980, 27)


@pytest.mark.parametrize("version", VERSIONS)
def test_each_format_opens_whole_after_a_backup(start, home, version):
    home.mkdir()
    assert version_of(shutil.copyfile(sample(version), home / "history.sqlite3")) == version
    lobby = start("window")
    assert_whole(lobby)
    assert [version_of(path) for path in home.glob("history-format-*")] == [version]


@pytest.mark.parametrize("version", VERSIONS)
def test_each_format_is_restored_whole(start, version):
    lobby = start("window")
    finish(restore(lobby.database, sample(version)))
    assert_whole(lobby)


def test_progress_is_told(home, first):
    shares = []
    Lobby(home, "window", progress=lambda task, done: shares.append(done)).close()
    assert (shares == sorted(shares), shares[0], shares[-1] > 0.9) == (True, 0, True)


@pytest.mark.parametrize("share", [0, 0.1, 0.5, 0.95])
def test_a_kill_in_the_middle_loses_nothing(start, home, first, share):
    code = (
        "import os, pathlib, sys; from pontoon_qt.storage.database.connection import Database;"
        f"Database(pathlib.Path(sys.argv[1]), progress=lambda task, done: done >= {share} and os._exit(9))"
    )
    with started(home, program=(sys.executable, "-c", code)) as process:
        assert process.wait() == 9
    assert version_of(first) == 1
    assert_whole(start("window"))


@pytest.mark.parametrize("fault", [full_disk, read_only, lambda home: full_disk(home, 70_000)])
def test_a_history_that_cannot_be_migrated_is_read_as_it_is_and_migrated_once_it_can_be(
    start, home, first, fault
):
    with fault(home):
        lobby = start("window")
        before = played(History(lobby.database))
        play(lobby, 2)
        assert (len(before), len(lobby.tables), bool(lobby.store.problem)) == (26, 4, True)
        assert (
            History(lobby.database).newest(History(lobby.database).last(3), 9)[::-1]
            == all_rounds(History(lobby.database))[-3:]
        )
    # The header says which kind of journal the file has.
    assert (first.read_bytes()[100:], list(home.glob("*format*"))) == (sample(1).read_bytes()[100:], [])
    assert lobby.save_all() == 0
    after = played(History(start().database))
    assert (after[:26], len(after), version_of(first)) == (before, 28, schema.VERSION)


def test_a_second_program_in_the_middle_plays_on_and_is_saved_afterwards(start, home, first):
    second = []

    def start_another(task, done):
        if done > 0.5 and not second:
            second.append(Lobby(home, "terminal", patience=0))
            play(second[0], 2)
            assert "another program" in second[0].store.problem

    Lobby(home, "window", progress=start_another).close()
    second[0].close()
    assert (len(all_rounds(History(start().database))), len(list(home.glob("*format*")))) == (28, 1)


def test_rounds_that_an_older_release_cleared_are_gone_from_the_file(start, first):
    with closing(sqlite3.connect(first)) as older:
        older.executescript("PRAGMA secure_delete = OFF; DELETE FROM rounds WHERE id > 0")
    assert b'"dealt"' in first.read_bytes()
    start().close()
    assert b'"dealt"' not in first.read_bytes()


def test_a_new_key_changes_a_games_identity_only_where_it_is_used():
    @dataclass(frozen=True, kw_only=True)
    class LaterRules(Rules):
        jokers: int = 0

        def __post_init__(self):
            pass

    assert rules_to_json(LaterRules()) == rules_to_json(Rules())
    assert '"jokers": 2' in rules_to_json(LaterRules(jokers=2))


def test_while_an_older_release_has_the_file_open_rounds_wait_and_none_is_lost(start, first):
    with closing(sqlite3.connect(first)) as older:
        older.execute("SELECT * FROM rounds").fetchall()
        lobby = start("window")
        play(lobby, 2)
        assert ("open in another program" in lobby.store.problem, version_of(first)) == (True, 1)
        assert len(all_rounds(History(lobby.database))) == 26
    play(lobby, 1)
    assert (lobby.store.problem, version_of(first)) == (None, schema.VERSION)
    assert len(all_rounds(History(start().database))) == 29


def test_the_upgrade_needs_no_move_once_the_older_release_has_closed(start, first):
    with closing(sqlite3.connect(first)) as older:
        older.execute("SELECT * FROM rounds").fetchall()
        lobby = start("window")
    lobby.store.flush()
    assert (lobby.store.problem, version_of(first)) == (None, schema.VERSION)


def test_a_first_release_file_is_migrated_or_rescued_whichever_page_is_bad(start, home, first):
    data = first.read_bytes()
    for at in range(0, len(data), 4096):
        shutil.rmtree(home)
        home.mkdir()
        first.write_bytes(data[:at] + b"\xa5" * 4096 + data[at + 4096 :])
        with closing(start("window")) as lobby:
            before = len(all_rounds(History(lobby.database)))
            play(lobby, 1)
            assert (lobby.store.problem, before >= 26 - data[at : at + 4096].count(b'"dealt"')) == (
                None,
                True,
            ), at


def test_a_table_stored_without_its_score_is_counted_from_its_rounds(start, first):
    lobby = start("window")
    for table in lobby.tables.values():
        outcomes = [row.outcome for row in all_rounds(History(lobby.database)) if row.table_id == table.id]
        assert table.tally == reduce(Tally.after, outcomes, Tally())
    assert any(table.tally.played for table in lobby.tables.values())
