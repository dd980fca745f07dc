"""Files dragged in from the desktop."""

from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtGui import QDropEvent


def accept_file(event: QDropEvent) -> Path | None:
    """The first local file that is being dragged or dropped, if there is one."""
    for url in event.mimeData().urls():
        if url.isLocalFile():
            # Accepting a move would have the file manager delete the file.
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()
            return Path(url.toLocalFile())
    return None
