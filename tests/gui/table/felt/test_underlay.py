from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPainter, QPixmap

from pontoon_qt.gui.table.felt.motion import Sprite
from pontoon_qt.gui.table.felt.underlay import Underlay


def filled(side, colour):
    pixmap = QPixmap(side, side)
    pixmap.fill(colour)
    return pixmap


def painted(ground, sprites):
    picture = ground.copy()
    with QPainter(picture) as painter:
        for sprite in sprites:
            sprite.draw(painter)
    return picture.toImage()


def test_a_frame_looks_the_same_whatever_the_underlay_holds(qapp):
    cloth = filled(100, Qt.GlobalColor.darkGreen)
    mat, lit, name, card = (
        Sprite(filled(side, QColor(red, 50, 50, 120)), x, 50)
        for side, red, x in ((60, 0, 40), (50, 250, 60), (20, 90, 30), (30, 180, 50))
    )
    underlay, scenes = Underlay(cloth), ([mat, name, card], [lit, name, card], [card])
    for held in (*scenes, scenes[0]):
        underlay.hold(held[:-1])
        assert list(underlay.under(held)[1]) == [card]
        for scene in scenes:
            assert painted(*underlay.under(scene)) == painted(cloth, scene)
    assert cloth.toImage() == filled(100, Qt.GlobalColor.darkGreen).toImage()
