"""Loads the main form and wires its signals."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QPushButton, QToolBar

from pontoon_qt.gui import on_demand
from pontoon_qt.gui.coach import Coach
from pontoon_qt.gui.forms import child, load_form
from pontoon_qt.gui.host import Host
from pontoon_qt.gui.icons import themed_icon
from pontoon_qt.gui.input_guard import InputGuard
from pontoon_qt.gui.jobs import Jobs
from pontoon_qt.gui.memory import Memory
from pontoon_qt.gui.panels.coach import CoachPanel
from pontoon_qt.gui.panels.history import HistoryPanel
from pontoon_qt.gui.panels.status import StatusPanel
from pontoon_qt.gui.stage import Stage
from pontoon_qt.gui.trainer import Trainer
from pontoon_qt.play.lobby import Lobby

_ICONS = {
    "newTable": "new-table",
    "openPack": "open",
    "leave": "leave",
    "history": "history",
    "coach": "coach",
    "hint": "hint",
    "chart": "chart",
    "review": "review",
    "mistakes": "practice",
    "rules": "help",
}


class MainWindow(QMainWindow):
    def __init__(self, home: Path) -> None:
        super().__init__()
        load_form(self, "main_window", Stage)
        self.stage = child(self, Stage, "stage")
        self.lobby = Lobby(home, "window")
        self.jobs = Jobs(self)
        self.memory = Memory(self, self.stage, home)
        self.coach = Coach(self.jobs, self.memory.settings)
        self.host = Host(self, self.stage, self.lobby, self.coach, self.jobs)
        self.trainer = Trainer(self, self.stage, self.host, self.lobby.history, self.coach, self.jobs)
        self.history_panel = HistoryPanel(self.lobby)
        self.coach_panel = CoachPanel(self.coach)
        self._status = StatusPanel()
        self.statusBar().addWidget(self._status, 1)
        self._guard = InputGuard(self.stage)
        self._wire_actions()
        self._wire_panels()
        self._paint_icons()
        self.memory.restore()
        self._guard.watch(self)

    def action(self, name: str) -> QAction:
        return child(self, QAction, f"{name}Action")

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange and self.findChild(QAction, "aboutAction"):
            self._paint_icons()
        super().changeEvent(event)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(any(url.isLocalFile() for url in event.mimeData().urls()))

    def dropEvent(self, event: QDropEvent) -> None:
        for url in [url for url in event.mimeData().urls() if url.isLocalFile()][:1]:
            # The file manager waits for the drop to end, so any question comes afterwards.
            QTimer.singleShot(
                0, self, partial(self.host.start_afresh, self.host.game, Path(url.toLocalFile()))
            )
            event.setDropAction(Qt.DropAction.CopyAction)
            event.accept()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.stage.playback.finish()
        event.setAccepted(not self.isVisible() or self.host.may_close())
        if event.isAccepted() and self.isVisible():
            self.memory.save()
            self.jobs.stop()

    def _wire_actions(self) -> None:
        host, trainer, history, jobs = self.host, self.trainer, self.lobby.history, self.jobs
        slots: dict[str, Callable[[], object]] = {
            "newTable": host.new_table,
            "openPack": host.open_pack,
            "savePack": host.save_pack,
            "houseRules": host.house_rules,
            "preferences": lambda: on_demand.show_preferences(self, self.memory),
            "leave": host.leave,
            "quit": self.close,
            "fullScreen": lambda: self.setWindowState(self.windowState() ^ Qt.WindowState.WindowFullScreen),
            "statistics": lambda: on_demand.show_statistics(self, history, jobs, host.table),
            "export": lambda: on_demand.export_history(
                self.stage, history, jobs, self.history_panel.selection
            ),
            "clear": lambda: on_demand.clear_history(self.stage, history, jobs, self.history_panel.refresh),
            "hint": lambda: self.stage.mode.hint(),
            "tutor": lambda: self.memory.set_tutor(self.action("tutor").isChecked()),
            "chart": trainer.show_chart,
            "review": trainer.show_review,
            "mistakes": trainer.practise,
            **{
                f"drill{kind.title()}": partial(trainer.practise, kind)
                for kind in ("all", "hard", "soft", "pairs")
            },
            "rules": lambda: on_demand.show_rules(self, self.coach.rules or host.game.rules),
            "about": lambda: on_demand.show_about(self),
        }
        for action in self.findChildren(QAction):
            action.setAutoRepeat(False)
            action.triggered.connect(self.stage.playback.finish)
        for name, slot in slots.items():
            self.action(name).triggered.connect(lambda _=False, slot=slot: slot())
        self.action("tutor").setChecked(self.memory.settings.tutor)
        for panel, name in (
            (self.stage, "newTable"),
            (self.history_panel, "statistics"),
            (self.coach_panel, "chart"),
        ):
            child(panel, QPushButton, f"{name}Button").clicked.connect(self.action(name).trigger)

    def _wire_panels(self) -> None:
        for name, panel in (("history", self.history_panel), ("coach", self.coach_panel)):
            dock = child(self, QDockWidget, f"{name}Dock")
            dock.setWidget(panel)
            self._mirror(name, dock)
        self._mirror("toolBar", child(self, QToolBar, "toolBar"))
        self.action("coach").toggled.connect(self._coach_toggled)
        self.coach_panel.count_box.toggled.connect(self.memory.save)
        self.history_panel.replay_wanted.connect(self.trainer.replay)
        self.history_panel.errors_wanted.connect(self.trainer.start_grading)
        self.history_panel.model.failed.connect(self.stage.notify)
        self.stage.remarked.connect(self._status.show_remarks)
        self.stage.rested.connect(self._rested)
        self.trainer.grading.connect(self._grading)
        self.host.seated.connect(self._seated)
        self.host.review_wanted.connect(lambda: self.trainer.show_review(this_table=True))

    def _mirror(self, name: str, part: QDockWidget | QToolBar) -> None:
        self.action(name).triggered.connect(lambda: part.setVisible(self.action(name).isChecked()))
        part.toggleViewAction().toggled.connect(self.action(name).setChecked)
        self.action(name).setChecked(False)

    def _paint_icons(self) -> None:
        for name, icon in _ICONS.items():
            self.action(name).setIcon(themed_icon(icon, self.palette()))

    def _coach_toggled(self, shown: bool) -> None:
        self.coach.set_watched(shown)
        if shown:
            self.trainer.start_grading()

    def _seated(self) -> None:
        if table := self.host.table:
            self.setWindowTitle(" – ".join(dict.fromkeys((table.game.rules.title, "Pontoon"))))
            self.history_panel.table_id = table.id
            self.history_panel.refresh()

    def _rested(self) -> None:
        view, live = self.stage.felt.view, not self.stage.mode.marker
        for name in ("leave", "savePack"):
            self.action(name).setEnabled(self.host.table is not None)
        self.action("hint").setEnabled(bool(live and view and view.position))
        if live and view and view.result:
            self.history_panel.refresh()
            self.trainer.keep_grading()
        problem = self.lobby.store.problem
        if self._status.show_saving(problem):
            self.stage.notify(f"Not saved: {problem}. You can play on." if problem else "All is saved again.")
        for notice in self.lobby.take_notices():
            self.stage.notify(notice)

    def _grading(self, done: float) -> None:
        self._status.show_grading(done)
        # In mid-animation, the history already holds a result that the player has not seen.
        if done == 1 and not self.stage.playback.busy:
            self.history_panel.refresh()
