"""A seeded monkey uses whatever is visible and enabled. Nothing may raise, and the history must add up."""

import os
from collections import Counter, defaultdict
from itertools import pairwise
from random import Random, SystemRandom
from unittest.mock import Mock

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QMessageBox,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

from pontoon_qt.counting import simulating
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.counting import simulator
from pontoon_qt.gui.history import commands as history_menu
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.table.modes import shared_screen
from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.gui.trophies import commands as trophies
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.house.boxes import Boxes, most_boxes
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.seats import GUEST, HOST, Role
from pontoon_qt.odds.simulation import runs
from pontoon_qt.play.company import id_of
from pontoon_qt.play.replay import replay
from pontoon_qt.storage.games.catalogue import BUILT_IN, Games
from tests import made_up
from tests.playing import all_rounds

STEPS = int(os.environ.get("PONTOON_MONKEY_STEPS", "250"))
SEED = int(os.environ.get("PONTOON_MONKEY_SEED", "1"))
# The usual run waits for background work, so that it takes the same path every time. Others look for races too.
PATIENT = "PONTOON_MONKEY_STEPS" not in os.environ
K = Qt.Key
KEYS = [*"hhhsssdpryno  1+-", K.Key_Return, K.Key_Return, K.Key_Left, K.Key_Right, K.Key_Escape, K.Key_Tab]
TEXTS = ["", "3", "-2", "1.5", "<b>x", "Ann, Bo", "=1+1", "9" * 30]
SIZES = [(680, 360), (800, 600), (1280, 720), (600, 900)]
# Ways to what chance alone would seldom reach: a command, then buttons. "OK" is a dialog's own.
ERRANDS = [
    ["simulatorAction", "runButton", "keepButton"],
    ["myIndicesAction", "oursButton", "OK"],
    ["countAtTableAction", "countRadio", "OK"],
    ["countingDrillsAction", "roundsRadio", "goButton"],
    ["countingDrillsAction", "betRadio", "goButton"],
    ["newPlayerAction", "saveButton"],
    ["trophiesAction"],
    ["guideAction"],
]
# What a run of 20,000 steps must have used.
REACH = {
    *("Player", "Trophies", "Challenges", "ChallengeResult", "Guide", "Seats", "IndexEditor", "Simulator"),
    *("Racing", "Daily", "Puzzling", "FullTable", "Practising", "RoundsScene", "BetScene"),
    *("family covered", "family peek", "family open", "spanish-21", "australian-pontoon", "side bets"),
    *("own indices", "kept runs", "another player", "another language"),
}


class Monkey:
    def __init__(self, desk, folder):
        self.desk, self.source, self.done = desk, Random(SEED), Counter()
        self.visited, self.rounds = Counter(), {}
        self.errand, self.first_player = [], desk.lobby.player.folder
        (folder / "junk.txt").write_text("not a pack")
        (folder / "count.toml").write_text("tags = [-1, 0, 0, 0, 1, 0, 0, 0, 0, 0]")
        (folder / "rules.toml").write_text('based_on = "double-deck"\ncharlie = 5')
        self.files = [desk.pack_file("8H 9C 8D"), *sorted(folder.glob("*.toml")), folder / "junk.txt"]
        self.saved = folder / "saved"

    def play(self):
        """Until the steps are used up or the window has closed, and then until no dialog is left."""
        self.stopped = False
        QTimer.singleShot(0, self.step)
        self.desk.qtbot.waitUntil(lambda: self.stopped, timeout=1000 * (60 + STEPS))

    def step(self):
        if self.desk.front.window is not self.desk.window:
            self.desk.follow()
        if popup := QApplication.activePopupWidget():
            popup.close()
        modal, window = QApplication.activeModalWidget(), self.desk.window
        over = self.done.total() >= STEPS or not window.isVisible()
        self.stopped = over and not self.desk.dialogs()
        if self.stopped:
            return
        # First, because a step may wait inside a message box for the next.
        waits = self._waits(modal)
        QTimer.singleShot(5 if waits else 0, self.step)
        if waits:
            return
        if isinstance(modal, QFileDialog):
            self._act(self.answer_file_dialog, modal)
        elif modal and modal.inherits("QPrintDialog"):
            self._act(self.dismiss, modal)
        elif over:
            # Only the top one can be reached, and closing a question about unsaved work would cancel it.
            top = modal or self.desk.dialogs()[-1]
            self._act(self.poke if isinstance(top, QMessageBox) else self.dismiss, top)
        elif self.errand and not isinstance(modal, QMessageBox):
            self._act(self.run_errand, modal or (self.desk.dialogs() or [window])[-1])
        elif dialog := modal or self.source.choice([*self.desk.dialogs(), None]):
            self._act(self.source.choices([self.poke, self.press, self.dismiss], [11, 1, 1])[0], dialog)
        else:
            acts = {
                self.press: 60,
                self.poke: 25,
                self.command: 8,
                self.click_felt: 5,
                self.sit: 1,
                self.sit_at_boxes: 1,
                self.bet_on_the_side: 40 * self._may_bet_on_the_side(),
                self.sit_with_family: 1,
                self.choose_seats: 0.3,
                self.peek: 20 * self.desk.find("peekButton").isVisible(),
                self.challenge: 1,
                self.set_errand: 1,
                self.pick_player: 0.3,
                self.change_language: 0.2,
                self.resize: 1,
            }
            self._act(self.source.choices(list(acts), acts.values())[0], window)

    def _may_bet_on_the_side(self):
        table = self.desk.lobby.table
        return bool(table and table.view.side_bets and not table.view.in_round)

    def _waits(self, modal):
        in_progress = modal and modal.objectName() == "Progress"
        if PATIENT:
            return in_progress or self.desk.is_working()
        # Either lasts a moment, which would use up thousands of steps.
        return (in_progress or (self.errand and self.desk.is_working())) and self.source.random() < 0.999

    def _act(self, act, target):
        self.done[act.__name__] += 1
        self.visited[target.objectName() or type(target).__name__] += 1
        self.visited.update(self._in_use(target))
        act(target)

    def _in_use(self, target):
        window = self.desk.window
        mode, table, settings = window.table_view.mode, window.lobby.table, window.settings
        if target.objectName() == "CountingDrills":
            yield type(target._drill).__name__
        if target.objectName() == "Simulator" and any(self.desk.home.glob("runs/*")):
            yield "kept runs"
        if target is not window:
            return
        yield type(mode).__name__
        if table and mode.live:
            yield table.name.removeprefix("built-in:")
            if abilities(table.rules).several_seats and len(table.view.people) > 1:
                yield "family " + (
                    "open" if table.open_play else "peek" if settings.hold_to_peek else "covered"
                )
        if "counting" in settings.sections and settings.section(TableChoices).tables:
            yield "own indices"
        if window.lobby.player.folder != self.first_player:
            yield "another player"
        if made_up.OPEN in window.action("quit").text():
            yield "another language"

    def answer_file_dialog(self, dialog):
        opening = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptOpen
        saved = sorted(self.saved.parent.glob("saved*"))
        path = self.source.choice([*self.files, *saved]) if opening else self.saved
        if self.source.random() < 0.3:
            dialog.reject()
        else:
            name = path if opening else f"{path}{self.done.total()}"
            child(dialog, QLineEdit, "fileNameEdit").setText(str(name))
            dialog.accept()

    def dismiss(self, dialog):
        dialog.close()

    def press(self, window):
        QTest.keyClick(window.focusWidget() or window, self.source.choice(KEYS))

    def note_rounds(self):
        window = self.desk.window
        folder = window.lobby.player.folder
        self.rounds |= {(folder, row.table_id, row.time): row for row in all_rounds(window.history)}

    def command(self, window):
        # The command may clear the history.
        self.note_rounds()
        actions = [each for each in window.findChildren(QAction) if each.objectName().endswith("Action")]
        action = self.source.choice(actions)
        if action.isEnabled():
            action.trigger()

    def sit(self, window):
        window.lobby_room.start_afresh(Games(self.desk.home).load(self.source.choice(BUILT_IN)), None, SEED)

    def sit_at_boxes(self, window):
        source, games = self.source, map(Games(self.desk.home).load, BUILT_IN)
        game = source.choice([game for game in games if abilities(game.rules).boxes])
        roles = [Role.PERSON] * source.randint(1, 3) + source.choices(
            [Role.EASY, Role.SHARP], k=source.randint(1, 4)
        )
        roles = roles[: most_boxes(game.rules)]
        source.shuffle(roles)
        window.settings.section(ChosenBoxes).keep(game, Boxes(tuple(roles), tuple(SideBet)))
        window.lobby_room.start_afresh(game, None, SEED)

    def bet_on_the_side(self, window):
        felt = window.table_view.felt
        for circle in felt.findChildren(QWidget, f"sideBet{self.source.randrange(len(SideBet))}"):
            QTest.mouseClick(felt, Qt.MouseButton.LeftButton, pos=circle.geometry().center())
        self.desk.press(K.Key_Return)

    def sit_with_family(self, window):
        source, settings = self.source, window.settings
        computers = source.sample(["easy", "sharp", "bold", "lucky", "careful"], source.randint(0, 3))
        settings.seats = parse_seats(",".join(["person:N", *computers, "person:S"]))
        guest = source.choice(
            [GUEST, *(id_of(each, window.lobby.player) for each in window.lobby.players.all())]
        )
        settings.seat_ids = (HOST, *[GUEST] * len(computers), guest)
        settings.open_play, settings.hold_to_peek = source.choice(
            [(False, False), (False, True), (True, False)]
        )
        window.lobby_room.start_afresh(Games(self.desk.home).load("family-pontoon"), None, SEED)

    def choose_seats(self, window):
        """New table opens at the game in play."""
        self.sit_with_family(window)
        self.errand = ["seatsButton"]
        window.action("newTable").trigger()

    def peek(self, window):
        """The key stays down through whatever comes next."""
        self.source.choice([QTest.keyPress, QTest.keyRelease])(window.table_view.felt, "v")

    def set_errand(self, window):
        command, *self.errand = self.source.choice(ERRANDS)
        window.action(command.removesuffix("Action")).trigger()

    def run_errand(self, top):
        name = self.errand.pop(0)
        if name == "OK" and (box := top.findChild(QDialogButtonBox)):
            buttons = [each for each in box.buttons() if box.buttonRole(each) == box.ButtonRole.AcceptRole]
        else:
            buttons = top.findChildren(QAbstractButton, name)
        for button in buttons[:1]:
            if button.isVisible():
                button.click()

    def pick_player(self, window):
        """To switch to, or to remove."""
        self.note_rounds()
        window.name_plate.menu.aboutToShow.emit()
        menu = child(window, QMenu, self.source.choices(["playersMenu", "removePlayerMenu"], [4, 1])[0])
        if menu.isEnabled():
            self.source.choice(menu.actions()).trigger()

    def change_language(self, window):
        for code in (made_up.LONGER, made_up.FROM_THE_RIGHT):
            made_up.install(self.desk.home, code)
        window.action("preferences").trigger()
        box = child(self.desk.dialog("Preferences"), QComboBox, "language")
        box.setCurrentIndex(self.source.randrange(box.count()))

    def click_felt(self, window):
        """On a box or a circle, where there are any."""
        felt = window.table_view.felt
        parts = [each.geometry() for each in felt.findChildren(QWidget) if each.isVisible()] or [felt.rect()]
        button = self.source.choice([Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton])
        point = self.source.choice(parts).center()
        QTest.mouseMove(felt, point)
        # Moving runs the event loop, in which another player's window may take this one's place.
        if isValid(felt):
            QTest.mouseClick(felt, button, pos=point)

    def challenge(self, window):
        window.challenges_room.take_offer(self.source.choice(["daily", "puzzle", "match", "all"]))

    def resize(self, window):
        window.resize(*self.source.choice(SIZES))

    def poke(self, top):
        kinds = QAbstractButton | QComboBox | QAbstractSpinBox | QAbstractItemView | QLineEdit | QTabBar
        parts = [each for each in top.findChildren(QWidget) if each.window() is top and each.isVisible()]
        usable = [each for each in parts if each.isEnabled() and isinstance(each, kinds)]
        source = self.source
        match part := source.choice([*usable, source.choice(parts)]):
            case QComboBox() if part.count():
                part.setCurrentIndex(source.randrange(part.count()))
                part.activated.emit(part.currentIndex())
            case QAbstractSpinBox():
                part.stepBy(source.choice([-10, -1, 1, 10]))
            case QLineEdit() if not part.isReadOnly():
                part.selectAll()
                QTest.keyClicks(part, source.choice(TEXTS))
            case QAbstractButton():
                part.click()
            case _:
                part = part.viewport() if isinstance(part, QAbstractItemView) else part
                place = QPoint(source.randint(1, part.width() + 1), source.randint(1, part.height() + 1))
                QTest.mouseClick(part, Qt.MouseButton.LeftButton, pos=place)
        if popup := QApplication.activePopupWidget():
            popup.close()


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    chance = Random(SEED)
    monkeypatch.setattr(shared_screen, "LEAST_SECONDS_COVERED", 0)
    if PATIENT:
        # The news of a trophy comes by the clock, and would be one more thing to poke.
        monkeypatch.setattr(trophies, "PAUSE_MILLISECONDS", 10**9)
    # It may choose a billion rounds, and would never see a result.
    monkeypatch.setattr(simulator, "simulation", lambda *run: simulating.simulation(*run[:2], 100_000))
    monkeypatch.setattr(runs, "getrandbits", chance.getrandbits)
    monkeypatch.setattr(SystemRandom, "getrandbits", lambda _, bits: chance.getrandbits(bits))
    monkeypatch.setattr(Random.__init__, "__defaults__", (SEED,))


@pytest.mark.timeout(120 + STEPS)
def test_nothing_that_a_monkey_does_breaks_the_window_or_the_history(desk, tmp_path, monkeypatch):
    replacing = Mock(wraps=history_menu.replace_rival_tables)
    monkeypatch.setattr(history_menu, "replace_rival_tables", replacing)
    desk.stop_replying()
    # Offscreen, a floating panel keeps the window from becoming the active one.
    desk.activate = lambda: None
    desk.window.settings.speed = "instant"
    monkey = Monkey(desk, tmp_path)
    monkey.sit_at_boxes(desk.window)
    monkey.play()
    while monkey.done.total() < STEPS:
        monkey.done["restart"] += 1
        desk.restart(killed=True)
        monkey.play()
    # The calendar, or a day's result, opens only when its figures have been worked out.
    desk.wait_for(lambda: not desk.is_working())
    monkey.play()
    monkey.note_rounds()
    rows = monkey.rounds.values()
    monkey.visited["side bets"] = sum(
        bool(box["side_bets"]) for row in rows for box in row.record.get("boxes", ())
    )
    print(dict(monkey.done), dict(monkey.visited), len(rows), "rounds")
    assert desk.window.lobby.store.problem is None
    assert len(rows) > STEPS / 200
    for row in rows:
        assert replay(row)[-1].view.settled
    # A table that is replaced from a backup goes back to the cash that it had then.
    rewound = {
        table.id
        for call in replacing.call_args_list
        for each in call.args[1]
        for table in each.merged.rival_tables
    }
    tables = defaultdict(list)
    for (player, table_id, _), row in monkey.rounds.items():
        if row.stakes and table_id not in rewound:
            tables[player, table_id].append(row)
    for staked in tables.values():
        for earlier, later in pairwise(sorted(staked, key=lambda row: row.place)):
            assert later.cash_before == earlier.cash_before + earlier.net
    assert STEPS < 20_000 or REACH - set(+monkey.visited) == set()
