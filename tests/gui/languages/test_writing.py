"""Lettering, long words on the rail, and numbers that are shown and typed."""

import pytest
from PySide6.QtCore import QLocale
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QPushButton

from pontoon_qt.counting.words import signed as signed_count
from pontoon_qt.gui.table.felt.lettering import shaped
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.language import apply_language
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.model.sentences import figure
from pontoon_qt.model.translation import Translation
from pontoon_qt.narration.terms import signed
from tests import made_up
from tests.gui.counting.test_counting import ONE_PACK, TOP, count
from tests.gui.counting.test_index_editor import editor, retype
from tests.gui.toolkit.test_large_text import settle


def outlines(text):
    """From the left."""
    font = QFont("DejaVu Sans")
    font.setPixelSize(100)
    return [outline for outline, _ in sorted(shaped(text, font)[0], key=lambda glyph: glyph[1].x())]


def speak(code):
    apply_language(Translation(code, made_up.compiled(made_up.LONGER)))


def test_lettering_is_shaped(qapp):
    assert outlines("E\N{COMBINING ACUTE ACCENT}") == outlines("É")
    assert len(outlines("fi")) == 1
    alef, bet, beh = "\N{HEBREW LETTER ALEF}", "\N{HEBREW LETTER BET}", "\N{ARABIC LETTER BEH}"
    assert outlines(f"{alef}{bet} 21") == outlines("21 ") + outlines(bet) + outlines(alef)
    joined = outlines(beh * 3)
    assert len(joined) == 3 and outlines(beh)[0] not in joined


def test_words_twice_as_long_fit_the_rail_and_the_keys_stay(home, monkeypatch, request):
    longer = {word: f"{word} {word.lower()}" for word in ("Stand", "Hit", "Double", "Split", "Surrender")}
    monkeypatch.setattr(Translation, "text", lambda _, context, english: longer.get(english, english))
    monkeypatch.setenv("LANGUAGE", made_up.install(home))
    desk = request.getfixturevalue("desk")
    desk.window.resize(800, 600)
    desk.sit("casino-blackjack", "8H 9C 8D 10C")
    height = desk.table_view.controls.height()
    desk.press(" ")
    settle()
    buttons = [button for button in desk.find("moveBar").findChildren(QPushButton) if button.isVisible()]
    assert {button.text() for button in buttons} == {
        f"{name} ({key})" for name, key in zip(longer.values(), "SHDPR", strict=True)
    }
    assert [button.text() for button in buttons if button.width() < button.sizeHint().width()] == []
    assert desk.table_view.controls.height() == height
    desk.press("s")
    assert desk.rounds()[0]["moves"] == ["stand"]


@pytest.mark.parametrize(
    ("code", "shown", "typed"), [("de", "12.500", "12.500"), ("fr", "12\u202f500", "12 500")]
)
def test_what_is_typed_in_german_or_french_is_read_rightly(qtbot, monkeypatch, code, shown, typed):
    monkeypatch.setattr(QLocale, "system", lambda: QLocale(code))
    speak(code)
    monkeypatch.undo()
    qtbot.addWidget(box := AmountBox(maximum=100_000, value=12_500, showGroupSeparator=True))
    assert box.text() == figure(12_500) == shown
    for text, value in (("7", 7), (typed, 12_500), ("1,5", 12_500), ("1,500", 12_500), ("250", 250)):
        box.selectAll()
        QTest.keyClicks(box, text)
        assert bool(box.refusal) == ("," in text)
        box.editingFinished.emit()
        assert box.value() == value
    assert [NumberBox(text).number for text in ("-1,5", "1.5", signed_count(2.5))] == [-1.5, 1.5, 2.5]


def test_from_the_right_a_sign_stays_in_front_and_an_index_can_be_changed(home, monkeypatch, request):
    monkeypatch.setenv("LANGUAGE", made_up.install(home, made_up.FROM_THE_RIGHT))
    desk = request.getfixturevalue("desk")
    assert [signed(-5), figure(2.5, "+g"), figure(5)] == ["\u200e-5", "\u200e+2.5", "5"]
    desk.sit("casino-blackjack", TOP, **ONE_PACK)
    count(desk)
    dialog, plays = editor(desk)
    desk.wait_for(lambda: not desk.is_working())
    retype(desk, plays, "-2")
    assert plays.currentItem().text(1) == "\u200e-2"
    dialog.done(0)
