"""The full licence texts of what is bundled."""

import re
import sys
import sysconfig
from collections.abc import Iterator
from importlib.metadata import files
from pathlib import Path

import contents

# Their wheels hold no licence text, so Qt's are kept in licences/ with those of the system libraries.
_QT = {"pyside6-essentials", "shiboken6"}


def gather() -> Iterator[tuple[Path, str]]:
    """Each file, and its folder in the package."""
    yield Path(__file__).with_name("licences"), "licences"
    python = Path(sys.base_prefix if sys.platform == "win32" else sysconfig.get_path("stdlib"))
    # conda-forge gives it the second name on Windows.
    for own in [*python.glob("LICENSE.txt")] or [python / "LICENSE_PYTHON.txt"]:
        yield own, "licences/Python"
    for name in (*sorted(contents.libraries() - _QT), "pyinstaller"):
        texts = [
            file for file in files(name) or () if re.search(r"dist-info/.*(LICEN[CS]E|COPYING)", str(file))
        ]
        if not texts:
            sys.exit(f"{name} has no licence text to bundle.")
        for text in texts:
            yield Path(text.locate()), "/".join(("licences", name, *text.parts[2:-1]))
