"""The widget that paints the table. It repaints only what has changed."""

import time
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import takewhile
from typing import TYPE_CHECKING, Any

from PySide6 import QtWidgets
from PySide6.QtCore import QRect, QRectF, QSizeF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table.felt.cloth import cloth
from pontoon_qt.gui.table.felt.lettering import Lettering
from pontoon_qt.gui.table.felt.motion import Laid, Motion, Sprite, Stills, motions
from pontoon_qt.gui.table.felt.one_seat import OneSeat, has_tray
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.gui.table.felt.plaques import Badge, Banner
from pontoon_qt.gui.table.felt.scene import Arrangement, Edges, Piece, Placing, Setting, Spoken
from pontoon_qt.gui.table.rulebooks.rulebook import rulebook
from pontoon_qt.gui.toolkit.spoken import SpokenLabel
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.events import Event
from pontoon_qt.model.house.boxes import MOST_BOXES
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.rules import MOST_HANDS, Rules
from pontoon_qt.model.seats import MOST_SEATS
from pontoon_qt.model.tally import Tally
from pontoon_qt.model.view import View

if TYPE_CHECKING:
    from pontoon_qt.gui.table.felt.boxes import BoxesOnAnArc
    from pontoon_qt.gui.table.felt.celebration import Celebration
    from pontoon_qt.gui.table.felt.underlay import Underlay

_PICTURE_CACHE_KB = 20_000
_SCENES_KEPT = 30
# Seconds of drawing ahead, which leave time for the next frame.
_BETWEEN_FRAMES = 0.003
# When so many pieces are on the move, nobody can see that they are not smoothed.
_A_FLURRY = 8
_FURNITURE = (
    "banner",
    "pack",
    "cashLabel",
    "score",
    "bonuses",
    *(f"sideBet{number}" for number in range(len(SideBet))),
)
_LABELS = (
    "dealerHand",
    *(f"hand{number}" for number in range(MOST_HANDS)),
    *(f"seat{number}" for number in range(max(MOST_SEATS, MOST_BOXES))),
    *_FURNITURE,
)
_one_seat = lru_cache(maxsize=2)(OneSeat)


class Felt(QWidget):
    pack_clicked = Signal()
    # The mouse has gone down on the seat whose turn it is, or has come up.
    seat_held = Signal(bool)
    # At a full table: a `Spot`, or None for the bare cloth; and whether with the main button.
    spot_clicked = Signal(object, bool)

    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        QPixmapCache.setCacheLimit(_PICTURE_CACHE_KB)
        # What has landed. While `_event` is in flight, all words still describe this.
        self._view: View | None = None
        self._banner: Banner | None = None
        self._event: Event | None = None
        self._progress = 0.0
        self._setting, self._caption = Setting(), ""
        self._celebration: Celebration | None = None
        self._tabbed_to = False
        self._colour = "green"
        self._cloth: QPixmap | None = None
        self._underlay: Underlay | None = None
        # How many of the lowest sprites lie flat and still.
        self._flat = 0
        self._arranged: dict[object, Laid] = {}
        self._drawing: Iterator[object] = iter(())
        self._stills = Stills(1)
        self._fixtures: list[Sprite] = []
        self._motions: dict[int, Motion] = {}
        self._sprites: list[Sprite] = []
        self._between_frames = QTimer(self, singleShot=True, interval=2)
        self._between_frames.timeout.connect(self._use_the_pause)
        self._spoken: Spoken = {}
        self._labels = {name: SpokenLabel(self, name) for name in _LABELS}

    def set_look(self, colour: str, four_colour: bool, back: str) -> None:
        self._colour, self._cloth, self._arranged = colour, None, {}
        self._change(four_colour=four_colour, back=back)
        self.update()

    def set_mode(self, live: bool, caption: str) -> None:
        """A table with a `caption` has a gold frame."""
        self._caption = caption
        self._change(live=live)
        self.update()

    def set_aids(self, tray: bool, hidden: frozenset[str]) -> None:
        self._change(tray=tray, hidden=hidden)

    def set_banner(self, banner: Banner | None) -> None:
        changed, self._banner = banner != self._banner, banner
        if changed:
            self._rebuild()

    def set_next_bet(self, bet: int) -> None:
        """Show the chips of a bet that is being made; 0 for none."""
        self._change(next_bet=bet)

    def set_placing(self, placing: Placing | None) -> None:
        if self.toolTip() and placing != self._setting.placing:
            # It would lie over the rail while the player bets by key.
            self.setToolTip("")
            QtWidgets.QToolTip.hideText()
        self._change(placing=placing)

    def set_edges(self, edges: Edges) -> None:
        self._change(edges=edges)

    def set_standing(self, tally: Tally | None, pack_name: str) -> None:
        self._change(tally=tally, pack_name=pack_name)

    def set_faces(self, faces: Mapping[str, str], own: str) -> None:
        self._change(faces=tuple(faces.items()), own_face=own)

    def set_saying(self, saying: tuple[int, str] | None) -> None:
        self._change(saying=saying)

    def celebrate(self, cheer: str) -> None:
        """From now until the next view, `advance` plays this in place of the banner."""
        from pontoon_qt.gui.table.felt.celebration import Celebration

        self._celebration = Celebration(
            cheer, self._layout().band, QSizeF(self.size()), self.devicePixelRatioF()
        )
        self._progress = 0.0
        self._rebuild(words=False)

    def show_view(self, view: View) -> None:
        self._view, self._event, self._celebration = view, None, None
        self._rebuild()

    def expect(self, coming: Iterable[View | Banner]) -> None:
        """What `draw_ahead` is to work on, so that no frame has to wait for it."""
        self._drawing = self._draw(coming)

    def draw_ahead(self, seconds: float) -> None:
        until = time.perf_counter() + seconds
        for _ in self._drawing:
            if time.perf_counter() > until:
                self._between_frames.start()
                return

    def begin(self, event: Event) -> None:
        self._event, self._progress = event, 0.0
        self._rebuild(words=False)

    def advance(self, progress: float) -> None:
        self._progress = progress
        if self._celebration:
            self._show(self._fixtures + self._celebration.at(progress))
        for place, motion in self._motions.items():
            old, new = self._sprites[place], motion.at(progress)
            if old.look != new.look:
                self._sprites[place] = new
                self._repaint(old.bounds)
                self._repaint(new.bounds)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The felt nearly always has the focus, so it says so only to someone who is tabbing about.
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        turn = self._view.turn if self._view else None
        if event.button() == Qt.MouseButton.LeftButton and self._layout().pack.contains(event.position()):
            self.pack_clicked.emit()
        elif (view := self._view) and view.full_table:
            spot = self._boxes(view).spot_at(view, event.position())
            self.spot_clicked.emit(spot, event.button() == Qt.MouseButton.LeftButton)
        elif turn and self._labels[f"seat{turn.seat}"].geometry().contains(event.position().toPoint()):
            self.seat_held.emit(True)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.seat_held.emit(False)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt would take it for a second press."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point, view, tip = event.position(), self._view, ""
        clickable = self._layout().pack.contains(point)
        if view and view.full_table:
            tip = self._boxes(view).tip_at(view, self._setting, point)
            clickable |= bool(self._setting.placing) and self._boxes(view).spot_at(view, point) is not None
        self.setToolTip(tip)
        self.setCursor(Qt.CursorShape.PointingHandCursor if clickable else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._cloth is None or self._cloth.devicePixelRatio() != ratio:
            self._cloth = cloth(self.size(), ratio, self._colour)
            self._stills, self._arranged, self._underlay = Stills(ratio), {}, None
            self._rebuild()
        ground, sprites = (
            self._underlay.under(self._sprites) if self._underlay else (self._cloth, self._sprites)
        )
        painter = QPainter(self)
        painter.drawPixmap(0, 0, ground)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, len(self._motions) < _A_FLURRY)
        region = event.region()
        for sprite in sprites:
            if region.intersects(sprite.bounds):
                sprite.draw(painter)
        if self._caption or (self._tabbed_to and self.hasFocus()):
            painter.resetTransform()
            painter.setOpacity(1)
            painter.setPen(QPen(GOLD, 5) if self._caption else QPen(QColor(255, 255, 255, 220), 3))
            painter.drawRect(QRectF(self.rect()).adjusted(2, 2, -2, -2))
        if self._event:
            self._between_frames.start()

    def _use_the_pause(self) -> None:
        if self._cloth and self._flat:
            from pontoon_qt.gui.table.felt.underlay import Underlay

            self._underlay = self._underlay or Underlay(self._cloth)
            self._underlay.hold(self._sprites[: self._flat])
        self.draw_ahead(_BETWEEN_FRAMES)

    def _layout(self, view: View | None = None) -> Arrangement:
        view = view or self._view or View(Rules())
        if view.full_table:
            return self._boxes(view)
        if view.alone:
            return _one_seat(
                self.width(), self.height(), view.has_cash, has_tray(view, self._setting), scaled()
            )
        return _many_seats(
            self.width(), self.height(), len(view.seats), view.first_person, len(view.people) == 1, scaled()
        )

    def _boxes(self, view: View) -> "BoxesOnAnArc":
        people, tray = view.people, has_tray(view, self._setting)
        yours = tuple(seat in people for seat in range(len(view.seats)))
        return _boxes(
            self.width(), self.height(), yours, len(view.side_bets), tray, scaled(), view.rules.bonuses
        )

    def _change(self, **changes: Any) -> None:
        if (setting := self._setting._replace(**changes)) != self._setting:
            self._setting = setting
            self._rebuild()

    def _rebuild(self, words: bool = True) -> None:
        if self._view is None:
            return
        layout = self._layout()
        if words:
            self._describe(self._view)
        if self._cloth is None:
            # The next paint will draw everything, at whatever size the felt has by then.
            return
        fixtures = [Piece(self._banner or Lettering(*_lettering(self._view)), layout.band)]
        if self._celebration:
            fixtures = []
        if self._caption:
            fixtures.append(Piece(Badge(self._caption, active=True), layout.corner_badge))
        laid = self._laid(self._view)
        parts = (
            motions(laid, self._laid(self._event.view), self._event) if self._event else laid.sprites.values()
        )
        every = [*map(self._stills.of, fixtures), *parts]
        self._motions = {
            place: part for place, part in enumerate(every) if isinstance(part, Motion) and part.moves
        }
        flat = len(fixtures) + len([*takewhile(lambda piece: not piece.source, laid.scene.values())])
        # One seat has no mats, and is spared the memory.
        self._flat = 0 if self._view.alone else min([flat, *self._motions])
        self._fixtures = [part.at(self._progress) if isinstance(part, Motion) else part for part in every]
        self._show(self._fixtures + (self._celebration.at(self._progress) if self._celebration else []))

    def _show(self, sprites: list[Sprite]) -> None:
        old, new = set(self._sprites), set(sprites)
        gone, come = ({sprite.look: sprite for sprite in side} for side in (old - new, new - old))
        for look in gone.keys() ^ come.keys():
            self._repaint((gone.get(look) or come[look]).bounds)
        self._sprites = sprites

    def _repaint(self, area: QRect) -> None:
        self._between_frames.stop()
        self.update(area)

    def _laid(self, view: View) -> Laid:
        # A `Laid` keeps its view, so the id is not used again. Hashing a view would cost as much as arranging it.
        key = (id(view), self.width(), self.height(), self._setting)
        if key not in self._arranged:
            self._arranged[key] = Laid(view, self._layout(view), self._setting, self._stills)
        if len(self._arranged) > _SCENES_KEPT:
            del self._arranged[next(iter(self._arranged))]
        return self._arranged[key]

    def _draw(self, coming: Iterable[View | Banner]) -> Iterator[object]:
        for each in coming if self._cloth else ():
            if isinstance(each, Banner):
                yield self._stills.of(Piece(each, self._layout().band))
            else:
                yield from self._laid(each).steps()

    def _describe(self, view: View) -> None:
        parts = self._laid(view).spoken.copy()
        hands = (text for name, (text, _) in parts.items() if name not in _FURNITURE)
        self.setAccessibleDescription(". ".join(filter(None, hands)))
        words = self._banner[:2] if self._banner else _lettering(view)
        parts["banner"] = (". ".join(filter(None, words)), self._layout().band)
        for name in parts.keys() | self._spoken.keys():
            if name in self._labels and parts.get(name) != self._spoken.get(name):
                self._labels[name].describe(*parts.get(name, ("", None)))
        self._spoken = parts


def _lettering(view: View) -> tuple[str, str]:
    return rulebook(view.rules).lettering(view.rules, view.alone)


@lru_cache(maxsize=2)
def _many_seats(width: int, height: int, seats: int, front: int, lone: bool, text: float) -> Arrangement:
    # Most launches never show several seats.
    from pontoon_qt.gui.table.felt.many_seats import ManySeats

    return ManySeats(width, height, seats, front, lone, text)


@lru_cache(maxsize=2)
def _boxes(
    width: int, height: int, yours: tuple[bool, ...], side_bets: int, tray: bool, text: float, bonuses: bool
) -> "BoxesOnAnArc":
    from pontoon_qt.gui.table.felt.boxes import BoxesOnAnArc

    return BoxesOnAnArc(width, height, yours, side_bets, tray, text, bonuses)
