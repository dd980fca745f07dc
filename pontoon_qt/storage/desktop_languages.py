"""The languages that Windows and macOS show their own menus in, which no variable tells."""

import ctypes
import sys
from ctypes import byref, c_char_p, c_long, c_uint32, c_ulong, c_void_p

_BY_NAME = 8
_UTF_8 = 0x08000100
_ROOM = 1024


def desktop_languages() -> list[str]:
    """Best first, as in de-AT."""
    try:
        if sys.platform == "win32":
            names = ctypes.create_unicode_buffer(_ROOM)
            ask = ctypes.windll.kernel32.GetUserPreferredUILanguages
            ask(_BY_NAME, byref(c_ulong()), names, byref(c_ulong(_ROOM)))
            return "".join(names[:]).replace("\0", " ").split()
        return _on_macos()
    except (OSError, AttributeError):
        return []


def _on_macos() -> list[str]:
    core = ctypes.CDLL("/System/Library/Frameworks/CoreFoundation.framework/CoreFoundation")
    core.CFLocaleCopyPreferredLanguages.restype = core.CFArrayGetValueAtIndex.restype = c_void_p
    core.CFArrayGetCount.restype = c_long
    core.CFStringGetCString.argtypes = c_void_p, c_char_p, c_long, c_uint32
    languages, names = c_void_p(core.CFLocaleCopyPreferredLanguages()), []
    for place in range(core.CFArrayGetCount(languages)):
        name = ctypes.create_string_buffer(_ROOM)
        core.CFStringGetCString(core.CFArrayGetValueAtIndex(languages, c_long(place)), name, _ROOM, _UTF_8)
        names.append(name.value.decode())
    core.CFRelease(languages)
    return names
