"""Which language is spoken, and where its catalogue is."""

import json
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from pontoon_qt.storage.paths import SETTINGS_FILE, bundled, home_of
from pontoon_qt.storage.players import Players

if TYPE_CHECKING:
    from pontoon_qt.model.translation import Translation

ENGLISH, SYSTEM = "en", "system"
_LARGEST_CATALOGUE = 20_000_000


def choice_of(player_folder: Path) -> str:
    """A player who has never chosen has the first player's choice."""
    for folder in dict.fromkeys((player_folder, Players(home_of(player_folder)).named(None).folder)):
        # Not by `load_settings`, which sets a damaged file aside and says so, in a language not yet known.
        with suppress(OSError, ValueError, LookupError, TypeError, RecursionError):
            choice = json.loads((folder / SETTINGS_FILE).read_bytes())["language"]
            if choice and isinstance(choice, str):
                return choice
    return SYSTEM


def translation_for(choice: str, home: Path) -> "Translation | None":
    """None for English, which is also what a language that we lack gives."""
    for wanted in system_languages() if choice == SYSTEM else [choice]:
        parts = re.findall("[A-Za-z0-9]+", re.split("[.@]", wanted)[0])[:3]
        for code in ("_".join(parts[:length]) for length in range(len(parts), 0, -1)):
            if code in (ENGLISH, "C", "POSIX"):
                return None
            if translation := _read(code, home):
                return translation
    return None


def translations(home: Path) -> "list[Translation]":
    codes = {file.stem for folder in _folders(home) for file in folder.glob("*.mo")} - {ENGLISH}
    return [each for code in sorted(codes) if (each := translation_for(code, home)) and each.code == code]


def system_languages() -> list[str]:
    """Best first."""
    if listed := os.environ.get("LANGUAGE"):
        return listed.split(":")
    if sys.platform in ("win32", "darwin"):
        from pontoon_qt.storage.desktop_languages import desktop_languages

        return desktop_languages()
    return [*filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG")))][:1]


def _folders(home: Path) -> tuple[Path, Path]:
    """The player's own come first, so that a translator can try a correction."""
    return home / "languages", bundled("resources", "languages")


def _read(code: str, home: Path) -> "Translation | None":
    for file in (folder / f"{code}.mo" for folder in _folders(home)):
        with suppress(OSError, ValueError):
            if file.is_file() and file.stat().st_size <= _LARGEST_CATALOGUE:
                from pontoon_qt.model.translation import Translation

                return Translation(code, file.read_bytes())
    return None
