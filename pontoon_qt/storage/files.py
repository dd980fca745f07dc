"""Writing and moving files so that a failure loses nothing."""

import os
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pontoon_qt.model.errors import PontoonError

if sys.platform == "darwin":
    import fcntl

_SECONDS_FOR_A_READER = 1.0


class StorageError(PontoonError):
    """Something could not be read from the disk or written to it."""


def cause(error: OSError) -> str:
    return error.strerror or str(error)


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_file(path) as stream:
        stream.write(data)


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    with atomic_path(path) as temporary, temporary.open("wb") as stream:
        yield stream


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """What is written there replaces the file when the block ends. A link is followed and permissions are kept."""
    try:
        # A device or a pipe cannot be replaced, and opening a folder gives the right error.
        special = path.exists() and not path.is_file()
        with nullcontext(path) if special else _replacing(Path(os.path.realpath(path))) as temporary:
            yield temporary
    except OSError as error:
        raise StorageError(f"{path}: {cause(error)}") from error


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    # QSaveFile is no help here: on a full disk it commits a truncated file.
    temporary = target.with_name(f".pontoon-{os.urandom(6).hex()}.tmp")
    try:
        temporary.touch(exist_ok=False)
        if target.exists():
            # Replacing would succeed even where the file itself is read-only.
            when_free(target, lambda: target.open("ab").close())
            with suppress(OSError):
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        yield temporary
        with temporary.open("ab") as stream:
            _sync(stream.fileno())
        when_free(target, lambda: temporary.replace(target))
    finally:
        with suppress(OSError):
            temporary.unlink()


def when_free(path: Path, change: Callable[[], object]) -> None:
    """Windows will not move or replace a file that is open, as a new one often is for a virus scanner."""
    deadline = time.monotonic() + _SECONDS_FOR_A_READER
    while True:
        try:
            change()
            return
        except PermissionError as error:
            if sys.platform != "win32" or not os.access(path, os.W_OK):
                raise
            if time.monotonic() > deadline:
                raise OSError(error.errno, "Another program has it open, or it is protected") from error
        time.sleep(0.02)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync stops at the drive's cache. Not every file system has this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def remove_temporaries(folder: Path) -> None:
    """A kill leaves them behind. Only for a moment when no other program is writing there."""
    for path in folder.glob(".pontoon-*.tmp*"):
        with suppress(OSError):
            path.unlink()


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        problem = "This is a file, not a folder" if isinstance(error, FileExistsError) else cause(error)
        raise StorageError(f"{folder}: {problem}") from error


def unused_name(path: Path, label: str) -> Path:
    """A free name beside `path`, such as `cards-kept-20260131-120000.txt`."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def set_aside(path: Path, label: str) -> Path:
    """Move a file out of the way, and say where to."""
    try:
        kept = unused_name(path, label)
        when_free(path, lambda: path.rename(kept))
        return kept
    except OSError as error:
        raise StorageError(f"{path}: {cause(error)}") from error
