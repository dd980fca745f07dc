"""Moving a damaged history out of the way, marked until its sound rows have been carried over."""

from contextlib import ExitStack, suppress
from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.rescue.journals import JOURNAL, LOG, LOG_INDEX, beside
from pontoon_qt.storage.files import StorageError, cause, sync_folder, unused_name

_TO_RESCUE = ".rescue"
_SHARING_VIOLATION = 32


def set_history_aside(path: Path) -> None:
    kept = unused_name(path, "damaged")
    marker = beside(kept, _TO_RESCUE)
    try:
        # All or nothing: Windows moves no file that another program has open, and a log holds rounds.
        with ExitStack() as undo:
            marker.touch()
            undo.callback(marker.unlink, missing_ok=True)
            # These go first, so that they can never be applied to a new history.
            for suffix in (JOURNAL, LOG, LOG_INDEX, ""):
                part = beside(path, suffix)
                with suppress(FileNotFoundError):
                    undo.callback(part.rename(beside(kept, suffix)).rename, part)
            undo.pop_all()
    except OSError as error:
        in_use = getattr(error, "winerror", None) == _SHARING_VIOLATION
        why = say("another program has it open") if in_use else cause(error)
        raise StorageError(
            say("{path} is damaged, and cannot be set aside yet: {cause}", path=path, cause=why)
        ) from error
    sync_folder(path.parent)


def awaiting_rescue(history: Path) -> list[Path]:
    """The marker outlives a kill."""
    markers = history.parent.glob(f"{history.stem}-damaged-*{_TO_RESCUE}")
    return [marker.with_suffix("") for marker in sorted(markers)]


def mark_rescued(path: Path) -> None:
    with suppress(OSError):
        beside(path, _TO_RESCUE).unlink()
    sync_folder(path.parent)
