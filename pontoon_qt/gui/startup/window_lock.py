"""Which process has the window. Only the system's own locks count, since they end with their process."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

from PySide6.QtCore import QLockFile

if sys.platform == "win32":
    import ctypes
    import zlib
else:
    import fcntl

_ALREADY_EXISTS = 183


class WindowLock:
    def __init__(self, home: Path) -> None:
        self._path = home / ".window.lock"
        self._file = QLockFile(str(self._path))
        self._file.setStaleLockTime(0)
        self._held = ExitStack()

    def take(self) -> bool:
        """False only while another process lives and holds it. Where no lock can be made, play goes on."""
        with ExitStack() as held:
            # Qt makes its file and locks it in two steps, between which another launch could remove it.
            if _is_busy(self._path.parent, held):
                return False
            # Qt removes no file that a live process holds, whatever is written in it.
            taken = self._file.tryLock(0) or (self._file.removeStaleLockFile() and self._file.tryLock(0))
            if not taken and self._file_has_owner():
                return False
            self._held = held.pop_all()
        return True

    def release(self) -> None:
        self._file.unlock()
        self._held.close()

    def _file_has_owner(self) -> bool:
        """A file that could not be removed may merely be read-only, or a folder."""
        if sys.platform == "win32":
            return self._path.is_file() and os.access(self._path, os.W_OK)
        with ExitStack() as held:
            return _is_busy(self._path, held)


def _is_busy(path: Path, held: ExitStack) -> bool:
    """Whether another process has locked the file or folder. If not, it is ours until `held` closes."""
    if sys.platform == "win32":
        # A folder cannot be locked there, so a mutex that is named after it stands in.
        kernel = ctypes.WinDLL("kernel32", use_last_error=True)
        name = f"Pontoon {zlib.crc32(os.fsencode(os.path.realpath(path).lower()))}"
        held.callback(kernel.CloseHandle, kernel.CreateMutexW(None, False, name))
        return ctypes.get_last_error() == _ALREADY_EXISTS
    try:
        descriptor = os.open(path, os.O_RDONLY)
        held.callback(os.close, descriptor)
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError as error:
        return isinstance(error, BlockingIOError)
    return False
