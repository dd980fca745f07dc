from configparser import ConfigParser
from pathlib import Path


def test_the_linux_menu_entry_cannot_become_the_default_for_any_file():
    entry = ConfigParser(interpolation=None)
    entry.read(Path(__file__).parents[2] / "resources" / "packaging" / "pontoon.desktop")
    assert "MimeType" not in entry["Desktop Entry"]
