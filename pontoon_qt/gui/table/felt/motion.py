"""How one scene becomes the next."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QPixmap, QTransform

from pontoon_qt.gui.table.felt.cards import LyingCard
from pontoon_qt.gui.table.felt.paint import picture, trimmed
from pontoon_qt.gui.table.felt.scene import Arrangement, Key, Piece, Scene, Setting, Spoken, arrange
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.view import View

# A little more than seven boxes have on the table.
_STILLS_KEPT = 200


@dataclass(frozen=True, eq=False)
class Sprite:
    """A picture in one frame. One that lies still is used for many frames, so it keeps what it works out."""

    pixmap: QPixmap
    x: float
    y: float
    stretch_x: float = 1
    stretch_y: float = 1
    angle: float = 0
    opacity: float = 1

    @cached_property
    def look(self) -> tuple[float, ...]:
        """Sprites that look the same need no repainting."""
        shape = self.stretch_x, self.stretch_y, self.angle
        return self.pixmap.cacheKey(), self.x, self.y, *shape, self.opacity

    @cached_property
    def bounds(self) -> QRect:
        return self._transform.mapRect(self._local).toAlignedRect().adjusted(-1, -1, 1, 1)

    def draw(self, painter: QPainter) -> None:
        painter.setOpacity(self.opacity)
        painter.setTransform(self._transform)
        painter.drawPixmap(self._local.topLeft(), self.pixmap)

    @cached_property
    def _local(self) -> QRectF:
        size = self.pixmap.deviceIndependentSize()
        return QRectF(QPointF(-size.width() / 2, -size.height() / 2), size)

    @cached_property
    def _transform(self) -> QTransform:
        ratio = self.pixmap.devicePixelRatio()
        on_pixel = QTransform.fromTranslate(round(self.x * ratio) / ratio, round(self.y * ratio) / ratio)
        return on_pixel.rotate(self.angle).scale(self.stretch_x, self.stretch_y)


class Stills:
    """Pieces as they lie. Most stay put from one scene to the next, so the latest are kept."""

    def __init__(self, ratio: float) -> None:
        self.ratio = ratio
        self._kept: dict[object, Sprite] = {}

    def of(self, piece: Piece) -> Sprite:
        key = type(piece.art), piece.art, piece.rect.getRect()
        if (sprite := self._kept.pop(key, None)) is None:
            centre = piece.rect.center()
            sprite = Sprite(
                trimmed(picture(piece.art, piece.rect.size(), self.ratio)), centre.x(), centre.y()
            )
        self._kept[key] = sprite
        if len(self._kept) > _STILLS_KEPT:
            del self._kept[next(iter(self._kept))]
        return sprite


@dataclass(frozen=True, eq=False)
class Laid:
    """A view as it lies on the felt. Each part is worked out when it is first wanted."""

    view: View
    arrangement: Arrangement
    setting: Setting
    stills: Stills

    @cached_property
    def scene(self) -> Scene:
        return arrange(self.view, self.arrangement, self.setting)

    @cached_property
    def sprites(self) -> dict[Key, Sprite]:
        return {key: self.stills.of(piece) for key, piece in self.scene.items()}

    @cached_property
    def spoken(self) -> Spoken:
        return self.arrangement.spoken(self.view, self.setting)

    def steps(self) -> Iterator[object]:
        """Work it all out, a little at a time."""
        if "sprites" not in vars(self):
            for piece in self.scene.values():
                yield self.stills.of(piece).bounds
        yield self.sprites
        yield self.spoken


class Motion:
    """One piece's way from `before` to `after`, either of which may be off the table."""

    def __init__(self, before: Piece | None, after: Piece | None, stills: Stills, riffle: int = 0) -> None:
        piece = after or before
        assert piece
        self._words = piece.source is None
        if before and (self._words or not after):
            piece = before
        self._start = before.rect if before else piece.source or piece.rect
        self._end = after.rect if after else piece.sink or piece.rect
        self._width = piece.rect.width()
        self._sprite = stills.of(piece)
        self._riffle = riffle
        self._leaving = after is None
        back = LyingCard(None, piece.art.four_colour) if isinstance(piece.art, LyingCard) else None
        self._dealt = back is not None and before is None
        turns = back and after and after.art != back and (before is None or before.art == back)
        self._back = picture(back, piece.rect.size(), stills.ratio) if back and turns else None
        self.moves = bool(riffle or turns) or self._start != self._end

    def at(self, progress: float) -> Sprite:
        if not self.moves:
            return self._sprite
        eased = 1 - (1 - progress) ** 3 if self._dealt else progress * progress * (3 - 2 * progress)
        centre = self._start.center() + (self._end.center() - self._start.center()) * eased
        width = self._start.width() + (self._end.width() - self._start.width()) * eased
        # Many cards leave at once, and sliding costs a fraction of shrinking.
        scale = 1 if self._words or self._leaving else width / self._width
        sway = sin(3 * pi * progress) ** 2 * self._riffle
        pixmap, squeeze = self._sprite.pixmap, 1.0
        if self._back:
            turn = max(0, (progress - 0.3) / 0.7) if self._dealt else progress
            pixmap, squeeze = pixmap if turn > 0.5 else self._back, abs(cos(pi * turn))
            scale *= 1 + 0.07 * sin(pi * turn)
        return Sprite(
            pixmap,
            centre.x() + sway * width * 0.3,
            centre.y(),
            scale * squeeze,
            scale,
            sway * 9 - 10 * sin(pi * eased) * self._dealt,
            min(1, 2.5 * (1 - eased)) if self._leaving else 1,
        )


def motions(old: Laid, new: Laid, event: Event) -> list[Motion | Sprite]:
    """Bottom first: what stays, then what leaves or arrives."""
    before, after, stills = old.scene, new.scene, old.stills
    if event.what is Happening.BET:
        # The last round's words go at once, and its chips go home while the new stake comes out.
        before = {
            key._replace(role=f"last {key.role}") if key.role in ("stake", "badge", "amount") else key: piece
            for key, piece in before.items()
        }

    def stay(key: Key) -> Motion | Sprite:
        if event.what is Happening.SHUFFLED and key.role == "pack":
            return Motion(before[key], after[key], stills, 2 * key.number - 1)
        return old.sprites[key] if before[key] == after[key] else Motion(before[key], after[key], stills)

    staying = [stay(key) for key in after if key in before]
    leaving = [
        Motion(piece, None, stills) for key, piece in before.items() if key not in after and piece.sink
    ]
    arriving = [
        Motion(None, piece, stills) for key, piece in after.items() if key not in before and piece.source
    ]
    return [*staying, *leaving, *arriving]
