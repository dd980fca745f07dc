"""The History menu: statistics, export and clearing."""

from pontoon_qt.gui.dialogs.statistics import StatisticsDialog
from pontoon_qt.gui.panels.history import HistoryPanel
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.file_dialogs import ask_where_to_save
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import confirm
from pontoon_qt.gui.toolkit.progress import ProgressDialog
from pontoon_qt.model.sentences import say
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.export import export_to_file
from pontoon_qt.storage.history import EVERYTHING


class HistoryMenu:
    def __init__(self, table_view: TableView, lobby: Lobby, panel: HistoryPanel, jobs: Jobs) -> None:
        self._window = table_view.window()
        self._table_view = table_view
        self._lobby = lobby
        self._panel = panel
        self._jobs = jobs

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
                lambda _: self._table_view.remarked.emit(say("Exported to {path}", path=path)),
            )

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
