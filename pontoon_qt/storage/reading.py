"""Reading a file that the player named, whatever it turns out to be."""

import codecs
import os
import re
import select
import stat
import sys
from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.files import StorageError, cause

MAX_BYTES = 1024 * 1024
_SECONDS_FOR_A_WRITER = 1.0


class NotTextError(StorageError, ValueError):
    """Bytes that cannot be read as text."""


def decode(data: bytes) -> str:
    """The text of a player's file, with line feeds for line ends."""
    # Late, as the built-in games and counts are plain UTF-8, and a launch need not load it.
    import ftfy

    if len(data) > MAX_BYTES:
        raise NotTextError(say("The file is too big: over 1 MB"))
    data = data.removeprefix(codecs.BOM_UTF8)
    try:
        guess = ftfy.guess_bytes(data)[1]
    except UnicodeDecodeError:
        raise NotTextError(say("This UTF-16 file is cut short or damaged. Save it again as UTF-8")) from None
    # ftfy's own codecs garble a Ctrl-Z or a final À, and take any file with old Mac line ends for Mac Roman.
    text = data.decode(guess.removesuffix("-variants") if "utf" in guess else "cp1252", "replace")
    if re.search(r"[\x00-\x08\x0e-\x19]", text):
        raise NotTextError(say("This is a binary file, not text. Save it as plain text (UTF-8)"))
    return re.sub("\r\n?", "\n", text)


def read_limited(path: Path) -> bytes:
    """The file's bytes, or just enough of them to show that it is too big."""
    try:
        if path.is_dir():
            raise StorageError(say("{path}: This is a folder, not a file", path=path))
        with open(path, "rb", opener=_open_without_hanging) as stream:
            return stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise StorageError(f"{path}: {cause(error)}") from error
    except ValueError as error:
        raise StorageError(say("{path} cannot be the name of a file", path=repr(str(path)))) from error


def _open_without_hanging(path: str, flags: int) -> int:
    if sys.platform == "win32":
        return os.open(path, flags)
    # A plain open would wait for ever on a named pipe that nothing writes to.
    descriptor = os.open(path, flags | os.O_NONBLOCK)
    if stat.S_ISFIFO(os.fstat(descriptor).st_mode):
        select.select([descriptor], [], [], _SECONDS_FOR_A_WRITER)
    os.set_blocking(descriptor, True)
    return descriptor
