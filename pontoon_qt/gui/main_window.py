"""The main window: it loads its form, owns the parts, and connects every command and signal."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QResizeEvent
from PySide6.QtWidgets import QDockWidget, QMainWindow, QMenu, QPushButton

from pontoon_qt.counting.at_table import counting_at
from pontoon_qt.counting.method import Counting
from pontoon_qt.gui.coach.coach import Coach
from pontoon_qt.gui.coach.commands import LearnMenu
from pontoon_qt.gui.coach.panel import CoachPanel
from pontoon_qt.gui.counting.commands import CountingMenu
from pontoon_qt.gui.counting.review_card import CountedCard
from pontoon_qt.gui.frame.layout import ViewMenu, mirror
from pontoon_qt.gui.frame.preferences import PreferencesDialog
from pontoon_qt.gui.frame.status import StatusPanel
from pontoon_qt.gui.help.about import AboutDialog
from pontoon_qt.gui.history.commands import HistoryMenu
from pontoon_qt.gui.history.panel import HistoryPanel
from pontoon_qt.gui.lobby.commands import GameMenu
from pontoon_qt.gui.packs.commands import PackMenu
from pontoon_qt.gui.table.keys import TableKeys
from pontoon_qt.gui.table.sounds import TableSounds
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.table.words import window_title
from pontoon_qt.gui.toolkit.drops import accept_file
from pontoon_qt.gui.toolkit.file_dialogs import LastFolder
from pontoon_qt.gui.toolkit.forms import child, load_form, open_dialog
from pontoon_qt.gui.toolkit.icons import themed_icon
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.progress import StartingProgress
from pontoon_qt.gui.toolkit.theme import apply_theme
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import BaseTable
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.settings import load_settings, save_settings
from pontoon_qt.training import methods

_ICONS = {"newTable": "new-table", "openPack": "open", "mistakes": "practice", "rules": "help"} | {
    name: name for name in ("leave", "history", "coach", "hint", "chart", "review")
}
# How long a move waits for another program that holds the history, and how often it is then tried again.
_PATIENCE_SECONDS = 0.1
_RETRY_MILLISECONDS = 3000


class MainWindow(QMainWindow):
    def __init__(self, home: Path) -> None:
        super().__init__()
        self.settings, settings_notice = load_settings(home)
        apply_theme(own=not self.settings.desktop_colours)
        load_form(self, "main_window", TableView)
        LastFolder.path = self.settings.last_folder
        with closing(StartingProgress()) as progress:
            self.lobby = Lobby(home, "window", _PATIENCE_SECONDS, progress)
        self._saving_again = QTimer(self, singleShot=True, interval=_RETRY_MILLISECONDS)
        self.jobs = Jobs(self)
        self.coach = Coach(self.jobs, self.settings)

        self.table_view = child(self, TableView, "tableView")
        self.sounds = TableSounds(self.table_view, self.settings.muted)
        self.history_panel = HistoryPanel(self.lobby, self.table_view.playback, self.settings)
        self.coach_panel = CoachPanel(self.coach)
        self.status_panel = StatusPanel()
        child(self, QDockWidget, "historyDock").setWidget(self.history_panel)
        child(self, QDockWidget, "coachDock").setWidget(self.coach_panel)
        self.statusBar().addWidget(self.status_panel, 1)

        self.game_menu = GameMenu(self.table_view, self.lobby, self.coach, self.jobs)
        self.pack_menu = PackMenu(self.table_view, self.game_menu, self.lobby, self.settings)
        self.view_menu = ViewMenu(self)
        self.history_menu = HistoryMenu(self.table_view, self.lobby, self.history_panel, self.jobs)
        self.learn_menu = LearnMenu(
            self.table_view, self.game_menu, self.lobby.history, self.coach, self.jobs
        )
        self.counting_menu = CountingMenu(
            self.table_view, self.game_menu, self.lobby, self.settings, self.jobs
        )

        methods.read_with(Counting.from_record)
        self.coach.method_at = lambda game: counting_at(game, self.settings)

        # Only now, with every part in place, can Qt give each the size that it had.
        self.view_menu.restore(self.settings)
        self._connect_commands()
        self._connect_parts()
        self._paint_icons()
        self.table_view.apply(self.settings)
        TableKeys(self.table_view).watch(self)
        if settings_notice:
            self.table_view.notify(settings_notice)

    def action(self, name: str) -> QAction:
        return child(self, QAction, f"{name}Action")

    def remember(self) -> None:
        """Store the layout and the player's choices."""
        self.view_menu.store(self.settings)
        self.settings.last_folder = LastFolder.path
        # A folder that takes no writes is already being reported, as "Not saved".
        with suppress(StorageError):
            save_settings(self.lobby.home, self.settings)

    def _connect_commands(self) -> None:
        game, view, history, learn = self.game_menu, self.view_menu, self.history_menu, self.learn_menu
        commands: dict[str, Callable[[], object]] = {
            # Game
            "newTable": game.new_table,
            "openPack": game.open_pack,
            "savePack": game.save_pack,
            "makePack": self.pack_menu.make,
            "restartPack": self.pack_menu.restart,
            "houseRules": game.house_rules,
            "preferences": self._show_preferences,
            "leave": game.leave,
            "quit": self.close,
            # View
            "toolBar": partial(view.toggle, view.tool_bar),
            "fullScreen": view.toggle_full_screen,
            # History
            "history": partial(view.toggle, view.history_dock),
            "statistics": history.show_statistics,
            "export": history.export,
            "backUp": history.back_up,
            "restore": history.restore,
            "clear": history.clear,
            # Learn
            "hint": self.table_view.hint,
            "coach": partial(view.toggle, view.coach_dock),
            "tutor": self._toggle_tutor,
            "costlyOnly": self._toggle_tutor,
            "chart": learn.show_chart,
            "review": learn.show_review,
            "mistakes": learn.practise,
            "drillAll": partial(learn.practise, "all"),
            "drillHard": partial(learn.practise, "hard"),
            "drillSoft": partial(learn.practise, "soft"),
            "drillPairs": partial(learn.practise, "pairs"),
            # Learn > Counting
            "countingHelp": self.counting_menu.explain,
            "countAtTable": self.counting_menu.set_up,
            "drillIndices": learn.practise_indices,
            "countingDrills": self.counting_menu.show_drills,
            "chartIndices": partial(learn.show_chart, with_indices=True),
            "simulator": self.counting_menu.show_simulator,
            # Help
            "rules": learn.show_rules,
            "tips": lambda: self._set_tips(not self.settings.tips),
            "packFiles": self.pack_menu.explain_files,
            "classicPrograms": self.pack_menu.explain_classics,
            "about": lambda: open_dialog(AboutDialog(self)),
        }
        for name, command in commands.items():
            self.action(name).setAutoRepeat(False)
            self.action(name).triggered.connect(partial(self._obey, command))
        buttons = {"newTable": self.table_view, "statistics": self.history_panel, "chart": self.coach_panel}
        for name, part in buttons.items():
            child(part, QPushButton, f"{name}Button").clicked.connect(self.action(name).trigger)
        # When a click closes a menu, Qt's bar grabs the mouse; if the click was instant, it never lets go.
        for menu in self.menuBar().findChildren(QMenu):
            menu.aboutToHide.connect(lambda: QTimer.singleShot(0, self, self.menuBar().releaseMouse))

    def _connect_parts(self) -> None:
        view, learn = self.view_menu, self.learn_menu
        self.table_view.remarked.connect(self.status_panel.show_remarks)
        self.table_view.rested.connect(self._catch_up)
        self.table_view.playback.set_off.connect(self.sounds.accompany)
        self.table_view.playback.landed.connect(self.sounds.catch_up)
        self.game_menu.seated.connect(self._follow_table)
        self.game_menu.seated.connect(self.pack_menu.note_order)
        self.game_menu.seated.connect(self.counting_menu.follow_games)
        self.game_menu.review_wanted.connect(partial(learn.show_review, this_table=True))
        self.game_menu.games_edited.connect(learn.follow_games)
        self.game_menu.games_edited.connect(self.counting_menu.follow_games)
        self.history_panel.replay_wanted.connect(learn.replay)
        self.history_panel.errors_wanted.connect(learn.start_grading)
        self.history_panel.errors_box.toggled.connect(self.remember)
        self.history_panel.model.failed.connect(self.table_view.notify)
        self.history_panel.model.fetched.connect(self._report_storage)
        self.history_menu.rounds_added.connect(self.history_panel.recount)
        self.history_menu.rounds_added.connect(learn.grade_again)
        self.history_menu.tables_changed.connect(self.game_menu.take_stored_tables)
        self.jobs.advanced.connect(self._report_storage)
        self._saving_again.timeout.connect(self._save_again)
        self.status_panel.noticed.connect(partial(self.table_view.notify, topic="saving"))
        self.table_view.controls.tips_hidden.connect(self.action("tips").trigger)
        learn.grading.connect(self.status_panel.show_grading)
        learn.graded.connect(self.history_panel.refresh)
        view.changed.connect(self.remember)
        learn.review_opened.connect(CountedCard)
        self.counting_menu.changed.connect(learn.start_grading)
        self.counting_menu.changed.connect(self.remember)

        self.action("coach").toggled.connect(learn.set_coaching)
        self.action("mute").setChecked(self.settings.muted)
        # Unlike a command, it leaves the cards moving.
        self.action("mute").toggled.connect(self._mute)
        self.action("tutor").setChecked(self.settings.tutor)
        self.action("costlyOnly").setChecked(self.settings.tutor_costly_only)
        self.action("costlyOnly").setEnabled(self.settings.tutor)
        self.action("tips").setChecked(self.settings.tips)
        self.action("fullScreen").setChecked(self.isFullScreen())
        mirror(view.tool_bar, self.action("toolBar"))
        mirror(view.history_dock, self.action("history"))
        mirror(view.coach_dock, self.action("coach"))

    def _obey(self, command: Callable[[], object]) -> None:
        self.table_view.playback.finish()
        self.coach.drop_waiting()
        command()

    def _follow_table(self, table: BaseTable) -> None:
        self.setWindowTitle(window_title(table.rules))
        self.action("drillPairs").setEnabled(table.rules.max_hands > 1)
        self.history_panel.table_id = table.id
        self.history_panel.refresh()

    def _catch_up(self) -> None:
        """The cards have landed, so the rest of the window may now say what happened."""
        live = self.table_view.view if self.table_view.mode.live else None
        self.action("leave").setEnabled(self.game_menu.table is not None)
        self.action("savePack").setEnabled(self.game_menu.table is not None)
        self.action("restartPack").setEnabled(self.pack_menu.can_restart)
        self.action("hint").setEnabled(self.table_view.mode.offer().hint)
        if live and live.result:
            self.history_panel.refresh()
            self.learn_menu.keep_grading()
        self._report_storage()

    def _report_storage(self) -> None:
        self.history_menu.rescue_if_damaged()
        problem = self.lobby.store.problem
        self.status_panel.show_saving(problem)
        self.action("clear").setEnabled(not problem)
        if problem and not self._saving_again.isActive():
            self._saving_again.start()
        for notice in self.lobby.take_notices():
            self.table_view.notify(notice)

    def _save_again(self) -> None:
        self.lobby.store.flush()
        self._report_storage()

    def _show_preferences(self) -> None:
        dialog = PreferencesDialog(self.settings, self)
        dialog.changed.connect(partial(self.table_view.apply, self.settings))
        dialog.changed.connect(self.history_panel.refresh)
        dialog.changed.connect(lambda: apply_theme(own=not self.settings.desktop_colours))
        dialog.changed.connect(self.remember)
        open_dialog(dialog)

    def _toggle_tutor(self) -> None:
        self.settings.tutor = self.action("tutor").isChecked()
        self.settings.tutor_costly_only = self.action("costlyOnly").isChecked()
        self.action("costlyOnly").setEnabled(self.settings.tutor)
        if self.settings.tutor:
            self.learn_menu.refuses_family(self.game_menu.game.rules)
        self.remember()

    def _set_tips(self, wanted: bool) -> None:
        """Turning them on starts them all again."""
        self.settings.tips, self.settings.tips_given = wanted, ()
        self.action("tips").setChecked(wanted)
        self.remember()
        if self.table_view.mode.live:
            self.table_view.mode.enter()

    def _mute(self, muted: bool) -> None:
        self.settings.muted = muted
        self.sounds.set_muted(muted)
        self._paint_icons()
        self.remember()

    def _paint_icons(self) -> None:
        self.action("mute").setIcon(themed_icon("sound-off" if self.settings.muted else "sound-on", self))
        for name, icon in _ICONS.items():
            self.action(name).setIcon(themed_icon(icon, self))

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._paint_icons()
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            # A terminal may have added rounds meanwhile, or restored tables.
            self.game_menu.take_stored_tables()
            self.history_panel.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.view_menu.adapt()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := accept_file(event):
            self.activateWindow()
            # The file manager waits for the drop to end, so any question comes afterwards.
            QTimer.singleShot(0, self, partial(self.game_menu.start_afresh, self.game_menu.game, path))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.isVisible():
            return
        self.table_view.playback.finish()
        event.setAccepted(self.game_menu.may_close())
        if event.isAccepted():
            self.remember()
            self.jobs.stop()
