"""The files that nothing else may be saved over: histories, backups and the settings."""

import os
from contextlib import suppress
from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.rescue.journals import (
    JOURNAL,
    JOURNAL_START,
    LOG,
    LOG_INDEX,
    LOG_START,
    SQLITE_START,
)
from pontoon_qt.storage.paths import (
    HISTORY_FILE,
    HISTORY_LOCK,
    PLAYER_FILE,
    SETTINGS_FILE,
    data_folder,
    player_folders,
)

_HISTORY_PARTS = [HISTORY_FILE + suffix for suffix in ("", JOURNAL, LOG, LOG_INDEX)]
_SET_ASIDE = ("history-damaged", "history-stray", "settings-damaged")


def why_pontoon_needs(path: Path) -> str | None:
    """For the data folder in use and any other, by whatever link or spelling the file is reached."""
    real = Path(os.path.realpath(path))
    is_data_folder = os.path.lexists(real.with_name(HISTORY_LOCK)) if real.name else False
    for home in [*player_folders(data_folder()), *[real.parent] * is_data_folder]:
        if is_history_of(home, path):
            return say(
                "{path} is a history that is in use, so it is not replaced. Choose another name", path=path
            )
        if any(_is_same(path, home / name) for name in (SETTINGS_FILE, PLAYER_FILE)):
            return say("{path} holds the settings, so it is not replaced. Choose another name", path=path)
        if any(_is_same(path, kept) for kept in _set_aside_in(home)):
            return say(
                "{path} was set aside to be kept, so it is not replaced. Choose another name", path=path
            )
    return None


def is_history_of(home: Path, path: Path) -> bool:
    return any(_is_same(path, home / name) for name in _HISTORY_PARTS)


def why_a_database(path: Path) -> str | None:
    with suppress(OSError, ValueError):
        if path.is_file():
            with path.open("rb") as file:
                start = file.read(len(SQLITE_START))
            # The name counts too, since a backup whose start is damaged can still be restored.
            named_so = bool(start) and os.path.realpath(path).lower().endswith(".sqlite3")
            if named_so or start.startswith((SQLITE_START, JOURNAL_START, LOG_START)):
                return say(
                    "{path} is a history, a backup or another database, so it is not replaced."
                    " Choose another name",
                    path=path,
                )
    return None


def _set_aside_in(home: Path) -> list[Path]:
    with suppress(OSError):
        return [path for name in _SET_ASIDE for path in home.glob(f"{name}-*")]
    return []


def _is_same(one: Path, other: Path) -> bool:
    """Either may not exist yet."""
    with suppress(OSError, ValueError):
        return one.samefile(other)
    return os.path.realpath(one).casefold() == os.path.realpath(other).casefold()
