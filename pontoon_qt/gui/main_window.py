"""The main window: it loads its form, owns the parts, and connects every command and signal."""

from collections.abc import Callable
from contextlib import closing
from functools import cached_property, partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QAction, QCloseEvent, QDragEnterEvent, QDropEvent, QHideEvent, QResizeEvent
from PySide6.QtWidgets import QDialog, QLayout, QMainWindow, QMenu, QPushButton

from pontoon_qt.gui.frame.layout import WindowLayout, mirror
from pontoon_qt.gui.frame.name_plate import NamePlate
from pontoon_qt.gui.frame.status import StatusPanel
from pontoon_qt.gui.history.panel import HistoryPanel
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.modes.live import Exits, Live
from pontoon_qt.gui.table.sounds import TableSounds
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.drops import accept_file
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import child, load_form, open_dialog
from pontoon_qt.gui.toolkit.icons import themed_icon
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.progress import StartingProgress
from pontoon_qt.gui.toolkit.theme import apply_text_size, apply_theme
from pontoon_qt.history.queries import History
from pontoon_qt.model.moves import has_rescue
from pontoon_qt.model.records import Record
from pontoon_qt.model.sentences import say
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.players import Profile
from pontoon_qt.storage.settings import Settings
from pontoon_qt.training import methods

if TYPE_CHECKING:
    from pontoon_qt.gui.challenges.commands import ChallengesRoom
    from pontoon_qt.gui.challenges.offers import OffersRoom
    from pontoon_qt.gui.chart.commands import ChartRoom
    from pontoon_qt.gui.coach.panel import CoachPanel
    from pontoon_qt.gui.counting.commands import CountingRoom
    from pontoon_qt.gui.help.commands import HelpRoom
    from pontoon_qt.gui.history.commands import HistoryRoom
    from pontoon_qt.gui.house_rules.commands import HouseRulesRoom
    from pontoon_qt.gui.leaving.commands import LeavingRoom
    from pontoon_qt.gui.lobby.commands import LobbyRoom
    from pontoon_qt.gui.packs.commands import PacksRoom
    from pontoon_qt.gui.players.commands import PlayersRoom
    from pontoon_qt.gui.practice.commands import PracticeRoom
    from pontoon_qt.gui.review.commands import ReviewRoom
    from pontoon_qt.gui.table.keys import TableKeys
    from pontoon_qt.gui.trophies.commands import TrophiesRoom
    from pontoon_qt.gui.workings.panel import WorkingsPanel
    from pontoon_qt.storage.games.catalogue import NamedGame

_ICONS = {"newTable": "new-table", "openPack": "open", "mistakes": "practice", "rules": "help"} | {
    name: name for name in ("leave", "history", "coach", "hint", "chart", "review", "trophies")
}
# How long a move waits for another program that holds the history.
_PATIENCE_SECONDS = 0.1


def _read_counting(record: Record) -> methods.Method:
    from pontoon_qt.counting.method import Counting

    return Counting.from_record(record)


def _on_first_use(feature: str) -> Any:
    """The room of `gui/FEATURE/commands.py`. A launch does not pay for one that it does not use."""

    def make(window: "MainWindow") -> object:
        commands = import_module(f"pontoon_qt.gui.{feature}.commands")
        room = getattr(commands, feature.title().replace("_", "") + "Room")(window.parts)
        setattr(window, f"{feature}_room", room)
        window.connect_room(feature)
        return room

    return cached_property(make)


class MainWindow(QMainWindow):
    # To another player, who is given a window in place of this one; and whom to remove then, if anyone.
    switch_wanted = Signal(object, object)

    challenges_room: "ChallengesRoom" = _on_first_use("challenges")
    chart_room: "ChartRoom" = _on_first_use("chart")
    counting_room: "CountingRoom" = _on_first_use("counting")
    help_room: "HelpRoom" = _on_first_use("help")
    history_room: "HistoryRoom" = _on_first_use("history")
    house_rules_room: "HouseRulesRoom" = _on_first_use("house_rules")
    leaving_room: "LeavingRoom" = _on_first_use("leaving")
    lobby_room: "LobbyRoom" = _on_first_use("lobby")
    packs_room: "PacksRoom" = _on_first_use("packs")
    players_room: "PlayersRoom" = _on_first_use("players")
    practice_room: "PracticeRoom" = _on_first_use("practice")
    review_room: "ReviewRoom" = _on_first_use("review")
    trophies_room: "TrophiesRoom" = _on_first_use("trophies")

    def __init__(self, home: Path, player: Profile | None = None, place: Settings | None = None) -> None:
        with closing(StartingProgress()) as progress:
            lobby = Lobby(home, "window", _PATIENCE_SECONDS, progress, player)
        # Before there is a window, which would otherwise be coloured twice.
        apply_theme(own=not lobby.settings.desktop_colours)
        apply_text_size(lobby.settings.text_size)
        super().__init__()
        self.lobby, self.settings = lobby, lobby.settings
        load_form(self, "main_window", TableView)
        self.history = History(self.lobby.database)
        self.jobs = Jobs(self)
        self.coach = Coach(self.jobs, self.settings)
        self.table_view = child(self, TableView, "tableView")
        self.parts = (self.lobby, self.history, self.table_view, self.coach, self.jobs)

        self.sounds = TableSounds(self.table_view, self.settings.muted)
        self.frame = WindowLayout(self)
        dock = self.frame.history_dock
        self.history_panel = HistoryPanel(self.lobby, self.history, self.table_view, dock)
        dock.setWidget(self.history_panel)
        self.name_plate = NamePlate(self, self.lobby, self.table_view)
        self.status_panel = StatusPanel(self.lobby, self.table_view, self.jobs)
        self.statusBar().addWidget(self.status_panel, 1)

        # Only now, with every part in place, can Qt give each the size that it had.
        self.frame.restore(self.settings, place or self.settings)
        self._connect_commands()
        self._connect_parts()
        self._paint_icons()
        self._apply_settings()
        # The hundreds of events of showing the window need not pass through the filter.
        when_seen(self.table_view.felt, lambda: self._keys.watch(self))
        methods.read_with(_read_counting)
        self.lobby.settings_changed.connect(self._keep_count)
        self.lobby.players_changed.connect(self._show_faces)
        self._show_faces()
        self._keep_count()

    def arrive(
        self,
        game: "NamedGame | None" = None,
        path: Path | None = None,
        seed: int | None = None,
        switched: bool = False,
    ) -> None:
        """Unless a table is asked for, go straight back to any challenge or round in play."""
        if not game and self.lobby.was_last_at_a_challenge and self.challenges_room.resume():
            return
        if game or not self.lobby.resume(between_rounds=switched):
            self.lobby_room.welcome(game, path, seed)

    def action(self, name: str) -> QAction:
        return child(self, QAction, f"{name}Action")

    def remember(self) -> None:
        """Store the layout and the player's choices."""
        self.frame.store(self.settings)
        self.lobby.save_settings()

    @cached_property
    def coach_panel(self) -> "CoachPanel":
        from pontoon_qt.gui.coach.panel import CoachPanel

        panel = CoachPanel(self.coach)
        child(panel, QPushButton, "chartButton").clicked.connect(self.action("chart").trigger)
        child(self, QLayout, "coachHolderLayout").addWidget(panel)
        self._keys.watch(panel)
        return panel

    @cached_property
    def offers_room(self) -> "OffersRoom":
        from pontoon_qt.gui.challenges.offers import OffersRoom

        room = OffersRoom(self.parts)
        room.chosen.connect(lambda offer: self.challenges_room.take_offer(offer))
        return room

    @cached_property
    def _keys(self) -> "TableKeys":
        from pontoon_qt.gui.table.keys import TableKeys

        keys = TableKeys(self.table_view)
        keys.escaped.connect(self.frame.leave_full_screen)
        return keys

    @cached_property
    def workings_panel(self) -> "WorkingsPanel":
        from pontoon_qt.gui.workings.panel import WorkingsPanel

        panel = WorkingsPanel(self.table_view)
        self._keys.watch(panel)
        child(self, QLayout, "workingsHolderLayout").addWidget(panel)
        return panel

    def _connect_commands(self) -> None:
        frame = self.frame
        commands: dict[str, Callable[[], object]] = {
            # Game
            "newTable": lambda: self.lobby_room.new_table(),
            "challenges": lambda: self.challenges_room.show_all(),
            "openPack": lambda: self.lobby_room.open_pack(),
            "savePack": lambda: self.lobby_room.save_pack(),
            "makePack": lambda: self.packs_room.make(self.lobby_room.start_afresh),
            "restartPack": lambda: self.lobby_room.restart_pack(),
            "houseRules": lambda: self.lobby_room.house_rules(),
            "preferences": self._show_preferences,
            "leave": lambda: (
                self.leaving_room if self.table_view.home.live else self.challenges_room
            ).leave(),
            "quit": self.close,
            # Players
            "newPlayer": lambda: self.players_room.add(),
            "changePlayer": lambda: self.players_room.change(),
            # View
            "toolBar": lambda: frame.toggle(frame.tool_bar),
            "workings": lambda: frame.toggle(frame.workings_dock),
            "fullScreen": frame.toggle_full_screen,
            # History
            "history": lambda: frame.toggle(frame.history_dock),
            "statistics": lambda: self.history_room.show_statistics(),
            "trophies": lambda: self.trophies_room.show(),
            "export": lambda: self.history_room.export(self.history_panel.selection),
            "backUp": lambda: self.history_room.back_up(),
            "restore": lambda: self.history_room.restore(),
            "clear": lambda: self.history_room.clear(then=self.history_panel.refresh),
            # Learn
            "hint": self.table_view.hint,
            "coach": lambda: frame.toggle(frame.coach_dock),
            "tutor": self._toggle_tutor,
            "costlyOnly": self._toggle_tutor,
            "chart": lambda: self.chart_room.show(),
            "review": lambda: self.review_room.show(),
            "mistakes": lambda: self.practice_room.practise_mistakes(self.review_room.grader),
            "drillAll": lambda: self.practice_room.drill("all"),
            "drillHard": lambda: self.practice_room.drill("hard"),
            "drillSoft": lambda: self.practice_room.drill("soft"),
            "drillPairs": lambda: self.practice_room.drill("pairs"),
            "drillRescues": lambda: self.practice_room.drill("rescue"),
            # Learn > Counting
            "countingHelp": lambda: self.counting_room.explain(),
            "countAtTable": lambda: self.counting_room.set_up(),
            "myIndices": lambda: self.counting_room.edit_indices(),
            "drillIndices": lambda: self.counting_room.drill_indices(),
            "countingDrills": lambda: self.counting_room.show_drills(),
            "chartIndices": lambda: self.counting_room.show_indices(self.chart_room),
            "simulator": lambda: self.counting_room.show_simulator(),
            # Help
            "guide": lambda: self.help_room.show_guide(),
            "rules": lambda: self.help_room.show_rules(),
            "tips": self._toggle_tips,
            "packFiles": lambda: self.help_room.explain_pack_files(),
            "classicPrograms": lambda: self.help_room.explain_classics(),
            "about": lambda: self.help_room.show_about(),
        }
        for name, command in commands.items():
            self.action(name).setAutoRepeat(False)
            self.action(name).triggered.connect(partial(self._obey, command))
        for name, part in {"newTable": self.table_view, "statistics": self.history_panel}.items():
            child(part, QPushButton, f"{name}Button").clicked.connect(self.action(name).trigger)
        # When a click closes a menu, Qt's bar grabs the mouse; if the click was instant, it never lets go.
        for menu in self.menuBar().findChildren(QMenu):
            menu.aboutToHide.connect(lambda: QTimer.singleShot(0, self, self.menuBar().releaseMouse))

    def _connect_parts(self) -> None:
        self.lobby.seated.connect(self._follow_table)
        self.name_plate.menu.aboutToShow.connect(lambda: self.players_room.fill_menu())
        self.lobby.settings_changed.connect(self._apply_settings)
        self.lobby.settings_changed.connect(lambda: apply_theme(own=not self.settings.desktop_colours))
        self.lobby.settings_changed.connect(self._tick_menus)
        self.lobby.settings_changed.connect(self.remember)
        self.lobby.rounds_added.connect(self._keep_grading)
        self.table_view.rested.connect(self._catch_up)
        self.table_view.playback.set_off.connect(self.sounds.accompany)
        self.table_view.playback.landed.connect(self.sounds.catch_up)
        self.table_view.controls.tips_hidden.connect(self.action("tips").trigger)
        self.coach.stopped.connect(lambda judgement: self.practice_room.note_mistake(judgement))
        self.history_panel.replay_wanted.connect(lambda row: self.history_room.replay(row))
        self.history_panel.errors_wanted.connect(lambda: self.review_room.start_grading())
        self.history_panel.model.failed.connect(self.table_view.notify)
        self.history_panel.model.fetched.connect(self.status_panel.report_storage)
        self.status_panel.saving_changed.connect(self.action("clear").setEnabled)
        self.frame.changed.connect(self.remember)

        self.action("workings").toggled.connect(lambda shown: self.workings_panel.setVisible(shown))
        self.action("coach").toggled.connect(self._set_coaching)
        self._tick_menus()
        # Unlike a command, it leaves the cards moving.
        self.action("mute").toggled.connect(self._mute)
        self.action("fullScreen").setChecked(self.isFullScreen())
        mirror(self.frame.tool_bar, self.action("toolBar"))
        mirror(self.frame.history_dock, self.action("history"))
        mirror(self.frame.coach_dock, self.action("coach"))
        mirror(self.frame.workings_dock, self.action("workings"))

    def connect_room(self, feature: str) -> None:
        """It has just been made. A lambda leaves the room that it names unloaded until it is called."""
        match feature:
            case "lobby":
                self.lobby_room.house_rules_wanted.connect(
                    lambda *request: self.house_rules_room.edit(*request)
                )
                self.lobby_room.complete_pack = lambda *incomplete: self.packs_room.complete(*incomplete)
                self.lobby_room.offering.connect(lambda dialog: self.offers_room.add_to(dialog))
            case "packs":
                self.packs_room.opened.connect(lambda editor: self.challenges_room.offer_in_editor(editor))
            case "challenges":
                self.challenges_room.left.connect(
                    lambda: self._follow_table() if self.lobby.table else self.lobby_room.welcome()
                )
            case "leaving":
                self.leaving_room.new_table_wanted.connect(self.action("newTable").trigger)
                self.leaving_room.review_wanted.connect(lambda: self.review_room.show(this_table=True))
                self.leaving_room.replay_wanted.connect(lambda row: self.history_room.replay(row))
                self.leaving_room.rematch_wanted.connect(
                    lambda table: self.lobby_room.start_afresh(self.lobby.game, like=table)
                )
            case "players":
                self.players_room.switch_wanted.connect(self.switch_wanted)
            case "chart":
                self.chart_room.dialog.add_overlay(self.counting_room.chart_overlay)
                self.chart_room.drill_wanted.connect(
                    lambda *games: self.practice_room.drill_differences(*games)
                )
            case "review":
                self.review_room.grading.connect(self.status_panel.show_grading)
                self.review_room.opened.connect(lambda dialog: self.counting_room.add_to_review(dialog))
                self.review_room.graded.connect(self.history_panel.refresh)
                self.review_room.practice_wanted.connect(self.action("mistakes").trigger)
            case "counting":
                self.counting_room.changed.connect(lambda: self.review_room.start_grading())

    def _keep_count(self) -> None:
        if self.settings.is_on("counting", "at_table"):
            self.counting_room.keep_count()

    def _tick_menus(self) -> None:
        self.action("mute").setChecked(self.settings.muted)
        self.action("tutor").setChecked(self.settings.tutor)
        self.action("costlyOnly").setChecked(self.settings.tutor_costly_only)
        self.action("costlyOnly").setEnabled(self.settings.tutor)
        self.action("tips").setChecked(self.settings.tips)

    def _obey(self, command: Callable[[], object]) -> None:
        self.table_view.playback.finish()
        self.coach.drop_waiting()
        command()

    def _follow_table(self) -> None:
        table = self.lobby.table
        assert table
        self.action("drillPairs").setEnabled(table.rules.max_hands > 1)
        self.action("drillRescues").setVisible(has_rescue(table.rules))
        exits = Exits(
            leave=lambda: self.leaving_room.leave(),
            start_again=lambda: self.lobby_room.start_afresh(self.lobby.game, like=table),
            lost=lambda message: self.lobby_room.lose_table(message),
        )
        parts = (self.table_view, self.coach, self.settings, table, exits)
        if table.view.full_table:
            from pontoon_qt.gui.table.modes.full_table import FullTable

            self.table_view.set_mode(FullTable(*parts, self.jobs))
        else:
            self.table_view.set_mode(Live(*parts))

    def _catch_up(self) -> None:
        """The cards have landed, so the rest of the window may now say what happened."""
        in_challenge = not self.table_view.home.live
        table = None if in_challenge else self.lobby.table
        live = self.table_view.view if self.table_view.mode.is_home else None
        self.action("leave").setEnabled(in_challenge or table is not None)
        self.action("savePack").setEnabled(table is not None)
        self.action("restartPack").setEnabled(bool(table and table.source))
        self.action("hint").setEnabled(self.table_view.mode.offer().hint)
        if self.table_view.mode.is_home:
            self.history_panel.follow_play()
        if live and live.settled:
            self.history_panel.refresh()
            self._keep_grading()
            self.trophies_room.look_after_round()

    def _keep_grading(self) -> None:
        if self.settings.grading:
            self.review_room.keep_grading()

    def _set_coaching(self, shown: bool) -> None:
        self.coach.set_watched(shown)
        if shown:
            self.coach_panel.show()
            self.review_room.start_grading()

    def _show_faces(self) -> None:
        self.table_view.felt.set_faces(self.lobby.faces, self.lobby.player.face)

    def _apply_settings(self) -> None:
        apply_text_size(self.settings.text_size)
        self.frame.follow_text_size()
        self.table_view.apply(self.settings)
        self.sounds.set_volume(self.settings.volume)

    def _follow_full_screen(self) -> None:
        self.action("fullScreen").setChecked(self.isFullScreen())
        self.table_view.remarked.emit(say("Esc leaves full screen") if self.isFullScreen() else "")

    def _show_preferences(self) -> None:
        from pontoon_qt.gui.frame.preferences import PreferencesDialog

        dialog = PreferencesDialog(self.settings, self)
        dialog.changed.connect(self.lobby.settings_changed.announce)
        dialog.volume_set.connect(self.sounds.sample)
        open_dialog(dialog)

    def _toggle_tutor(self) -> None:
        self.settings.tutor = self.action("tutor").isChecked()
        self.settings.tutor_costly_only = self.action("costlyOnly").isChecked()
        self._tick_menus()
        if self.settings.tutor:
            self.practice_room.lacks_exact_odds(self.lobby.game.rules)
        self.remember()

    def _toggle_tips(self) -> None:
        """Turning them on starts them all again."""
        self.settings.tips, self.settings.tips_given = not self.settings.tips, ()
        self._tick_menus()
        self.remember()
        if self.table_view.mode.is_home:
            self.table_view.set_mode(self.table_view.mode)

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
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self._paint_icons()
        elif event.type() == QEvent.Type.WindowStateChange and self.isVisible():
            self._follow_full_screen()
        elif event.type() == QEvent.Type.ActivationChange and self.isActiveWindow():
            # A terminal may have added rounds meanwhile, or restored tables.
            self.lobby.catch_up()
            self.lobby.look_at_players()
            self.history_panel.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.frame.adapt()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        accept_file(event)

    def dropEvent(self, event: QDropEvent) -> None:
        if path := accept_file(event):
            self.activateWindow()
            # The file manager waits for the drop to end, so any question comes afterwards.
            QTimer.singleShot(0, self, partial(self.lobby_room.start_afresh, self.lobby.game, path))

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if not event.spontaneous():
            # Hiding enters a half-typed number, which must not wait until its dialog is half deleted.
            for dialog in self.findChildren(QDialog):
                dialog.hide()

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self.isVisible():
            return
        self.table_view.playback.finish()
        self.coach.drop_waiting()
        event.setAccepted(self.leaving_room.may_close())
        if event.isAccepted():
            self.remember()
            self.jobs.stop()
