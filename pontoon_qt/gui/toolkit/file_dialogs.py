"""Asking for a file to open, or where to save one."""

from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from pontoon_qt.gui.toolkit.messages import confirm
from pontoon_qt.model.sentences import say


def ask_what_to_open(parent: QWidget, title: str, start: Path | None, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps patterns to their name."""
    filters = (f"{name} ({patterns})" for patterns, name in (kinds | {"*": say("All files")}).items())
    name, _ = QFileDialog.getOpenFileName(parent, title, str(start or ""), ";;".join(filters))
    return Path(name) if name else None


def ask_where_to_save(parent: QWidget, title: str, suggested: str, kinds: dict[str, str]) -> Path | None:
    """`kinds` maps a suffix to its name. A file name typed without a suffix gets that of the chosen kind."""
    suffixes = {f"{name} (*{suffix})": suffix for suffix, name in kinds.items()}
    name, chosen = QFileDialog.getSaveFileName(parent, title, suggested, ";;".join(suffixes))
    if not name:
        return None
    path = Path(name)
    if path.suffix or path.exists():
        return path
    path = path.with_suffix(suffixes.get(chosen) or next(iter(kinds)))
    # The file dialog asks about replacing only the name that was typed.
    return path if not path.exists() or confirm(parent, f"{path} already exists.", "", "&Replace") else None
