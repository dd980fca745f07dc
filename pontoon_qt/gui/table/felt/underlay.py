"""The cloth with the mats and names already on it, so that a frame need not blend them again."""

from collections.abc import Sequence

from PySide6.QtGui import QPainter, QPixmap, QRegion

from pontoon_qt.gui.table.felt.motion import Sprite


class Underlay:
    def __init__(self, cloth: QPixmap) -> None:
        self._cloth = cloth
        # Qt copies it only when it is first painted on.
        self._picture = QPixmap(cloth)
        self._sprites: list[Sprite] = []

    def hold(self, sprites: list[Sprite]) -> None:
        region = QRegion()
        for sprite in set(sprites) ^ set(self._sprites):
            region += sprite.bounds
        self._sprites = sprites
        if not region.isEmpty():
            with QPainter(self._picture) as painter:
                painter.setClipRegion(region)
                painter.drawPixmap(0, 0, self._cloth)
                for sprite in sprites:
                    if region.intersects(sprite.bounds):
                        sprite.draw(painter)

    def under(self, sprites: list[Sprite]) -> tuple[QPixmap, Sequence[Sprite]]:
        """A picture, and those of `sprites` that are still to be drawn on it."""
        held = len(self._sprites)
        return (self._picture, sprites[held:]) if sprites[:held] == self._sprites else (self._cloth, sprites)
