"""One window for each data folder. A second launch leaves its request in a folder that the first watches."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QLockFile, QObject

from pontoon_qt.gui.startup.request import Request
from pontoon_qt.storage.files import StorageError, make_folder, write_atomically

_PATIENCE_SECONDS = 10


class Instance(QObject):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self._inbox = home / ".launches"
        self._lock = QLockFile(str(home / ".window.lock"))
        # The lock is stale when its process is gone, and never merely because it is old.
        self._lock.setStaleLockTime(0)

    def claim(self, request: Request) -> bool:
        """True if this launch is to open the window; False once the open one has taken the request."""
        with suppress(StorageError):
            make_folder(self._inbox)
        if self._is_first():
            return True
        letter = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        write_atomically(letter, request.to_json())
        try:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while letter.exists():
                if self._is_first():
                    return True
                if time.monotonic() > deadline:
                    raise StorageError(
                        "Pontoon is already open, but it does not answer. Close it and try again."
                    )
                time.sleep(0.05)
        finally:
            letter.unlink(missing_ok=True)
        return False

    def listen(self, receive: Callable[[Request], None]) -> None:
        if self._lock.isLocked() and self._inbox.is_dir():
            watcher = QFileSystemWatcher([str(self._inbox)], self)
            watcher.directoryChanged.connect(lambda: self._collect(receive))
            self._collect(receive)

    def release(self) -> None:
        self._lock.unlock()

    def _is_first(self) -> bool:
        if self._lock.tryLock(0):
            return True
        # Where no lock can be made, as in a read-only folder, play goes on without one.
        return self._lock.error() != QLockFile.LockError.LockFailedError or not os.access(
            self._inbox, os.W_OK
        )

    def _collect(self, receive: Callable[[Request], None]) -> None:
        for letter in sorted(self._inbox.glob("*.json")):
            try:
                text, age = letter.read_bytes(), time.time() - letter.stat().st_mtime
                letter.unlink()
                request = Request.from_json(text)
            except (OSError, ValueError, LookupError, TypeError):
                continue
            # An older one was left by a launch that was killed while it waited.
            if age < _PATIENCE_SECONDS:
                receive(request)
