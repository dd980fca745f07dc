"""Loading the Designer forms in `ui/`."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from PySide6 import QtCore
from PySide6.QtCore import QModelIndex, QObject, QPersistentModelIndex, QSize, Qt, QThread, QTimer
from PySide6.QtGui import QAction, QIcon
from PySide6.QtUiTools import QUiLoader
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QPushButton, QWidget

from pontoon_qt.gui.toolkit.theme import scaled
from pontoon_qt.model.sentences import voice
from pontoon_qt.storage.paths import bundled

_ROOM_FOR_A_FRAME = QSize(4, 28)
_RETRY_MILLISECONDS = 100
# Forms are drawn for English, which is shorter than most languages.
_WIDER_THAN_ENGLISH = 1.18
Child = TypeVar("Child", bound=QObject)
Index = QModelIndex | QPersistentModelIndex


class _Loader(QUiLoader):
    def __init__(self, root: QWidget, promoted: tuple[type[QWidget], ...]) -> None:
        super().__init__()
        self._root: QWidget | None = root
        # Given a plain QWidget that Qt made, PySide would build every class of widget to see if it is one.
        made_here: list[type[QWidget]] = [QWidget, *promoted]
        self._promoted = {kind.__name__: kind for kind in made_here}

    def createWidget(self, className: str, parent: QWidget | None = None, name: str = "") -> QWidget:
        if self._root is not None:
            # Left to itself, QUiLoader would make a second window.
            widget, self._root = self._root, None
        elif className in self._promoted:
            widget = self._promoted[className](parent)
        else:
            return super().createWidget(className, parent, name)
        widget.setObjectName(name)
        return widget


def load_form(widget: QWidget, name: str, *promoted: type[QWidget]) -> None:
    """Fill `widget` from `ui/NAME.ui`. `promoted` are the classes of ours that the form uses."""
    loader = _Loader(widget, promoted)
    if loader.load(_in_our_language(bundled("ui", f"{name}.ui"))) is None:
        raise LookupError(f"Cannot load the form {name}: {loader.errorString()}")
    for action in widget.findChildren(QAction):
        # macOS would guess from the first word, and take "Quitter la table" for Quit.
        if action.menuRole() == QAction.MenuRole.TextHeuristicRole:
            action.setMenuRole(QAction.MenuRole.NoRole)
    if scaled() != 1:
        from pontoon_qt.gui.toolkit.large_text import scale_form

        scale_form(widget, scaled())
    if isinstance(widget, QDialog):
        # A form's geometry puts it at 0, 0, which would stop Qt from centring it over its parent.
        widget.setAttribute(Qt.WidgetAttribute.WA_Moved, False)
        if voice().translation:
            widget.resize(round(widget.width() * _WIDER_THAN_ENGLISH), widget.height())
        fit_screen(widget)
        # Qt's own OK and Cancel icons are all but invisible under a dark theme.
        for button in widget.findChildren(QPushButton):
            button.setIcon(QIcon())


def _in_our_language(form: Path) -> "str | QtCore.QBuffer":
    if not voice().translation:
        return str(form)
    from pontoon_qt.gui.toolkit.form_texts import translated_form

    buffer = QtCore.QBuffer()
    buffer.setData(translated_form(form.read_text(encoding="utf-8")).encode())
    return buffer


def shared_style(name: str) -> str:
    return bundled("resources", "styles", f"{name}.qss").read_text(encoding="utf-8")


def apply_style(widget: QWidget, name: str) -> None:
    """Put a shared style sheet under the form's own."""
    # Qt forgets a widget's old sheet only if the widget has been polished.
    widget.ensurePolished()
    widget.setStyleSheet(shared_style(name) + widget.styleSheet())


def set_style_flag(widget: QWidget, name: str, on: bool) -> None:
    """Set a property that the style sheet looks at, which Qt does not notice by itself."""
    widget.setProperty(name, on)
    widget.setStyleSheet("/**/" if on else "/* */")


def fit_screen(window: QWidget) -> None:
    """A form's own size may be more than a small screen has room for."""
    window.resize(window.size().boundedTo(room_on_screen(window)))


def keep_on_screen(window: QWidget) -> None:
    """For an open window that has grown."""
    fit_screen(window)
    room, frame = window.screen().availableGeometry(), window.frameGeometry()
    window.move(
        max(room.left(), min(frame.left(), room.right() + 1 - frame.width())),
        max(room.top(), min(frame.top(), room.bottom() + 1 - frame.height())),
    )


def room_on_screen(window: QWidget) -> QSize:
    """A window has no frame to measure until it is on screen."""
    frame = window.frameSize() - window.size()
    return window.screen().availableSize() - frame.expandedTo(_ROOM_FOR_A_FRAME)


def child(parent: QObject, kind: type[Child], name: str) -> Child:
    """A named part of a form. Checked, because a widget that fails to be promoted does so silently."""
    found = parent.findChild(kind, name)
    if not isinstance(found, kind):
        raise LookupError(f"{parent.objectName()} has no {kind.__name__} called {name}")
    return found


def show_text(label: QLabel, text: str) -> None:
    """A label with nothing to say takes no room."""
    label.setText(text)
    label.setVisible(bool(text))


def with_no_mnemonic(text: str) -> str:
    """Someone's text, for a button or a menu."""
    return text.replace("&", "&&")


def when_free(waiter: QObject, work: Callable[[], object]) -> None:
    """Once any question has been answered. A dialog that `gives_way` is closed instead."""
    dialog = QApplication.activeModalWidget()
    gives_way = dialog is None or hasattr(dialog, "gives_way")
    # A question is off the screen a moment before its loop ends and the answer is acted on.
    if not gives_way or QThread.currentThread().loopLevel() > 1:
        QTimer.singleShot(_RETRY_MILLISECONDS, waiter, lambda: when_free(waiter, work))
        return
    if dialog:
        dialog.close()
    work()


def open_dialog(dialog: QDialog) -> None:
    """Show a dialog over its parent without blocking, and free it when it is done."""
    dialog.finished.connect(dialog.deleteLater)
    dialog.open()
    # An access key clicks its button a moment late, so the parent may close just before or after this opens.
    if isinstance(parent := dialog.parent(), QDialog):
        parent.finished.connect(dialog.close)
        if parent.isHidden():
            dialog.close()
