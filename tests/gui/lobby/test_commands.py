"""New tables, pack files, leaving and coming back."""

import sys
import threading
from contextlib import closing
from dataclasses import replace
from decimal import Decimal

import pytest
from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLineEdit, QListWidget, QRadioButton

from pontoon_qt import Move
from pontoon_qt.cli.main import main
from pontoon_qt.gui.toolkit.messages import confirm
from pontoon_qt.packs.files import read_pack_file
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.games.catalogue import BUILT_IN, Games, NamedGame
from tests.helpers import DATA, cards, rules_of
from tests.playing import play_round, stacked_table

TWENTY = "KH 10C QH 9C"
BAD_PACK = DATA / "packs" / "refuse" / "unknown-card-on-line-3.txt"


def new_table(desk, game=None, radio=None, path=None):
    if not desk.dialogs():
        desk.choose("newTable")
    dialog = desk.dialog("NewTable")
    if game is not None:
        desk.find("gameList", QListWidget, dialog).setCurrentRow(game)
    if radio:
        desk.find(radio, QRadioButton, dialog).click()
    if path:
        desk.find("pathEdit", QLineEdit, dialog).setText(str(path))
    dialog.accept()


def chosen(desk):
    dialog = desk.dialog("NewTable")
    (radio,) = [radio for radio in dialog.findChildren(QRadioButton) if radio.isChecked()]
    resume = desk.find("continueButton", within=dialog)
    way = resume if resume.isDefault() else radio
    title = desk.find("gameList", QListWidget, dialog).currentItem().text().split("\n")[0]
    return title, way.text().replace("&", "")


def test_the_first_start_offers_pontoon_with_a_random_pack(desk):
    desk.window.arrive()
    assert chosen(desk) == ("Pontoon", "Generate randomly")
    new_table(desk)
    assert len(desk.game.view.hands[0].cards) == 2


def test_cancelling_the_first_dialog_leaves_a_way_back_to_it(desk):
    desk.window.arrive()
    desk.dialog("NewTable").reject()
    desk.press("ts yn")
    desk.click("newTableButton")
    desk.dialog("NewTable").reject()
    assert desk.window.lobby.tables == {}


def test_browse_opens_a_file_dialog_and_deals_from_the_file(desk):
    desk.window.arrive()
    desk.replies.append(desk.pack_file(TWENTY))
    desk.click("browseButton", desk.dialog("NewTable"))
    assert chosen(desk) == ("Pontoon", "Read from file")
    new_table(desk)
    assert desk.game.view.hands[0].cards == cards("KH QH")


def test_a_bad_file_gets_the_two_lines_the_cause_and_a_random_pack(desk):
    desk.replies.append("Use a random pack")
    new_table(desk, radio="fileRadio", path=BAD_PACK)
    (message,) = desk.boxes
    assert message.startswith("Cannot read pack of cards from file.")
    assert message.endswith("Pack of cards will be generated randomly.")
    assert "line 3" in message.lower()
    assert "7X" in message
    assert desk.lobby.table.source is None


def test_a_bad_file_can_be_swapped_for_another(desk):
    desk.replies += ["Choose another file…", desk.pack_file(TWENTY)]
    new_table(desk, radio="fileRadio", path=desk.home / "missing.txt")
    assert desk.game.view.hands[0].cards == cards("KH QH")


def drop(path, target):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(path)])
    actions = Qt.DropAction.CopyAction | Qt.DropAction.MoveAction
    state = (actions, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    for kind in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(target, kind(QPointF(200, 200), *state))


@pytest.mark.parametrize("on_dialog", [False, True])
def test_a_dropped_file_starts_a_table(desk, on_dialog):
    if on_dialog:
        desk.window.arrive()
        drop(desk.pack_file(TWENTY, name="my päck #1.txt"), desk.dialog("NewTable"))
        new_table(desk)
    else:
        drop(desk.pack_file(TWENTY), desk.window)
    desk.wait_for(lambda: desk.lobby.table)
    assert desk.game.view.hands[0].cards == cards("KH QH")


def test_open_pack_and_save_pack_as_with_several_packs(desk, tmp_path):
    desk.sit("casino-blackjack", "")
    desk.replies.append(desk.pack_file(TWENTY, 6, "shoe.txt"))
    desk.choose("openPack")
    desk.activate()
    desk.press(" s")
    desk.replies.append(tmp_path / "saved.txt")
    desk.choose("savePack")
    assert read_pack_file(tmp_path / "saved.txt", 6).cards[-4:] == cards(TWENTY)


def test_no_stores_the_pack_and_shows_the_summary(desk):
    desk.sit("pontoon", TWENTY)
    source = desk.lobby.table.source
    original = source.read_bytes()
    desk.press("sn")
    summary = desk.dialog("Summary")
    assert desk.text("tallyLabel", summary) == "You played 1 round and won 1."
    assert str(desk.home / "cards.txt") in desk.text("packLabel", summary)
    assert read_pack_file(desk.home / "cards.txt", 1).cards[-4:] == cards(TWENTY)
    assert source.read_bytes() == original
    desk.click("saveBackButton", summary)
    assert source.read_bytes() == (desk.home / "cards.txt").read_bytes()
    desk.click("newTableButton", summary)
    assert desk.find("pathEdit", QLineEdit, desk.dialog("NewTable")).text() == str(desk.home / "cards.txt")
    desk.dialog("NewTable").reject()


def test_a_pack_that_cannot_be_stored_is_reported_once(desk):
    desk.sit("pontoon", TWENTY)
    (desk.home / "cards.txt").mkdir()
    desk.press("sn")
    summary = desk.dialog("Summary")
    assert desk.text("packLabel", summary).startswith(
        "Unable to store pack of cards on file\n" + str(desk.home)
    )
    desk.click("quitButton", summary)
    assert not desk.window.isVisible()


def test_closing_asks_when_the_pack_cannot_be_stored(desk):
    desk.sit("pontoon", TWENTY)
    (desk.home / "cards.txt").mkdir()
    desk.choose("leave")
    desk.click("newTableButton", desk.dialog("Summary"))
    desk.dialog("NewTable").reject()
    desk.replies += ["Cancel", "Quit anyway"]
    assert not desk.window.close()
    assert desk.window.close()
    assert desk.boxes[0].startswith("Unable to store pack of cards on file")


def test_closing_in_mid_round_stores_the_pack_as_before_the_deal(desk):
    desk.sit("pontoon", TWENTY)
    assert desk.window.close()
    assert read_pack_file(desk.home / "cards.txt", 1).cards[:4] == cards(TWENTY)


@pytest.mark.parametrize("killed", [False, True])
def test_a_round_in_play_comes_straight_back(desk, killed):
    desk.sit("ace-jack", "8H 8D 9C 10C 7H AS KH")
    desk.press(" p")
    before = desk.game.view
    desk.restart(killed)
    assert desk.dialogs() == []
    assert desk.table_view.view == before


def test_a_finished_round_is_not_paid_again(desk):
    desk.sit("ace-jack", "KH QH 10C 9C")
    desk.find("betBox").setValue(40)
    desk.press(" s")
    desk.restart(killed=True)
    assert chosen(desk) == ("Ace-Jack Blackjack", "Continue\nCash 1,040")
    new_table(desk)
    assert desk.text("cashLabel") == "Cash 1,000"
    assert desk.game.cash == 1040
    assert len(desk.rounds()) == 1


def test_switching_games_parks_a_bad_hand_and_starting_afresh_plays_it_out(desk):
    desk.sit("ace-jack", "KH 6H 10C QC")
    desk.press(" ")
    new_table(desk, game=3)
    new_table(desk, game=2)
    assert desk.game.view.hands[0].cards == cards("KH 6H")
    desk.replies.append("Cancel")
    new_table(desk, radio="randomRadio")
    assert desk.rounds() == []
    desk.replies.append("Start afresh")
    new_table(desk, radio="randomRadio")
    assert [(played["moves"], played["net"]) for played in desk.rounds()] == [(["stand"], -1)]


def test_size_panels_and_choices_are_remembered(desk):
    desk.window.resize(790, 620)
    desk.choose("history")
    desk.choose("tutor")
    desk.choose("preferences")
    dialog = desk.dialog("Preferences")
    desk.find("felt", within=dialog).setCurrentIndex(2)
    dialog.reject()
    desk.restart()
    desk.dialog("NewTable").reject()
    assert desk.window.size().toTuple() == (790, 620)
    assert not desk.find("historyDock").isVisible()
    assert not desk.window.action("history").isChecked()
    assert desk.window.action("tutor").isChecked()
    corner = desk.felt.grab().toImage().pixelColor(30, 100)
    assert corner.red() > corner.green()


def test_own_games_are_listed_and_a_bad_rules_file_stops_nothing(desk):
    Games(desk.home).save(rules_of("ace-jack", title="Friday night"))
    (desk.home / "rules" / "bad.toml").write_text("pakcs = 2")
    desk.window.arrive()
    assert "bad.toml" in desk.text("problemsLabel", desk.dialog("NewTable"))
    new_table(desk, game=len(BUILT_IN))
    assert desk.window.windowTitle() == "Friday night – Pontoon"


@pytest.mark.parametrize("from_new_table", [False, True])
def test_a_game_saved_in_house_rules_is_offered_at_once(desk, from_new_table):
    desk.choose("newTable" if from_new_table else "houseRules")
    if from_new_table:
        desk.click("houseRulesButton", desk.dialog("NewTable"))
    dialog = desk.dialog("HouseRulesDialog")
    dialog.findChild(QLineEdit, "title").setText("Mine")
    desk.click("save_button", dialog)
    desk.click("close_button", dialog)
    assert chosen(desk) == ("Mine", "Generate randomly")
    desk.dialog("NewTable").reject()


@pytest.mark.parametrize("order", [1, -1])
def test_house_rules_and_play_can_be_pressed_together(desk, order, monkeypatch):
    # The edge must still be wanted when the dialog goes, or there would be nothing to cancel.
    gone = threading.Event()
    monkeypatch.setattr("pontoon_qt.gui.house_rules.dialog.edge", lambda _: float(gone.wait(15)))
    desk.sit("pontoon", TWENTY)
    desk.choose("newTable")
    desk.replies = ["Start afresh"]
    old, working = desk.lobby.table, []
    dialog = desk.dialog("NewTable")
    dialog.destroyed.connect(lambda: working.append(desk.window.jobs.running("house rules edge")))
    # A mnemonic clicks its button a tenth of a second later, whatever has opened by then.
    for name in ("houseRulesButton", "playButton")[::order]:
        desk.find(name, within=dialog).animateClick()
    desk.wait_for(lambda: working)
    gone.set()
    assert (desk.lobby.table is old, desk.dialogs(), working) == (False, [], [False])


def test_a_question_whose_dialog_goes_counts_as_cancelled(desk):
    desk.stop_replying()
    desk.choose("newTable")
    dialog = desk.dialog("NewTable")
    QTimer.singleShot(0, dialog.reject)
    assert confirm(dialog, "Sure?", "", "Yes") is False


@pytest.mark.parametrize(("change", "old"), [({"title": "Renamed"}, False), ({"ties": "push"}, True)])
def test_a_table_has_old_rules_only_if_more_than_the_name_has_changed(desk, change, old):
    games = Games(desk.home)
    game = games.save(rules_of("pontoon", title="Mine"))
    desk.window.lobby_room.start_afresh(game, desk.pack_file(TWENTY))
    games.save(replace(game.rules, **change), game.name)
    desk.choose("newTable")
    assert ("old rules" in desk.find("continueButton", within=desk.dialog("NewTable")).text()) == old
    desk.dialog("NewTable").reject()


def test_a_later_launch_replaces_the_new_table_dialog(desk):
    desk.window.arrive()
    desk.window.lobby_room.take_over(desk.lobby.game, desk.pack_file(TWENTY), None)
    assert desk.dialogs() == []
    assert desk.game.view.hands[0].cards == cards("KH QH")


def test_a_later_launch_waits_for_a_question_to_be_answered(desk):
    desk.sit("pontoon", TWENTY)
    desk.choose("rules")
    desk.window.lobby_room.take_over(desk.lobby.game, desk.pack_file("2H 3C 4H 5C"), None)
    assert desk.rounds() == []
    desk.replies.append("Start afresh")
    desk.dialog("RulesHelp").reject()
    desk.wait_for(desk.rounds)
    assert desk.game.view.hands[0].cards == cards("2H 4H")


def test_a_later_launch_waits_until_an_answer_has_been_acted_on(desk):
    desk.sit("pontoon", TWENTY)
    desk.stop_replying()
    seated = []
    desk.lobby.seated.connect(lambda: seated.append(desk.lobby.table.name))

    def answer_as_the_launch_arrives():
        QApplication.activeModalWidget().buttons()[0].click()
        desk.window.lobby_room.take_over(Games(desk.home).load("ace-jack"), None, None)

    def ask():
        QTimer.singleShot(0, answer_as_the_launch_arrives)
        desk.window.lobby_room.start_afresh(desk.lobby.game)

    QTimer.singleShot(0, ask)
    desk.wait_for(lambda: len(seated) == 2)
    assert seated == ["pontoon", "ace-jack"]


def test_a_table_that_another_program_has_played_on_is_taken_as_stored(desk):
    desk.sit("pontoon", "2H 10C 3H 9C 4H 5H")
    with closing(Lobby(desk.home, "window")) as other:
        other.latest.play(Move.HIT)
    desk.press("t")
    assert "played on elsewhere" in desk.text("noticeLabel")
    assert desk.table_view.view.hands[0].cards == desk.game.view.hands[0].cards == cards("2H 3H 4H")


def test_a_path_is_shown_as_typed_and_never_as_markup(desk):
    desk.replies.append("Use a random pack")
    new_table(desk, radio="fileRadio", path="~<b>cards.txt")
    # On Windows, any name after a tilde is taken for a user's.
    assert ("<b>cards.txt" if sys.platform == "win32" else "~<b>cards.txt") in desk.boxes[0]
    assert desk.formats == [Qt.TextFormat.PlainText]


def test_a_table_with_no_listed_game_is_offered_only_while_something_is_at_stake(desk):
    def listed():
        desk.choose("newTable")
        dialog = desk.dialog("NewTable")
        dialog.reject()
        desk.activate()
        return desk.find("gameList", QListWidget, dialog).count()

    desk.window.lobby_room.start_afresh(NamedGame("deleted", rules_of(), False), desk.pack_file(TWENTY))
    assert listed() == len(BUILT_IN) + 1
    desk.press("s")
    assert listed() == len(BUILT_IN)


def restore_in_a_terminal(desk, game, **changes):
    """From another computer, whose window has won a round at that game."""
    with closing(Lobby(desk.home.parent / "other", "window")) as other:
        table = stacked_table(other, game, TWENTY if game == "pontoon" else "KH QH 10C 9C", **changes)
        play_round(table, "stand", 77 if table.cash else None)
    assert main(["restore", str(other.database.path), "--replace-tables"]) == 0
    return table


@pytest.mark.parametrize("before", ["no table", "a new table", "a round in play"])
@pytest.mark.parametrize("game", ["pontoon", "ace-jack"])
def test_a_table_restored_from_the_terminal_is_not_replaced_unasked(desk, game, before):
    desk.sit("casino-pontoon" if before == "no table" else game, "2H 3H 4H 5H")
    if before == "a round in play":
        desk.press(" ")
    desk.choose("newTable")
    restored = restore_in_a_terminal(desk, game)
    desk.replies.append("Cancel")
    new_table(desk, BUILT_IN.index(game) * 2, radio="randomRadio")
    assert "restored from a backup" in desk.boxes[-1]
    desk.click("continueButton", desk.dialog("NewTable"))
    assert (desk.lobby.table.id, desk.game.cash) == (restored.id, restored.cash)


def test_a_restore_that_comes_while_the_question_is_open_is_asked_about_again(desk, monkeypatch):
    desk.sit("ace-jack", "2H 3H 4H 5H")
    desk.press(" ")
    asked = []

    def answer(parent, question, losses, action):
        asked.append(losses)
        return len(asked) == 1 and bool(restore_in_a_terminal(desk, "ace-jack"))

    monkeypatch.setattr("pontoon_qt.gui.lobby.commands.confirm", answer)
    assert not desk.window.lobby_room.start_afresh(desk.lobby.game)
    assert ("1,077" in asked[1], desk.table_view.view.cash, len(desk.rounds())) == (True, 1077, 1)


def test_the_window_takes_up_a_restored_table_on_coming_to_the_front(desk):
    desk.sit("ace-jack", "2H 3H 4H 5H")
    restore_in_a_terminal(desk, "ace-jack")
    QApplication.sendEvent(desk.window, QEvent(QEvent.Type.ActivationChange))
    assert (desk.table_view.view.cash, "restored" in desk.text("noticeLabel")) == (1077, True)


def test_games_with_no_place_in_the_catalogue_are_offered_as_themselves(desk, tmp_path):
    (copy := tmp_path / "copy.toml").write_text('based_on = "double-deck"')
    for game in (desk.lobby.games.load("ace-jack", ["title=Friday"]), desk.lobby.games.load(str(copy))):
        desk.lobby.open(game.name, game.rules, cash=Decimal(500))
    desk.choose("newTable")
    tiles = [tile.title for tile in desk.find("gameList", within=desk.dialog("NewTable")).tiles]
    assert {"Friday", "Double Deck (copy.toml)"} <= set(tiles)
    desk.dialog("NewTable").reject()
    desk.choose("simulator")
    dialog = desk.dialog("Simulator")
    assert desk.find("gameBox", within=dialog).currentText() == "Double Deck (at this table)"
    dialog.close()


def test_an_own_game_with_a_built_in_title_is_told_apart_and_can_be_edited(desk, home):
    def items(dialog, name):
        box = desk.find(name, within=dialog)
        return [box.itemText(row) for row in range(box.count()) if "Double Deck" in box.itemText(row)]

    (home / "rules").mkdir(parents=True)
    (home / "rules" / "mine.toml").write_text('based_on = "double-deck"\nmax_bet = 77')
    for name in ("double-deck", "mine"):
        game = desk.lobby.games.load(name)
        table = desk.lobby.open(game.name, game.rules)
        table.deal()
        table.play_out()
    desk.choose("newTable")
    tiles = [tile.title for tile in desk.find("gameList", within=desk.dialog("NewTable")).tiles]
    assert [tiles[BUILT_IN.index("double-deck")], tiles[-1]] == ["Double Deck (built-in)", "Double Deck"]
    desk.dialog("NewTable").reject()
    desk.choose("houseRules")
    dialog = desk.dialog("HouseRulesDialog")
    assert items(dialog, "game") == ["Double Deck (built-in)", "Double Deck (yours)"]
    assert desk.find("save_button", within=dialog).isEnabled()
    dialog.reject()
    desk.choose("statistics")
    dialog = desk.dialog("Statistics")
    desk.wait_for(desk.find("gameBox", within=dialog).count)
    assert items(dialog, "gameBox") == ["Double Deck (mine)", "Double Deck (built-in:double-deck)"]
    dialog.reject()
    desk.choose("simulator")
    dialog = desk.dialog("Simulator")
    assert items(dialog, "gameBox") == ["Double Deck (built-in)", "Double Deck"]
    assert desk.find("gameBox", within=dialog).currentText() == "Double Deck"
    dialog.close()
