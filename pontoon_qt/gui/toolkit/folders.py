"""The *Show in folder* button, which a form has hidden until something is saved."""

import os
from pathlib import Path

from PySide6.QtCore import QUrl
from PySide6.QtGui import QDesktopServices
from PySide6.QtWidgets import QPushButton, QWidget

from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.model.sentences import say


def offer_folder(form: QWidget, saved: Path | None) -> None:
    """None takes the offer back."""
    button = child(form, QPushButton, "folderButton")
    button.setVisible(saved is not None)
    if saved:
        if button.property("folder") is None:
            button.clicked.connect(lambda: _show(button))
        button.setProperty("folder", QUrl.fromLocalFile(saved.absolute().parent))


def _show(button: QPushButton) -> None:
    # The desktop's file manager must not load the libraries of the packaged program.
    libraries = os.environ.pop("LD_LIBRARY_PATH", None)
    shown = QDesktopServices.openUrl(folder := button.property("folder"))
    if libraries:
        os.environ["LD_LIBRARY_PATH"] = libraries
    if not shown:
        warn(button.window(), say("This desktop could not show the folder."), folder.toLocalFile())
