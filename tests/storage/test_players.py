import shutil
import sqlite3
import subprocess
import sys
import tarfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import count

import pytest

from pontoon_qt.history.queries import History
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.everyone import remove_player, report, restore_everyone
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.players import PlayerError, Players
from pontoon_qt.storage.steps import finish
from tests.helpers import DATA
from tests.playing import all_rounds, play_round, stacked_table
from tests.storage.faults import full_disk, read_only


def lobby_of(home, name=None):
    player = Players(home).named_or_new(name)[0] if name else None
    return closing(Lobby(home, "terminal", player=player))


def computer(home, **rounds):
    """The first to be named is the first player."""
    players = Players(home)
    players.change(players.named(None), next(iter(rounds)), "owl")
    for name, many in rounds.items():
        with lobby_of(home, name) as lobby:
            for _ in range(many):
                play_round(stacked_table(lobby, "pontoon", "KH 10C 9H 9C"), "stand")
    return home


def held(home):
    """Each player's name and number of rounds, in order."""
    found = []
    for player in Players(home).all():
        with lobby_of(home, player.name) as lobby:
            found.append((player.name, len(all_rounds(History(lobby.database)))))
    return found


def backed_up(home, name=None):
    with lobby_of(home, name) as lobby:
        back_up(lobby.database, path := home.with_suffix(".backup"))
    return path


def restored(home, path, name=None):
    with lobby_of(home, name) as lobby:
        return report(finish(restore_everyone(lobby.database, path)))


def rename(home, name, new):
    Players(home).change(Players(home).named(name), new, "pig")


def remove(home, name):
    return remove_player(home, Players(home).named(name))


@pytest.fixture
def backup(tmp_path):
    return backed_up(computer(tmp_path / "old", Dad=1, Ann=2, Bob=3), "Bob")


@pytest.mark.parametrize(
    ("here", "afterwards"),
    [
        ({"Player": 0}, {"Dad": 1, "Ann": 2, "Bob": 3}),
        ({"Player": 4}, {"Player": 4, "Dad": 1, "Ann": 2, "Bob": 3}),
        ({"Player": 0, "Dad": 4}, {"Player": 0, "Dad": 5, "Ann": 2, "Bob": 3}),
        ({"Mum": 0, "Cy": 1}, {"Mum": 0, "Cy": 1, "Dad": 1, "Ann": 2, "Bob": 3}),
        ({"BOB": 1, "dad": 1}, {"BOB": 4, "dad": 2, "Ann": 2}),
    ],
)
def test_restore_matches_players_up_and_adds_nothing_twice(home, backup, here, afterwards):
    computer(home, **here)
    for _ in range(2):
        restored(home, backup)
        assert held(home) == list(afterwards.items())
    for name in afterwards:
        rename(home, name, f"New {name}")
    restored(home, backup)
    assert held(home) == [(f"New {name}", rounds) for name, rounds in afterwards.items()]
    assert not [*home.rglob("*.tmp*"), *backup.parent.glob(".*.tmp*")]


def test_a_player_is_known_by_more_than_a_name_that_has_changed_hands(tmp_path, backup):
    home = tmp_path / "old"
    for name, new in (("Ann", "x"), ("Bob", "Ann"), ("x", "Bob")):
        rename(home, name, new)
    restored(home, backup)
    assert held(home) == [("Dad", 1), ("Bob", 2), ("Ann", 3)]
    remove(home, "Bob")
    rename(home, "Dad", "Bob")
    assert "Ann 2, a new player: Rounds added: 2;" in restored(home, backup)
    assert held(home) == [("Bob", 1), ("Ann", 3), ("Ann 2", 2)]


def test_pictures_settings_and_tables_come_back_to_their_owners(tmp_path, home):
    old = computer(tmp_path / "old", Dad=0, Ann=1)
    rename(old, "Ann", "Ann")
    with lobby_of(old, "Ann") as lobby:
        lobby.settings.felt = "red"
        lobby.save_settings()
    restored(home, backed_up(old))
    with lobby_of(home) as dad, lobby_of(home, "Ann") as ann:
        assert [(each.player.face, each.settings.felt, [*each.tables]) for each in (dad, ann)] == [
            ("owl", "green", []),
            ("pig", "red", ["pontoon"]),
        ]


@pytest.mark.parametrize(("release", "rounds"), [("1.0.0", 50), ("2.0.0", 78)])
def test_what_a_release_stored_is_the_first_players_unless_another_restores_it(
    tmp_path, home, release, rounds
):
    with tarfile.open(DATA / "releases" / f"{release}.tar.xz") as archive:
        archive.extractall(tmp_path, filter="data")
    old = tmp_path / "home"
    computer(home, Dad=0, Ann=0)
    restored(home, old / "history.sqlite3")
    assert held(home) == [("Dad", rounds), ("Ann", 0)]
    restored(home, old / "history.sqlite3", "Ann")
    assert held(home) == [("Dad", rounds), ("Ann", rounds)]
    Players(old).add("Ann", "cat")
    assert held(old) == [("Player", rounds), ("Ann", 0)]


def test_another_players_live_history_is_not_restored(home):
    computer(home, Dad=0, Ann=1)
    with pytest.raises(StorageError, match="in use"):
        restored(home, Players(home).named("Ann").folder / "history.sqlite3")


def test_a_newer_releases_backup_adds_nobody(home, backup):
    with closing(sqlite3.connect(backup)) as file:
        file.execute("PRAGMA user_version = 9")
    with pytest.raises(StorageError, match="newer release"):
        restored(home, backup)
    assert held(home) == [("Player", 0)]


def test_a_backup_that_is_cut_short_says_whose_history_is_missing(home, backup):
    data = backup.read_bytes()
    backup.write_bytes(data[: len(data) * 2 // 3 // 4096 * 4096 - 8192])
    assert "Bob, a new player: That file is damaged, and none of" in restored(home, backup)
    assert held(home)[::2] == [("Dad", 1), ("Bob", 0)]


def test_a_name_that_is_damaged_in_a_backup_gives_nobody_anothers_rounds(home, backup):
    backup.write_bytes(backup.read_bytes().replace(b'"Ann"', b'"Dad"'))
    for _ in range(2):
        restored(home, backup)
        assert held(home) == [("Dad", 1), ("Restored player", 2), ("Bob", 3)]


def test_a_backup_is_replaced_only_if_nobody_would_lose_by_it(tmp_path, backup):
    home = computer(tmp_path / "old", Dad=0, Ann=1)
    rename(home, "Ann", "Bea")
    assert backed_up(home) == backup
    with lobby_of(home, "Bea") as lobby:
        finish(History(lobby.database).clear())
    with pytest.raises(StorageError, match="holds 3 rounds that this history lacks"):
        backed_up(home)
    remove(home, "Bea")
    with pytest.raises(StorageError, match="holds Bea, who is not a player here"):
        backed_up(home)


def test_a_read_only_folder_is_backed_up_whole(home, tmp_path):
    computer(home, Dad=1, Ann=2)
    Players(home).add("Cy", "cat")
    (out := home.parent / "out").mkdir()
    out.chmod(0o777)
    with lobby_of(home) as lobby, read_only(home):
        assert back_up(lobby.database, out / "backup") == 3
        with pytest.raises(StorageError):
            Players(home).add("Di", "cat")
    restored(tmp_path / "new", out / "backup")
    assert held(tmp_path / "new") == [("Dad", 1), ("Ann", 2), ("Cy", 0)]


@pytest.mark.parametrize("name", ["Dad", "Ann"])
def test_clearing_touches_one_player_and_its_backup_returns_to_them(home, name):
    before = held(computer(home, Dad=1, Ann=2, Bob=3))
    with lobby_of(home, name) as lobby:
        kept = finish(History(lobby.database).clear())
    assert dict(held(home)) == dict(before) | {name: 0}
    restored(home, kept, "Bob")
    assert held(home) == before


@pytest.mark.parametrize("name", ["Dad", "Ann", "Bob"])
def test_anyone_can_be_removed_and_brought_back(home, name):
    before = held(computer(home, Dad=1, Ann=2, Bob=3))
    (home / "rules").mkdir()
    (home / "rules" / "ours.toml").write_text("")
    folder, kept = Players(home).named(name).folder, remove(home, name)
    others = [each for each in before if each[0] != name]
    assert held(home) == others
    assert not (folder / "history.sqlite3").exists()
    assert (home / "rules" / "ours.toml").exists()
    restored(home, kept)
    assert held(home) == [*others, (name, dict(before)[name])]


def test_nobody_writes_over_anothers_stored_pack(home):
    stored = []
    for name, top in (("Player", "KH"), ("Ann", "2C")):
        with lobby_of(home, name) as lobby:
            stored.append(lobby.store_pack(stacked_table(lobby, "pontoon", top)))
    assert stored == [home / "cards.txt", Players(home).named("Ann").folder / "cards.txt"]
    assert stored[0].read_text() != stored[1].read_text()


def test_the_only_player_stays(home):
    computer(home, Dad=1, Ann=2)
    remove(home, "Dad")
    with pytest.raises(PlayerError, match="only player"):
        remove(home, "Ann")
    assert held(home) == [("Ann", 2)]


def test_nobody_is_removed_from_under_a_terminal_or_without_a_backup(home):
    computer(home, Dad=1, Ann=2)
    with lobby_of(home, "Ann") as lobby:
        lobby.sit_at(lobby.latest)
        lobby.be_seen()
        with pytest.raises(PlayerError, match="playing in a terminal"):
            remove(home, "Ann")
    with full_disk(home), pytest.raises(StorageError):
        remove(home, "Ann")
    assert held(home) == [("Dad", 1), ("Ann", 2)]


def test_a_name_that_is_taken_is_refused_but_ones_own_may_change_case(home):
    computer(home, Dad=1, Ann=2)
    with pytest.raises(PlayerError, match="already a player called Dad"):
        rename(home, "Ann", "DAD")
    rename(home, "Ann", "ANN")
    assert held(home) == [("Dad", 1), ("ANN", 2)]


@pytest.mark.parametrize("damage", [b"", b"\xff", b"[]", b'{"name": "", "face": 1, "ids": []}', None])
def test_a_player_whose_name_is_damaged_keeps_their_history(home, damage):
    computer(home, Player=1, Ann=2)
    path = Players(home).named("Ann").folder / "player.json"
    path.unlink() if damage is None else path.write_bytes(damage)
    assert held(home) == [("Player", 1), ("Player 2", 2)]
    with lobby_of(home, "Player 2") as lobby:
        assert "name could not be read" in lobby.take_notices()[0]


def test_programs_that_ask_at_once_make_each_player_once(home):
    with ThreadPoolExecutor(8) as pool:
        made = [*pool.map(lambda name: Players(home).named_or_new(name)[1], "abAB" * 4)]
    assert sum(made) == 2
    assert sorted(player.name.lower() for player in Players(home).all()) == ["a", "b", "player"]


# Dies, with no tidying up, just before its Nth change to a folder.
KILLED = """
import os, sys
from itertools import count
from pathlib import Path
from pontoon_qt.storage.database.everyone import remove_player
from pontoon_qt.storage.players import Players
home, changes = Path(sys.argv[1]), count()
players = Players(home)
def die(event, _):
    if event in ("os.rename", "os.remove", "os.mkdir") and next(changes) == int(sys.argv[2]):
        os._exit(9)
sys.addaudithook(die)
exec(sys.argv[3])
"""


@pytest.mark.parametrize(
    ("change", "after"),
    [
        ("players.add('Bob', 'cat')", [("Dad", 1), ("Ann", 2), ("Bob", 0)]),
        ("players.change(players.named('Ann'), 'Bea', 'cat')", [("Dad", 1), ("Bea", 2)]),
        ("remove_player(home, players.named('Dad'))", [("Ann", 2)]),
    ],
)
def test_a_kill_at_any_step_leaves_a_change_whole_or_not_made(tmp_path, change, after):
    before = held(computer(tmp_path / "start", Dad=1, Ann=2))
    for step in count():
        home = shutil.copytree(tmp_path / "start", tmp_path / str(step))
        status = subprocess.run([sys.executable, "-c", KILLED, home, str(step), change]).returncode
        assert held(home) in (before, after)
        if len(held(home)) == 1:
            restored(home, *home.glob("history-removed-*"))
            assert held(home) == before[::-1]
            assert not (home / "history.sqlite3").exists()
        if status != 9:
            break
    assert (status, step > 1) == (0, True)
