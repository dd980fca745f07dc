"""Writing and moving files so that a failure loses nothing."""

import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import count
from pathlib import Path
from typing import BinaryIO

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say, translated
from pontoon_qt.storage.protected import why_a_database, why_pontoon_needs

if sys.platform == "darwin":
    import fcntl

_SECONDS_FOR_A_READER = 1.0
_SECONDS_UNTIL_ABANDONED = 60


class StorageError(PontoonError):
    """Something could not be read from the disk or written to it."""


def cause(error: OSError) -> str:
    """The catalogue has the system's usual reasons."""
    return translated("system", error.strerror or str(error))


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise StorageError(f"{path}: {cause(error)}") from error


def write_atomically(path: Path, data: bytes) -> None:
    with atomic_file(path) as stream:
        stream.write(data)


def refuse_if_protected(path: Path) -> None:
    if reason := why_pontoon_needs(path) or why_a_database(path):
        raise StorageError(reason)


@contextmanager
def atomic_file(path: Path) -> Iterator[BinaryIO]:
    """Like `atomic_path`, but it refuses to replace a history, a backup or the settings."""
    refuse_if_protected(path)
    with atomic_path(path) as temporary, temporary.open("wb") as stream:
        yield stream


@contextmanager
def atomic_path(path: Path) -> Iterator[Path]:
    """What is written there replaces the file when the block ends. A link is followed and permissions are kept."""
    with blaming(path):
        # A device or a pipe cannot be replaced, and opening a folder gives the right error.
        special = path.exists() and not path.is_file()
        with nullcontext(path) if special else _replacing(Path(os.path.realpath(path))) as temporary:
            yield temporary


def temporary_beside(path: Path) -> Path:
    return path.with_name(f".pontoon-{os.getpid()}-{os.urandom(6).hex()}.tmp")


@contextmanager
def _replacing(target: Path) -> Iterator[Path]:
    # QSaveFile is no help here: on a full disk it commits a truncated file.
    temporary = temporary_beside(target)
    remove_abandoned_temporaries(target.parent)
    try:
        temporary.touch(exist_ok=False)
        if target.exists():
            # Replacing would succeed even where the file itself is read-only.
            retry_while_open(target, lambda: target.open("ab").close())
            with suppress(OSError):
                temporary.chmod(stat.S_IMODE(target.stat().st_mode))
        yield temporary
        with temporary.open("r+b") as stream:
            _sync(stream.fileno())
        retry_while_open(target, lambda: temporary.replace(target))
        sync_folder(target.parent)
    finally:
        with suppress(OSError):
            temporary.unlink()


def retry_while_open(path: Path, change: Callable[[], object]) -> None:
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
                raise OSError(error.errno, say("Another program has it open, or it is protected")) from error
        time.sleep(0.02)


def _sync(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":
        # There, fsync stops at the drive's cache. Not every file system has this.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def sync_folder(folder: Path) -> None:
    """Until this is done, a power cut can undo a rename. Windows cannot open a folder, and has no need to."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            _sync(descriptor)
        finally:
            os.close(descriptor)


def remove_abandoned_temporaries(folder: Path) -> None:
    """A program that is killed while it writes leaves its temporary file behind."""
    with suppress(OSError):
        for path in folder.glob(".pontoon-*.tmp*"):
            with suppress(OSError):
                if _is_abandoned(path):
                    path.unlink()


def _is_abandoned(temporary: Path) -> bool:
    writer = re.match(r"\.pontoon-(\d{1,9})-", temporary.name)
    if writer and sys.platform != "win32":
        try:
            os.kill(int(writer[1]), 0)
        except ProcessLookupError:
            return True
        return False
    # On Windows os.kill cannot test for a process, so go by age. A file that is still open cannot be removed.
    return time.time() - temporary.stat().st_mtime > _SECONDS_UNTIL_ABANDONED


def make_folder(folder: Path) -> None:
    try:
        if not folder.is_dir():
            folder.mkdir(parents=True, exist_ok=True)
            sync_folder(folder.parent)
    except OSError as error:
        problem = say("This is a file, not a folder") if isinstance(error, FileExistsError) else cause(error)
        raise StorageError(f"{folder}: {problem}") from error


def unused_name(path: Path, label: str) -> Path:
    """A free name beside `path`, such as `cards-kept-20260131-120000.txt`."""
    stem = f"{path.stem}-{label}-{time.strftime('%Y%m%d-%H%M%S')}"
    names = (path.with_stem(stem if number == 1 else f"{stem}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def delete_file(path: Path) -> None:
    with blaming(path):
        retry_while_open(path, lambda: path.unlink(missing_ok=True))


def set_aside(path: Path, label: str) -> Path:
    """Move a file out of the way, and say where to."""
    with blaming(path):
        kept = unused_name(path, label)
        retry_while_open(path, lambda: path.rename(kept))
        sync_folder(path.parent)
        return kept
