import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QLabel, QPushButton, QVBoxLayout

from pontoon_qt.gui.toolkit.amount_box import AmountBox


@pytest.fixture
def box(qtbot):
    dialog = QDialog()
    box = AmountBox(minimum=1, maximum=1_000_000, value=7, locale=QLocale("en_GB"))
    layout, button = QVBoxLayout(dialog), QPushButton("OK", default=True)
    button.clicked.connect(dialog.accept)
    layout.addWidget(box)
    layout.addWidget(button)
    qtbot.addWidget(dialog)
    dialog.show()
    dialog.activateWindow()
    qtbot.waitUntil(box.hasFocus)
    yield box


def retype(box, text):
    box.selectAll()
    QTest.keyClicks(box, text)


def notes(box):
    return [label.text() for label in box.window().findChildren(QLabel) if label.isVisible()]


@pytest.mark.parametrize("tracking", [True, False])
def test_an_amount_is_read(box, tracking):
    box.setKeyboardTracking(tracking)
    for text, value in {"1,000": 1000, "20k": 20_000, "1e6": 1_000_000, "1.5k": 1500}.items():
        retype(box, text)
        box.interpretText()
        assert (box.value(), box.text(), notes(box)) == (value, str(value), [])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *(("1.5", "not a whole number"), ("12.50", "not a whole number"), ("20x", "not a whole number")),
        *(("1,5", "ambiguous"), ("2.000", "ambiguous"), ("2m", "more than 1,000,000"), ("-5", "less than 1")),
    ],
)
@pytest.mark.parametrize("key", [Qt.Key.Key_Return, Qt.Key.Key_Tab])
def test_what_is_refused_changes_nothing_and_is_explained(box, text, cause, key):
    retype(box, text)
    assert box.value() == 7
    QTest.keyClick(box, key)
    (note,) = notes(box)
    assert text in note and cause in note
    assert (box.value(), box.text()) == (7, "7" if key == Qt.Key.Key_Tab else text)


def test_it_goes_back_to_the_last_value_that_was_settled_on(box):
    for settle, value in ((box.clearFocus, 30), (box.stepUp, 31), (lambda: box.setValue(9), 9)):
        box.setFocus()
        retype(box, "30")
        settle()
        retype(box, "4.5")
        assert box.value() == value


def test_the_locale_says_which_mark_starts_a_fraction(box):
    box.setLocale(QLocale("de_DE"))
    for text, value in {"2.000": 2000, "1,5k": 1500, "1,000": 7}.items():
        retype(box, text)
        assert box.value() == value


def test_a_bet_is_an_amount_and_no_part_of_a_wrong_one_is_dealt(desk):
    desk.sit("casino-blackjack", "10H 9C 10S 8C", max_bet=2000, starting_cash=5000)
    for text in ("12.50", "9e99"):
        desk.felt.setFocus()
        desk.press(text)
        desk.click("dealButton")
        assert not desk.game.view.hands
    desk.felt.setFocus()
    desk.press("1.5k", Qt.Key.Key_Return)
    assert desk.game.bet == 1500
