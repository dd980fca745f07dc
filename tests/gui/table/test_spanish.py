"""Bonuses, rescue and packs of 48 in the window."""

from itertools import product

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from pontoon_qt import Move, Pack
from pontoon_qt.gui.history.listing import listed_round
from pontoon_qt.gui.history.story_words import error_line, story
from pontoon_qt.gui.table.felt.one_seat import OneSeat
from pontoon_qt.gui.table.felt.scene import Key, Setting
from pontoon_qt.gui.table.rulebooks.rulebook import full_rules, rulebook
from pontoon_qt.history.queries import EVERYTHING
from tests.helpers import rules_of, stacked
from tests.playing import play_round


def test_surrender_becomes_rescue_on_a_doubled_hand_and_the_history_names_both_it_and_a_bonus(desk):
    desk.sit("spanish-21", "5H 9C 6D KS 2C  8H 9C 6H KS 7H")
    desk.press(" ")
    assert "Surrender" in desk.enabled_moves()
    assert "678, 777 spades pays 3:1" in desk.text("bonuses")
    desk.click("doubleButton")
    desk.restart(killed=True)
    assert (desk.text("promptLabel"), sorted(desk.enabled_moves())) == (
        "Stand or rescue?",
        ["Rescue", "Stand"],
    )
    desk.press("r ")
    assert "Surrender" in desk.enabled_moves()
    desk.click("hitButton")
    assert "Suited 6-7-8 pays 2 to 1" in desk.text("banner")
    rows = desk.window.history.newest(EVERYTHING, 2)
    assert [listed_round(row, (), {}).hands[0].caption for row in rows] == [
        "You: Suited 6-7-8",
        "You: rescued",
    ]


def test_the_hint_the_tutor_and_the_story_say_rescue(desk):
    desk.sit("spanish-21", "5H KC 6D 9S 2C")
    desk.press(" d")
    desk.choose("hint")
    desk.wait_for(lambda: desk.text("banner").startswith("Hint: rescue"))
    desk.window.settings.tutor = True
    desk.press("s")
    desk.wait_for(lambda: desk.text("banner").startswith("Rescue is better"))
    position = desk.game.view.position
    assert (
        error_line(position, Move.STAND, Move.SURRENDER)
        == "You stood on a doubled 13 against 10; rescue was better"
    )
    desk.press("r")
    assert "You rescue" in story(desk.game.round_so_far)


def test_the_bonus_table_lights_what_was_earned():
    view = play_round(stacked("spanish-21", "8S 9C 6S KS 7S"), "hit")[-1].view
    table = OneSeat(900, 600, True).pieces(view, Setting())[Key("bonuses")].art
    assert [table.rows[row] for row in table.lit] == [("678, 777 spades", "3:1")]


@pytest.mark.parametrize("size", [(640, 230), (1000, 300), (500, 600), (800, 520), (1900, 900)])
def test_the_bonus_table_is_on_the_felt_and_no_card_covers_it(size):
    layout = OneSeat(*size, True)
    assert layout.has_room_for_pay_table(1) and QRectF(0, 0, *size).contains(layout.pay_table)
    for hands, cards in product(filter(layout.has_room_for_pay_table, range(1, 5)), (2, 9)):
        slots = layout.player([cards] * hands, pay_table=True)
        assert not any(slot.bounds.intersects(layout.pay_table) for slot in slots)


def test_help_and_the_tiles_say_which_pontoon_is_which():
    australian, british = rules_of("australian-pontoon"), rules_of("casino-pontoon")
    assert {"How it differs from Blackjack", "How it differs from British Pontoon"} == {
        heading
        for heading in full_rules(australian).keys() - full_rules(british).keys()
        if "differs" in heading
    }
    assert "Malaysia" in rulebook(australian).tile_line(australian)
    assert "British" in rulebook(british).tile_line(british)


def test_the_editor_lays_out_a_pack_with_no_tens_and_plays_it(desk):
    desk.sit("pontoon", "2H 9C 3H KS", tens=False)
    desk.choose("makePack")
    (editor,) = desk.dialogs()
    assert (desk.find("cardGrid", within=editor).count(), editor.findChild(QWidget, "puzzleButton")) == (
        48,
        None,
    )
    QTest.keyClicks(desk.find("findEdit", within=editor), "10H")
    assert desk.text("newsLabel", editor) == "This game has no tens."
    desk.replies = ["Start afresh"]
    desk.click("playButton", editor)
    assert desk.game.pack.cards == Pack.new(tens=False).cards
