"""An exception that nothing expected: log it, say so, and carry on."""

import time
import traceback
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from pontoon_qt import __version__
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.storage.files import cause


class CrashReporter:
    """For `sys.excepthook`."""

    def __init__(self, home: Path) -> None:
        self._log = home / "pontoon.log"
        self._telling = False

    def __call__(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        if isinstance(error, PontoonError):
            text, detail = str(error), ""
        else:
            text, detail = (
                "Something unexpected went wrong.",
                f"{kind.__name__}: {error}\n\n{self._record(error)}",
            )
        # One box at a time, and not from inside the paint event that may have failed.
        if not self._telling:
            self._telling = True
            QTimer.singleShot(0, lambda: self._tell(text, detail))

    def _record(self, error: BaseException) -> str:
        try:
            self._log.parent.mkdir(parents=True, exist_ok=True)
            with self._log.open("a", encoding="utf-8", errors="replace") as log:
                log.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')} Pontoon {__version__}\n")
                traceback.print_exception(error, file=log)
        except OSError as failure:
            return f"The details could not be written to {self._log}: {cause(failure)}"
        return f"The details are in {self._log}"

    def _tell(self, text: str, detail: str) -> None:
        warn(QApplication.activeWindow(), text, detail)
        self._telling = False
