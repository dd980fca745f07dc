"""The licence notices, naming the versions that are really in use."""

import re
import sys
from importlib import metadata

from pontoon_qt.storage.paths import bundled

# Spelt as in the notices, where each is followed by the version that a release has.
LIBRARIES = (
    *("PySide6-Essentials", "Shiboken6", "NumPy", "miniaudio", "CFFI"),
    *("platformdirs", "tomlkit", "ftfy", "wcwidth"),
)


def notices(qt_version: str, distributions: tuple[str, ...] = LIBRARIES) -> str:
    text = bundled("resources", "NOTICES.txt").read_text(encoding="utf-8")
    if getattr(sys, "frozen", False):
        # The build wrote its own versions in, and left their metadata out.
        return text
    versions = {"Qt": qt_version} | {name: _installed(name) for name in distributions}
    stated = rf"\b({'|'.join(versions)}) \d+(\.\d+)+"
    return re.sub(stated, lambda found: f"{found[1]} {versions[found[1]]}".rstrip(), text)


def _installed(distribution: str) -> str:
    """Empty if it came under another name, as PySide6 does from a system's own packages."""
    return next((found.version for found in metadata.distributions(name=distribution)), "")
