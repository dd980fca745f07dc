"""The History menu: statistics, export, backups and clearing, and the rescue of a damaged history."""

import time
from functools import partial

from PySide6.QtCore import QObject, Signal

from pontoon_qt.gui.history.panel import HistoryPanel
from pontoon_qt.gui.history.statistics import StatisticsDialog
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.file_dialogs import LastFolder, ask_what_to_open, ask_where_to_save
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import choose, confirm
from pontoon_qt.gui.toolkit.progress import ProgressDialog
from pontoon_qt.history.export import export_to_file
from pontoon_qt.history.queries import EVERYTHING
from pontoon_qt.model.sentences import say
from pontoon_qt.narration import backups as words
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.merging import Merged, replace_tables
from pontoon_qt.storage.database.recovery import back_up, rescue, rescuing, restore, restore_report
from pontoon_qt.storage.steps import in_one_step

_SUFFIX = ".sqlite3"


class HistoryMenu(QObject):
    rounds_added = Signal()
    tables_changed = Signal()

    def __init__(self, table_view: TableView, lobby: Lobby, panel: HistoryPanel, jobs: Jobs) -> None:
        super().__init__(table_view)
        self._window = table_view.window()
        self._table_view = table_view
        self._lobby = lobby
        self._panel = panel
        self._jobs = jobs
        self._generation = lobby.database.generation

    def show_statistics(self) -> None:
        open_dialog(StatisticsDialog(self._lobby.history, self._jobs, self._panel.table_id, self._window))

    def export(self) -> None:
        selection = self._panel.selection
        whole = selection == EVERYTHING
        title = say("Export history") if whole else say("Export the rounds that the history panel lists")
        kinds = {".csv": say("CSV for spreadsheets"), ".jsonl": say("JSON Lines")}
        if path := ask_where_to_save(self._window, title, "pontoon-history", kinds):
            dialog = ProgressDialog(self._window, self._jobs, say("Exporting…"), say("Exporting failed."))
            dialog.run(
                export_to_file(self._lobby.history, selection, path, self._lobby.unsaved(selection)),
                lambda paths: self._table_view.remarked.emit(words.exported(paths)),
            )

    def back_up(self) -> None:
        suggested = f"pontoon-backup-{time.strftime('%Y-%m-%d')}{_SUFFIX}"
        if path := ask_where_to_save(
            self._window, say("Back up"), suggested, {_SUFFIX: say("Pontoon history")}
        ):
            (store := self._lobby.store).flush()
            waiting = list(store.waiting_rounds), store.waiting_tables
            ProgressDialog(self._window, self._jobs, say("Backing up…"), say("Backing up failed.")).run(
                in_one_step(partial(back_up, self._lobby.database, path, *waiting)),
                lambda rounds: self._table_view.notify(words.backed_up(rounds, path)),
            )

    def restore(self) -> None:
        kinds, home = {f"*{_SUFFIX}": say("Pontoon history")}, self._lobby.home
        # The backups that Pontoon makes itself are in a folder that few would find.
        at_home = any(home.glob(f"history-*{_SUFFIX}")) and not any(LastFolder.get().glob(f"*{_SUFFIX}"))
        if path := ask_what_to_open(self._window, say("Restore"), kinds, home if at_home else None):
            self._lobby.store.flush()
            dialog = ProgressDialog(self._window, self._jobs, words.restoring(), say("Restoring failed."))
            dialog.finished.connect(self.rounds_added)
            dialog.rejected.connect(lambda: self._table_view.notify(words.restore_stopped()))
            dialog.run(restore(self._lobby.database, path), self._restored)

    def rescue_if_damaged(self) -> None:
        database = self._lobby.database
        if self._generation != database.generation:
            self._generation = database.generation
            # Play can go on meanwhile: the open tables are written to the new file from memory.
            self._lobby.store.flush()
            self._jobs.run_steps("rescue", rescue(database), self._rescued, self._show_rescue)

    def _show_rescue(self, done: float) -> None:
        self._table_view.notify(f"{rescuing()} {done // 0.1 * 0.1:.0%}", "rescue")

    def _rescued(self, _: None) -> None:
        self._table_view.notify("", "rescue")
        self.rounds_added.emit()

    def _restored(self, merged: Merged) -> None:
        self._table_view.notify(restore_report(merged))
        rivals, replace = merged.rival_tables, say("&Replace")
        if rivals and choose(self._window, *words.rivals_question(rivals), (replace,), say("&Keep mine")):
            self._lobby.store.flush()
            replace_tables(self._lobby.database, rivals)
            self._table_view.notify(say("Your tables have been replaced by the file's."))
        self.tables_changed.emit()

    def clear(self) -> None:
        detail = say("Every finished round is removed, in all games. Your tables stay, and a backup is kept.")
        if confirm(self._window, say("Clear the history?"), detail, say("C&lear history")):
            task, failure = say("Clearing the history…"), say("Clearing the history failed.")
            dialog = ProgressDialog(self._window, self._jobs, task, failure, cancellable=False)
            dialog.finished.connect(self._panel.refresh)
            dialog.run(
                self._lobby.history.clear(),
                lambda copy: self._table_view.notify(
                    say("The history is cleared. Its backup is {path}", path=copy)
                ),
            )
