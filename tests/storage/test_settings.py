import json
from dataclasses import dataclass
from typing import Annotated, ClassVar

import pytest

from pontoon_qt.model.seats import Player, Role
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.merging import restore
from pontoon_qt.storage.reading import MAX_BYTES
from pontoon_qt.storage.settings import Settings, load_settings, remembered_seats, save_settings
from pontoon_qt.storage.steps import finish


def test_settings_come_back_as_saved(home):
    assert load_settings(home) == (Settings(), None)
    chosen = Settings(panels="café", speed="quick", tips_given=("a b",), folded=frozenset("xy"))
    save_settings(home, chosen)
    assert load_settings(home) == (chosen, None)


def test_keys_from_another_release_are_no_damage(home):
    home.mkdir()
    (home / "settings.json").write_text('{"felt": "blue", "jukebox": true}', encoding="utf-8-sig")
    assert load_settings(home) == (Settings(felt="blue"), None)


@pytest.mark.parametrize(
    ("data", "usable"),
    [
        *((data, Settings()) for data in (b"", b'{"felt": "bl', b"\xff\xfe\x00", b"[1]", b"[" * 5000)),
        (b'{"felt": "blue", "speed": "warp", "tutor": 1, "panels": null}', Settings(felt="blue")),
    ],
    ids=range(6),
)
def test_damaged_settings_are_kept_and_what_is_sound_is_used(home, data, usable):
    home.mkdir()
    (home / "settings.json").write_bytes(data)
    settings, message = load_settings(home)
    (kept,) = home.glob("settings-damaged-*.json")
    assert (settings, kept.read_bytes(), load_settings(home)) == (usable, data, (usable, None))
    assert str(kept) in message


def test_settings_that_cannot_be_read_are_reported(home):
    (home / "settings.json").mkdir(parents=True)
    settings, message = load_settings(home)
    assert (settings, message.startswith("The settings could not be read")) == (Settings(), True)


@dataclass(frozen=True)
class Song:
    title: str
    notes: tuple[float, ...]


@dataclass
class Jukebox:
    NAME: ClassVar[str] = "jukebox"
    on: bool = False
    volume: Annotated[int, range(11)] = 5
    song: Song | None = None
    queue: tuple[Song, ...] = ()


def test_a_feature_keeps_its_own_section_even_through_a_run_that_never_loads_it(home):
    settings = Settings()
    jukebox = settings.section(Jukebox)
    jukebox.on, jukebox.song = True, Song("Air", (1, 2.5))
    assert settings.is_on("jukebox", "on")
    save_settings(home, settings)
    save_settings(home, load_settings(home)[0])
    settings, notice = load_settings(home)
    assert (settings.is_on("jukebox", "on"), settings.is_on("radio", "on"), notice) == (True, False, None)
    assert settings.section(Jukebox) == jukebox


@pytest.mark.parametrize(
    "damage",
    [
        {"volume": 11},
        {"volume": True},
        {"song": "Air"},
        {"song": {"title": "Air"}},
        {"song": {"title": "Air", "notes": "12"}},
        {"song": {"title": "Air", "notes": [10**400]}},
        {"queue": 3},
    ],
)
def test_a_damaged_value_in_a_section_has_its_default_and_the_file_is_kept(home, damage):
    save_settings(home, Settings(sections={"jukebox": {"on": True} | damage}))
    data, (settings, _) = (home / "settings.json").read_bytes(), load_settings(home)
    assert settings.section(Jukebox) == Jukebox(on=True)
    for _ in range(2):
        save_settings(home, settings)
    assert [path.read_bytes() for path in home.glob("settings-damaged-*")] == [data]


@pytest.mark.parametrize("in_use", [False, True])
@pytest.mark.parametrize("queue", [(), (Song("Jig", ()),)])
def test_a_backup_adds_to_the_lists_of_a_section_that_has_been_used_here(in_use, queue):
    backup = Settings(sections={"jukebox": Jukebox(volume=1, queue=(Song("Air", (1,)),))}).to_json()
    settings = Settings.from_json(Settings(sections={"jukebox": Jukebox(volume=9, queue=queue)}).to_json())
    if in_use:
        settings.section(Jukebox)
    assert [settings.take_up(Settings.from_json(backup)) for _ in range(2)] == [1, 0]
    assert settings.section(Jukebox) == Jukebox(volume=9, queue=(Song("Air", (1,)), *queue))


def test_settings_are_backed_up_however_large(start, home, tmp_path):
    database, jukebox = start().database, Jukebox(song=Song("a" * MAX_BYTES, ()))
    save_settings(home, Settings(sections={"jukebox": jukebox}))
    back_up(database, tmp_path / "backup")
    (home / "settings.json").unlink()
    finish(restore(database, tmp_path / "backup"))
    assert load_settings(home)[0].section(Jukebox) == jukebox


def test_damage_to_a_section_is_told_once_and_costs_only_the_entry_that_has_it(start, home):
    queue = [{"title": "Air", "notes": [1]}, {"title": 5, "notes": []}, {"title": "Jig", "notes": []}]
    save_settings(home, Settings(felt="red", sections={"jukebox": {"on": True, "queue": queue}}))
    data, lobby = (home / "settings.json").read_bytes(), start()
    sound = Jukebox(on=True, queue=(Song("Air", (1,)), Song("Jig", ())))
    assert lobby.settings.section(Jukebox) == lobby.settings.section(Jukebox) == sound
    (kept,), (notice,) = home.glob("settings-damaged-*"), lobby.take_notices()
    assert (kept.read_bytes(), str(kept) in notice) == (data, True)
    # Nothing waits for the program to close.
    again, _ = load_settings(home)
    assert (again.felt, again.section(Jukebox), again.is_damaged) == ("red", sound, False)


def test_seats_are_remembered(home):
    players = (Player('North, "the elder"', Role.PERSON), Player("Fox", Role.SHARP))
    save_settings(home, Settings(seats=players))
    assert remembered_seats(load_settings(home)[0]) == players


@pytest.mark.parametrize("seats", [7, [], [["a", "boss"], ["b", "easy"]], [["a", "easy"], ["A", "easy"]]])
def test_seats_that_cannot_be_played_give_the_usual_ones(home, seats):
    home.mkdir()
    (home / "settings.json").write_text(json.dumps({"format": 3, "seats": seats}))
    assert [role for _, role in remembered_seats(load_settings(home)[0])] == [
        "person",
        "bold",
        "lucky",
        "careful",
    ]
