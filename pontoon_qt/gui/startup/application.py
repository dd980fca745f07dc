"""Starting Qt, and running the window until it closes.

The window's frame comes up first. Until then, whatever can wait is imported later, even Qt's own
`Qt` namespace, whose enums take as long to make as the whole frame.
"""

import os
import signal
import sys
import time
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QEvent, QLibraryInfo, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.startup.display import why_no_window
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.gui.startup.single_instance import Instance
from pontoon_qt.storage.paths import data_folder

if TYPE_CHECKING:
    from pontoon_qt.gui.wiring import Wiring

_SECONDS_TO_APPEAR = 1


class Application(QApplication):
    def __init__(self) -> None:
        qInstallMessageHandler(_instead_of_aborting)
        self._early: list[Request] = []
        self._receive: Callable[[Request], None] = self._early.append
        super().__init__(sys.argv[:1])
        qInstallMessageHandler(None)
        self.setApplicationName("Pontoon")
        self.setDesktopFileName("pontoon")

    def listen(self, receive: Callable[[Request], None]) -> None:
        """macOS says "Open with" by an event, which may come before the window is ready."""
        self._receive = receive
        for request in self._early:
            receive(request)

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QFileOpenEvent):
            self._receive(Request.parse(["--", event.file()]))
            return True
        return super().event(event)


def run(request: Request) -> int:
    # Every move is already stored, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    application, instance = Application(), Instance(data_folder())
    if not instance.claim(request):
        return 0
    window = MainWindow(data_folder())
    window.show()
    wiring = _furnished(application, window)
    with closing(wiring.lobby):
        # The welcome may wait on a question, and later launches must be heard meanwhile.
        for source in (application, instance):
            QTimer.singleShot(0, partial(source.listen, lambda later: wiring.host.take_over(*later)))
        wiring.host.welcome(*request)
        status = application.exec() if window.isVisible() else 0
    instance.release()
    return status


def tell(message: str) -> None:
    """Show a message when there is no window."""
    from pontoon_qt.gui.toolkit.messages import warn

    if QApplication.instance() or Application():
        warn(None, message)


def _furnished(application: Application, window: MainWindow) -> "Wiring":
    from PySide6.QtCore import QEventLoop

    # Until the desktop has placed the window, a dialog cannot be centred on it, nor a deal be seen.
    deadline = time.monotonic() + _SECONDS_TO_APPEAR
    while not window.windowHandle().isExposed() and time.monotonic() < deadline:
        application.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
        time.sleep(0.001)

    from pontoon_qt.gui.startup.crashes import CrashReporter
    from pontoon_qt.gui.toolkit.icons import program_icon
    from pontoon_qt.gui.wiring import Wiring

    application.setWindowIcon(program_icon())
    wiring = Wiring(window)
    sys.excepthook = CrashReporter(window.home)
    return wiring


def _instead_of_aborting(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        print(f"pontoon: {why_no_window(plugins, message)}", file=sys.stderr, flush=True)
        os._exit(2)
