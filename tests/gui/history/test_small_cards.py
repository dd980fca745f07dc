from PySide6.QtCore import QSizeF

from pontoon_qt.gui.history import small_cards
from pontoon_qt.gui.table.felt.paint import picture
from pontoon_qt.model.cards import Card


def test_a_card_is_drawn_though_its_rank_is_too_small_to_have_a_width(qapp, monkeypatch):
    monkeypatch.setattr(small_cards, "text_width", lambda *_: 0.0)
    image = picture(small_cards.SmallCard(Card.parse("10H"), False), QSizeF(3, 4), 1).toImage()
    assert image.pixelColor(image.rect().center()).alpha() > 0
