"""The family game in the window."""

import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QPixmapCache
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.table import view as table_view
from pontoon_qt.gui.table.felt import many_seats_art
from pontoon_qt.gui.table.felt.many_seats import ManySeats
from pontoon_qt.gui.table.felt.scene import Key, Setting
from pontoon_qt.gui.table.modes import shared_screen
from pontoon_qt.gui.table.tips_words import Tip
from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.narration.family import round_line
from pontoon_qt.narration.family_results import seat_reason
from pontoon_qt.narration.terms import card_name
from tests.family import make, stacked_match
from tests.helpers import cards

TWO_PEOPLE = "person:North,person:<b>East,easy"


@pytest.fixture(autouse=True)
def quick_fingers(monkeypatch):
    monkeypatch.setattr(shared_screen, "LEAST_SECONDS_COVERED", 0)


def sit(desk, seats, top, open_play=False, **changes):
    desk.window.settings.seats = parse_seats(seats)
    desk.window.settings.open_play = open_play
    desk.sit("family-pontoon", top, **changes)
    return desk.lobby.table.game


def banners(desk):
    """From now on, the title of each that is shown."""
    shown, show = [], desk.felt.set_banner
    desk.felt.set_banner = lambda banner: (banner and shown.append(banner.title), show(banner))
    return shown


def test_a_person_bets_buys_at_a_chosen_price_and_is_paid(desk):
    match = sit(desk, "person,easy", "5H 9C 6D 10C KS")
    assert desk.text("promptLabel") == "Player: bet 1 to 10 on this card"
    desk.click("chip0")
    desk.click("dealButton")
    assert desk.enabled_moves() == ["Twist", "Buy"]
    remarks = banners(desk)
    desk.click("dearerButton")
    desk.press("++b")
    told = ["Player buys one for 4", "Rabbit turns up 19", "Rabbit: “Paying 20s”", "Player wins 6"]
    assert remarks[:4] == told
    assert (desk.text("banner"), match.view.seats[0].cash) == (
        "You win 6: 21 beats the bank’s 19. Player +6, Rabbit -6",
        206,
    )
    assert (
        desk.text("seat0")
        == "Player, cash 206. five of hearts, six of diamonds, king of spades, 21, stake 6."
        " 21 beats the bank’s 19 (stake 6 × 1): +6. Player wins 6"
    )


def test_a_whole_match_with_two_people_and_a_computer(desk):
    match = sit(desk, TWO_PEOPLE, "", match_rounds=12, bank_rounds=2)
    while not match.over:
        if desk.find("actionButton").isVisible():
            desk.press(" ")
        elif desk.find("betBox").isVisible():
            desk.press("+", Qt.Key.Key_Return)
        else:
            desk.press({"Stick": "s", "Twist": "t"}[desk.enabled_moves()[0]])
    rounds = desk.rounds()
    assert (len(rounds), {played["banker"] for played in rounds}) == (12, {0, 1, 2})
    assert [seat["cash"] for seat in rounds[-1]["seats"]] == [seat.cash for seat in match.view.seats]
    assert desk.text("promptLabel").endswith("the match")
    desk.click("actionButton")
    desk.click("rematchButton", desk.dialog("Standings"))
    again = desk.lobby.table.game
    assert (again.players, again.view.round_number, again.view.seats[1].cash) == (match.players, 1, 200)


def everything_told(desk, heard):
    texts = [
        QAccessible.queryAccessibleInterface(widget).text(kind) + widget.toolTip()
        for widget in desk.window.findChildren(QWidget)
        if widget.isVisible()
        for kind in (QAccessible.Text.Name, QAccessible.Text.Description)
    ]
    return " ".join(texts + heard)


def test_cards_stay_covered_until_their_owner_asks_and_nothing_gives_one_away(desk, monkeypatch):
    heard = []
    monkeypatch.setattr(table_view, "announce", lambda _, text: heard.append(text))
    sit(desk, TWO_PEOPLE, "2H 3C 4D 5S 6H 7C 8D 9S")
    dealt = cards("2H 3C 4D 5S 6H 7C 8D")

    def after(keys):
        heard.clear()
        desk.press(keys)
        return " ".join(str(card) for card in dealt if card_name(card) in everything_told(desk, heard))

    assert (after("t"), desk.text("promptLabel")) == (
        "",
        "Your turn, <b>East. Everyone else, look away",
    )
    assert not desk.window.action("hint").isEnabled()
    assert after(" ") == "3C"
    assert (after(" "), after(" "), after(" "), after("b")) == ("", "2H", "2H 5S", "2H 5S 8D")
    after("s")
    assert (after(""), desk.text("leastLabel"), after(" ")) == ("", "", "3C 6H")
    desk.restart()
    assert after("") == ""


def test_a_hidden_card_changes_no_pixel(desk):
    def look(others):
        sit(desk, "person,easy,easy", f"KH {others}")
        desk.press(" ")
        picture = desk.felt.grab().toImage()
        desk.lobby.table.play_out()
        desk.replies.append("Start afresh")
        return picture

    assert look("2C 3C 7H 4C 5C") == look("AS QD 7H KS 9D")
    desk.replies.clear()


def test_open_play_shows_the_peoples_cards_but_not_a_computers(desk):
    sit(desk, "person,person,easy,easy", "2H 3C 4D 5S", open_play=True)
    assert ["face-down" in desk.text(f"seat{seat}") for seat in range(4)] == [False, False, True, True]
    assert desk.find("betBox").isVisible()


def test_a_kill_before_the_computers_have_moved_comes_back_and_lets_them(desk):
    match = sit(desk, "person,easy,easy", "KH 9C 8C 7H 9D 10C")
    make(match, "bet 3", desk.lobby.table)
    desk.restart(killed=True)
    assert desk.text("promptLabel") == "Player: Stick, twist or buy?"
    assert "stake 3" in desk.text("seat0")


def test_the_bank_is_seen_to_pass_and_its_person_plays_it(desk):
    sit(desk, "person,easy", "AH 9C KH 9D")
    desk.press(" ")
    assert desk.text("banner") == "You win 2: Pontoon beats the bank’s 18. Player +2, Rabbit -2"
    assert desk.text("promptLabel") == "Player takes the bank with a pontoon"
    desk.table_view.playback.speed = "relaxed"
    desk.press(" ")
    assert desk.text("banner") == "Player takes the bank with a pontoon"
    desk.press(" ")
    assert desk.text("seat0").startswith("Player, the banker")


def test_a_banker_is_warned_once_against_a_stick_that_beats_nobody(desk):
    match = sit(desk, "easy,person", "KH 2C QH 2D")
    desk.press("s")
    assert match.in_round and desk.text("banner").startswith("On 4 you would pay every hand")
    desk.press("s")
    assert desk.text("banner").startswith("Your bank loses 1: 4 loses to 20")


def test_a_hint_is_an_opinion_and_the_exact_tools_say_that_they_do_not_apply(desk):
    sit(desk, "person,easy", "KH 9C QH 9D")
    desk.press(" ")
    desk.choose("hint")
    assert desk.text("banner").startswith(
        "Hint: stick. This is what a sharp computer would do. It is an opinion"
    )
    desk.choose("coach")
    desk.replies += ["OK"] * 3
    for action in ("chart", "drillHard", "tutor"):
        desk.choose(action)
    assert [*desk.boxes, desk.text("waitingLabel")] == [desk.boxes[0]] * 4
    assert "do not apply" in desk.boxes[0]


def test_a_round_is_replayed_to_its_result(desk):
    sit(desk, "person,easy", "KH 9C QH 9D")
    desk.press(" s")
    result = desk.text("banner")
    desk.window.history_room.replay(desk.window.history_panel.model.rows[0])
    while desk.find("forwardButton").isEnabled():
        desk.click("forwardButton")
    assert (desk.text("modeLabel"), desk.text("banner")) == ("Replay of round 1: step 4 of 4", result)


def test_stick_is_dimmed_when_it_is_too_low_and_never_twists(desk):
    match = sit(desk, "person,easy", "2H 9C 3D 10C 4S")
    desk.press(" t")
    assert (desk.enabled_moves(), desk.text("leastLabel")) == (["Twist"], "You need 15 to stick")
    desk.press("s")
    assert (desk.text("banner"), len(match.view.seats[0].hands[0].cards)) == ("You need 15 to stick", 3)


def test_seats_are_paid_one_by_one_and_no_cash_is_made_or_lost_on_the_way(desk):
    sit(desk, "person,easy,easy,easy", "KH 10D 10S 9C QH 7D KS 10C")
    desk.press(" ")
    steps = []
    desk.table_view.playback.landed.connect(
        lambda cue: (
            cue.event.what is Happening.SETTLED
            and steps.append((desk.text("banner"), [seat.cash for seat in cue.event.view.seats]))
        )
    )
    desk.press("s")
    assert steps == [
        ("Rabbit loses 1. 17 loses to the bank’s 19 (stake 1 × 1): -1", [200, 199, 200, 201]),
        ("Player wins 1. 20 beats the bank’s 19 (stake 1 × 1): +1", [201, 199, 200, 200]),
        ("Duck wins 1. 20 beats the bank’s 19 (stake 1 × 1): +1", [201, 199, 201, 199]),
        ("You win 1: 20 beats the bank’s 19. Player +1, Duck +1, Rabbit -1, Mole -1", [201, 199, 201, 199]),
    ]


SIX_SEATS = "person,bold,careful,lucky,easy,sharp"
THREE_EIGHTS = "8H 9C KS 2H 7D 10C 8D 9D 6C 3D QD 9S 8C KH 10H AS 5H 2S 10S 4C 2C 3C 9H 4S"


def test_the_smallest_window_labels_split_hands_and_keeps_every_result_readable(desk, monkeypatch):
    written, fit = {}, many_seats_art._first_to_fit

    def note(*arguments, **named):
        text, font = fit(*arguments, **named)
        written.update(dict.fromkeys(text.replace("\xa0", " ").splitlines(), font.pixelSize()))
        return text, font

    def painted():
        written.clear()
        QPixmapCache.clear()
        desk.table_view.apply(desk.window.settings)
        desk.table_view.playback.speed = "instant"
        desk.felt.grab()
        return written

    monkeypatch.setattr(many_seats_art, "_first_to_fit", note)
    sit(desk, SIX_SEATS, THREE_EIGHTS)
    desk.window.resize(1, 1)
    desk.press("+ pp")
    assert {"Total 18", "Total 19", "Stake 2"} <= set(painted())
    desk.press("sss")
    lines = {line: pixels for line, pixels in painted().items() if "×" in line}
    assert sorted(int(line.split()[-1]) for line in lines) == [-30, -10, -3, -2, -2, -2, -1, 56]
    assert min(lines.values()) >= 10
    assert desk.text("banner").startswith("You lose 6: 18, 19 and 18 against the bank’s 19")
    desk.choose("history")
    desk.wait_for(lambda: desk.window.resize(1, 1) or desk.felt.width() < 450)
    lines = {line: pixels for line, pixels in painted().items() if re.search(r": [+-]\d+$", line)}
    assert len(lines) >= 7 and min(lines.values()) >= 10


def test_the_question_names_the_split_hand_in_play(desk):
    sit(desk, "person,easy", "8H 9C 8D 9D 10H JD")
    desk.press("+ ps")
    assert desk.text("promptLabel") == "Player, hand 2 of 2, stake 2: Stick, twist or buy?"


def test_a_busy_round_of_six_seats_is_soon_over_and_no_mat_is_lit_while_it_is_paid(desk):
    sit(desk, SIX_SEATS, THREE_EIGHTS)
    desk.press("+ ppss")
    played = []
    desk.table_view.playback.landed.connect(played.append)
    desk.press("s")
    assert sum(cue.wait + cue.move for cue in played) < 15_000
    marks = [
        [(art.lit, art.settling) for art in mats(cue.event.view) if art.lit or art.settling]
        for cue in played
        if cue.event.what is Happening.SETTLED
    ]
    assert marks == [[(False, True)]] * 5 + [[]]


def mats(view):
    pieces = ManySeats(800, 500, len(view.seats), 0, True).pieces(view, Setting())
    return [piece.art for key, piece in pieces.items() if key.role == "mat"]


def test_the_felt_counts_the_rounds_names_the_leader_and_announces_the_last(desk):
    sit(desk, "person,easy", "KH 9C QH 9D", match_rounds=2)
    assert desk.text("pack").replace("\xa0", " ").startswith("Round 1 of 2. 1 round left. All level")
    desk.press(" s")
    said = banners(desk)
    assert desk.find("actionButton").text() == "Deal the last round"
    desk.press(" ")
    assert said == ["Last round"]
    assert "Last round. Player leads by 2" in desk.text("pack")


def test_seats_keep_their_places_as_the_turn_goes_round(desk):
    sit(desk, "person,person,person,easy", "2H 3C 4D 5S", open_play=True)
    places, to_bet = set(), []
    for _ in range(3):
        places.add(tuple(desk.find(f"seat{seat}").geometry().getRect() for seat in range(4)))
        to_bet += [seat for seat in range(4) if desk.text(f"seat{seat}").endswith("To bet")]
        desk.press(" ")
    assert (len(places), to_bet) == (1, [0, 1, 2])


def test_a_computers_remark_is_seen_and_heard_unless_remarks_are_off(desk, monkeypatch):
    heard = []
    monkeypatch.setattr(table_view, "announce", lambda _, text: heard.append(text))

    def play(remarks):
        heard.clear()
        desk.window.settings.remarks = remarks
        sit(desk, "person,easy", "KH AC QH KD")
        desk.press(" ")
        desk.replies[:] = ["Start afresh"]
        return desk.felt.grab().toImage(), sum(text.startswith("Rabbit: “") for text in heard)

    (silent, none), (spoken, some) = play(False), play(True)
    assert (none, some, silent != spoken) == (0, 1, True)
    desk.replies.clear()


def test_a_players_new_face_reaches_the_felt_and_the_history(desk):
    sit(desk, "person,easy", "KH 9C QH 9D")
    desk.press(" s")
    model, before = desk.window.history_panel.model, desk.felt.grab().toImage()
    assert [seat.look.face for seat in model.listed(0).seats] == ["cat", "rabbit"]
    desk.lobby.players.change(desk.lobby.player, "Player", "panda")
    desk.lobby.look_at_players()
    assert [seat.look.face for seat in model.listed(0).seats] == ["panda", "rabbit"]
    assert desk.felt.grab().toImage() != before


def test_the_pack_editor_says_which_seat_gets_which_cards_and_the_pack_can_be_restarted(desk):
    sit(desk, "person,easy", "KH 9C QH 9D")
    desk.press(" s")
    desk.replies.append("Start afresh")
    desk.choose("restartPack")
    assert "king of hearts" in desk.text("seat0")
    desk.choose("makePack")
    (editor,) = desk.dialogs()
    assert desk.text("dealLabel", editor) == "Player gets A♥ 3♥. Rabbit gets 2♥ 4♥."
    editor.reject()


def test_a_round_that_is_walked_away_from_is_played_out_sensibly(desk):
    sit(desk, "person,easy", "KH 2C 6H 2D 9S 7S")
    desk.window.lobby_room.start_afresh(desk.lobby.game)
    assert desk.rounds() == []
    sit(desk, "person,easy", "KH 2C 6H 2D 9S 7S")
    desk.press(" ")
    desk.replies.append("Start afresh")
    desk.window.lobby_room.start_afresh(desk.lobby.game)
    assert [seat["hands"][0]["total"] for seat in desk.rounds()[0]["seats"]] == [16, 20]


def test_a_round_has_one_number_from_before_its_deal_to_its_end(desk):
    match = sit(desk, "easy,easy", "")
    assert round_line(match.view).split() == ["Round", "1", "of", "20"]
    assert {round_line(event.view).split()[1] for event in match.deal()} == {"2"}


def test_a_key_too_many_does_not_turn_up_the_next_persons_cards(desk, monkeypatch):
    sit(desk, TWO_PEOPLE, "2H 3C 4D")
    desk.press(" ")
    monkeypatch.setattr(shared_screen, "LEAST_SECONDS_COVERED", 1000)
    desk.press("   ")
    assert "North. Everyone else, look away" in desk.text("promptLabel")
    assert "two of hearts" not in everything_told(desk, [])


def test_a_hint_sets_its_bet_and_its_price(desk):
    match = sit(desk, "person,easy", "2H 9C 3D 10C 2S")
    desk.choose("hint")
    desk.press(" ")
    desk.choose("hint")
    assert desk.text("banner").startswith("Hint: buy one for 20")
    desk.press("b")
    assert match.view.seats[0].hands[0].stake == 30


def test_a_refused_amount_is_typed_over(desk):
    match = sit(desk, "person,easy", "5H 9C 6D 10C")
    desk.press("12", Qt.Key.Key_Return, "7", Qt.Key.Key_Return)
    assert match.view.seats[0].bet == 7


def test_the_first_match_gives_its_own_tips(desk):
    desk.window.settings.tips = True
    sit(desk, "person,easy", "5H 9C 6D 10C")
    desk.press(" ")
    assert desk.window.settings.tips_given == (Tip.FIRST_CARD, Tip.BUYING)


def test_the_pack_is_not_stored_while_it_would_show_the_hands_or_the_next_deal(desk):
    sit(desk, "person,easy", "KH 9C QD 10C KS 9D QS 10D", match_rounds=2)
    store = desk.window.lobby.store_pack
    for keys in ("", " s", "  "):
        desk.press(keys)
        assert store(desk.lobby.table) is None
    desk.press("s")
    assert store(desk.lobby.table).name == "cards.txt"


def test_a_bought_card_that_ends_a_turn_is_seen_before_it_is_covered(desk):
    sit(desk, TWO_PEOPLE, "5H 2C 9S 6D 3C 8S KS")
    desk.press("    b")
    assert desk.text("promptLabel") == "That card ends your turn"
    assert "king of spades, 21" in desk.text("seat0")
    desk.press("t ")
    assert "<b>East. Everyone else, look away" in desk.text("promptLabel")
    assert not any(word in everything_told(desk, []) for word in ("king of spades", "two of clubs"))


def test_the_banker_has_a_result_line_on_the_smallest_felt():
    match = stacked_match("KH 9C QH 9D", "person,easy")
    match.deal()
    make(match, "bet 1,stand,stand")
    pieces = ManySeats(636, 230, 2, 0, True).pieces(match.view, Setting())
    line, bank = pieces[Key("caption", 1)], pieces[Key("bank")]
    assert line.art.texts == (seat_reason(match.view, 1),) and not line.rect.intersects(bank.rect)
