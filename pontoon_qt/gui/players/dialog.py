"""A player's name and picture."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import (
    QButtonGroup,
    QDialog,
    QGridLayout,
    QLabel,
    QLineEdit,
    QPushButton,
    QToolButton,
    QWidget,
)

from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.icons import face_icon
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.players import FACES, Players, Profile

_FACES_IN_A_ROW = 6
_WIDTH, _HEIGHT = 460, 370
_PORTRAIT, _CHOICE = QSize(96, 96), QSize(52, 52)


def face_names() -> dict[str, str]:
    return {
        "cat": say("Cat"),
        "dog": say("Dog"),
        "panda": say("Panda"),
        "frog": say("Frog"),
        "lion": say("Lion"),
        "penguin": say("Penguin"),
        "bear": say("Bear"),
        "pig": say("Pig"),
        "fox": say("Fox"),
        "owl": say("Owl"),
        "rabbit": say("Rabbit"),
        "duck": say("Duck"),
    }


class PlayerDialog(QDialog):
    # With the player, once they are stored and the dialog has closed.
    saved = Signal(object)

    def __init__(self, players: Players, player: Profile | None, felt: str, parent: QWidget) -> None:
        """With no `player`, it makes a new one."""
        super().__init__(parent)
        load_form(self, "player", Backdrop)
        style_as_table(self, felt)
        self._players, self._player = players, player
        self._name, self._fault = child(self, QLineEdit, "nameEdit"), child(self, QLabel, "faultLabel")
        # The pictures grow with the text, as far as the dialog had room to.
        self._scale = max(1, min(scaled(), self.width() / _WIDTH, self.height() / _HEIGHT))
        self._faces = QButtonGroup(self)
        self._offer_faces()
        self._faces.idToggled.connect(self._show_portrait)
        self._faces.button(FACES.index(player.face if player else players.unused_face())).setChecked(True)
        self._name.textEdited.connect(self._fault.clear)
        if player:
            self.setWindowTitle(say("Name and picture"))
            child(self, QPushButton, "saveButton").setText(say("&Save"))
            child(self, QLabel, "aboutLabel").setText(say("Your tables, history and looks stay as they are."))
            self._name.setText(player.called)
            self._name.selectAll()
        self._name.setFocus()

    def accept(self) -> None:
        players, name, face = self._players, self._name.text(), FACES[self._faces.checkedId()]
        try:
            player = players.change(self._player, name, face) if self._player else players.add(name, face)
        except PontoonError as error:
            self._fault.setText(str(error))
            announce(self._name, str(error))
            self._name.setFocus()
        else:
            super().accept()
            self.saved.emit(player)

    def _offer_faces(self) -> None:
        grid, names = child(self, QGridLayout, "facesLayout"), face_names()
        before: QWidget = self._name
        for place, face in enumerate(FACES):
            button = QToolButton()
            button.setCheckable(True)
            button.setObjectName(f"{face}Button")
            button.setToolTip(names[face])
            button.setAccessibleName(names[face])
            button.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            button.setIconSize(_CHOICE * self._scale)
            button.setIcon(face_icon(face, button.iconSize().width()))
            grid.addWidget(button, *divmod(place, _FACES_IN_A_ROW))
            self._faces.addButton(button, place)
            self.setTabOrder(before, before := button)

    def _show_portrait(self) -> None:
        size = _PORTRAIT * self._scale
        icon = face_icon(FACES[self._faces.checkedId()], size.width())
        child(self, QLabel, "portraitLabel").setPixmap(icon.pixmap(size, self.devicePixelRatioF()))
