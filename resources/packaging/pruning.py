"""What stays out of the package. A library that is let in here needs its text in licences/."""

import re
import sys
from os.path import normpath
from pathlib import Path, PurePath

# Found through imports that Pontoon never reaches. Some would bring OpenSSL or readline with them.
UNUSED_MODULES = [
    *("ssl", "_ssl", "_hashlib", "readline", "curses", "tkinter", "bz2", "_bz2", "lzma", "_lzma", "_uuid"),
    *("asyncio", "multiprocessing", "http", "xml", "pyexpat", "pydoc", "pdb", "doctest", "unittest"),
    *("setuptools", "babel", "pytest", "hypothesis", "yaml", "psutil", "charset_normalizer"),
    *("urllib.request", "cffi", "pycparser"),
    *("numpy.f2py", "numpy.testing", "numpy.distutils"),
    *("PySide6.QtDBus", "PySide6.QtNetwork", "PySide6.QtOpenGL", "PySide6.QtOpenGLWidgets"),
]

_LANGUAGES = Path(__file__).resolve().parents[1] / "languages"
_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "PrintSupport", "UiTools", "DBus", "XcbQpa", "WaylandClient"),
    # UiTools links to these.
    *("OpenGL", "OpenGLWidgets"),
}
_QT_PLUGINS = re.compile(
    r"platforms/(lib)?q(xcb|wayland[\w-]*|windows|cocoa|offscreen)\."
    r"|platformthemes/libqxdgdesktopportal|platforminputcontexts/lib(compose|ibus)"
    r"|wayland-shell-integration/libxdg-shell|wayland-decoration-client/"
    r"|styles/|printsupport/|(iconengines|imageformats)/(lib)?qsvg"
)
# Those that a desktop may lack. The rest, such as fontconfig and the C++ library, must be the desktop's own:
# they have to match its settings and its graphics drivers.
_LINUX_LIBRARIES = re.compile(
    r"lib(xcb-(cursor|icccm|image|keysyms|render-util|shape|util|xkb)|xkbcommon(-x11)?"
    r"|python[\d.]+|sqlite3|ffi|mpdec)\.so"
)


def is_wanted(destination: str, source: str, kind: str) -> bool:
    # A link stands or falls with its target.
    path = PurePath(normpath(PurePath(destination).parent / source) if kind == "SYMLINK" else destination)
    name = path.as_posix()
    if name.startswith("PySide6/"):
        if "/plugins/" in name:
            return bool(_QT_PLUGINS.search(name))
        if library := re.search(r"/(?:lib)?Qt6?(\w+)\.(?:so|dll|framework)", name):
            return library[1] in _QT_LIBRARIES
        if "/translations/" in name:
            return path.name in {f"qtbase_{ours.stem}.qm" for ours in _LANGUAGES.glob("*.mo")}
        return path.name != "opengl32sw.dll"
    if sys.platform == "linux" and len(path.parts) == 1 and re.match(r"lib.*\.so", name):
        return bool(_LINUX_LIBRARIES.match(name))
    # Windows 10 has its own C library, and would not load these.
    return not re.match(r"(?i)api-ms-win-|ucrtbase", name)
