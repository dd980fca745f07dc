"""One window for each data folder. A second launch leaves its request in a folder that the first watches.

QLocalServer would add 12 ms to every launch for QtNetwork.
"""

import os
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject

from pontoon_qt.gui.startup.request import Request
from pontoon_qt.gui.startup.window_lock import WindowLock
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.files import StorageError, make_folder, write_atomically

if sys.platform == "win32":
    import ctypes

_PATIENCE_SECONDS = 10
_ANY_PROCESS = -1


class Instance(QObject):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self._inbox = home / ".launches"
        self._lock = WindowLock(home)
        self._is_first = False

    def claim(self, request: Request) -> bool:
        """True if this launch is to open the window; False once the open one has taken the request."""
        with suppress(StorageError):
            make_folder(self._inbox)
        # In a read-only folder the open window cannot be reached, so this launch gets one of its own.
        if self._take_lock() or not os.access(self._inbox, os.W_OK):
            return True
        if sys.platform == "win32":
            # Only the program that the player has just started may bring a window forward, or pass that right on.
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        letter = self._inbox / f"{time.time_ns()}-{os.getpid()}.json"
        try:
            write_atomically(letter, request.to_json())
        except StorageError as error:
            raise StorageError(
                say("Pontoon is already open, but it cannot be reached. {error}", error=error)
            ) from error
        try:
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while letter.exists():
                if self._take_lock():
                    return True
                if time.monotonic() > deadline:
                    raise StorageError(
                        say(
                            "Pontoon is already open, but it does not answer. If it is not busy with the history,"
                            " close it and try again."
                        )
                    )
                time.sleep(0.05)
        finally:
            letter.unlink(missing_ok=True)
        return False

    def listen(self, receive: Callable[[Request], None]) -> None:
        if self._is_first and self._inbox.is_dir():
            watcher = QFileSystemWatcher([str(self._inbox)], self)
            watcher.directoryChanged.connect(lambda: self._collect(receive))
            self._collect(receive)

    def release(self) -> None:
        self._lock.release()

    def _take_lock(self) -> bool:
        self._is_first = self._lock.take()
        return self._is_first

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
