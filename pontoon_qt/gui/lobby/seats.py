"""Choosing who plays the family game."""

from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QDialogButtonBox, QLabel, QLineEdit, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.model.family.seating import SeatingError, seated
from pontoon_qt.model.seats import MOST_SEATS, Player, Role
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.settings import Settings, remembered_seats


class SeatsDialog(QDialog):
    """Accepting it puts the choice in the settings."""

    def __init__(self, settings: Settings, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "seats")
        style_as_sheet(self)
        self._settings = settings
        self._open = child(self, QCheckBox, "openBox")
        self._open.setChecked(settings.open_play)
        self._rows = [
            (child(self, QComboBox, f"role{number}"), child(self, QLineEdit, f"name{number}"))
            for number in range(1, MOST_SEATS + 1)
        ]
        roles = {
            Role.PERSON: say("Person"),
            Role.EASY: say("Easy computer"),
            Role.SHARP: say("Sharp computer"),
            Role.BOLD: say("Bold computer"),
            Role.CAREFUL: say("Careful computer"),
            Role.LUCKY: say("Lucky computer"),
        }
        players = iter(remembered_seats(settings))
        for box, edit in self._rows:
            name, role = next(players, ("", ""))
            for value, text in (*roles.items(), ("", say("Empty"))):
                box.addItem(text, str(value))
            box.setCurrentIndex(box.findData(str(role)))
            edit.setText(name if role is Role.PERSON else "")
            edit.setCursorPosition(0)
            box.currentIndexChanged.connect(edit.clear)
            box.currentIndexChanged.connect(self._refresh)
            edit.textEdited.connect(self._refresh)
        self._refresh()

    def accept(self) -> None:
        self._settings.seats = tuple(self._players)
        self._settings.open_play = self._open.isChecked()
        super().accept()

    def _refresh(self) -> None:
        wanted = [
            Player(edit.text(), Role(box.currentData())) for box, edit in self._rows if box.currentData()
        ]
        try:
            self._players, fault = seated(wanted), ""
        except SeatingError as error:
            self._players, fault = (), str(error)
        given = (player.name for player in self._players)
        for box, edit in self._rows:
            edit.setEnabled(box.currentData() == Role.PERSON)
            edit.setPlaceholderText(next(given, "") if box.currentData() else "")
            for control in (box, edit):
                control.setAccessibleDescription(fault)
        self._open.setVisible(sum(player.role is Role.PERSON for player in wanted) > 1)
        show_text(child(self, QLabel, "faultLabel"), fault)
        child(self, QLabel, "hintLabel").setVisible(not fault)
        buttons = child(self, QDialogButtonBox, "buttons")
        buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)
