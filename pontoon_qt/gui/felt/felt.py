"""The widget that paints the table. It repaints only what has changed."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import zip_longest

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QFocusEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QPixmap,
    QPixmapCache,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.felt.cloth import cloth
from pontoon_qt.gui.felt.layout import Layout
from pontoon_qt.gui.felt.motion import Motion, Sprite, motions, still
from pontoon_qt.gui.felt.paint import GOLD
from pontoon_qt.gui.felt.plaques import Badge, Banner, Lettering
from pontoon_qt.gui.felt.scene import Piece, Scene, arrange
from pontoon_qt.gui.toolkit.spoken import SpokenLabel
from pontoon_qt.model.events import Event, View
from pontoon_qt.model.rules import MOST_HANDS
from pontoon_qt.wording.rounds import spoken_dealer, spoken_hand
from pontoon_qt.wording.rules import lettering, next_shuffle

_PICTURE_CACHE_KB = 20_000
_SCENES_KEPT = 50
_layout = lru_cache(maxsize=2)(Layout)


class Felt(QWidget):
    def __init__(self, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        QPixmapCache.setCacheLimit(_PICTURE_CACHE_KB)
        # What has landed. While `_event` is in flight, all words still describe this.
        self._view: View | None = None
        self._banner: Banner | None = None
        self._event: Event | None = None
        self._progress = 0.0
        self._live, self._caption = True, ""
        self._next_bet = 0
        self._tabbed_to = False
        self._colour, self._four_colour = "green", False
        self._cloth: QPixmap | None = None
        self._arranged: dict[object, tuple[View, Scene]] = {}
        self._fixtures: list[Sprite] = []
        self._motions: list[Motion] = []
        self._sprites: list[Sprite] = []
        self._dealer_label = SpokenLabel(self, "dealerHand")
        self._banner_label = SpokenLabel(self, "banner")
        self._hand_labels = [SpokenLabel(self, f"hand{n}") for n in range(MOST_HANDS)]
        self._pack_label = SpokenLabel(self, "pack")

    def set_look(self, colour: str, four_colour: bool) -> None:
        self._colour, self._four_colour, self._cloth = colour, four_colour, None
        self.update()

    def set_mode(self, live: bool, caption: str) -> None:
        """A table that is not `live` has a gold frame, and neither cash nor a shuffle to wait for."""
        self._live, self._caption = live, caption
        self.update()

    def set_banner(self, banner: Banner | None) -> None:
        changed, self._banner = banner != self._banner, banner
        if changed:
            self._rebuild()

    def set_next_bet(self, bet: int) -> None:
        """Show the chips of a bet that is being made; 0 for none."""
        if bet != self._next_bet:
            self._next_bet = bet
            self._rebuild()

    def show_view(self, view: View) -> None:
        self._view, self._event = view, None
        self._rebuild()

    def prepare(self, views: Iterable[View]) -> None:
        """Draw the pictures of what is to come, so that no frame in mid-deal waits for one."""
        if self._cloth and self._view:
            layout = _layout(self.width(), self.height(), self._view.cash is not None)
            for view in views:
                for piece in self._scene(view, layout).values():
                    still(piece, self.devicePixelRatioF())

    def begin(self, event: Event) -> None:
        self._event, self._progress = event, 0.0
        self._rebuild(words=False)

    def advance(self, progress: float) -> None:
        self._progress = progress
        sprites = self._fixtures + [motion.at(progress) for motion in self._motions]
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
        if not self._live or (self._tabbed_to and self.hasFocus()):
            painter.setPen(QPen(GOLD, 5) if not self._live else QPen(QColor(255, 255, 255, 220), 3))
            painter.drawRect(QRectF(self.rect()).adjusted(2, 2, -2, -2))
        region = event.region()
        for sprite in self._sprites:
            if region.intersects(sprite.bounds):
                sprite.draw(painter)

    def _rebuild(self, words: bool = True) -> None:
        if self._view is None:
            return
        layout = _layout(self.width(), self.height(), self._view.cash is not None)
        if words:
            self._describe(self._view, layout)
        if self._cloth is None:
            # The next paint will draw everything, at whatever size the felt has by then.
            return
        ratio = self.devicePixelRatioF()
        fixtures = [Piece(self._banner or Lettering(*lettering(self._view.rules)), layout.band)]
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
        look = (layout, self._four_colour, self._live, self._next_bet)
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
        self._pack_label.describe(next_shuffle(view) if self._live else "", layout.pack)
        self.setAccessibleDescription(". ".join(filter(None, (*hands, dealer))))
