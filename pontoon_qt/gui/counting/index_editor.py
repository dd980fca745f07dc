"""The player's own table of indices, for one count."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QLabel, QPushButton, QWidget

from pontoon_qt.counting.counts import System
from pontoon_qt.counting.index import Index
from pontoon_qt.counting.index_draft import IndexDraft
from pontoon_qt.counting.index_files import illustrious_18, is_hi_lo, read_index_file, to_csv
from pontoon_qt.counting.index_fit import fitted
from pontoon_qt.counting.own_table import OwnTable
from pontoon_qt.counting.playbook import indices
from pontoon_qt.counting.words import how_it_runs, no_indices
from pontoon_qt.gui.counting.index_list import IndexList
from pontoon_qt.gui.toolkit import messages
from pontoon_qt.gui.toolkit.file_dialogs import ask_what_to_open, ask_where_to_save
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_as, say_count
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.files import write_atomically
from pontoon_qt.storage.games.catalogue import file_stem

_JOB = "index editor"


class IndexEditor(QDialog):
    # With the OwnTable.
    saved = Signal(object)

    def __init__(
        self, system: System, own: OwnTable | None, rules: Rules, jobs: Jobs, parent: QWidget
    ) -> None:
        """`system` says how many of ours are played while the table is not."""
        super().__init__(parent)
        load_form(self, "index_editor", IndexList)
        style_as_sheet(self)
        self._system, self._rules, self._draft = system, rules, IndexDraft(own)
        self._has_start, self._has_ours, self._changed = own is not None, False, False
        self._list, self._in_force = child(self, IndexList, "playsList"), child(self, QCheckBox, "inForceBox")
        self._buttons = {
            name: child(self, QPushButton, f"{name}Button") for name in ("ours", "his", "import", "export")
        }
        count, game = short_title(system.count.title), short_title(rules.title)
        child(self, QLabel, "headingLabel").setText(
            say("{system} indices in {game}", system=count, game=game)
        )
        child(self, QLabel, "howLabel").setText(how_it_runs(system.count, rules))
        self._list.follow(self._draft, rules)
        self._in_force.setChecked(bool(own and own.in_force))
        self._buttons["his"].setEnabled(is_hi_lo(system.count, rules))

        self._buttons["ours"].clicked.connect(lambda: self._start_from(self._best_of_ours))
        self._buttons["his"].clicked.connect(lambda: self._start_from(illustrious_18(rules)))
        self._buttons["import"].clicked.connect(self._import)
        self._buttons["export"].clicked.connect(self._export)
        self._list.edited.connect(self._note_edit)
        self._list.refused.connect(self._refuse)
        self._in_force.toggled.connect(lambda: setattr(self, "_changed", True))
        self.finished.connect(lambda: jobs.cancel(_JOB))
        jobs.run(_JOB, partial(indices, rules, system.count), self._arrive)
        self._show()
        self._list.setFocus()

    @property
    def _best_of_ours(self) -> tuple[Index, ...]:
        return self._draft.ours[: self._system.indices]

    def _arrive(self, ours: tuple[Index, ...]) -> None:
        self._has_ours = True
        self._draft.offer(ours)
        if not self._has_start:
            self._draft.start_from(self._best_of_ours)
        self._show()

    def _start_from(self, table: Iterable[Index]) -> None:
        self._draft.start_from(table)
        self._list.clear()
        self._show()
        self._note_edit()

    def _note_edit(self) -> None:
        self._has_start = self._changed = True
        self._in_force.setChecked(True)
        announce(self, self._describe())

    def _refuse(self, reason: str) -> None:
        show_text(child(self, QLabel, "faultLabel"), reason)
        announce(self, reason)

    def _show(self) -> None:
        self._list.refresh()
        self._buttons["ours"].setEnabled(bool(self._draft.ours))
        self._describe()

    def _describe(self) -> str:
        ticked, ready = self._draft.ticked, self._has_start or self._has_ours
        parts = [say_count("{count} play is ticked.", "{count} plays are ticked.", len(ticked))] * ready
        if skipped := len(fitted(ticked, self._rules).skipped):
            parts.append(say("This game skips {count} of them.", count=skipped))
        if not self._has_ours:
            parts.append(say("Working out the indices…"))
        elif not (self._rules.shuffle_after_cards or self._draft.plays):
            parts = [no_indices()]
        child(self, QLabel, "statusLabel").setText(status := " ".join(parts))
        show_text(child(self, QLabel, "faultLabel"), "")
        self._buttons["export"].setEnabled(bool(ticked))
        self._in_force.setEnabled(ready)
        child(self, QDialogButtonBox, "buttons").button(QDialogButtonBox.StandardButton.Save).setEnabled(
            ready
        )
        return status

    def _import(self) -> None:
        if path := ask_what_to_open(
            self, say("Import indices"), {"*.csv *.tsv *.txt": say_as("files of indices", "Tables")}
        ):
            with messages.warning_on_error(self, say("These indices cannot be imported.")):
                self._start_from(read_index_file(path))

    def _export(self) -> None:
        name = f"{file_stem(self._system.count.title)}-indices.csv"
        if path := ask_where_to_save(self, say("Export indices"), name, {".csv": say("CSV files")}):
            with messages.warning_on_error(self, say("The indices could not be exported.")):
                write_atomically(path, to_csv(self._draft.ticked).encode())

    def accept(self) -> None:
        # A number that is still being typed is taken as the list loses the focus.
        self._in_force.setFocus()
        if self._changed:
            self.saved.emit(self._draft.table(self._system.count, self._rules, self._in_force.isChecked()))
        super().accept()

    def reject(self) -> None:
        save, discard = say("&Save"), say("&Discard")
        question = say("Save your changes to these indices?")
        answer = messages.choose(self, question, "", (save, discard)) if self._changed else discard
        if answer == save:
            self.accept()
        elif answer == discard:
            super().reject()
