"""The felt repaints only what has changed, and that must be enough."""

from PySide6.QtCore import QSizeF
from PySide6.QtGui import QImage, QPainter
from PySide6.QtWidgets import QApplication

from pontoon_qt.gui.table.felt.paint import picture, trimmed
from pontoon_qt.gui.table.felt.plaques import Banner
from tests.gui.table.test_family import SIX_SEATS, THREE_EIGHTS, sit


def test_trimming_a_picture_loses_nothing_and_keeps_its_centre(qapp):
    def drawn(pixmap):
        image = QImage(1400, 300, QImage.Format.Format_ARGB32_Premultiplied)
        image.fill(0)
        with QPainter(image) as painter:
            painter.drawPixmap((1400 - pixmap.width()) // 2, (300 - pixmap.height()) // 2, pixmap)
        return image

    whole = picture(Banner("Tiger twists", "and is bust"), QSizeF(1200, 150), 1)
    assert trimmed(whole).width() < whole.width() / 2 and drawn(trimmed(whole)) == drawn(whole)


def test_no_frame_leaves_anything_behind(desk, monkeypatch):
    # Unsmoothed pictures differ with the area that is painted, and a remark goes when its time is up.
    monkeypatch.setattr("pontoon_qt.gui.table.felt.felt._A_FLURRY", 1000)
    desk.window.settings.remarks = False
    sit(desk, SIX_SEATS, THREE_EIGHTS)
    desk.press("+ ppss")
    playback, felt, window = desk.table_view.playback, desk.felt, desk.window
    playback.speed = "normal"
    desk.press("s")
    while playback.busy:
        playback._clock.pause()
        for progress in (0.3, 0.8):
            felt.advance(progress)
            QApplication.processEvents()
        area = felt.rect().translated(felt.mapTo(window, felt.rect().topLeft()))
        on_screen = window.screen().grabWindow(window.winId(), *area.getRect()).toImage()
        assert on_screen.convertToFormat(felt.grab().toImage().format()) == felt.grab().toImage()
        playback._clock.stop()
        playback._go_on()


def test_a_banners_title_stays_large_on_a_tall_and_narrow_plate(qapp, monkeypatch):
    sizes = []
    monkeypatch.setattr(
        "pontoon_qt.gui.table.felt.plaques.write", lambda *parts: sizes.append(parts[3].pixelSize())
    )
    picture(Banner("You win – congratulations", "A pontoon beats 12", "triumph"), QSizeF(330, 140), 1)
    assert min(sizes) >= 18
