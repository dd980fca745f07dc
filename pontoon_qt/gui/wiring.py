"""Fills the main window with its parts, and wires their signals."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QAction, QCloseEvent
from PySide6.QtWidgets import QDockWidget, QPushButton, QToolBar

from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.menus import history as on_demand
from pontoon_qt.gui.menus.game import GameMenu
from pontoon_qt.gui.menus.learn import LearnMenu
from pontoon_qt.gui.panels.coach import CoachPanel
from pontoon_qt.gui.panels.history import HistoryPanel
from pontoon_qt.gui.panels.status import StatusPanel
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.keys import TableKeys
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.forms import child
from pontoon_qt.gui.toolkit.icons import themed_icon
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.play.lobby import Lobby

_ICONS = {"newTable": "new-table", "openPack": "open", "mistakes": "practice", "rules": "help"} | {
    name: name for name in ("leave", "history", "coach", "hint", "chart", "review")
}
_PANEL_WIDTH_IN_LETTERS = 50
_COACH_HEIGHT_IN_LINES = 30
_HISTORY_HEIGHT_IN_LINES = 20


class Wiring(QObject):
    def __init__(self, window: MainWindow) -> None:
        super().__init__(window)
        self.window = window
        self.lobby = Lobby(window.home, "window")
        self.table_view = TableView()
        self.jobs = Jobs(self)
        self.coach = Coach(self.jobs, window.settings)
        self.host = GameMenu(window, self.table_view, self.lobby, self.coach, self.jobs)
        self.trainer = LearnMenu(
            window, self.table_view, self.host, self.lobby.history, self.coach, self.jobs
        )
        self.history_panel = HistoryPanel(self.lobby, self.table_view.playback)
        self.coach_panel = CoachPanel(self.coach)
        self._status = StatusPanel()
        self._wire_actions()
        self._wire_parts()
        self._furnish()
        TableKeys(self.table_view).watch(window)

    def action(self, name: str) -> QAction:
        return child(self.window, QAction, f"{name}Action")

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_icons()
        elif event.type() == QEvent.Type.WindowActivate:
            # A terminal may have added rounds meanwhile.
            self.history_panel.refresh()
        return False

    def _wire_actions(self) -> None:
        window, table_view, host, trainer, jobs = (
            self.window,
            self.table_view,
            self.host,
            self.trainer,
            self.jobs,
        )
        history, panel = self.lobby.history, self.history_panel
        slots: dict[str, Callable[[], object]] = {
            "newTable": host.new_table,
            "openPack": host.open_pack,
            "savePack": host.save_pack,
            "houseRules": host.house_rules,
            "preferences": lambda: on_demand.show_preferences(window, table_view),
            "leave": host.leave,
            "quit": window.close,
            "fullScreen": lambda: window.setWindowState(
                window.windowState() ^ Qt.WindowState.WindowFullScreen
            ),
            "statistics": lambda: on_demand.show_statistics(window, history, jobs, host.table),
            "export": lambda: on_demand.export_history(table_view, self.lobby, jobs, panel.selection),
            "clear": lambda: on_demand.clear_history(table_view, history, jobs, panel.refresh),
            "hint": lambda: table_view.mode.hint(),
            "tutor": self._toggle_tutor,
            "chart": trainer.show_chart,
            "review": trainer.show_review,
            "mistakes": trainer.practise,
            **{
                f"drill{kind.title()}": partial(trainer.practise, kind)
                for kind in ("all", "hard", "soft", "pairs")
            },
            "rules": lambda: on_demand.show_rules(window, self.coach.rules or host.game.rules),
            "about": lambda: on_demand.show_about(window),
        }
        for action in window.findChildren(QAction):
            action.setAutoRepeat(False)
            action.triggered.connect(table_view.playback.finish)
            action.triggered.connect(self.coach.drop_waiting)
        for name, slot in slots.items():
            self.action(name).triggered.connect(lambda _=False, slot=slot: slot())
        for part, name in ((table_view, "newTable"), (panel, "statistics"), (self.coach_panel, "chart")):
            child(part, QPushButton, f"{name}Button").clicked.connect(self.action(name).trigger)
        self.action("tutor").setChecked(window.settings.tutor)
        self.action("fullScreen").setChecked(window.isFullScreen())

    def _wire_parts(self) -> None:
        self.action("coach").toggled.connect(self._coach_toggled)
        self._mirror("history", self._dock("history"))
        self._mirror("coach", self._dock("coach"))
        self._mirror("toolBar", child(self.window, QToolBar, "toolBar"))
        self.action("coach").triggered.connect(lambda: QTimer.singleShot(0, self, self._make_room_for_coach))
        self.coach_panel.count_box.toggled.connect(self.window.remember)
        self.history_panel.replay_wanted.connect(self.trainer.replay)
        self.history_panel.errors_wanted.connect(self.trainer.start_grading)
        self.history_panel.model.failed.connect(self.table_view.notify)
        self.table_view.remarked.connect(self._status.show_remarks)
        self.table_view.rested.connect(self._rested)
        self.trainer.grading.connect(self._grading)
        self.host.seated.connect(self._seated)
        self.host.review_wanted.connect(lambda: self.trainer.show_review(this_table=True))
        self.window.file_dropped.connect(self._dropped)
        self.window.closing.connect(self._closing)
        self.window.installEventFilter(self)

    def _furnish(self) -> None:
        window = self.window
        window.setCentralWidget(self.table_view)
        window.statusBar().addWidget(self._status, 1)
        self._dock("history").setWidget(self.history_panel)
        self._dock("coach").setWidget(self.coach_panel)
        if not window.panels_restored:
            width = min(
                window.fontMetrics().averageCharWidth() * _PANEL_WIDTH_IN_LETTERS, window.width() // 3
            )
            window.resizeDocks([self._dock("history")], [width], Qt.Orientation.Horizontal)
        self._paint_icons()
        self.table_view.apply(window.settings)
        self.table_view.show()
        if window.settings_notice:
            self.table_view.notify(window.settings_notice)

    def _dock(self, name: str) -> QDockWidget:
        return child(self.window, QDockWidget, f"{name}Dock")

    def _mirror(self, name: str, part: QDockWidget | QToolBar) -> None:
        action = self.action(name)
        action.setChecked(not part.isHidden())
        action.triggered.connect(lambda: part.setVisible(action.isChecked()))
        action.triggered.connect(lambda: QTimer.singleShot(0, part, partial(_bring_forward, part)))
        action.triggered.connect(self.window.remember)
        part.toggleViewAction().toggled.connect(action.setChecked)

    def _paint_icons(self) -> None:
        for name, icon in _ICONS.items():
            self.action(name).setIcon(themed_icon(icon, self.window.palette()))

    def _toggle_tutor(self) -> None:
        self.window.settings.tutor = self.action("tutor").isChecked()
        self.window.remember()

    def _coach_toggled(self, shown: bool) -> None:
        self.coach.set_watched(shown)
        if shown:
            self.trainer.start_grading()

    def _make_room_for_coach(self) -> None:
        window, coach, history = self.window, self._dock("coach"), self._dock("history")
        line = window.fontMetrics().lineSpacing()
        short = window.height() < line * (_COACH_HEIGHT_IN_LINES + _HISTORY_HEIGHT_IN_LINES)
        if (
            short
            and window.dockWidgetArea(coach) == window.dockWidgetArea(history)
            and not coach.isFloating()
        ):
            window.tabifyDockWidget(history, coach)
            _bring_forward(coach)
        else:
            height = max(line * _COACH_HEIGHT_IN_LINES, window.height() // 2)
            # Left to itself, Qt gives a panel that has just opened as little as it can.
            window.resizeDocks([coach], [height], Qt.Orientation.Vertical)
        window.remember()

    def _dropped(self, path: Path) -> None:
        # The file manager waits for the drop to end, so any question comes afterwards.
        QTimer.singleShot(0, self, lambda: self.host.start_afresh(self.host.game, path))

    def _seated(self) -> None:
        if table := self.host.table:
            self.window.setWindowTitle(" – ".join(dict.fromkeys((table.game.rules.title, "Pontoon"))))
            self.action("drillPairs").setEnabled(table.game.rules.max_hands > 1)
            self.history_panel.table_id = table.id
            self.history_panel.refresh()

    def _rested(self) -> None:
        view, live = self.table_view.felt.view, not self.table_view.mode.marker
        for name in ("leave", "savePack"):
            self.action(name).setEnabled(self.host.table is not None)
        self.action("hint").setEnabled(bool(live and view and view.position))
        if live and view and view.result:
            self.history_panel.refresh()
            self.trainer.keep_grading()
        problem = self.lobby.store.problem
        self.action("clear").setEnabled(not problem)
        if self._status.show_saving(problem):
            self.table_view.notify(
                f"Not saved: {problem}. You can play on." if problem else "All is saved again."
            )
        for notice in self.lobby.take_notices():
            self.table_view.notify(notice)

    def _grading(self, done: float) -> None:
        self._status.show_grading(done)
        if done == 1:
            self.history_panel.refresh()

    def _closing(self, event: QCloseEvent) -> None:
        self.table_view.playback.finish()
        event.setAccepted(self.host.may_close())
        if event.isAccepted():
            self.window.remember()
            self.jobs.stop()


def _bring_forward(part: QDockWidget | QToolBar) -> None:
    # A dock's tab is chosen when it rises to the top, which it cannot do if it is there already.
    part.lower()
    part.raise_()
