import re
import threading
from dataclasses import replace
from xml.etree import ElementTree

import pytest
from hypothesis import given, settings
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QCheckBox,
    QComboBox,
    QFileDialog,
    QLabel,
    QLineEdit,
    QSpinBox,
    QWidget,
)

from pontoon_qt.gui.house_rules.dialog import HouseRulesDialog
from pontoon_qt.gui.house_rules.words import choice_words
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.declaring import Flag, Number, OneOf, SomeOf, Text
from pontoon_qt.model.rules import KEYS, applies
from pontoon_qt.model.sentences import Voice, speak
from pontoon_qt.odds.exact import edge as edge_module
from pontoon_qt.storage.games.catalogue import BUILT_IN, Games
from pontoon_qt.storage.languages import translation_for
from pontoon_qt.storage.paths import bundled
from tests.helpers import any_rules, rules_of

REAL_EDGE = edge_module.edge


class Player:
    """Works the dialog's real widgets."""

    def __init__(self, qtbot, dialog):
        self.qtbot, self.dialog = qtbot, dialog

    def __getitem__(self, name):
        return self.dialog.findChild(QWidget, name)

    def reach(self, name):
        control = self[name]
        assert control.isVisible()
        assert control.isEnabled()
        return control

    def press(self, name, answer=None):
        """Returns the text of the message box that was given `answer`."""
        control = self.reach(name)
        return self.answering(answer, lambda: self.qtbot.keyClick(control, Qt.Key.Key_Space))

    def type(self, name, text):
        control = self.reach(name)
        control.selectAll()
        self.qtbot.keyClick(control, Qt.Key.Key_Delete)
        self.qtbot.keyClicks(control, text)

    def answering(self, answer, action):
        asked = []

        def reply():
            box = QApplication.activeModalWidget()
            asked.append(box.text())
            next(button for button in box.buttons() if button.text().replace("&", "") == answer).click()

        if answer:
            QTimer.singleShot(0, reply)
        action()
        assert len(asked) == bool(answer)
        return "".join(asked)


@pytest.fixture
def games(home):
    return Games(home)


@pytest.fixture
def start(qtbot, games, monkeypatch):
    monkeypatch.setattr(edge_module, "edge", lambda rules, seen: -0.001 * rules.packs)
    jobs, dialogs = Jobs(), []

    def start(name="pontoon", in_play=None):
        dialogs.append(HouseRulesDialog(games, jobs, name, None, in_play))
        dialogs[-1].show()
        return Player(qtbot, dialogs[-1])

    yield start
    jobs.stop()
    for dialog in dialogs:
        # Closing would ask about unsaved changes.
        dialog.hide()
        dialog.deleteLater()


def choose_file(monkeypatch, path):
    for method in ("getOpenFileName", "getSaveFileName"):
        monkeypatch.setattr(QFileDialog, method, lambda *_: (str(path), ""))


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_game_is_saved_as_a_copy(start, games, name):
    player = start(name)
    assert not player["delete_button"].isEnabled()
    player.press("save_button")
    assert games.load(player.dialog.saved).rules == rules_of(name, title=f"My {rules_of(name).title}")


@settings(max_examples=6)
@given(rules=any_rules())
def test_any_rules_pass_through_the_form_unchanged(start, games, rules):
    name = games.save(rules).name
    start(name).press("save_button")
    assert games.load(name).rules == rules
    games.delete(name)


def test_every_key_has_a_control_that_offers_exactly_what_is_declared(start):
    player = start()
    for name, key in KEYS.items():
        assert_offers(player, name, key.kind)


def assert_offers(player, name, kind):
    control = player[name]
    match kind, control:
        case (Text(), QLineEdit()) | (Flag(), QCheckBox()):
            pass
        case SomeOf(), None:
            assert all(isinstance(player[f"{name}_{choice}"], QCheckBox) for choice in kind.choices), name
        case Number(), QSpinBox():
            assert (control.minimum(), control.maximum()) == (kind.low, kind.high or 2**31 - 1), name
        case Number() | OneOf(), QComboBox():
            items = [(control.itemData(row), control.itemText(row)) for row in range(control.count())]
            assert items == list(choice_words()[name].items())
        case _:
            pytest.fail(f"The form has no control that suits {name}")
    assert all(player[f"{name}_note"] or player[f"{need.other}_note"] for need in KEYS[name].needs), name


def test_the_form_itself_holds_no_ranges_or_items():
    form = ElementTree.parse(bundled("ui", "house_rules.ui"))
    for path in ("widget[@class='QComboBox']/item", "property[@name='minimum']", "property[@name='maximum']"):
        assert form.findall(f".//{path}") == []


def test_changes_are_saved_under_a_name_of_ones_own(start, games):
    player = start()
    player.type("title", "<b>Tom & Jo")
    player.type("packs", "2")
    player.press("natural_with_10")
    player.reach("natural_pays").setCurrentText("3 to 2")
    player.qtbot.keyClick(player["title"], Qt.Key.Key_Return)
    changes = {"packs": 2, "natural_pays": "3:2", "natural_with": ("10", "J", "Q", "K")}
    assert games.load(player.dialog.saved).rules == rules_of(title="<b>Tom & Jo", **changes)
    assert player["game"].currentText() == "<b>Tom & Jo (yours)"


def test_a_title_is_taken_as_it_is_shown_in_another_language(start, games):
    speak(Voice(translation_for("de", games.folder)))
    player = start()
    player.type("title", "familien-pontoon")
    assert not player["save_button"].isEnabled()
    player.type("title", "Omas Pontoon")
    assert player["save_button"].isEnabled()


def test_choices_that_do_not_apply_are_disabled(start):
    player = start()
    names = ("trick_pays", "double_max_cards", "draw_after_double", "split_aces", "natural_after_split")

    def enabled():
        return {name for name in (*names, "double_after_split", "min_bet") if player[name].isEnabled()}

    assert enabled() == {"trick_pays"}
    player.press("five_card_trick")
    player.press("stakes")
    player.reach("max_hands").setCurrentIndex(1)
    assert enabled() == {"min_bet", "split_aces", "natural_after_split"}
    player.reach("double_on").setCurrentText("Any hand")
    assert enabled() == {*names[1:], "double_after_split", "min_bet"}


@pytest.mark.parametrize(
    ("game", "control", "typed", "note", "words"),
    [
        ("pontoon", "hole_card", None, "hole_card_note", "on show"),
        ("european-blackjack", "dealer_peeks", None, "hole_card_note", "nothing to peek at"),
        ("pontoon", "insurance", None, "insurance_note", "card on show"),
        ("ace-jack", "natural_with_J", None, "natural_with_note", "at least one"),
        ("ace-jack", "min_bet", "101", "max_bet_note", "smallest bet, 101"),
        ("casino-pontoon", "starting_cash", "4", "starting_cash_note", "smallest bet, 5"),
        (
            "double-deck",
            "shuffle_after_cards",
            "105",
            "shuffle_after_cards_note",
            "more cards than there are",
        ),
        ("pontoon", "title", "casino pontoon", "title_note", "Another game"),
        ("pontoon", "title", " ", "title_note", "a name"),
    ],
)
def test_a_conflict_is_explained_in_place_and_bars_saving(start, game, control, typed, note, words):
    player = start(game)
    assert not player[note].isVisible()
    if typed:
        player.type(control, typed)
    else:
        player.press(control)
    assert player[note].isVisible()
    assert words in player[note].text()
    assert not player["save_button"].isEnabled()


def test_an_inherited_cut_follows_the_packs_and_one_given_outright_does_not(start):
    player = start("casino-blackjack")
    cuts = []
    for packs in "58216":
        player.type("packs", packs)
        cuts.append(player["shuffle_after_cards"].value())
        assert player["penetration"].text().startswith("75% penetration")
    assert cuts == [195, 312, 78, 39, 234]
    player.type("shuffle_after_cards", "200")
    assert player["penetration"].text() == "64% penetration: the cut is at 200 of 312 cards"
    player.type("packs", "2")
    assert player["shuffle_after_cards"].value() == 200
    assert player["shuffle_after_cards_note"].isVisible() and not player["penetration"].isVisible()


def test_taking_out_the_tens_keeps_the_cuts_share_and_needs_a_court_card(start):
    player = start("casino-blackjack")
    player.press("tens")
    assert player["penetration"].text() == "75% penetration: the cut is at 216 of 288 cards"
    assert not player["natural_with_10"].isEnabled()
    for rank in "JQK":
        player.press(f"natural_with_{rank}")
    assert player["natural_with_note"].text().startswith("With no tens, a natural needs a jack")
    assert not player["save_button"].isEnabled()


def test_a_surrender_that_a_late_natural_takes_in_full_is_not_called_early(start):
    player = start("australian-pontoon")
    assert player["surrender"].text().startswith("Surrender") and player["surrender_against_ace"].isChecked()


def test_a_cut_does_not_drift_as_the_packs_are_stepped(start, games):
    player = start(games.save(rules_of("casino-blackjack", title="Odd", shuffle_after_cards=233)).name)
    cuts = []
    for key in [Qt.Key.Key_Down] * 5 + [Qt.Key.Key_Up] * 7:
        player.qtbot.keyClick(player["packs"], key)
        cuts.append(player["shuffle_after_cards"].value())
    assert cuts == [194, 155, 116, 77, 38, 77, 116, 155, 194, 233, 271, 310]


@pytest.mark.parametrize(
    ("game", "box"),
    [("european-blackjack", "surrender"), ("ace-jack", "surrender"), ("casino-blackjack", "dealer_peeks")],
)
def test_early_surrender_is_called_so_and_starts_off_against_an_ace(start, games, game, box):
    player = start(game)
    player.press(box)
    assert player["surrender"].text().startswith("Early surrender")
    assert not player["surrender_against_ace"].isChecked()
    player.press(box)
    assert player["status"].text() == ""
    player.press(box)
    player.press("surrender_against_ace")
    player.press("save_button")
    assert games.load(player.dialog.saved).rules.surrender_against_ace
    assert player["surrender_against_ace"].isChecked()


def test_late_surrender_starts_on_against_an_ace(start):
    player = start("double-deck")
    player.press("surrender")
    assert player["surrender"].text().startswith("Surrender")
    assert player["surrender_against_ace"].isChecked()


def test_a_number_that_is_refused_bars_saving(start, games):
    player = start("casino-blackjack")
    player.type("min_bet", "12.50")
    player.qtbot.keyClick(player["min_bet"], Qt.Key.Key_Return)
    assert (player["save_button"].isEnabled(), player.dialog.saved) == (False, None)
    player.type("min_bet", "5")
    player.type("starting_cash", "20k")
    player.type("shuffle_after_cards", "off")
    player.press("save_button")
    rules = games.load(player.dialog.saved).rules
    assert (rules.min_bet, rules.starting_cash, rules.shuffle_after_cards) == (5, 20_000, 0)


def test_only_the_keys_of_this_kind_of_game_are_shown_or_can_be_at_fault(start, games):
    player, keys = start(), [key for key in KEYS if key != "natural_with"]

    def shown():
        return [key for key in keys if player[key].isVisible()]

    assert shown() == [key for key in keys if key not in ("bank_rounds", "match_rounds")]
    player.press("insurance")
    player.reach("bank").setCurrentText("The players, in turn")
    assert shown() == [key for key in keys if applies(key, {"bank": "players"})]
    assert not any(player[name].isVisible() for name in ("dealer_group", "insurance_note", "ties_label"))
    assert player["edge"].text() == "No house, so no house edge"
    player.type("max_bet", "7")
    player.type("match_rounds", "12")
    player.press("save_button")
    rules = games.load(player.dialog.saved).rules
    assert (rules.bank, rules.max_bet, rules.match_rounds, rules.insurance) == ("players", 7, 12, False)
    player.reach("bank").setCurrentText("The house")
    assert player["dealer_group"].isVisible()
    assert not player["insurance_note"].isVisible()


def test_a_conflict_about_money_can_be_mended_without_stakes(start):
    player = start("ace-jack")
    player.type("min_bet", "200")
    player.press("stakes")
    player.type("max_bet", "3000")
    assert (player["max_bet"].value(), player["save_button"].isEnabled()) == (3000, True)


def test_an_own_game_is_edited_copied_and_deleted(start, games):
    mine = games.save(rules_of(title="Mine"))
    player = start(mine.name)
    player.type("title", "Renamed")
    player.press("save_button")
    player.type("title", "Copy")
    player.press("save_new_button")
    assert [game.name for game in games.all()[0][len(BUILT_IN) :]] == ["copy", "mine"]
    player.press("delete_button", "Cancel")
    assert player.dialog.saved == "copy"
    assert '"Copy"' in player.press("delete_button", "Delete")
    assert games.all()[0][len(BUILT_IN) :] == [replace(mine, rules=rules_of(title="Renamed"))]
    assert player.dialog.saved is None


@pytest.mark.parametrize(
    ("answer", "stays", "saved"),
    [("Cancel", True, None), ("Discard", False, None), ("Save", False, "my-pontoon")],
)
@pytest.mark.parametrize("way_out", ["escape", "close", "switch"])
def test_changes_are_not_lost_without_asking(start, qtbot, way_out, answer, stays, saved):
    player = start()
    player.type("packs", "3")
    actions = {
        "escape": lambda: qtbot.keyClick(player.dialog, Qt.Key.Key_Escape),
        "close": player.dialog.close,
        "switch": lambda: qtbot.keyClick(player["game"], Qt.Key.Key_Down),
    }
    player.answering(answer, actions[way_out])
    assert (player.dialog.isVisible() and player["packs"].value() == 3) == stays
    assert player["game"].currentData() == (
        "ace-jack" if way_out == "switch" and not stays else saved or "pontoon"
    )
    assert player.dialog.saved == saved


def test_an_untouched_dialog_closes_at_once(start):
    player = start()
    player.press("close_button")
    assert not player.dialog.isVisible()


def test_enter_presses_the_button_that_has_the_focus(start, qtbot):
    player = start()
    qtbot.keyClick(player["close_button"], Qt.Key.Key_Return)
    assert (player.dialog.isVisible(), player.dialog.saved) == (False, None)


def test_a_failed_save_keeps_the_changes(start, home):
    player = start()
    player.type("packs", "3")
    home.write_text("")
    assert "Unable to save" in player.press("save_button", "OK")
    assert (player["packs"].value(), player.dialog.saved) == (3, None)


def test_export_then_import(start, games, tmp_path, monkeypatch):
    player = start("casino-pontoon")
    choose_file(monkeypatch, tmp_path / "club")
    player.press("export_button")
    choose_file(monkeypatch, tmp_path / "club.toml")
    player.press("import_button")
    assert games.load(player.dialog.saved).rules == rules_of("casino-pontoon", title="My Casino Pontoon")
    assert player["game"].currentData() == player.dialog.saved


def test_bad_files_are_explained(start, games, monkeypatch):
    games.folder.mkdir(parents=True)
    (games.folder / "bad.toml").write_text("pakcs = 2")
    player = start("bad")
    assert player["game"].currentData() == "pontoon"
    assert "Did you mean packs?" in player.press("bad_files_button", "OK")
    choose_file(monkeypatch, games.folder / "bad.toml")
    assert "Did you mean packs?" in player.press("import_button", "OK")


def test_it_starts_from_a_file_outside_the_data_folder(start, tmp_path):
    (tmp_path / "club.toml").write_text('title = "Club"\npacks = 5')
    player = start(str(tmp_path / "club.toml"))
    assert (player["title"].text(), player["packs"].value()) == ("My Club", 5)


def test_the_real_edge_is_shown(start, qtbot, monkeypatch):
    monkeypatch.setattr(edge_module, "edge", REAL_EDGE)
    label = start("casino-blackjack")["edge"]
    expected = f"House edge: {-REAL_EDGE(rules_of('casino-blackjack')):.2%}"
    qtbot.waitUntil(lambda: label.text() == expected, timeout=60_000)


def test_the_edge_follows_the_rules_and_is_never_stale(start, qtbot, monkeypatch):
    player = start()
    qtbot.waitUntil(lambda: player["edge"].text() == "House edge: 0.10%")
    ready = threading.Event()
    monkeypatch.setattr(edge_module, "edge", lambda rules, seen: ready.wait(60) and 0.01 * rules.packs)
    player.type("packs", "2")
    player.type("packs", "3")
    assert "%" not in player["edge"].text()
    ready.set()
    qtbot.waitUntil(lambda: "%" in player["edge"].text())
    assert player["edge"].text() == "Player’s edge: 3.00%"
    player.press("surrender")
    assert "%" not in player["edge"].text()


def test_it_fits_a_small_screen_with_a_long_title_and_conflicts(start, games):
    player = start(games.save(rules_of(title="Long " * 99)).name)
    player.press("surrender")
    player.press("insurance")
    player.type("title", "")
    player.dialog.resize(676, 332)
    QApplication.processEvents()
    assert player.dialog.size().toTuple() == (676, 332)
    assert not player["groups"].horizontalScrollBar().isVisible()


def small(player):
    player.dialog.resize(676, 332)
    player.dialog.activateWindow()
    player.qtbot.waitUntil(player.dialog.isActiveWindow)
    return player


def test_a_conflict_out_of_sight_is_one_press_away(start):
    player = small(start())
    assert not player["conflict_button"].isVisible()
    player.press("insurance")
    QApplication.processEvents()
    assert player["dealer_shows_note"].visibleRegion().isEmpty()
    player.press("conflict_button")
    assert player["dealer_shows"].hasFocus()
    assert not player["dealer_shows_note"].visibleRegion().isEmpty()
    marked = [name for name in ("pack", "dealer", "moves") if player[f"{name}_group"].property("faulty")]
    assert marked == ["dealer", "moves"]


@pytest.mark.parametrize("name", ["packs", "natural_pays"])
def test_the_wheel_changes_no_rule(start, name):
    player = small(start("casino-blackjack"))
    spot = player[name].mapTo(player.dialog, player[name].rect().center())
    QTest.wheelEvent(player.dialog.windowHandle(), spot, QPoint(0, -120))
    player.qtbot.waitUntil(lambda: player["groups"].verticalScrollBar().value() > 0)
    assert player["status"].text() == ""


def test_an_access_key_brings_its_group_into_sight(start):
    player = small(start())
    player.qtbot.keyClick(player.dialog, Qt.Key.Key_M, Qt.KeyboardModifier.AltModifier)
    assert player["min_stand"].hasFocus()
    assert not player["min_stand"].visibleRegion().isEmpty()


@pytest.mark.parametrize("name", ["pontoon", "family-pontoon"])
def test_tab_goes_down_one_column_and_then_the_other(start, name):
    player = start(name)
    page, places, control = player["groups"].widget(), [], player["title"].nextInFocusChain()
    while control is not player["save_button"]:
        if isinstance(control, QComboBox | QSpinBox | QCheckBox) and control.isVisible():
            corner = control.mapTo(page, QPoint())
            places.append((corner.x() > page.width() / 2, corner.y(), corner.x()))
        control = control.nextInFocusChain()
    assert places == sorted(places)
    assert len(places) == sum(
        box.isVisible() for kind in (QComboBox, QSpinBox, QCheckBox) for box in page.findChildren(kind)
    )


def test_it_opens_on_rules_that_were_changed_for_the_table(start, games):
    assert start(in_play=rules_of())["game"].count() == len(BUILT_IN)
    player = start(in_play=rules_of(packs=3))
    assert player["game"].currentText() == "Pontoon (at this table)"
    player.press("save_button")
    assert games.load(player.dialog.saved).rules == rules_of(title="My Pontoon", packs=3)


def test_an_own_game_opens_as_last_saved_whatever_is_in_play(start, games):
    player = start(games.save(rules_of(title="Mine", packs=2)).name, rules_of(title="Mine"))
    assert player["packs"].value() == 2
    player["game"].setCurrentText("Mine (at this table)")
    assert player["packs"].value() == 1


def test_every_control_has_a_name_and_no_shortcut_is_shared(start, games):
    dialog = start(games.save(rules_of(title="Mine")).name).dialog
    for kind in (QComboBox, QSpinBox, QCheckBox):
        assert all(box.accessibleName() or box.property("text") for box in dialog.findChildren(kind))
    labels = dialog.findChildren(QLabel)
    texts = [each.text() for each in (*labels, *dialog.findChildren(QAbstractButton))]
    letters = re.findall(r"&(\w)", " ".join(texts).lower())
    assert len(letters) == len(set(letters))
    # A label's key would tick its box unasked.
    assert not any(isinstance(label.buddy(), QCheckBox) for label in labels if "&" in label.text())
