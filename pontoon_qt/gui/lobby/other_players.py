"""Choosing who has each box at a table against the house."""

from itertools import cycle

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QComboBox, QDialog, QDialogButtonBox, QLabel, QPushButton, QWidget

from pontoon_qt.gui.table.seat_looks import box_looks
from pontoon_qt.gui.toolkit.forms import child, load_form, show_text
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.house.boxes import MOST_BOXES, Boxes, most_boxes
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Role
from pontoon_qt.model.sentences import say, say_as, say_count

# The items of a seat's list.
_ROLES = (None, Role.PERSON, Role.SHARP, Role.EASY)


class OtherPlayersDialog(QDialog):
    def __init__(self, rules: Rules, boxes: Boxes, own_face: str, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "other_players")
        style_as_sheet(self)
        self._rules, self._own_face, self.boxes = rules, own_face, boxes
        self._lists = [child(self, QComboBox, f"role{number + 1}") for number in range(MOST_BOXES)]
        most = most_boxes(rules)
        self._open = self._lists[(MOST_BOXES - most) // 2 :][:most]
        for each in self._lists:
            each.addItems(
                [
                    say("Nobody"),
                    say("You"),
                    say_as("computer player", "Sharp"),
                    say_as("computer player", "Easy"),
                ]
            )
            each.setEnabled(each in self._open)
            each.currentIndexChanged.connect(self._refresh)
        limit = say_count(
            "This game has room for {count} box. With more, its pack could run out in a round.",
            "This game has room for {count} boxes. With more, its pack could run out in a round.",
            most,
        )
        show_text(child(self, QLabel, "limitLabel"), limit if most < MOST_BOXES else "")
        child(self, QPushButton, "fillButton").clicked.connect(self._fill)
        child(self, QPushButton, "aloneButton").clicked.connect(lambda: self._seat((Role.PERSON,)))
        self._seat(boxes.roles)

    def _seat(self, roles: tuple[Role, ...]) -> None:
        """In the middle of the table."""
        seated = dict(zip(self._open[(len(self._open) - len(roles)) // 2 :], roles, strict=False))
        for each in self._lists:
            with QSignalBlocker(each):
                each.setCurrentIndex(_ROLES.index(seated.get(each)))
        self._refresh()

    def _fill(self) -> None:
        computers = cycle((Role.SHARP, Role.EASY))
        self._seat(tuple(_ROLES[each.currentIndex()] or next(computers) for each in self._open))

    def _refresh(self) -> None:
        roles = [_ROLES[each.currentIndex()] for each in self._lists]
        self.boxes = self.boxes._replace(roles=tuple(filter(None, roles)))
        players, fault = self.boxes.players, self.boxes.why_not(self._rules) or ""
        sitters = zip(players, box_looks(players, self._own_face), strict=True)
        size = 3 * self.fontMetrics().lineSpacing()
        for number, role in enumerate(roles, 1):
            player, look = next(sitters) if role else (None, None)
            name = (player.called or say("You")) if player else ""
            face = child(self, QLabel, f"face{number}")
            face.setFixedHeight(size)
            face.setPixmap((look.icon(size) if look else QIcon()).pixmap(size))
            child(self, QLabel, f"name{number}").setText(name)
            self._lists[number - 1].setAccessibleDescription(fault or name)
        show_text(child(self, QLabel, "faultLabel"), fault)
        announce(self, fault)
        buttons = child(self, QDialogButtonBox, "buttons")
        buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)
