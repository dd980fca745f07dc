"""Where the program's own files and the player's data are."""

import os
import sys
from pathlib import Path

import platformdirs

HISTORY_FILE, HISTORY_LOCK, SETTINGS_FILE = "history.sqlite3", ".history.lock", "settings.json"
_PACKAGE = Path(__file__).resolve().parent.parent


def bundled(*parts: str) -> Path:
    """A file under `ui/` or `resources/`: inside the package once installed, beside it in a checkout."""
    root = _PACKAGE if (_PACKAGE / parts[0]).is_dir() else _PACKAGE.parent
    return root.joinpath(*parts)


def data_folder() -> Path:
    chosen = os.environ.get("PONTOON_HOME")
    return Path(chosen).expanduser().absolute() if chosen else platformdirs.user_data_path("pontoon", False)


def program_folder() -> Path:
    """The folder that the player would say the program is in."""
    if not getattr(sys, "frozen", False):
        installed = (_PACKAGE / "ui").is_dir()
        return Path(sys.argv[0]).parent if installed else _PACKAGE.parent
    program = Path(sys.executable)
    return next((folder for folder in program.parents if folder.suffix == ".app"), program).parent
