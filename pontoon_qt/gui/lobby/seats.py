"""Choosing who plays the family game."""

from itertools import count
from typing import NamedTuple

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QIcon
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QLabel,
    QLineEdit,
    QPushButton,
    QWidget,
)

from pontoon_qt.gui.players.dialog import PlayerDialog
from pontoon_qt.gui.table.seat_looks import looks
from pontoon_qt.gui.toolkit.elided_label import ElidedLabel
from pontoon_qt.gui.toolkit.forms import child, load_form, open_dialog, show_text
from pontoon_qt.gui.toolkit.icons import face_icon
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.model.family.seating import SeatingError, animal, seated
from pontoon_qt.model.seats import GUEST, HOST, MOST_SEATS, UNNAMED, UNNAMED_GUEST, Player, Role
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.play.company import Company, id_of
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.players import Profile

# The items of the Cards list.
_COVERED, _PEEK, _OPEN = range(3)


class _Sitter(NamedTuple):
    """An item of a seat's list. An empty seat has no role."""

    title: str
    role: Role | None
    about: str = ""
    face: str = ""
    id: str = GUEST
    # Empty where it is typed, or given by the table.
    name: str = ""


class SeatsDialog(QDialog):
    """Accepting it puts the choice in the settings."""

    def __init__(self, lobby: Lobby, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "seats", ElidedLabel)
        style_as_sheet(self)
        self._settings = settings = lobby.settings
        self._lobby, self._faces, self._sitters = lobby, lobby.faces, _sitters(lobby)
        self._cards, self._remarks = child(self, QComboBox, "cardsBox"), child(self, QCheckBox, "remarksBox")
        self._cards.setCurrentIndex(
            _OPEN if settings.open_play else _PEEK if settings.hold_to_peek else _COVERED
        )
        self._remarks.setChecked(settings.remarks)
        self._rows = [
            (child(self, QComboBox, f"role{number}"), child(self, QLineEdit, f"name{number}"))
            for number in range(1, MOST_SEATS + 1)
        ]
        # As large as the screen leaves room for.
        self._face_size = max(self._cards.sizeHint().height(), self.height() // 10 - 2)
        self._list_sitters()
        keys = [(sitter.role, sitter.id) for sitter in self._sitters]
        company = zip(*lobby.company(), strict=True)
        for box, edit in self._rows:
            player, player_id = next(company, (None, GUEST))
            box.setCurrentIndex(keys.index((player.role if player else None, player_id)))
            # A stand-in's name that is shown translated is left to the placeholder.
            is_own = player and self._is_typed(box) and player.called == player.name
            edit.setText(player.name if player and is_own else "")
            edit.setCursorPosition(0)
            box.currentIndexChanged.connect(edit.clear)
            box.currentIndexChanged.connect(self._refresh)
            edit.textEdited.connect(self._refresh)
        child(self, QPushButton, "newPlayerButton").clicked.connect(self._add_player)
        self._refresh()

    def accept(self) -> None:
        settings, cards = self._settings, self._cards.currentIndex()
        settings.seats, settings.seat_ids = self._company
        settings.open_play, settings.hold_to_peek = cards == _OPEN, cards == _PEEK
        settings.remarks = self._remarks.isChecked()
        super().accept()

    def _list_sitters(self) -> None:
        icons = [face_icon(sitter.face) if sitter.face else QIcon() for sitter in self._sitters]
        for box, _ in self._rows:
            for sitter, icon in zip(self._sitters, icons, strict=True):
                box.addItem(icon, sitter.title)

    def _add_player(self) -> None:
        dialog = PlayerDialog(self._lobby.players, None, self._settings.felt, self)
        dialog.saved.connect(self._seat_new_player)
        open_dialog(dialog)

    def _seat_new_player(self, player: Profile) -> None:
        """In place of a guest of their name, or else at an empty seat, or else at a computer's."""
        self._lobby.look_at_players()
        self._faces, place = self._lobby.faces, sum(bool(sitter.id) for sitter in self._sitters)
        self._sitters.insert(place, _player(player, self._lobby.player))
        for box, _ in self._rows:
            with QSignalBlocker(box):
                box.insertItem(place, face_icon(player.face), player.called)
        others = [(box, edit) for box, edit in self._rows if not self._sitter(box).id]
        suitable = [
            *(box for box, edit in others if edit.text().strip().casefold() == player.name.casefold()),
            *(box for box, _ in others if not self._sitter(box).role),
            *(box for box, _ in others if self._sitter(box).role is not Role.PERSON),
        ]
        if suitable:
            suitable[0].setCurrentIndex(place)
        self._refresh()

    def _sitter(self, box: QComboBox) -> _Sitter:
        return self._sitters[box.currentIndex()]

    def _is_typed(self, box: QComboBox) -> bool:
        return self._sitter(box).role is Role.PERSON and not self._sitter(box).name

    def _chosen(self) -> Company:
        typed = {edit.text().strip().casefold() for _, edit in self._rows}
        players = {name.casefold(): name for name in self._faces}
        guests = (f"{UNNAMED_GUEST} {number}" if number > 1 else UNNAMED_GUEST for number in count(1))
        wanted, ids = [], []
        for box, edit in self._rows:
            sitter, name = self._sitter(box), " ".join(edit.text().split())
            if sitter.id and sitter.id in ids:
                raise SeatingError(say("{name} cannot have two seats", name=quoted(sitter.title)))
            if (
                name.casefold() in players
                and Player(players[name.casefold()], Role.PERSON).called != sitter.title
            ):
                raise SeatingError(say("{name} is a player. Choose them from the list", name=quoted(name)))
            if sitter.role is Role.PERSON and not sitter.id and not name:
                name = next(each for each in guests if each.casefold() not in {*typed, *players})
            if sitter.role:
                wanted.append(Player(sitter.name or name, sitter.role))
                ids.append(sitter.id)
        return Company(seated(wanted), tuple(ids))

    def _refresh(self) -> None:
        try:
            self._company, fault = self._chosen(), ""
        except SeatingError as error:
            self._company, fault = Company((), ()), str(error)
        size = self._face_size
        given = zip(self._company.players, looks(self._company.players, self._faces), strict=True)
        for number, (box, edit) in enumerate(self._rows, 1):
            sitter, face = self._sitter(box), child(self, QLabel, f"face{number}")
            player, look = next(given, (None, None)) if sitter.role else (None, None)
            face.setPixmap((look.icon(size) if look else QIcon()).pixmap(size))
            about = child(self, QLabel, f"about{number}")
            about.setText(sitter.about)
            if player and player.role is not Role.PERSON:
                about.setText(say("{name}: {about}", name=player.called, about=sitter.about))
            about.setVisible(not self._is_typed(box))
            edit.setVisible(self._is_typed(box))
            edit.setPlaceholderText(player.called if player else "")
            box.setAccessibleDescription(fault or about.text())
            edit.setAccessibleDescription(fault)
        roles = [self._sitter(box).role for box, _ in self._rows]
        for name in ("cardsLabel", "cardsBox"):
            child(self, QWidget, name).setVisible(roles.count(Role.PERSON) > 1)
        self._remarks.setEnabled(not {*roles} <= {Role.PERSON, None})
        show_text(child(self, QLabel, "faultLabel"), fault)
        child(self, QLabel, "hintLabel").setVisible(not fault)
        buttons = child(self, QDialogButtonBox, "buttons")
        buttons.button(QDialogButtonBox.StandardButton.Ok).setEnabled(not fault)


def _player(profile: Profile, host: Profile) -> _Sitter:
    player_id, counts = id_of(profile, host), say("Counts in their own statistics and trophies")
    name = "" if (player_id, profile.name) == (HOST, UNNAMED) else profile.name
    return _Sitter(profile.called, Role.PERSON, counts, profile.face, player_id, name)


def _sitters(lobby: Lobby) -> list[_Sitter]:
    computers = {
        Role.BOLD: (say("Bold computer"), say("bets high, and buys at any price")),
        Role.LUCKY: (say("Lucky computer"), say("trusts red cards, and chases tricks")),
        Role.CAREFUL: (say("Careful computer"), say("bets little, and sticks early")),
        Role.EASY: (say("Easy computer"), say("bets the least, and never buys")),
        Role.SHARP: (say("Sharp computer"), say("works out the odds")),
    }
    return [
        *(_player(each, lobby.player) for each in lobby.players.all()),
        _Sitter(say("Guest"), Role.PERSON),
        *(
            _Sitter(title, role, about, animal(Player("", role)))
            for role, (title, about) in computers.items()
        ),
        _Sitter(say("Empty"), None),
    ]
