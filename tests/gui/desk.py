"""Drives the real window as a player would: only through what is visible and enabled."""

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QMessageBox,
    QPushButton,
    QWidget,
)

from pontoon_qt import Pack
from pontoon_qt.gui.lobby.boxes import ChosenBoxes
from pontoon_qt.gui.startup.front import Front
from pontoon_qt.gui.toolkit.theme import apply_text_size
from pontoon_qt.history.queries import EVERYTHING
from pontoon_qt.model.family.seating import DEFAULT_SEATS, parse_seats
from pontoon_qt.model.house.boxes import Boxes
from pontoon_qt.packs.text import format_pack
from pontoon_qt.storage.games.catalogue import NamedGame
from tests.helpers import cards, rules_of
from tests.playing import stacked_table


class PaintCounter(QObject):
    def __init__(self, widget):
        super().__init__()
        self.count = 0
        widget.installEventFilter(self)

    def eventFilter(self, watched, event):
        self.count += event.type() == QEvent.Type.Paint
        return False


class Desk:
    tips = False

    def __init__(self, qtbot, home):
        self.qtbot, self.home = qtbot, home
        # Replies for the message boxes and file dialogs to come, and what the boxes said.
        self.replies, self.boxes, self.formats, self._surprises = [], [], [], []
        self._doorman = QTimer(interval=5)
        self._doorman.timeout.connect(self._reply)
        self._doorman.start()
        self._open()

    def _open(self):
        self._make()
        self.window.show()
        self.activate()
        # The window hears keys from just after its first paint, which a busy machine may not have reached.
        QApplication.processEvents()

    def _make(self):
        self.front = Front(self.home)
        self.follow()

    def follow(self):
        """Take up the window of whoever is now playing."""
        self.window = self.front.window
        self._job_keys, run_steps = set(), self.window.jobs.run_steps
        self.window.jobs.run_steps = lambda key, *rest, **named: (
            self._job_keys.add(key),
            run_steps(key, *rest, **named),
        )
        self.window.settings.tips = self.tips
        self.table_view, self.felt, self.lobby = (
            self.window.table_view,
            self.window.table_view.felt,
            self.window.lobby,
        )
        self.table_view.playback.speed = "instant"

    def stop_replying(self):
        self._doorman.stop()

    def activate(self):
        self.window.activateWindow()
        self.qtbot.waitUntil(self.window.isActiveWindow)

    def restart(self, killed=False):
        if not killed:
            assert self.window.close()
        self._dispose()
        self._open()
        self.window.arrive()

    def launch(self):
        """In the real program's order: the window arrives before it is shown."""
        self._dispose()
        self._make()
        self.window.arrive()
        self.window.show()

    def clear_away(self):
        left_open = [dialog.objectName() for dialog in self.dialogs()]
        self._dispose()
        apply_text_size(100)
        self._doorman.stop()
        assert (left_open, self.replies, self._surprises) == ([], [], [])

    def _dispose(self):
        self.window.hide()
        self.window.jobs.stop()
        self.window.deleteLater()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        self.window.lobby.database.close()

    def pack_file(self, top, packs=1, name="pack.txt", tens=True):
        path = self.home.parent / name
        path.write_text(format_pack(Pack.new(packs, cards(top), tens=tens)))
        return path

    def sit(self, name, top, **changes):
        rules = rules_of(name, **changes)
        if rules.bank == "players" and not self.window.settings.seats:
            self.window.settings.seats = parse_seats(DEFAULT_SEATS)
        assert self.window.lobby_room.start_afresh(
            NamedGame(self.lobby.games.load(name).name, rules, False),
            self.pack_file(top, rules.packs, tens=rules.tens),
            0,
        )
        self.activate()

    def sit_at_boxes(self, seats, top, *side_bets, game="casino-blackjack", **changes):
        boxes = Boxes(Boxes.parse(seats).roles, side_bets)
        self.window.settings.section(ChosenBoxes).keep(self.lobby.games.load(game), boxes)
        self.sit(game, top, **changes)

    def sit_lucky(self, name, top, **changes):
        """At a random pack that happens to begin so."""
        if stacked_table(self.lobby, name, top, **changes).cash is None:
            self.table_view.deal()
        self.activate()

    @property
    def game(self):
        return self.lobby.table.game

    def rounds(self):
        return [row.record for row in reversed(self.window.history.newest(EVERYTHING, 1000))]

    def find(self, name, kind=QWidget, within=None):
        found = (within or self.window).findChild(kind, name)
        assert found is not None, name
        return found

    def text(self, name, within=None):
        label = self.find(name, QLabel, within)
        return label.text() if label.isVisible() else ""

    def words(self):
        return "\n".join(label.text() for label in self.window.findChildren(QLabel) if label.isVisible())

    def enabled_moves(self):
        buttons = self.find("moveBar").findChildren(QPushButton)
        return [button.text() for button in buttons if button.isVisible() and button.isEnabled()]

    def click(self, name, within=None):
        button = self.find(name, QAbstractButton, within)
        assert button.isVisible() and button.isEnabled(), name
        QTest.mouseClick(button, Qt.MouseButton.LeftButton)

    def press(self, *keys):
        """Letters as strings, such as "hs"; other keys as Qt.Key."""
        for key in [part for group in keys for part in (group if isinstance(group, str) else [group])]:
            QTest.keyClick(self.window.focusWidget() or self.window, key)

    def choose(self, action):
        assert self.window.action(action).isEnabled()
        self.window.action(action).trigger()

    def dialogs(self):
        return [dialog for dialog in self.window.findChildren(QDialog) if dialog.isVisible()]

    def dialog(self, name):
        (dialog,) = [dialog for dialog in self.dialogs() if dialog.objectName() == name]
        return dialog

    def is_working(self):
        """Whether any background job has still to report."""
        return any(map(self.window.jobs.running, self._job_keys))

    def wait_for(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=60_000)

    def _reply(self):
        box = QApplication.activeModalWidget()
        if not isinstance(box, QMessageBox | QFileDialog) or not box.isVisible():
            return
        if isinstance(box, QMessageBox):
            self.boxes.append(box.text())
            self.formats.append(box.textFormat())
        reply = self.replies.pop(0) if self.replies else None
        if isinstance(box, QFileDialog) and reply is not None:
            box.findChild(QLineEdit, "fileNameEdit").setText(str(reply))
            box.accept()
        elif buttons := [b for b in box.findChildren(QPushButton) if b.text().replace("&", "") == reply]:
            buttons[0].click()
        else:
            self._surprises.append((reply, self.boxes[-1:]))
            box.reject()
