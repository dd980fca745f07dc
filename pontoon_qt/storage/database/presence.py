"""Which tables a running terminal is sitting at, so that another does not take its round for one left behind."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from pontoon_qt.storage.locks import Held, locked


def is_anyone_sitting(folder: Path) -> bool:
    try:
        for path in folder.glob(".table-*.lock"):
            with locked(path):
                pass
    except Held:
        return True
    return False


@contextmanager
def sitting_at(folder: Path, table_id: int) -> Iterator[bool]:
    """Gives False if another program is there already."""
    path, first = folder / f".table-{table_id}.lock", False
    try:
        with ExitStack() as seat:
            with suppress(Held):
                seat.enter_context(locked(path))
                first = True
            yield first
    finally:
        if first:
            with suppress(OSError):
                path.unlink()
