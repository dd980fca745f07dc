"""Damage costs only what is damaged. PONTOON_FLIPS sets the number of bits to flip."""

import os
import shutil
import sqlite3
import struct
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from pontoon_qt.history.queries import EVERYTHING, History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.connecting import count_rounds
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.recovery import rescue_now
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.steps import finish
from pontoon_qt.training.grading import Grader
from pontoon_qt.training.memory import Learning
from tests.benchmarks.histories import play_history
from tests.family import family_round, stacked_family_table
from tests.helpers import BUILT_IN, rules_of
from tests.playing import all_rounds
from tests.storage.faults import (
    ON_WINDOWS,
    contents,
    full_disk,
    leave_a_log,
    moves_open_files,
    nets,
    play,
    played,
    played_and_closed,
    read_only,
    windows_only,
)

FLIPS = int(os.environ.get("PONTOON_FLIPS", "40"))
PAGE = 4096


@pytest.fixture(scope="module")
def sound(tmp_path_factory):
    """A history of 1,000 graded rounds and four tables: its bytes, rounds, tables and number of mistakes."""
    home = tmp_path_factory.mktemp("sound")
    play_history(home, 1000)
    with closing(Lobby(home, "terminal")) as lobby:
        for name in BUILT_IN:
            lobby.open(name, rules_of(name), seed=1, cash=4321 if rules_of(name).stakes else None).deal()
        finish(Grader(History(lobby.database)).catch_up())
        facts = played(History(lobby.database)), tables(lobby), Learning(lobby.database).mistakes_left()
    return (home / "history.sqlite3").read_bytes(), *facts


def tables(lobby):
    return {name: table.game.snapshot() for name, table in lobby.tables.items()}


def lay(home, data):
    shutil.rmtree(home, ignore_errors=True)
    home.mkdir()
    (home / "history.sqlite3").write_bytes(data)


def overwritten(data, at, noise):
    return data[:at] + noise + data[at + len(noise) :]


def page_of_rounds(data, which):
    pages = [at for at in range(0, len(data), PAGE) if data[at] == 13 and b'"dealt"' in data[at : at + PAGE]]
    return pages[which]


WHOLE_FILE = {
    "no header": lambda data: bytes(100) + data[100:],
    "no first page": lambda data: b"\xa5" * PAGE + data[PAGE:],
    "every branch page gone": lambda data: b"".join(
        bytes(PAGE) if data[at] == 5 else data[at : at + PAGE] for at in range(0, len(data), PAGE)
    ),
    "a column renamed": lambda data: data.replace(b"cash_before INTEGER", b"cash_befxre INTEGER"),
    "a statement that is not text": lambda data: data.replace(b"TABLE scores", b"T\xffBLE scores"),
    "a version of 0": lambda data: overwritten(data, 60, bytes(4)),
    "a version in the millions": lambda data: overwritten(data, 60, b"\1"),
    "a header that forbids writing": lambda data: overwritten(data, 18, b"\3"),
    "reserved bytes that are not": lambda data: overwritten(data, 20, b"\x08"),
    "rules that many rounds share": lambda data: data.replace(b'"max_bet": 100', b'"max_bet": 101', 1),
}


@pytest.mark.parametrize("damage", WHOLE_FILE)
def test_a_bad_file_is_set_aside_and_all_that_it_holds_is_carried_over(start, home, sound, damage):
    data, rounds, parked, mistakes = sound
    lay(home, WHOLE_FILE[damage](data))
    lobby = start()
    assert (played(History(lobby.database)), tables(lobby)) == (rounds, parked)
    assert list(lobby.tables) == list(parked)
    assert Learning(lobby.database).mistakes_left() == mistakes
    (kept,), (notice,) = home.glob("*damaged*"), lobby.take_notices()
    assert kept.read_bytes() == WHOLE_FILE[damage](data)
    assert str(kept) in notice
    assert "1,000 rounds were saved and 0 lost. 4 tables were saved and 0 lost." in notice
    assert start().take_notices() == []


def test_family_rounds_and_a_match_in_play_are_carried_over_too(start, home):
    with closing(Lobby(home, "terminal")) as lobby:
        table = stacked_family_table(lobby, "AH 9C KH 10C", "person,easy")
        family_round(table, "bet 3")
        table.deal()
        rounds, match = played(History(lobby.database)), table.game.snapshot()
    lay(home, WHOLE_FILE["no first page"]((home / "history.sqlite3").read_bytes()))
    lobby = start()
    assert (played(History(lobby.database)), len(rounds)) == (rounds, 1)
    assert lobby.tables[table.name].game.snapshot() == match


@pytest.mark.parametrize("which", [0, 70, -1])
def test_a_bad_page_costs_its_own_rounds_and_they_are_counted(start, home, sound, which):
    data, rounds, parked, _ = sound
    at = page_of_rounds(data, which)
    lay(home, overwritten(data, at, b"\xa5" * PAGE))
    lobby, lost = start(), int.from_bytes(data[at + 3 : at + 5])
    left = played(History(lobby.database))
    assert (len(left), set(left) < set(rounds), tables(lobby)) == (1000 - lost, True, parked)
    assert f"{1000 - lost} rounds were saved and {lost} lost." in lobby.take_notices()[0]


def test_a_file_cut_short_keeps_its_first_part(start, home, sound):
    data, rounds, parked, _ = sound
    lay(home, data[: page_of_rounds(data, 70)])
    lobby = start()
    left = played(History(lobby.database))
    assert (set(left) < set(rounds), len(left) > 400) == (True, True)
    assert f"{len(left)} rounds were saved and {1000 - len(left)} lost." in lobby.take_notices()[0]
    assert tables(lobby).items() <= parked.items()


@pytest.mark.parametrize(
    "data", [b"These are not the rounds you played.\n" * 9, b"SQLite format 3\0", bytes(9000)]
)
def test_a_file_with_nothing_in_it_is_kept_and_a_new_one_records(start, home, data):
    lay(home, data)
    lobby = start()
    assert (play(lobby, 2), lobby.store.problem) == (nets(lobby), None)
    assert [file.read_bytes() for file in home.glob("*damaged*")] == [data]
    assert "Nothing could be saved from it." in lobby.take_notices()[0]


@pytest.mark.parametrize("noise", [b"7", b"\xff"], ids=["a digit", "not text"])
def test_a_bad_round_is_left_out_and_reported_once(start, home, sound, noise):
    data, rounds, parked, _ = sound
    lay(home, overwritten(data, data.index(rounds[16].json.encode()) + 28, noise))
    lobby = start()
    assert [row.id for row in History(lobby.database).newest(EVERYTHING, 990)][-8:] == [
        18,
        16,
        15,
        14,
        13,
        12,
        11,
        10,
    ]
    assert lobby.take_notices() == ["Round 17 of the history is damaged, and is left out."]
    again = start()
    assert (played(History(again.database)), tables(again)) == (rounds[:16] + rounds[17:], parked)
    assert (again.take_notices(), list(home.glob("*damaged*"))) == ([], [])


def test_a_bad_round_in_a_read_only_folder_is_left_out_too(start, home, sound):
    data, rounds, *_ = sound
    lay(home, overwritten(data, data.index(rounds[16].json.encode()) + 28, b"7"))
    with read_only(home):
        lobby = start()
        history = History(lobby.database)
        assert played(history) == played(history) == rounds[:16] + rounds[17:]
    assert len(lobby.take_notices()) == 1


def test_a_damaged_history_is_rescued_and_does_not_replace_a_sound_backup(start, home, sound, tmp_path):
    data, *_ = sound
    (tmp_path / "good").write_bytes(data)
    lay(home, overwritten(data, page_of_rounds(data, 70), bytes(PAGE)))
    with pytest.raises(StorageError, match="rounds that this history lacks"):
        back_up(start().database, tmp_path / "good")
    assert ((tmp_path / "good").read_bytes(), len(list(home.glob("*damaged*")))) == (data, 1)


def test_a_round_whose_time_is_damaged_in_an_index_is_not_skipped(start, home, sound):
    data, rounds, *_ = sound
    # An entry of the index by time alone: its header, the time and the round's number.
    entry = b"\3\7\2" + struct.pack(">dH", rounds[748].time, 749)
    lay(home, data.replace(entry, b"\3\7\2" + struct.pack(">dH", rounds[0].time, 749)))
    lobby = start()
    assert played(History(lobby.database)) == rounds
    assert "1,000 rounds were saved" in lobby.take_notices()[0]


def test_changed_cash_is_never_shown(start, home, sound):
    data, _, parked, _ = sound
    lay(home, data.replace(b'"cash": "4321"', b'"cash": "0321"'))
    lobby = start()
    assert (tables(lobby), len(lobby.take_notices())) == ({"pontoon": parked["pontoon"]}, 3)
    again = start()
    assert (list(again.tables), again.take_notices()) == (["pontoon"], [])


@moves_open_files
def test_play_during_a_rescue_loses_no_table_in_any_program_and_takes_no_number(start, home, sound):
    data, rounds, *_ = sound
    lay(home, overwritten(data, page_of_rounds(data, 70), b"\xa5" * PAGE))
    window, terminal = start("window"), start()
    window.open("ace-jack", rules_of("ace-jack"))
    play(terminal, 1)
    with pytest.raises(StorageError, match="the file is damaged"):
        History(window.database).newest(EVERYTHING, 2000)
    play(terminal, 2)
    rescue_now(window.database)
    left = played(History(start().database))
    assert (set(left[:-3]) < set(rounds), [row.id for row in left[-3:]]) == (True, [1001, 1002, 1003])
    assert (list(start("window").tables), tables(start())) == (["ace-jack"], tables(terminal))


@windows_only
def test_a_damaged_history_that_a_second_program_has_open_is_rescued_once_that_ends(start, home, sound):
    data, rounds, *_ = sound
    lay(home, overwritten(data, page_of_rounds(data, 70), b"\xa5" * PAGE))
    window, terminal = start("window"), start()
    later = play(terminal, 1)
    with pytest.raises(StorageError, match="cannot be set aside yet: another program has it open"):
        History(window.database).newest(EVERYTHING, 2000)
    later += play(window, 1) + play(terminal, 1)
    assert (list(home.glob("*damaged*")), window.store.problem, terminal.store.problem) == ([], None, None)
    terminal.close()
    left = played(History(window.database))
    assert (set(left[:-3]) < set(rounds), len(left) > 990, nets(window)[-3:]) == (True, True, later)
    assert "rounds were saved" in window.take_notices()[0]


def test_a_history_that_cannot_be_moved_keeps_its_log(start, home, monkeypatch):
    def all_but_the_history(path, target, rename=Path.rename):
        if path.name == "history.sqlite3":
            raise PermissionError(13, "Not now")
        return rename(path, target)

    earlier = [row.net for row in leave_a_log(home, 3)]
    path = home / "history.sqlite3"
    path.write_bytes(bytes(16) + path.read_bytes()[16:])
    before = contents(home)
    with monkeypatch.context() as patch:
        patch.setattr(Path, "rename", all_but_the_history)
        with closing(start()) as held_up:
            assert held_up.database.problem.endswith("cannot be set aside yet: Not now")
    assert (contents(home), nets(start())) == (before, earlier)


def test_a_rescue_that_is_cut_off_is_taken_up_at_the_next_start(start, home, sound, monkeypatch):
    data, rounds, *_ = sound
    lay(home, WHOLE_FILE["no header"](data))
    with (
        closing(Database(home)) as database,
        monkeypatch.context() as patch,
        pytest.raises(ZeroDivisionError),
    ):
        # The rounds are carried over first, and the tables are not reached.
        begin, has_rounds = database.transaction, History(database).last_id
        patch.setattr(database, "transaction", lambda **given: 1 / 0 if has_rounds() else begin(**given))
        rescue_now(database)
    if not ON_WINDOWS:
        with full_disk(home):
            assert "will be carried over once" in start().take_notices()[0]
    assert (played(History(start().database)), len(start().tables)) == (rounds, 4)


def clear(home):
    with closing(Lobby(home, "terminal")) as lobby:
        finish(History(lobby.database).clear())


@pytest.mark.parametrize("later", [0, 3])
def test_cleared_rounds_give_their_room_back_and_no_rescue_finds_them(start, home, sound, later):
    data, *_ = sound
    lay(home, data)
    with closing(sqlite3.connect(home / "history.sqlite3")) as connection, connection:
        connection.execute("DELETE FROM mistakes")
    clear(home)
    since = played_and_closed(start, later)
    small = contents(home)["history.sqlite3"]
    assert len(small) < len(data) / 3
    lay(home, WHOLE_FILE["no first page"](small))
    lobby = start()
    assert nets(lobby) == since
    assert f"{later} rounds were saved and 0 lost." in lobby.take_notices()[0]


def test_a_rescue_that_was_put_off_does_not_undo_a_clearing(start, home, sound):
    lay(home, WHOLE_FILE["no header"](sound[0]))
    with closing(Database(home)) as database:
        backup = finish(History(database).clear())
    assert (nets(start()), count_rounds(backup)) == ([], 1000)


@pytest.mark.timeout(120 + FLIPS)
def test_a_flipped_bit_costs_next_to_nothing_and_changes_nothing_in_silence(home, sound):
    data, rounds, parked, _ = sound
    source, kept, set_aside = Random(1), [], 0
    for _ in range(FLIPS):
        at = source.randrange(len(data))
        lay(home, overwritten(data, at, bytes([data[at] ^ 1 << source.randrange(8)])))
        with closing(Lobby(home, "terminal")) as lobby:
            found, left = tables(lobby), played(History(lobby.database))
            told = lobby.take_notices() or lobby.store.problem
            # A round's table is the one thing about it that its checksum leaves out.
            assert {row._replace(table_id=0) for row in left} <= {
                row._replace(table_id=0) for row in rounds
            }, at
            assert found.items() <= parked.items(), at
            assert told or (len(left), found) == (len(rounds), parked), at
            Learning(lobby.database).next_mistake()
            play(lobby, 1)
            assert lobby.store.problem or len(all_rounds(History(lobby.database))) >= min(len(left), 990), at
        kept.append(len(left) / len(rounds))
        set_aside += any(home.glob("*damaged*"))
    print(
        f"\n{FLIPS} flips: {sum(kept) / FLIPS:.3%} kept, {min(kept):.1%} at worst; {set_aside} files set aside"
    )
    assert sum(kept) / FLIPS >= 0.99
