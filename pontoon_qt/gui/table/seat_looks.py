"""Each seat's face and colour, for the felt, the standings, the chart and the history alike."""

from collections.abc import Mapping, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QIcon, QPainter
from PySide6.QtSvg import QSvgRenderer
from PySide6.QtWidgets import QApplication

from pontoon_qt.gui.table.felt.paint import picture
from pontoon_qt.gui.toolkit.line_colours import COLOURS, line_colour
from pontoon_qt.model.family.seating import animal
from pontoon_qt.model.seats import Player, Role
from pontoon_qt.storage.paths import bundled

_FOR_GUESTS = (
    "cat",
    "dog",
    "penguin",
    "pig",
    "panda",
    "frog",
    "bear",
    "lion",
    "duck",
    "rabbit",
    "owl",
    "fox",
)
_RING = 0.08


class Look(NamedTuple):
    seat: int
    # One of `resources/faces`.
    face: str

    def colour(self, on_dark: bool = True) -> QColor:
        return line_colour(self.seat, on_dark)

    def paint(self, painter: QPainter, rect: QRectF) -> None:
        """The face, in a ring of the colour."""
        ring = max(1.5, rect.width() * _RING)
        inside = rect.adjusted(ring, ring, -ring, -ring)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(self.colour())
        painter.drawEllipse(rect)
        _drawing(self.face).render(painter, inside)

    def icon(self, size: int) -> QIcon:
        ratio = max(screen.devicePixelRatio() for screen in QApplication.screens())
        return QIcon(picture(self, QSizeF(size, size), ratio))


def looks(players: Sequence[Player], chosen: Mapping[str, str] | None = None) -> tuple[Look, ...]:
    """A person wears the face `chosen` for their name, a computer its own animal's, and a guest one that is free."""

    def own_face(player: Player) -> str | None:
        if player.role is Role.PERSON:
            return (chosen or {}).get(player.name)
        return animal(player)

    own = [*map(own_face, players)]
    # A guest is not to be taken for one of the household, even one who is not playing.
    strangers = [face for face in _FOR_GUESTS if face not in (chosen or {}).values()]
    free = (face for face in dict.fromkeys(chain(strangers, _FOR_GUESTS)) if face not in own)
    return tuple(Look(seat, face or next(free)) for seat, face in enumerate(own))


def box_looks(players: Sequence[Player], own_face: str) -> tuple[Look, ...]:
    """Against the house, where all your boxes look alike, in a colour that no computer has."""
    return tuple(
        Look(0, own_face or _FOR_GUESTS[0])
        if player.role is Role.PERSON
        else Look(1 + seat % (COLOURS - 1), animal(player))
        for seat, player in enumerate(players)
    )


@cache
def _drawing(face: str) -> QSvgRenderer:
    return QSvgRenderer(bundled("resources", "faces", f"{face}.svg").read_bytes())
