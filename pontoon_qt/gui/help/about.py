"""The version, and the licences of what the program is built on."""

import sys

from PySide6.QtCore import qVersion
from PySide6.QtWidgets import QDialog, QLabel, QPlainTextEdit, QWidget

from pontoon_qt import __version__
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.paths import data_folder


class AboutDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "about")
        child(self, QLabel, "iconLabel").setPixmap(self.windowIcon().pixmap(96, 96))
        child(self, QLabel, "versionLabel").setText(say("Pontoon {version}", version=__version__))
        built = say(
            "Python {python}, Qt {qt}. Your data is in {folder}",
            python=sys.version.split()[0],
            qt=qVersion(),
            folder=data_folder(),
        )
        child(self, QLabel, "builtLabel").setText(built)
        # Its importlib.metadata would add 15 ms to the launch.
        from pontoon_qt.storage.notices import notices

        child(self, QPlainTextEdit, "noticesText").setPlainText(notices(qVersion()))
