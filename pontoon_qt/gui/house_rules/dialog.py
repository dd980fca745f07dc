"""The House rules dialog: make, change, delete, import and export the player's own games."""

from dataclasses import replace
from itertools import chain, count
from typing import Any

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import (
    QApplication,
    QComboBox,
    QDialog,
    QLabel,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QWidget,
)

from pontoon_qt.gui.house_rules.fields import RulesFields
from pontoon_qt.gui.house_rules.words import edge_line
from pontoon_qt.gui.toolkit import messages
from pontoon_qt.gui.toolkit.amount_box import AmountBox
from pontoon_qt.gui.toolkit.file_dialogs import ask_what_to_open, ask_where_to_save
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds.solver import edge
from pontoon_qt.storage.games.catalogue import Games, NamedGame, file_stem, folded
from pontoon_qt.storage.reading import MAX_BYTES

_EDGE_JOB = "house rules edge"
_BAD_FILES_SHOWN = 5
# Stands for the rules in play where they are not their game's, as after --set. No game has this name.
_AT_TABLE = ""


class HouseRulesDialog(QDialog):
    """`saved` is the name of the game last saved or imported, unless it has since been deleted."""

    def __init__(
        self,
        games: Games,
        jobs: Jobs,
        start_from: str,
        parent: QWidget | None = None,
        in_play: Rules | None = None,
    ) -> None:
        # Late, as a launch need not load the simulator.
        from pontoon_qt.gui.house_rules.dealt_edge import DealtEdge

        super().__init__(parent)
        load_form(self, "house_rules", AmountBox)
        if QApplication.style().name() == "windows11":
            # Its boxes stand out as they are, and its dark theme would make the form's lighter cards mid-grey.
            self.setStyleSheet("")
        style_as_sheet(self)
        for label in self.findChildren(QLabel):
            # The form's least width lines the boxes up, and would cut a longer name short.
            if label.buddy() and label.minimumWidth():
                label.setMinimumWidth(max(label.minimumWidth(), label.sizeHint().width()))
        self.saved: str | None = None
        self._games, self._jobs = games, jobs
        self._game_box = child(self, QComboBox, "game")
        self._title = child(self, QLineEdit, "title")
        self._title.setMaxLength(MAX_BYTES)
        self._title_note = child(self, QLabel, "title_note")
        self._edge = child(self, QLabel, "edge")
        self._dealt_edge = DealtEdge(self, jobs)
        self._status = child(self, QLabel, "status")
        self._fields = RulesFields(child(self, QScrollArea, "groups"))
        self._as_opened: dict[str, Any] = {}
        actions = {
            "import": self._import,
            "export": self._export,
            "delete": self._delete,
            "bad_files": self._show_bad_files,
            "conflict": self._fields.go_to_problem,
            "save": self._save,
            "save_new": lambda: self._store(None),
            "close": self.reject,
        }
        self._buttons = {name: child(self, QPushButton, f"{name}_button") for name in actions}
        for name, action in actions.items():
            self._buttons[name].clicked.connect(action)
        self._game_box.currentIndexChanged.connect(self._switch_game)
        self._title.textChanged.connect(self._refresh)
        self._fields.changed.connect(self._refresh)
        self._fields.typed.connect(self._refresh)
        self._fields.changed.connect(self._start_edge)
        self.finished.connect(lambda: jobs.cancel(_EDGE_JOB))
        self._at_table: list[NamedGame] = []
        self._open(start_from)
        if in_play and in_play != replace(self._game.rules, title=in_play.title):
            self._at_table = [NamedGame(_AT_TABLE, in_play, own=False)]
            # An own game may differ because it was edited since, and then it is the one to go on with.
            self._open(start_from if self._game.own else _AT_TABLE)

    def reject(self) -> None:
        if self._may_leave_changes():
            super().reject()

    def _open(self, name: str, status: str = "") -> None:
        """List the games afresh, and show this one or, if it is gone, the first."""
        self._listed, self._bad_files = self._games.all()
        known = [*self._listed, *self._at_table]
        self._game = next((game for game in known if game.name == name), None) or self._unlisted(name)
        choices = known if self._game in known else [*known, self._game]
        with QSignalBlocker(self._game_box):
            self._game_box.clear()
            for game in choices:
                title = short_title(game.label)
                if game.name == _AT_TABLE:
                    title = say("{game} (at this table)", game=title)
                self._game_box.addItem(say("{game} (yours)", game=title) if game.own else title, game.name)
            self._game_box.setCurrentIndex(choices.index(self._game))
        self._buttons["bad_files"].setVisible(bool(self._bad_files))
        self._buttons["save_new"].setVisible(self._game.own)
        self._buttons["delete"].setEnabled(self._game.own)
        self._fields.show(self._game.rules)
        self._title.setText(self._game.rules.title if self._game.own else self._suggested_title())
        self._title.setCursorPosition(0)
        self._as_opened = self._values()
        self._refresh()
        self._status.setText(status)

    def _unlisted(self, name: str) -> NamedGame:
        """A game from a file outside the data folder."""
        try:
            return self._games.load(name)
        except PontoonError:
            return self._listed[0]

    def _suggested_title(self) -> str:
        # It names a file, and stands in the history, so it is never translated.
        title = f"My {self._game.rules.title}"
        titles = chain([title], (f"{title} {number}" for number in count(2)))
        return next(title for title in titles if self._game_called(title) is None)

    def _game_called(self, title: str) -> NamedGame | None:
        """As stored or as shown. Own games are listed last, and win."""
        for game in reversed(self._listed):
            if folded(title) in (folded(game.rules.title), folded(game.label)):
                return game
        return None

    def _values(self) -> dict[str, Any]:
        return self._fields.values() | {"title": self._title.text().strip()}

    def _title_problem(self) -> str:
        if not self._title.text().strip():
            return say("Give your game a name.")
        other = self._game_called(self._title.text())
        if other is None or (other.own and other.name == self._game.name):
            return ""
        return say("Another game has this name.")

    def _refresh(self) -> None:
        title, problem = self._title.text().strip(), self._title_problem()
        show_text(self._title_note, problem)
        self._title.setAccessibleDescription(problem)
        is_playable = bool(title) and not (self._fields.problems() or self._fields.mistyped)
        self._buttons["export"].setEnabled(is_playable)
        self._buttons["save"].setEnabled(is_playable and not problem)
        self._buttons["save_new"].setEnabled(is_playable and self._game_called(title) is None)
        self._status.setText("" if self._values() == self._as_opened else say("Not saved yet"))

    def _start_edge(self) -> None:
        self._dealt_edge.offer(None)
        self._jobs.cancel(_EDGE_JOB)
        self._buttons["conflict"].setVisible(bool(self._fields.problems()))
        if self._fields.problems():
            self._edge.setText(say("These rules cannot be played"))
            return
        rules = Rules(**self._fields.values())
        if not abilities(rules).exact_odds:
            self._edge.setText(say("No house, so no house edge"))
            return
        self._dealt_edge.offer(rules)
        self._edge.setText(say("House edge: working it out…"))
        self._jobs.run(_EDGE_JOB, lambda: edge_line(edge(rules)), self._edge.setText, self._edge.setText)

    def _switch_game(self) -> None:
        name = self._game_box.currentData()
        with QSignalBlocker(self._game_box):
            self._game_box.setCurrentIndex(self._game_box.findData(self._game.name))
        if self._may_leave_changes():
            self._open(name)

    def _may_leave_changes(self) -> bool:
        if self._values() == self._as_opened:
            return True
        if not self._fields.problems() and not self._title_problem():
            save, discard = say("&Save"), say("&Discard")
            answer = messages.choose(self, say("Save your changes to these rules?"), "", (save, discard))
            return self._save() if answer == save else answer == discard
        detail = say("They cannot be saved as they are.")
        return messages.confirm(self, say("Discard your changes?"), detail, say("&Discard"))

    def _save(self) -> bool:
        return self._store(self._game.name if self._game.own else None)

    def _store(self, name: str | None) -> bool:
        with messages.warning_on_error(self, say("Unable to save these rules.")):
            self.saved = self._games.save(Rules(**self._values()), name).name
            self._open(self.saved, say("Saved. Choose it in New table to play"))
            return True
        return False

    def _delete(self) -> None:
        question = say("Delete {game}?", game=quoted(short_title(self._game.rules.title)))
        detail = say("Rounds already played stay in the history.")
        if files := ", ".join(self._games.based_on(self._game.name)):
            warning = say("These rules files are based on it and will stop working: {files}", files=files)
            detail = f"{detail} {warning}"
        if messages.confirm(self, question, detail, say("&Delete")):
            with messages.warning_on_error(self, say("Unable to delete this game.")):
                self._games.delete(self._game.name)
                if self.saved == self._game.name:
                    self.saved = None
                self._open(self._listed[0].name, say("Deleted"))

    def _import(self) -> None:
        file = ask_what_to_open(self, say("Import rules"), {"*.toml": say("Rules files")})
        if file and self._may_leave_changes():
            with messages.warning_on_error(self, say("Cannot import these rules.")):
                self.saved = self._games.import_file(file).name
                self._open(self.saved, say("Imported. Choose it in New table to play"))

    def _export(self) -> None:
        rules = Rules(**self._values())
        suggested = f"{file_stem(rules.title)}.toml"
        if path := ask_where_to_save(self, say("Export rules"), suggested, {".toml": say("Rules files")}):
            with messages.warning_on_error(self, say("Unable to export these rules.")):
                self._games.export(rules, path)
                self._status.setText(say("Exported"))
                offer_folder(self, path)

    def _show_bad_files(self) -> None:
        shown, more = self._bad_files[:_BAD_FILES_SHOWN], len(self._bad_files) - _BAD_FILES_SHOWN
        detail = "\n\n".join([*shown, say("And {more} more.", more=more) if more > 0 else ""])
        messages.warn(self, say("These rules files are left out of the list of games."), detail)
