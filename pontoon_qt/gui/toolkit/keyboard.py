"""Letter keys on keyboards that have no Latin letters."""

import sys

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent

_LAST_LATIN = 0x24F
# The letter that a US keyboard has at each place. A PC's rows start at these scan codes.
_PC = {
    first + step: letter
    for first, row in ((16, "QWERTYUIOP"), (30, "ASDFGHJKL"), (44, "ZXCVBNM"))
    for step, letter in enumerate(row)
}
_MAC = dict(enumerate("ASDFHGZXCV BQWERYT             OU IP LJ K    NM"))
_X11_OFFSET = 8


def latin_key(event: QKeyEvent) -> int:
    """The key's own letter; or, for Russian, Greek and the like, the Latin one that is printed beside it."""
    key = event.key()
    if not (_LAST_LATIN < key < Qt.Key.Key_Escape.value or key in (0, Qt.Key.Key_unknown.value)):
        return key
    if sys.platform == "darwin":
        letter = _MAC.get(event.nativeVirtualKey(), " ")
    else:
        letter = _PC.get(event.nativeScanCode() - (0 if sys.platform == "win32" else _X11_OFFSET), " ")
    return ord(letter) if letter.isalpha() else key
