"""Locks between programs, which end with the program that holds them, and waiting for them."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pontoon_qt.storage.files import StorageError

if sys.platform == "win32":
    import msvcrt
else:
    import fcntl

Result = TypeVar("Result")


class Held(StorageError):
    """Another program has it just now."""


@contextmanager
def locked(path: Path, refusal: str = "") -> Iterator[None]:
    """Raises Held at once. Where no lock can be made, as in a read-only folder, the block runs without one."""
    with ExitStack() as held:
        with suppress(OSError):
            descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
            held.callback(os.close, descriptor)
            try:
                if sys.platform == "win32":
                    msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)
                    held.callback(msvcrt.locking, descriptor, msvcrt.LK_UNLCK, 1)
                else:
                    # Unlike SQLite's kind, this lock outlasts other code's opening and closing of the file.
                    fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except (BlockingIOError, PermissionError):
                raise Held(refusal) from None
        yield


def retry_while_held(attempt: Callable[[], Result], patience: float) -> Result:
    """Tries often, since SQLite's own waiting backs off and a busy program can then starve it."""
    deadline = time.monotonic() + patience
    while True:
        try:
            return attempt()
        except Held:
            if time.monotonic() >= deadline:
                raise
            time.sleep(0.001)
