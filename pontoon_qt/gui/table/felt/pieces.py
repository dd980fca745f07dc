"""What a scene on the felt is made of, in any game."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from pontoon_qt.gui.table.felt.cards import LyingCard, PackEdges
from pontoon_qt.gui.table.felt.paint import Art
from pontoon_qt.model.tally import Tally

NOBODY = -1


class Key(NamedTuple):
    """What makes a piece the same piece in the next view."""

    role: str
    hand: int = NOBODY
    number: int = 0


class Piece(NamedTuple):
    art: Art
    rect: QRectF
    # Where it comes from and goes to. Words have neither: they change only when the cards have landed.
    source: QRectF | None = None
    sink: QRectF | None = None


Scene = dict[Key, Piece]
# For screen readers: by name, what a part of the felt says and where it lies.
Spoken = dict[str, tuple[str, QRectF]]


class Setting(NamedTuple):
    """What the felt shows besides the cards."""

    four_colour: bool = False
    # Only the live table has cash, and a shuffle to wait for.
    live: bool = True
    next_bet: int = 0
    tally: Tally | None = None
    pack_name: str = ""
    # At a family table, the seat nearest the player.
    front: int = 0
    # A player who counts has a discard tray, and may hide the "totals" and the cards to the "shuffle".
    tray: bool = False
    hidden: frozenset[str] = frozenset()


def pack_pieces(pack: QRectF) -> Scene:
    """Two cards lie on top, to part in a shuffle."""
    tops = {Key("pack", NOBODY, number): Piece(LyingCard(None), pack) for number in range(2)}
    return {Key("edges"): Piece(PackEdges(), pack)} | tops


def centred(rect: QRectF, centre: QPointF) -> QRectF:
    return rect.translated(centre - rect.center())
