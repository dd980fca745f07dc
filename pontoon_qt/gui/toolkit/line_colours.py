"""The colours that tell a few named things apart, in a chart and wherever else they are shown."""

from PySide6.QtGui import QColor

# On a light ground, and on a dark one.
_COLOURS = (
    ("#9a6a00", "#ffd75e"),
    ("#0b6fb3", "#8fd0ff"),
    ("#c2401f", "#ffa48c"),
    ("#33393f", "#ffffff"),
    ("#8a45b8", "#dcb3ff"),
    ("#1d7d45", "#a9ec8f"),
)
COLOURS = len(_COLOURS)


def line_colour(number: int, on_dark: bool) -> QColor:
    return QColor(_COLOURS[number % COLOURS][on_dark])
