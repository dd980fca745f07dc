import pytest

from pontoon_qt.storage.settings import Settings, load_settings, save_settings


def test_settings_come_back_as_saved(home):
    assert load_settings(home) == (Settings(), None)
    chosen = Settings(panels="café", speed="quick", count_cards=True)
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
    save_settings(home, settings)
    (kept,) = home.glob("settings-damaged-*.json")
    assert (settings, kept.read_bytes()) == (usable, data)
    assert str(kept) in message


def test_settings_that_cannot_be_read_are_reported(home):
    (home / "settings.json").mkdir(parents=True)
    settings, message = load_settings(home)
    assert (settings, message.startswith("The settings could not be read")) == (Settings(), True)
