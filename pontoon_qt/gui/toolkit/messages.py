"""Message boxes whose text is never read as markup."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6 import QtWidgets
from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtWidgets import QApplication, QLabel, QWidget
from shiboken6 import isValid

from pontoon_qt.gui.toolkit.forms import room_on_screen
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say

_LEAST_PIXELS = 10


def warn(parent: QWidget | None, text: str, detail: str = "") -> None:
    choose(parent, text, detail, (), say("OK"), warning=True)


@contextmanager
def warning_on_error(parent: QWidget, text: str) -> Iterator[None]:
    """A PontoonError ends the block, and is shown under `text`."""
    try:
        yield
    except PontoonError as error:
        warn(parent, text, str(error))


def confirm(parent: QWidget | None, text: str, detail: str, action: str) -> bool:
    """Ask before doing `action`, which labels the button. Enter and Esc both cancel."""
    return choose(parent, text, detail, (action,)) == action


def choose(
    parent: QWidget | None,
    text: str,
    detail: str,
    actions: tuple[str, ...],
    dismiss: str = "",
    warning: bool = False,
    default: str | None = None,
) -> str | None:
    """The action chosen, or None if the box is dismissed."""
    icon = QtWidgets.QMessageBox.Icon.Warning if warning else QtWidgets.QMessageBox.Icon.Question
    box = QtWidgets.QMessageBox(icon, "Pontoon", f"{text}\n\n{detail}".strip(), parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = {box.addButton(action, box.ButtonRole.AcceptRole): action for action in actions}
    way_out = box.addButton(dismiss or say("Cancel"), box.ButtonRole.RejectRole)
    box.setDefaultButton(next((button for button, action in buttons.items() if action == default), way_out))
    box.setEscapeButton(way_out)
    box.show()
    _fit(box)
    box.exec()
    if not isValid(box):
        # It has gone with its parent.
        return None
    box.deleteLater()
    return next((action for button, action in buttons.items() if button is box.clickedButton()), None)


def _fit(box: "QtWidgets.QMessageBox") -> None:
    """Qt cuts buttons that pass its limit of width, and lets a long text push them off the screen."""
    room, font = room_on_screen(box), box.font()

    def fits() -> bool:
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        is_cut = any(button.width() < button.sizeHint().width() for button in box.buttons())
        return not is_cut and box.height() <= room.height()

    if fits() or not (label := box.findChild(QLabel, "qt_msgbox_label")):
        return
    # Qt's limit.
    widest = room.width() if room.width() <= 1024 else min(room.width() - 480, 1000)
    label.setMinimumWidth(label.width() + widest - box.width())
    for pixels in range(box.fontInfo().pixelSize() - 1, _LEAST_PIXELS - 1, -1):
        if fits():
            break
        font.setPixelSize(pixels)
        for part in (box, *box.findChildren(QWidget)):
            part.setFont(font)
    spare = room - box.size()
    box.move(box.screen().availableGeometry().topLeft() + QPoint(spare.width(), max(0, spare.height())) / 2)
