"""The family game in New table, the standings, the reports and the history panel."""

import json
from contextlib import closing
from itertools import combinations
from random import Random

import pytest
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QFont
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QDialogButtonBox, QLabel

from pontoon_qt import Pack
from pontoon_qt.gui.history.round_layout import RoundLayout
from pontoon_qt.gui.history.rounds_model import listing
from pontoon_qt.gui.history.small_cards import HEIGHT, spread_width
from pontoon_qt.gui.leaving.standings import StandingsDialog
from pontoon_qt.history.queries import History
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.packs.text import format_pack
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.marks import NO_SEAT, Marks
from pontoon_qt.storage.games.catalogue import FEATURED
from pontoon_qt.storage.settings import load_settings, remembered_seats
from tests.family import family_round, random_step, stacked_family_table
from tests.gui.lobby.test_arriving import gold, open_new_table
from tests.playing import all_rounds, play_round, stacked_table

SMALL = QSize(676, 332)
CROWD = f"person:{'W' * 40},person:<b>North & Co,easy,sharp,easy,sharp"
# North buys to 21 and Rabbit sticks on 17, against Fox's 19.
ROUND = ("5H 10D 9C 6D 7D 10C KS", "bet 2,bet 1,buy 4,stand,stand")


def one_round(desk, **changes):
    table = stacked_family_table(desk.window.lobby, ROUND[0], "person:North,easy,sharp", **changes)
    family_round(table, ROUND[1])
    return table


def family_tile(desk):
    dialog, tiles = open_new_table(desk)
    tiles.setCurrentRow(FEATURED.index("family-pontoon"))
    return dialog, tiles


def standings(desk, table, **more):
    dialog = StandingsDialog(desk.window.leaving_room, table, **more)
    dialog.open()
    desk.wait_for(lambda: "Going through" not in desk.text("chartLabel", dialog))
    return dialog


def test_play_starts_a_match_with_the_usual_seats(desk):
    dialog, tiles = open_new_table(desk)
    assert "Tiger" not in desk.words()
    places = [tiles.visualItemRect(tiles.item(row)) for row in range(len(FEATURED))]
    assert len({place.top() for place in places}) == 1
    QTest.keyClick(tiles, Qt.Key.Key_Right)
    QApplication.processEvents()
    assert tiles.visualItemRect(tiles.item(0)) == places[0]
    assert desk.text("seatsLabel", dialog) == "Player, Tiger (bold), Monkey (lucky) and Tortoise (careful)"
    assert "the banker" in desk.text("aim1", dialog)
    desk.click("playButton", dialog)
    assert [role for _, role in desk.lobby.table.game.players] == ["person", "bold", "lucky", "careful"]


def test_a_length_is_chosen_before_play_and_kept_by_a_rematch(desk):
    dialog, _ = family_tile(desk)
    assert desk.text("cashLabel", dialog) == "Cash 200 · 20 rounds"
    assert [
        desk.find(f"{name}Button", within=dialog).accessibleName() for name in ("short", "usual", "long")
    ] == [
        "Short: 10 rounds, about 3 minutes",
        "Usual: 20 rounds, about 6 minutes",
        "Long: 40 rounds, about 13 minutes",
    ]
    dialog.activateWindow()
    desk.wait_for(dialog.isActiveWindow)
    desk.find("seatsButton", within=dialog).setFocus()
    for key in (Qt.Key.Key_Tab, Qt.Key.Key_Space):
        QTest.keyClick(dialog.focusWidget(), key)
    assert desk.text("cashLabel", dialog) == "Cash 200 · 10 rounds"
    desk.click("playButton", dialog)
    first = desk.lobby.table
    desk.choose("leave")
    desk.click("rematchButton", desk.dialog("Standings"))
    assert desk.lobby.table is not first
    assert (first.rules.match_rounds, desk.lobby.table.rules.match_rounds) == (10, 10)
    desk.restart()
    dialog, _ = family_tile(desk)
    assert desk.find("shortButton", within=dialog).isChecked()
    assert gold(dialog).startswith("Continue the round")
    dialog.reject()


def test_the_shape_of_a_match_of_six_fits_a_small_screen(font, desk):
    desk.window.settings.seats = parse_seats(CROWD)
    dialog, tiles = open_new_table(desk)
    room = dialog.minimumSizeHint().expandedTo(SMALL)
    tiles.setCurrentRow(FEATURED.index("family-pontoon"))
    QApplication.processEvents()
    assert dialog.minimumSizeHint().expandedTo(room) == room
    dialog.reject()


def test_people_are_players_or_guests_and_a_players_match_is_in_their_own_history(desk):
    south = desk.lobby.players.add("<b>South", "dog")
    dialog, _ = family_tile(desk)
    desk.click("seatsButton", dialog)
    seats = desk.dialog("Seats")

    def choose(number, text):
        desk.find(f"role{number}", within=seats).setCurrentText(text)
        return desk.text("faultLabel", seats)

    assert choose(2, "Player") == '"Player" cannot have two seats'
    assert choose(2, "Guest") == ""
    QTest.keyClicks(desk.find("name2", within=seats), "<b>south")
    assert desk.text("faultLabel", seats) == '"<b>south" is a player. Choose them from the list'
    assert choose(2, "<b>South") + choose(3, "Guest") == ""
    assert desk.text("about4", seats) == "Tortoise: bets little, and sticks early"
    desk.find("cardsBox", within=seats).setCurrentIndex(1)
    desk.click("remarksBox", seats)
    seats.accept()
    desk.click("playButton", dialog)
    # They are on the disk already, so a kill does not lose them.
    table, (settings, _) = desk.lobby.table, load_settings(desk.home)
    assert (settings.hold_to_peek, settings.open_play, settings.remarks) == (True, False, False)
    assert [name for name, _ in table.game.players] == ["Player", "<b>South", "Guest", "Tortoise"]
    while table.in_round:
        random_step(table.game, Random(1), table)
    with closing(Database(south.folder)) as database:
        assert [(row.own_seat, row.net) for row in all_rounds(History(database))] == [
            (1, table.view.seats[1].net)
        ]


def test_a_new_player_takes_a_seat_and_new_table_follows_a_change_of_name(desk):
    dialog, _ = family_tile(desk)
    desk.click("seatsButton", dialog)
    seats = desk.dialog("Seats")
    desk.click("newPlayerButton", seats)
    (naming,) = seats.findChildren(QDialog)
    QTest.keyClicks(desk.find("nameEdit", within=naming), "South")
    naming.accept()
    seats.accept()
    assert (
        desk.text("seatsLabel", dialog)
        == "Player, Tiger (bold), Monkey (lucky), Tortoise (careful) and South"
    )
    desk.lobby.players.change(desk.lobby.player, "North", "cat")
    desk.lobby.look_at_players()
    assert desk.text("seatsLabel", dialog).startswith("North, Tiger")
    dialog.reject()


def test_the_end_has_a_podium_and_moments_that_can_be_watched(desk):
    desk.lobby.sit_at(one_round(desk, match_rounds=1))
    desk.choose("leave")
    dialog = desk.dialog("Standings")
    desk.wait_for(lambda: desk.text("momentLine1", dialog))
    assert [(each.place, each.name, each.cash) for each in desk.find("podium", within=dialog).placed] == [
        (1, "North", "206 (+6)"),
        (2, "Rabbit", "199 (-1)"),
        (3, "Fox", "195 (-5)"),
    ]
    assert desk.text("momentLine1", dialog) == "North won 6 in round 1"
    desk.click("watch1Button", dialog)
    assert not desk.table_view.mode.live and not desk.dialogs()


def test_the_end_of_a_match_of_six_fits_a_small_screen(font, desk):
    table, source = stacked_family_table(desk.window.lobby, "", CROWD, match_rounds=6), Random(2)
    while not table.finished:
        random_step(table.game, source, table)
    dialog = standings(desk, table, pack_note="The pack is stored.")
    desk.wait_for(lambda: desk.text("momentLine3", dialog))
    assert dialog.minimumSizeHint().boundedTo(SMALL) == dialog.minimumSizeHint()
    for size, charted in ((SMALL, False), (QSize(860, 540), True)):
        dialog.resize(size)
        QApplication.processEvents()
        assert desk.find("cashChart", within=dialog).isVisible() == charted
    dialog.reject()


def test_seats_are_chosen_with_refusals_in_place_and_are_remembered(font, desk):
    dialog, _ = family_tile(desk)
    desk.click("seatsButton", dialog)
    seats = desk.dialog("Seats")
    ok = desk.find("buttons", within=seats).button(QDialogButtonBox.StandardButton.Ok)

    def name(number, text):
        desk.find(f"name{number}", within=seats).selectAll()
        QTest.keyClicks(desk.find(f"name{number}", within=seats), text)
        return desk.text("faultLabel", seats), ok.isEnabled()

    for number in (2, 3, 4):
        desk.find(f"role{number}", within=seats).setCurrentText("Empty")
    assert name(1, "North, Sr") == ("A table has 2 to 6 seats, not 1", False)
    assert not desk.find("cardsBox", within=seats).isVisible()
    desk.find("role5", within=seats).setCurrentText("Guest")
    desk.find("role6", within=seats).setCurrentText("Sharp computer")
    assert name(5, "north, sr") == ('Two seats are both called "north, sr"', False)
    assert "up to 40 letters" in name(5, "W" * 41)[0]
    assert seats.minimumSizeHint().boundedTo(SMALL) == seats.minimumSizeHint()
    assert name(5, "<b>South") == ("", True)
    QTest.keyClick(desk.find("cardsBox", within=seats), Qt.Key.Key_End)
    ok.click()
    assert desk.text("seatsLabel", dialog) == "North, Sr, <b>South and Fox (sharp), with open cards"
    dialog.reject()
    desk.restart()
    desk.dialog("NewTable").reject()
    assert [name for name, _ in remembered_seats(desk.window.settings)] == ["North, Sr", "<b>South", "Fox"]
    assert desk.window.settings.open_play


@pytest.mark.parametrize(
    ("rounds", "standing", "button"),
    [
        (20, "Round 2 of\xa020", "Continue\nRound 2 of\xa020"),
        (0, "Round 2", "Continue\nRound 2"),
        (1, "Match over", "Play"),
    ],
)
def test_a_match_can_be_continued_until_it_is_over(desk, rounds, standing, button):
    one_round(desk, match_rounds=rounds)
    dialog, tiles = family_tile(desk)
    assert tiles.currentItem().text().splitlines()[-1] == standing
    assert gold(dialog).replace(" by old rules", "") == button
    dialog.reject()


@pytest.mark.parametrize(
    ("rounds", "verdict", "main"),
    [(1, "North wins the match", "Rematch"), (20, "North leads", "Keep playing")],
)
def test_the_standings_give_places_cash_and_a_chart(desk, rounds, verdict, main):
    dialog = standings(desk, one_round(desk, match_rounds=rounds))
    assert (desk.text("verdictLabel", dialog), gold(dialog)) == (verdict, main)
    assert desk.find("keepPlayingButton", within=dialog).isVisible() == (rounds > 1)
    assert dialog.accessibleDescription().endswith(
        "1, North, 206, +6. 2, Rabbit (easy), 199, -1. 3, Fox (sharp), 195, -5"
    )
    assert desk.find("cashChart", within=dialog).lines == [
        (name, [(0, 200), (1, cash)]) for name, cash in (("North", 206), ("Rabbit", 199), ("Fox", 195))
    ]
    desk.click("rematchButton", dialog)
    assert dialog.result() == dialog.DialogCode.Accepted


def test_equals_share_a_place_and_six_long_names_fit_a_small_screen_as_plain_text(font, desk):
    table = stacked_family_table(desk.window.lobby, "KH", CROWD)
    table.source = desk.pack_file("")
    dialog = standings(desk, table, pack_note="The pack is stored.")
    assert [desk.text(f"placeNumber{number}", dialog) for number in range(1, 7)] == ["=1"] * 6
    assert desk.text("verdictLabel", dialog) == "All level"
    assert desk.text("packLabel", dialog).startswith("The pack is stored.\nThis table's pack was read from")
    assert {label.textFormat() for label in dialog.findChildren(QLabel)} == {Qt.TextFormat.PlainText}
    assert dialog.minimumSizeHint().boundedTo(SMALL) == dialog.minimumSizeHint()
    desk.click("saveBackButton", dialog)
    assert table.source.read_text() == format_pack(table.pack) != format_pack(Pack.new(1))
    dialog.reject()


def test_statistics_has_a_page_for_the_family_game(desk):
    play_round(
        stacked_table(desk.window.lobby, "ace-jack", "KH QH 10C 9C", title="Family Pontoon"), "stand", 7
    )
    one_round(desk, match_rounds=1)
    desk.choose("statistics")
    dialog = desk.dialog("Statistics")
    games, names = desk.find("gameBox", within=dialog), desk.find("namesTree", within=dialog)
    desk.wait_for(games.count)
    assert [games.itemText(row) for row in range(2)] == ["Family Pontoon (family game)", "Family Pontoon"]
    assert (
        desk.find("report", within=dialog)
        .accessibleDescription()
        .startswith("Matches played, 1. Matches won, 1")
    )
    assert [names.topLevelItem(0).text(column) for column in range(6)] == [
        "North",
        "1 of 1",
        "1 of 1",
        "+6",
        "0",
        "0",
    ]
    QTest.keyClick(games, Qt.Key.Key_Down)
    assert (names.isVisible(), desk.text("netFigure", dialog)) == (False, "+7")
    dialog.reject()


@pytest.mark.parametrize("seated", [False, True])
def test_review_says_that_it_does_not_apply(desk, seated):
    if seated:
        desk.sit("family-pontoon", "")
    else:
        one_round(desk)
    desk.window.review_room.show(this_table=seated)
    dialog = desk.dialog("Review")
    desk.wait_for(lambda: "does not apply to the family game" in desk.text("statusLabel", dialog))
    dialog.reject()


def test_the_history_panel_lists_every_seat_and_tells_the_story(desk):
    one_round(desk, match_rounds=1)
    view = desk.find("roundsView")
    panel = view.model().parent()
    panel.refresh()
    assert panel.model.headings[0][2:] == ("North wins the match", "1 round")
    assert panel.model.data(panel.model.index(0)).endswith(
        "Won. Round 1 of\xa01. North, five of hearts, six of diamonds, king of spades, 21, stake 6, +6."
        " Rabbit, ten of diamonds, seven of diamonds, 17, stake 1, -1."
        " Fox, Bank, nine of clubs, ten of clubs, 19, -5"
    )
    view.setCurrentIndex(panel.model.index(0))
    assert desk.find("storyText").toPlainText().splitlines()[1:] == [
        *(
            "Fox has the bank",
            "North bets 2: 5♥",
            "Rabbit bets 1: 10♦",
            "North buys one for 4: 5♥ 6♦ K♠ (21)",
        ),
        *("Rabbit sticks: 10♦ 7♦ (17)", "Fox turns up 19: 9♣ 10♣", "Fox: “Paying 20s”"),
        "Rabbit loses 1: 17 loses to the bank’s 19 (stake 1 × 1): -1",
        "North wins 6: 21 beats the bank’s 19 (stake 6 × 1): +6",
        "North +6, Rabbit -1, Fox -5",
        "Cash: North 206, Rabbit 199, Fox 195",
        "North wins the match",
    ]


@pytest.mark.parametrize(
    ("own_seat", "badge"),
    [(0, ("win", "North +6")), (1, ("lose", "East -1")), (NO_SEAT, ("win", "North won"))],
)
def test_a_rounds_badge_is_its_owners_result_or_else_names_the_winners(desk, own_seat, badge):
    family_round(
        stacked_family_table(desk.window.lobby, ROUND[0], "person:North,person:East,sharp"), ROUND[1]
    )
    (row,) = all_rounds(desk.window.history)
    marks = json.dumps(Marks().noting(None, own_seat=own_seat).records)
    assert listing(row._replace(marks_json=marks), False)[1:3] == badge


@pytest.mark.parametrize("width", [150, 210, 260, 500])
def test_nothing_in_a_listed_round_overlaps_or_leaves_its_tile(desk, width):
    table, source = stacked_family_table(desk.window.lobby, "", CROWD, starting_cash=40), Random(2)
    while not table.finished:
        random_step(table.game, source, table)
    layout, rounds = (
        RoundLayout(QFont(), width),
        [listing(row, True) for row in all_rounds(desk.window.history)],
    )
    assert {len(listed.seats) for listed in rounds} == {6}
    assert any(
        seat.hands[0].caption == "Out" and not seat.hands[0].cards
        for listed in rounds
        for seat in listed.seats
    )
    for placed in map(layout.round, rounds):
        card = layout.card_width
        parts = [
            placed.badge,
            *(words.rect for words in placed.words if words.text),
            *(rect for _, rect in placed.faces),
        ]
        parts += [
            QRectF(at.x(), at.y(), spread_width(len(cards), card), card * HEIGHT)
            for hand in placed.hands
            for at, cards in hand.rows
            if cards
        ]
        assert all(placed.tile.contains(part) for part in parts)
        assert not any(one.intersects(other) for one, other in combinations(parts, 2))
