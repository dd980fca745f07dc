"""The widget that paints the table. It repaints only what has changed."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest
from typing import Any

from PySide6.QtCore import QRectF, QSizeF, Qt, Signal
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

from pontoon_qt.gui.felt.celebration import Celebration
from pontoon_qt.gui.felt.cloth import cloth
from pontoon_qt.gui.felt.layout import Layout
from pontoon_qt.gui.felt.motion import Motion, Sprite, motions, still
from pontoon_qt.gui.felt.paint import GOLD
from pontoon_qt.gui.felt.plaques import Badge, Banner, Lettering
from pontoon_qt.gui.felt.scene import Piece, Scene, Setting, arrange
from pontoon_qt.gui.toolkit.spoken import SpokenLabel
from pontoon_qt.model.events import Event, View
from pontoon_qt.model.rules import MOST_HANDS
from pontoon_qt.model.tally import Tally
from pontoon_qt.wording.rounds import spoken_dealer, spoken_hand
from pontoon_qt.wording.rules import lettering, next_shuffle
from pontoon_qt.wording.tables import cash_label, pack_line, score_line, streak_line

_PICTURE_CACHE_KB = 20_000
_SCENES_KEPT = 50
_layout = lru_cache(maxsize=2)(Layout)


class Felt(QWidget):
    pack_clicked = Signal()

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
        self._arranged: dict[object, tuple[View, Scene]] = {}
        self._fixtures: list[Sprite] = []
        self._motions: list[Motion] = []
        self._sprites: list[Sprite] = []
        self._dealer_label = SpokenLabel(self, "dealerHand")
        self._banner_label = SpokenLabel(self, "banner")
        self._hand_labels = [SpokenLabel(self, f"hand{n}") for n in range(MOST_HANDS)]
        self._pack_label, self._cash_label, self._score_label = (
            SpokenLabel(self, name) for name in ("pack", "cashLabel", "score")
        )

    def set_look(self, colour: str, four_colour: bool) -> None:
        self._colour, self._cloth = colour, None
        self._change(four_colour=four_colour)
        self.update()

    def set_mode(self, live: bool, caption: str) -> None:
        """A table that is not `live` has a gold frame."""
        self._caption = caption
        self._change(live=live)
        self.update()

    def set_banner(self, banner: Banner | None) -> None:
        changed, self._banner = banner != self._banner, banner
        if changed:
            self._rebuild()

    def set_next_bet(self, bet: int) -> None:
        """Show the chips of a bet that is being made; 0 for none."""
        self._change(next_bet=bet)

    def set_standing(self, tally: Tally | None, pack_name: str) -> None:
        self._change(tally=tally, pack_name=pack_name)

    def celebrate(self, cheer: str) -> None:
        """From now until the next view, `advance` plays this in place of the banner."""
        self._celebration = Celebration(
            cheer, self._layout().band, QSizeF(self.size()), self.devicePixelRatioF()
        )
        self._progress = 0.0
        self._rebuild(words=False)

    def show_view(self, view: View) -> None:
        self._view, self._event, self._celebration = view, None, None
        self._rebuild()

    def prepare(self, views: Iterable[View]) -> None:
        """Draw the pictures of what is to come, so that no frame in mid-deal waits for one."""
        if self._cloth and self._view:
            layout = self._layout()
            for view in views:
                for piece in self._scene(view, layout).values():
                    still(piece, self.devicePixelRatioF())

    def begin(self, event: Event) -> None:
        self._event, self._progress = event, 0.0
        self._rebuild(words=False)

    def advance(self, progress: float) -> None:
        self._progress = progress
        sprites = self._fixtures + [motion.at(progress) for motion in self._motions]
        if self._celebration:
            sprites += self._celebration.at(progress)
        old, new = (
            {(sprite.pixmap.cacheKey(), sprite[1:]): sprite for sprite in side}
            for side in (self._sprites, sprites)
        )
        for key in old.keys() ^ new.keys():
            self.update((old.get(key) or new[key]).bounds)
        self._sprites = sprites

    def focusInEvent(self, event: QFocusEvent) -> None:
        # The felt nearly always has the focus, so it says so only to someone who is tabbing about.
        self._tabbed_to = event.reason() in (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
        super().focusInEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and self._layout().pack.contains(event.position()):
            self.pack_clicked.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Qt would take it for a second press."""

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        on_pack = self._layout().pack.contains(event.position())
        self.setCursor(Qt.CursorShape.PointingHandCursor if on_pack else Qt.CursorShape.ArrowCursor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._cloth = None

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()
        if self._cloth is None or self._cloth.devicePixelRatio() != ratio:
            self._cloth = cloth(self.size(), ratio, self._colour)
            self._rebuild()
        painter = QPainter(self)
        painter.drawPixmap(0, 0, self._cloth)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        if not self._setting.live or (self._tabbed_to and self.hasFocus()):
            painter.setPen(QPen(GOLD, 5) if not self._setting.live else QPen(QColor(255, 255, 255, 220), 3))
            painter.drawRect(QRectF(self.rect()).adjusted(2, 2, -2, -2))
        region = event.region()
        for sprite in self._sprites:
            if region.intersects(sprite.bounds):
                sprite.draw(painter)

    def _layout(self) -> Layout:
        return _layout(self.width(), self.height(), bool(self._view and self._view.cash is not None))

    def _change(self, **changes: Any) -> None:
        if (setting := self._setting._replace(**changes)) != self._setting:
            self._setting = setting
            self._rebuild()

    def _rebuild(self, words: bool = True) -> None:
        if self._view is None:
            return
        layout = self._layout()
        if words:
            self._describe(self._view, layout)
        if self._cloth is None:
            # The next paint will draw everything, at whatever size the felt has by then.
            return
        ratio = self.devicePixelRatioF()
        fixtures = [Piece(self._banner or Lettering(*lettering(self._view.rules)), layout.band)]
        if self._celebration:
            fixtures = []
        if self._caption:
            fixtures.append(Piece(Badge(self._caption, active=True), layout.corner_badge))
        scene = self._scene(self._view, layout)
        if self._event:
            self._motions = motions(scene, self._scene(self._event.view, layout), self._event, ratio)
        else:
            self._motions, fixtures = [], [*fixtures, *scene.values()]
        self._fixtures = [still(piece, ratio) for piece in fixtures]
        self.advance(self._progress)

    def _scene(self, view: View, layout: Layout) -> Scene:
        look = (layout, self._setting)
        if len(self._arranged) > _SCENES_KEPT:
            self._arranged = {}
        if (id(view), look) not in self._arranged:
            # Keeping the view stops its id from being used again. Hashing it would cost as much as arranging it.
            self._arranged[id(view), look] = (view, arrange(view, *look))
        return self._arranged[id(view), look][1]

    def _describe(self, view: View, layout: Layout) -> None:
        dealer = spoken_dealer(view) if view.dealer else ""
        self._dealer_label.describe(dealer, layout.dealer(len(view.dealer)).bounds)
        hands = [spoken_hand(view, index) if hand.cards else "" for index, hand in enumerate(view.hands)]
        slots = layout.player([len(hand.cards) for hand in view.hands])
        for label, hand, slot in zip_longest(self._hand_labels, hands, slots):
            label.describe(hand or "", slot and slot.bounds)
        words = self._banner[:2] if self._banner else lettering(view.rules)
        self._banner_label.describe(". ".join(filter(None, words)), layout.band)
        tally, name, cash = self._setting.tally, self._setting.pack_name, self._setting.cash_in_hand(view)
        pack = (name and pack_line(name), self._setting.live and next_shuffle(view))
        self._pack_label.describe(". ".join(part for part in pack if part), layout.pack)
        self._cash_label.describe("" if cash is None else cash_label(cash), layout.corner_badge)
        score = (score_line(tally, view.rules), streak_line(tally)) if tally else ()
        self._score_label.describe(". ".join(filter(None, score)), layout.score)
        self.setAccessibleDescription(". ".join(filter(None, (*hands, dealer))))
