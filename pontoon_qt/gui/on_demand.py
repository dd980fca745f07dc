"""Menu commands whose dialogs are imported only when wanted, which keeps start-up short."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.dialogs.saving import ask_where_to_save
from pontoon_qt.gui.forms import open_dialog
from pontoon_qt.gui.jobs import Jobs
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.messages import confirm
from pontoon_qt.gui.stage import Stage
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


def show_preferences(window: MainWindow, stage: Stage) -> None:
    from pontoon_qt.gui.dialogs.preferences import PreferencesDialog

    dialog = PreferencesDialog(window.settings, window)
    dialog.changed.connect(lambda: stage.apply(window.settings))
    dialog.changed.connect(window.remember)
    open_dialog(dialog)


def show_statistics(window: QWidget, history: History, jobs: Jobs, table: Table | None) -> None:
    from pontoon_qt.gui.dialogs.statistics import StatisticsDialog

    open_dialog(StatisticsDialog(history, jobs, table.id if table else None, window))


def export_history(stage: Stage, lobby: Lobby, jobs: Jobs, selection: Selection) -> None:
    from pontoon_qt.gui.dialogs.progress import ProgressDialog
    from pontoon_qt.storage.export import export_to_file

    title = "Export history" if selection == EVERYTHING else "Export the rounds that the history panel lists"
    kinds = {".csv": "CSV for spreadsheets", ".jsonl": "JSON Lines"}
    if path := ask_where_to_save(stage, title, "pontoon-history", kinds):
        steps = export_to_file(lobby.history, selection, path, lobby.unsaved(selection))
        dialog = ProgressDialog(stage, jobs, "Exporting", cancellable=True)
        dialog.run(steps, lambda _: stage.remarked.emit(f"Exported to {path}"))


def clear_history(stage: Stage, history: History, jobs: Jobs, ended: Callable[[], None]) -> None:
    from pontoon_qt.gui.dialogs.progress import ProgressDialog

    detail = "Every finished round is removed, in all games. Your tables stay, and a backup is kept."
    if confirm(stage, "Clear the history?", detail, "C&lear history"):
        dialog = ProgressDialog(stage, jobs, "Clearing the history", cancellable=False)
        dialog.finished.connect(ended)
        dialog.run(
            history.clear(), lambda copy: stage.notify(f"The history is cleared. Its backup is {copy}")
        )
