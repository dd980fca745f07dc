"""An exception that nothing expected: log it, say so, and carry on."""

from collections.abc import Callable
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from pontoon_qt.gui.startup.crash_log import log_crash
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import say


class CrashReporter:
    """For `sys.excepthook`."""

    def __init__(self, home: Path, window: Callable[[], QWidget]) -> None:
        self._home, self._window = home, window
        self._telling = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, PontoonError):
            text, detail = str(error), ""
        else:
            text, detail = say("Something unexpected went wrong."), log_crash(self._home, error)
        # One box at a time, and not from inside the paint event that may have failed.
        if not self._telling:
            self._telling = True
            QTimer.singleShot(0, lambda: self._tell(text, detail))

    def _tell(self, text: str, detail: str) -> None:
        # Not over a dialog, which may close by itself and take the box with it.
        warn(self._window(), text, detail)
        self._telling = False
