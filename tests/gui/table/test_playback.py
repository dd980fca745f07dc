"""Nothing gives a card away before it lands, and nothing is painted for nothing."""

from PySide6.QtWidgets import QApplication

from pontoon_qt import Happening
from tests.gui.desk import PaintCounter


def test_nothing_tells_a_card_before_it_lands(desk):
    desk.sit("ace-jack", "KH QH 10C 9C 5D")
    desk.press(" ")
    before = desk.text("hand0"), desk.text("dealerHand"), desk.text("cashLabel")
    desk.table_view.playback.speed = "quick"
    desk.press("h")
    assert len(desk.rounds()) == 1
    assert (desk.text("hand0"), desk.text("dealerHand"), desk.text("cashLabel")) == before
    assert "bust" not in desk.words()
    assert desk.window.history_panel.model.rowCount() == 0
    desk.wait_for(lambda: not desk.table_view.playback.busy)
    assert desk.text("banner") == "You lose. You are bust with 25"
    assert desk.text("cashLabel") == "Cash 999"
    assert desk.window.history_panel.model.rowCount() == 1


def test_the_computer_twists_one_card_at_a_time(desk):
    desk.sit("pontoon", "KH 2C QH 3C 4C KD")
    desk.table_view.playback.speed = "quick"
    seen = []
    desk.table_view.playback.began.connect(
        lambda cue: (
            cue.event.what is Happening.DEALER_DREW and seen.append(desk.text("dealerHand")[-2:].strip())
        )
    )
    desk.press("s")
    desk.wait_for(lambda: not desk.table_view.playback.busy)
    assert seen == ["5", "9"]
    assert desk.text("dealerHand").endswith("19")


def test_a_card_moves_between_frames_and_lands_where_a_jump_puts_it(desk):
    desk.sit("ace-jack", "8H 8D 9C 10C 7H AS")
    desk.press(" ")
    start = desk.felt.grab().toImage()
    desk.table_view.playback.speed = "relaxed"
    desk.press("p")
    desk.felt.advance(0.5)
    midway = desk.felt.grab().toImage()
    desk.wait_for(lambda: not desk.table_view.playback.busy)
    landed = desk.felt.grab().toImage()
    desk.table_view.show_view(desk.game.view)
    assert start != midway != landed
    assert desk.felt.grab().toImage() == landed


def test_the_hidden_card_changes_no_pixel_and_no_word(desk):
    desk.window.resize(1100, 740)

    def look(hidden):
        desk.sit("ace-jack", f"KH 6H 10C {hidden}")
        desk.press(" ")
        seen = desk.felt.grab().toImage(), desk.text("dealerHand"), desk.felt.accessibleDescription()
        desk.press("s")
        desk.replies.append("Start afresh")
        return seen

    assert look("9C") == look("AS")
    desk.replies.clear()


def test_an_idle_window_does_not_repaint(desk, qtbot):
    desk.sit("pontoon", "KH 10C QH 10D")
    counter = PaintCounter(desk.felt)
    desk.press("s")
    for _ in range(5):
        QApplication.processEvents()
    painted = counter.count
    qtbot.wait(200)
    assert counter.count == painted > 0


def test_the_history_keeps_an_unseen_result_to_itself(desk):
    desk.sit("pontoon", "KH 10C QH 9C")
    desk.table_view.playback.speed = "relaxed"
    desk.press("s")
    desk.find("scopeBox").setCurrentIndex(1)
    assert desk.window.history_panel.model.rowCount() == 0
    desk.table_view.playback.finish()
    assert desk.window.history_panel.model.rowCount() == 1
