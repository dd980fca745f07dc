"""Starting Qt, and running the window until it closes."""

import gc
import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.startup.crashes import CrashReporter
from pontoon_qt.gui.startup.display import why_no_window
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.gui.startup.single_instance import Instance
from pontoon_qt.gui.toolkit.icons import program_icon
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.storage.paths import data_folder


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
    application.setWindowIcon(program_icon())
    window = MainWindow(data_folder())
    sys.excepthook = CrashReporter(data_folder())
    with closing(window.lobby):
        window.game_menu.arrive(*request)
        window.show()
        for source in (application, instance):
            QTimer.singleShot(0, partial(source.listen, lambda later: window.game_menu.take_over(*later)))
        gc.freeze()
        gc.enable()
        status = application.exec()
    instance.release()
    return status


def tell(message: str) -> None:
    """Show a message when there is no window."""
    if QApplication.instance() or Application():
        warn(None, message)


def _instead_of_aborting(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        print(f"pontoon: {why_no_window(plugins, message)}", file=sys.stderr, flush=True)
        os._exit(2)
