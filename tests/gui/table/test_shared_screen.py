"""Several people at one screen: covered, hold to peek, and open."""

from random import Random

import pytest
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pontoon_qt import Move
from pontoon_qt.gui.table import view as table_view
from pontoon_qt.gui.table.modes import shared_screen
from pontoon_qt.narration.terms import card_name, card_symbols
from tests.family import make, stacked_match
from tests.gui.table.test_family import TWO_PEOPLE, everything_told, quick_fingers, sit  # noqa: F401

LEFT = Qt.MouseButton.LeftButton


def peeking_table(desk, top, seats=TWO_PEOPLE):
    desk.window.settings.hold_to_peek = True
    return sit(desk, seats, top)


def hold(desk, down=True):
    (QTest.mousePress if down else QTest.mouseRelease)(desk.find("peekButton"), LEFT)


def let_go_of_the_key(desk):
    QTest.keyRelease(desk.felt, "v")
    desk.wait_for(lambda: "face-down" in desk.text("seat0"))


def is_asked(desk):
    return "look away" in desk.text("promptLabel")


def face_down(view, but=()):
    seats = (seat for number, seat in enumerate(view.seats) if number not in but)
    return {each.card for seat in seats for held in seat.hands for each in held.placed if not each.face_up}


@pytest.mark.parametrize("way", ["covered", "peek", "open"])
def test_no_hidden_card_reaches_the_felt_the_history_or_a_screen_reader(desk, monkeypatch, way):
    heard, shown, source = [], [], Random(4)
    monkeypatch.setattr(table_view, "announce", lambda _, text: heard.append(text))
    desk.window.settings.hold_to_peek = way == "peek"
    seats = "person:North,easy,person:East,person:South"
    match = sit(desk, seats, "8H 2C 3D 9S 8D 4C 5D 10S", way == "open", match_rounds=4, bank_rounds=1)
    desk.table_view.playback.landed.connect(lambda cue: shown.append(cue.event.view))
    seen_own = 0

    def step(act, looking):
        """`looking` are the seats whose face-down cards may be shown."""
        nonlocal seen_own
        heard.clear()
        shown.clear()
        act()
        looking = match.view.people if way == "open" else looking
        for view in (*shown, desk.table_view.view):
            assert face_down(view, but=looking) <= {None}
        seen_own += face_down(desk.table_view.view) > {None}
        told = everything_told(desk, heard)
        # An earlier round in the history may have had the same card, so it is the felt's and the rail's words.
        assert [card for card in face_down(match.view, but=looking) if card_name(card) in told] == []
        assert len(desk.window.history_panel.model.rows) <= match.view.round_number - match.view.in_round
        assert not any(
            card_symbols([card]) in desk.find("storyText").toPlainText() for card in face_down(match.view)
        )

    while not match.over:
        own = [turn.seat] if (turn := desk.table_view.view.turn) else []
        if "ends your turn" in desk.text("promptLabel") or not own:
            step(lambda: desk.click("actionButton"), [])
            continue
        if is_asked(desk):
            step(lambda: desk.click("actionButton"), own)
        keys = " " if match.view.turn.betting else ""
        if peeks := desk.find("peekButton").isVisible():
            step(lambda: hold(desk), own)
        moves = desk.enabled_moves()
        keys = keys or ("p" if "Split" in moves else source.choice(moves)[0].lower())
        if peeks and keys in " t":
            step(lambda: hold(desk, down=False), [])
        step(lambda keys=keys: desk.press(keys), own if way == "covered" else [])
        if peeks:
            step(lambda: hold(desk, down=False), [])
        if way == "covered" and is_asked(desk):
            assert face_down(desk.table_view.view) == {None}
    assert seen_own >= 8


def test_someone_who_bets_and_then_plays_is_asked_only_once(desk):
    sit(desk, "person:North,easy,person:East", "KH 9C 8C QH 9D 10C")
    assert is_asked(desk)
    desk.press("  ")
    assert desk.text("promptLabel") == "North: Stick, twist or buy?"
    desk.press("s")
    assert desk.text("promptLabel") == "East: Stick or twist?"
    assert "king of hearts" not in everything_told(desk, [])


@pytest.mark.parametrize(
    ("seats", "order", "bets"),
    [
        ("person:A,person:B,easy", "BAB", "bet 3,bet 2"),
        ("easy,person:A,easy,person:B,person:C,easy", "BCABC", "bet 1,bet 4,bet 1,bet 2,bet 3"),
    ],
)
def test_whoever_plays_first_bets_last_and_the_round_is_recorded_in_the_games_order(desk, seats, order, bets):
    top, asked = "KH KD KS KC QH QD QS QC JH JD JS JC", ""
    match = sit(desk, seats, top)
    while match.in_round:
        if is_asked(desk):
            asked += desk.text("promptLabel").removeprefix("Your turn, ")[0]
            assert face_down(desk.table_view.view) == {None}
            desk.press(" ")
        desk.press(*(f"{len(asked) + 1}", Qt.Key.Key_Return) if match.view.turn.betting else "s")
    plain = stacked_match(top, seats)
    plain.deal()
    make(plain, bets + ",stand" * len(plain.players))
    assert (asked, match.view.actions, match.view.seats) == (order, plain.view.actions, plain.view.seats)


def test_an_early_bet_is_checked_is_shown_and_outlasts_a_restart(desk):
    sit(desk, TWO_PEOPLE, "KH 9C 8C")
    desk.press(" 11", Qt.Key.Key_Return)
    assert desk.text("banner") == "A bet is a whole number from 1 to 10"
    desk.press("7", Qt.Key.Key_Return)
    assert desk.text("seat1").endswith("face-down card, stake 7") and "North" in desk.text("promptLabel")
    desk.restart(killed=True)
    assert desk.text("seat1").endswith("stake 7") and "North" in desk.text("promptLabel")
    desk.press(" 3", Qt.Key.Key_Return)
    assert [action.amount for action in desk.game.view.actions] == [3, 7]


def test_the_turn_does_not_seem_to_go_back_to_someone_who_has_bet(desk):
    sit(desk, TWO_PEOPLE, "KH 9C 8C QH 9D 10C")
    desk.press(" 7", Qt.Key.Key_Return, " ")
    shown = []
    desk.table_view.playback.landed.connect(lambda cue: shown.append(cue.event.view))
    desk.press("3", Qt.Key.Key_Return)
    assert 1 not in {view.turn.seat for view in shown if view.turn}
    assert {view.seats[1].hands[0].stake for view in shown} == {7}


def test_an_early_bet_is_made_after_a_kill_that_came_just_before_its_turn(desk):
    sit(desk, TWO_PEOPLE, "KH 9C 8C")
    desk.press(" 7", Qt.Key.Key_Return)
    desk.lobby.table.play(None, amount=3)
    desk.restart(killed=True)
    assert [action.amount for action in desk.game.view.actions] == [3, 7]


def test_an_early_bet_cannot_be_walked_away_from_and_is_for_one_round(desk):
    match = sit(desk, TWO_PEOPLE, "KH 9C 8C QH 9D 10C")
    desk.press(" 7", Qt.Key.Key_Return)
    table = desk.lobby.table
    assert table.has_much_to_lose and table.play_out()
    assert [seat.net for seat in match.view.seats] == [1, -7, 6]
    table.deal()
    table.play(None, amount=1)
    assert table.let_computers_play() == ()


def test_nobody_is_asked_to_look_at_a_card_that_cannot_change_their_bet(desk):
    sit(desk, TWO_PEOPLE, "KH 9C 8C", max_bet=1)
    assert desk.find("betBox").isVisible() and "king" not in desk.text("seat0")


def test_a_bought_card_that_busts_is_seen_by_all_and_needs_no_covering(desk):
    sit(desk, TWO_PEOPLE, "KH 2C 9S 6D 3C 8S KS")
    desk.press("    b")
    assert is_asked(desk) and "26, bust" in desk.text("seat0")


def test_nothing_is_hidden_from_a_person_who_is_out(desk):
    sit(desk, "person:North,person:East,easy", "9H KH 9C 7H QH 10C KD 5S", starting_cash=2)
    desk.press("   + ", "s s ")
    assert desk.game.view.seats[0].cash == 0
    assert not is_asked(desk) and "king of diamonds" in desk.text("seat1")


def test_a_card_shows_only_while_the_button_the_key_or_the_seat_is_held(desk):
    peeking_table(desk, "2H 3C 4D")
    seat = desk.find("seat0").geometry().center()
    away = QFocusEvent(QEvent.Type.FocusOut, Qt.FocusReason.ActiveWindowFocusReason)
    desk.press("++")
    for down, up in (
        (lambda: hold(desk), lambda: hold(desk, down=False)),
        (lambda: QTest.keyPress(desk.felt, "v"), lambda: let_go_of_the_key(desk)),
        (lambda: QTest.mousePress(desk.felt, LEFT, pos=seat), lambda: QTest.mouseRelease(desk.felt, LEFT)),
        (lambda: QTest.keyPress(desk.felt, "v", delay=5), lambda: QApplication.sendEvent(desk.felt, away)),
    ):
        assert "two of hearts" not in desk.text("seat0")
        down()
        assert "two of hearts" in desk.text("seat0") and "three of clubs" not in desk.text("seat1")
        up()
    assert ("two of hearts" in desk.text("seat0"), desk.find("betBox").value()) == (False, 3)


def test_a_peek_outlasts_a_repeat_of_its_key_that_qt_has_not_marked(desk):
    peeking_table(desk, "2H 3C 4D")
    for kind, time in (
        (QEvent.Type.KeyPress, 100),
        (QEvent.Type.KeyRelease, 700),
        (QEvent.Type.KeyPress, 700),
    ):
        event = QKeyEvent(kind, Qt.Key.Key_V, Qt.KeyboardModifier.NoModifier, "v")
        event.setTimestamp(time)
        QApplication.sendEvent(desk.felt, event)
    QTest.qWait(120)
    assert "two of hearts" in desk.text("seat0")


def test_the_rail_tells_nothing_of_a_covered_hand(desk):
    def look(top):
        peeking_table(desk, top)
        desk.press("  ")
        picture, told = desk.table_view.grab().toImage(), everything_told(desk, [])
        desk.lobby.table.play_out()
        desk.replies[:] = ["Start afresh"]
        return picture, told.count("You need"), told.count("same rank")

    assert look("4H 9C 8C 4D 9D 10C") == look("KH 2C 3C 9H 5D 6C")
    desk.replies.clear()


def test_peeking_dims_what_is_barred_and_says_why(desk):
    peeking_table(desk, "4H 9C 8C 5D 9D 10C")
    desk.press("  +")
    assert desk.enabled_moves() == ["Twist", "Buy"]
    QTest.keyPress(desk.felt, "v")
    desk.press("s")
    assert (desk.enabled_moves(), desk.text("banner")) == (["Twist", "Buy"], "You need 15 to stick")
    let_go_of_the_key(desk)
    assert ("You need" in everything_told(desk, []), desk.find("priceBox").value()) == (False, 2)


@pytest.mark.parametrize(
    ("key", "allowed", "barred", "before"),
    [
        ("s", "KH 9C 8C 9H 9D 10C", "4H 9C 8C 5D 9D 10C", ""),
        ("p", "4H 9C 8C 4D 9D 10C", "4H 9C 8C 5D 9D 10C", ""),
        ("b", "4H 9C 8C 5D 9D 10C 2S 3S", "AH 9C 8C 2D 9D 10C 2S 3S", "bb"),
    ],
)
def test_a_move_tried_without_peeking_has_one_answer_whatever_the_cards(desk, key, allowed, barred, before):
    def answer(top):
        match = peeking_table(desk, top)
        desk.press("  ", before, key)
        result = desk.table_view.grab().toImage(), desk.text("banner"), match.view.actions
        desk.lobby.table.play_out()
        desk.replies[:] = ["Start afresh"]
        return result

    first = answer(allowed)
    assert first == answer(barred) and first[1] == f"Hold V to peek, and press {key.upper()}"
    desk.replies.clear()


@pytest.mark.parametrize("held", ["peekButton", "seat0"])
def test_a_move_is_made_by_letting_go_on_it(desk, held):
    match = peeking_table(desk, "KH 9C 8C 9H 9D 10C")
    desk.press("  ")

    def let_go_on(name):
        window = desk.window.windowHandle()
        start, end = (each.mapTo(desk.window, each.rect().center()) for each in map(desk.find, (held, name)))
        QTest.mousePress(window, LEFT, pos=start)
        button, untouched = desk.find(name), desk.find(name).grab().toImage()
        QTest.mouseMove(window, end)
        assert (button.grab().toImage() != untouched) == button.isEnabled()
        assert "king of hearts" in desk.text("seat0")
        QTest.mouseRelease(window, LEFT, pos=end, delay=500)
        assert "king of hearts" not in desk.text("seat0")
        return [action.move for action in match.view.actions if action.move]

    assert let_go_on("splitButton") == []
    assert let_go_on("standButton") == [Move.STAND]


def test_a_peek_after_a_bought_card_that_ends_a_turn_shows_that_card_and_not_the_next_hand(desk, monkeypatch):
    peeking_table(desk, "5H 2C 9S 6D 3C 8S KS")
    desk.press("  b")
    monkeypatch.setattr(shared_screen, "LEAST_SECONDS_COVERED", 1000)
    hold(desk)
    assert "king of spades, 21" in desk.text("seat0") and "two of clubs" not in desk.text("seat1")
    hold(desk, down=False)
    desk.press(" ")
    hold(desk)
    assert not any(word in everything_told(desk, []) for word in ("king of spades", "two of clubs"))
    hold(desk, down=False)


def test_people_who_peek_are_taught_the_slide_the_trick_and_buying(desk):
    desk.window.settings.tips = True
    peeking_table(desk, "2H 3C 4D 5H 6C 7D KS QS")
    desk.press("  ")
    hold(desk)
    hold(desk, down=False)
    assert desk.text("banner").startswith("Peek, slide and let go")
    desk.press("t")
    assert desk.text("banner").startswith("Five cards make a trick")
    desk.press("t")
    assert desk.text("banner").startswith("Twist, buy or stick")


@pytest.mark.parametrize("then", ["held", "let go", "bet"])
def test_a_peek_that_comes_too_soon_begins_later_if_it_is_held_at_the_same_turn(desk, monkeypatch, then):
    peeking_table(desk, "5H 2C 9S 6D 3C 8S KS")
    monkeypatch.setattr(shared_screen, "LEAST_SECONDS_COVERED", 1000)
    hold(desk)
    assert "five of hearts" not in desk.text("seat0")
    if then == "let go":
        hold(desk, down=False)
    elif then == "bet":
        desk.press(" ")
    monkeypatch.setattr(shared_screen, "LEAST_SECONDS_COVERED", 0)
    if then == "held":
        desk.wait_for(lambda: "five of hearts" in desk.text("seat0"))
    else:
        QTest.qWait(120)
        assert "five of hearts" not in desk.text("seat0") and "two of clubs" not in desk.text("seat1")
    hold(desk, down=False)
