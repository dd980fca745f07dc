"""Which process has the window. The system's own locks end with their process, so none is ever stale."""

import os
import sys
from contextlib import ExitStack
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    import zlib
else:
    import fcntl

_ALREADY_EXISTS = 183


class WindowLock:
    def __init__(self, home: Path) -> None:
        self._home = home
        self._held = ExitStack()

    def take(self) -> bool:
        """False only while another process holds it. Where no lock can be made, play goes on."""
        if is_busy := self._is_busy():
            self.release()
        return not is_busy

    def release(self) -> None:
        self._held.close()

    def _is_busy(self) -> bool:
        if sys.platform == "win32":
            # A folder cannot be locked there, so a mutex that is named after it stands in.
            kernel = ctypes.WinDLL("kernel32", use_last_error=True)
            name = f"Pontoon {zlib.crc32(os.fsencode(os.path.realpath(self._home).lower()))}"
            self._held.callback(kernel.CloseHandle, kernel.CreateMutexW(None, False, name))
            return ctypes.get_last_error() == _ALREADY_EXISTS
        try:
            descriptor = os.open(self._home, os.O_RDONLY)
            self._held.callback(os.close, descriptor)
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, BlockingIOError)
        return False
