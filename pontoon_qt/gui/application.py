"""Starting Qt, and running the window until it closes."""

import os
import signal
import sys
from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from PySide6.QtCore import (
    QEvent,
    QLibraryInfo,
    QMessageLogContext,
    Qt,
    QTimer,
    QtMsgType,
    qInstallMessageHandler,
)
from PySide6.QtGui import QFileOpenEvent, QPixmapCache
from PySide6.QtWidgets import QApplication, QDialog

from pontoon_qt.gui.crashes import CrashReporter
from pontoon_qt.gui.display import why_no_window
from pontoon_qt.gui.icons import program_icon
from pontoon_qt.gui.main_window import MainWindow
from pontoon_qt.gui.messages import warn
from pontoon_qt.gui.request import Request
from pontoon_qt.gui.single_instance import Instance
from pontoon_qt.storage.paths import data_folder

_PICTURE_CACHE_KB = 20_000
# A background job holds up the window for this long each time that the window wants Python back.
_THREAD_SWITCH_SECONDS = 0.0005


class Application(QApplication):
    window: MainWindow | None = None

    def event(self, event: QEvent) -> bool:
        # How macOS says "Open with".
        if isinstance(event, QFileOpenEvent) and self.window:
            receive(self.window, Request.parse(["--", event.file()]))
            return True
        return super().event(event)


def start_qt() -> Application:
    qInstallMessageHandler(_instead_of_aborting)
    application = Application(sys.argv[:1])
    qInstallMessageHandler(None)
    application.setApplicationName("Pontoon")
    application.setDesktopFileName("pontoon")
    application.setWindowIcon(program_icon())
    return application


def run(request: Request) -> int:
    # Every move is already stored, so Ctrl-C may simply end the process.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
    home = data_folder()
    application, instance = start_qt(), Instance(home)
    if not instance.claim(request):
        return 0
    QPixmapCache.setCacheLimit(_PICTURE_CACHE_KB)
    window = application.window = MainWindow(home)
    sys.excepthook = CrashReporter(home)
    window.show()
    instance.listen(lambda later: receive(window, later))
    QTimer.singleShot(0, window, lambda: _once_on_screen(window, lambda: window.host.welcome(*request)))
    with closing(window.lobby):
        status = application.exec()
    instance.release()
    return status


def tell(message: str) -> None:
    """Show a message when there is no window."""
    if QApplication.instance() or start_qt():
        warn(None, message)


def receive(window: MainWindow, request: Request) -> None:
    """Take over from a later launch."""
    window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
    window.raise_()
    window.activateWindow()
    if request.game:
        for dialog in window.findChildren(QDialog, options=Qt.FindChildOption.FindDirectChildrenOnly):
            if dialog.isVisible() and dialog.objectName() in ("NewTable", "Summary"):
                dialog.reject()
        window.host.start_afresh(request.game, request.pack_file, request.seed)


def _once_on_screen(window: MainWindow, then: Callable[[], None], tries: int = 200) -> None:
    """Until the desktop has placed the window, a dialog cannot be centred on it, nor a deal be seen."""
    if window.windowHandle().isExposed() or not tries:
        then()
    else:
        QTimer.singleShot(5, window, lambda: _once_on_screen(window, then, tries - 1))


def _instead_of_aborting(kind: QtMsgType, context: QMessageLogContext, message: str) -> None:
    if kind == QtMsgType.QtFatalMsg:
        plugins = Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath))
        print(f"pontoon: {why_no_window(plugins, message)}", file=sys.stderr, flush=True)
        os._exit(2)
