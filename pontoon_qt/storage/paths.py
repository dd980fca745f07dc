"""Where the program's own files and the player's data are."""

import os
import sys
from contextlib import suppress
from pathlib import Path

import platformdirs

HISTORY_FILE, HISTORY_LOCK, SETTINGS_FILE = "history.sqlite3", ".history.lock", "settings.json"
PLAYERS_FOLDER, PLAYER_FILE = "players", "player.json"
TROPHIES_CACHE = ".trophies-cache"
_OWN_FOLDER = f"{PLAYERS_FOLDER}/{'[0-9a-f]' * 16}"
_PACKAGE = Path(__file__).resolve().parent.parent
# `ui/` and `resources/` are inside the package once it is installed, and beside it in a checkout.
_INSTALLED = (_PACKAGE / "ui").is_dir()


def bundled(*parts: str) -> Path:
    return (_PACKAGE if _INSTALLED else _PACKAGE.parent).joinpath(*parts)


def data_folder() -> Path:
    chosen = os.environ.get("PONTOON_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("pontoon", False)


def player_folders(home: Path) -> list[Path]:
    """Oldest first. The data folder is itself that of the player whom it began with."""
    with suppress(OSError):
        return [home, *sorted(home.glob(_OWN_FOLDER))]
    return [home]


def home_of(player_folder: Path) -> Path:
    return player_folder.parent.parent if player_folder.match(_OWN_FOLDER) else player_folder


def program_folder() -> Path:
    """The folder that the player would say the program is in."""
    if not getattr(sys, "frozen", False):
        return Path(sys.argv[0]).parent if _INSTALLED else _PACKAGE.parent
    program = Path(sys.executable)
    return next((folder for folder in program.parents if folder.suffix == ".app"), program).parent
