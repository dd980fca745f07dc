"""The licence notices, naming the versions that are really in use."""

import re
import sys
from importlib import metadata

from pontoon_qt.storage.paths import bundled

# In the notices, a name and a dotted number are always Qt or a distribution, and its version in a release.
_NAME_AND_VERSION = re.compile(r"([\w-]+) \d+(?:\.\d+)+")


def notices(qt_version: str) -> str:
    text = bundled("resources", "NOTICES.txt").read_text(encoding="utf-8")
    if getattr(sys, "frozen", False):
        # The build wrote its own versions in, and left their metadata out.
        return text

    def in_use(stated: re.Match[str]) -> str:
        name = stated[1]
        return f"{name} {qt_version if name == 'Qt' else _installed(name)}".rstrip()

    return _NAME_AND_VERSION.sub(in_use, text)


def _installed(distribution: str) -> str:
    """Empty if it is absent, or came under another name, as PySide6 does from a system's own packages."""
    return next((found.version for found in metadata.distributions(name=distribution)), "")
