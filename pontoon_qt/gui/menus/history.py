"""Menu commands whose dialogs are imported only when wanted, which keeps start-up short."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.file_dialogs import ask_where_to_save
from pontoon_qt.gui.toolkit.forms import open_dialog
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.messages import confirm
from pontoon_qt.model.rules import Rules
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.history import EVERYTHING, History, Selection


def show_rules(window: QWidget, rules: Rules) -> None:
    from pontoon_qt.gui.dialogs.rules_help import RulesHelp

    open_dialog(RulesHelp(rules, window))


def show_about(window: QWidget) -> None:
    from pontoon_qt.gui.dialogs.about import AboutDialog

    open_dialog(AboutDialog(window))


def show_preferences(window: MainWindow, table_view: TableView) -> None:
    from pontoon_qt.gui.dialogs.preferences import PreferencesDialog

    dialog = PreferencesDialog(window.settings, window)
    dialog.changed.connect(lambda: table_view.apply(window.settings))
    dialog.changed.connect(window.remember)
    open_dialog(dialog)


def show_statistics(window: QWidget, history: History, jobs: Jobs, table: Table | None) -> None:
    from pontoon_qt.gui.dialogs.statistics import StatisticsDialog

    open_dialog(StatisticsDialog(history, jobs, table.id if table else None, window))


def export_history(table_view: TableView, lobby: Lobby, jobs: Jobs, selection: Selection) -> None:
    from pontoon_qt.gui.toolkit.progress import ProgressDialog
    from pontoon_qt.storage.export import export_to_file

    title = "Export history" if selection == EVERYTHING else "Export the rounds that the history panel lists"
    kinds = {".csv": "CSV for spreadsheets", ".jsonl": "JSON Lines"}
    if path := ask_where_to_save(table_view, title, "pontoon-history", kinds):
        steps = export_to_file(lobby.history, selection, path, lobby.unsaved(selection))
        dialog = ProgressDialog(table_view, jobs, "Exporting", cancellable=True)
        dialog.run(steps, lambda _: table_view.remarked.emit(f"Exported to {path}"))


def clear_history(table_view: TableView, history: History, jobs: Jobs, ended: Callable[[], None]) -> None:
    from pontoon_qt.gui.toolkit.progress import ProgressDialog

    detail = "Every finished round is removed, in all games. Your tables stay, and a backup is kept."
    if confirm(table_view, "Clear the history?", detail, "C&lear history"):
        dialog = ProgressDialog(table_view, jobs, "Clearing the history", cancellable=False)
        dialog.finished.connect(ended)
        dialog.run(
            history.clear(), lambda copy: table_view.notify(f"The history is cleared. Its backup is {copy}")
        )
