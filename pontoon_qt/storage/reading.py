"""Reading a file that the player named, whatever it turns out to be."""

import os
import select
import stat
import sys
from pathlib import Path

from pontoon_qt.storage.files import StorageError, cause
from pontoon_qt.storage.plain_text import MAX_BYTES

_SECONDS_FOR_A_WRITER = 1.0


def read_limited(path: Path) -> bytes:
    """The file's bytes, or just enough of them to show that it is too big."""
    try:
        if path.is_dir():
            raise StorageError(f"{path}: This is a folder, not a file")
        with open(path, "rb", opener=_open_without_hanging) as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise StorageError(f"{path}: {cause(error)}") from error
    except ValueError as error:
        raise StorageError(f"{str(path)!r} cannot be the name of a file") from error


def _open_without_hanging(path: str, flags: int) -> int:
    if sys.platform == "win32":
        return os.open(path, flags)
    # A plain open would wait for ever on a named pipe that nothing writes to.
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    if stat.S_ISFIFO(os.fstat(descriptor).st_mode):
        select.select([descriptor], [], [], _SECONDS_FOR_A_WRITER)
    os.set_blocking(descriptor, True)
    return descriptor
