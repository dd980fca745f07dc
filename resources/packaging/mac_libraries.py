"""A wheel's tag can promise an older macOS than its libraries were built for, so they are asked."""

import re
import sys
from pathlib import Path

LEAST_MACOS = "14.4"
# These name the macOS of the machine that built them, not the one that they need.
_QT_BINDINGS = re.compile(r"(Qt\w+|Shiboken)\.abi3\.so|lib(pyside|shiboken)6.*\.dylib")


def check(app: Path) -> None:
    from macholib.util import is_platform_file
    from PyInstaller.utils.osx import macosx_version_min

    least = (*map(int, LEAST_MACOS.split(".")), 0)
    too_new = [
        f"{file.relative_to(app)} needs {'.'.join(map(str, needed))}"
        for file in sorted(app.rglob("*"))
        if file.is_file() and is_platform_file(file) and not _QT_BINDINGS.fullmatch(file.name)
        if (needed := macosx_version_min(str(file))) > least
    ]
    if too_new:
        sys.exit("\n".join([f"The app claims to run on macOS {LEAST_MACOS}. Raise LEAST_MACOS.", *too_new]))
