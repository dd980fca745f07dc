"""Menu commands whose dialogs are imported only when wanted, which keeps start-up short."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QFileDialog, QWidget

from pontoon_qt.gui.forms import open_dialog
from pontoon_qt.gui.jobs import Jobs
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.messages import confirm
from pontoon_qt.gui.stage import Stage
from pontoon_qt.model.rules import Rules
from pontoon_qt.play.table import Table
from pontoon_qt.storage.history import EVERYTHING, History, Selection

_EXPORT_FORMS = {"CSV for spreadsheets (*.csv)": "csv", "JSON Lines (*.jsonl)": "jsonl"}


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


def export_history(stage: Stage, history: History, jobs: Jobs, selection: Selection) -> None:
    from pontoon_qt.gui.dialogs.progress import run_with_progress
    from pontoon_qt.storage.export import export_to_file

    title = "Export history" if selection == EVERYTHING else "Export the rounds that the history panel lists"
    name, chosen = QFileDialog.getSaveFileName(stage, title, "pontoon-history", ";;".join(_EXPORT_FORMS))
    if not name:
        return
    path = Path(name)
    form = {".csv": "csv", ".jsonl": "jsonl"}.get(path.suffix.lower()) or _EXPORT_FORMS.get(chosen, "csv")
    if not path.suffix:
        # The file dialog asks about replacing only the name that was typed.
        path = path.with_suffix(f".{form}")
        if path.exists() and not confirm(stage, f"{path} already exists.", "", "&Replace"):
            return
    steps = export_to_file(history, selection, form, path)
    run_with_progress(stage, jobs, "Exporting", steps, lambda _: stage.remarked.emit(f"Exported to {path}"))


def clear_history(stage: Stage, history: History, jobs: Jobs, ended: Callable[[], None]) -> None:
    from pontoon_qt.gui.dialogs.progress import run_with_progress

    def tell(backup: Path) -> None:
        stage.notify(f"The history is cleared. Its backup is {backup}")

    detail = "Every finished round is removed, in all games. Your tables stay, and a backup is kept."
    if confirm(stage, "Clear the history?", detail, "C&lear history"):
        run_with_progress(stage, jobs, "Clearing the history", history.clear(), tell).finished.connect(ended)
