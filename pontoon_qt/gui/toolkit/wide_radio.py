"""A radio button that is drawn as a button, and so answers a click anywhere on it."""

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QRadioButton


class WideRadio(QRadioButton):
    def hitButton(self, pos: QPoint) -> bool:
        return self.rect().contains(pos)
