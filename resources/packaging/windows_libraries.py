"""PyInstaller only warns of a library that it cannot find, and the program then fails at the player's."""

import os
import re
import sys
from pathlib import Path

# Other programs put these among the builder's system files, but a new Windows has none.
_NOT_PART_OF_WINDOWS = re.compile(r"vcruntime|msvcp\d|concrt|vcomp|python|sqlite|libffi|ffi")


def check(folder: Path) -> None:
    from PyInstaller.depend.bindepend import get_imports

    binaries = [file for file in folder.rglob("*") if file.suffix.lower() in (".dll", ".exe", ".pyd")]
    bundled = {file.name.lower() for file in binaries}
    missing = [
        f"{file.relative_to(folder)} needs {name}"
        for file in binaries
        for name, _ in get_imports(str(file))
        if name.lower() not in bundled and not _comes_with_windows(name.lower())
    ]
    if missing:
        sys.exit("\n".join(["The package lacks libraries. Put their folder on PATH.", *sorted(missing)]))


def _comes_with_windows(name: str) -> bool:
    here = name.startswith("api-ms-win-") or Path(os.environ["SYSTEMROOT"], "System32", name).exists()
    return here and not _NOT_PART_OF_WINDOWS.match(name)
