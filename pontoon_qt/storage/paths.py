"""Where the program's own files and the player's data are."""

import os
import sys
from pathlib import Path

import platformdirs

HISTORY_FILE, HISTORY_LOCK, SETTINGS_FILE = "history.sqlite3", ".history.lock", "settings.json"
_PACKAGE = Path(__file__).resolve().parent.parent
# `ui/` and `resources/` are inside the package once it is installed, and beside it in a checkout.
_INSTALLED = (_PACKAGE / "ui").is_dir()


def bundled(*parts: str) -> Path:
    return (_PACKAGE if _INSTALLED else _PACKAGE.parent).joinpath(*parts)


def data_folder() -> Path:
    chosen = os.environ.get("PONTOON_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("pontoon", False)


def program_folder() -> Path:
    """The folder that the player would say the program is in."""
    if not getattr(sys, "frozen", False):
        return Path(sys.argv[0]).parent if _INSTALLED else _PACKAGE.parent
    program = Path(sys.executable)
    return next((folder for folder in program.parents if folder.suffix == ".app"), program).parent
