"""Starting Qt, and running the window until it closes."""

import gc
import os
import sys
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QLibraryInfo, QMessageLogContext, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication

from pontoon_qt.gui.startup.crashes import CrashReporter
from pontoon_qt.gui.startup.display import why_no_window
from pontoon_qt.gui.startup.front import Front
from pontoon_qt.gui.startup.refusals import box_without_qt, needs_box
from pontoon_qt.gui.startup.request import Request
from pontoon_qt.gui.startup.signals import end_on_signals
from pontoon_qt.gui.startup.single_instance import Instance
from pontoon_qt.gui.toolkit.icons import own_icon
from pontoon_qt.gui.toolkit.messages import warn
from pontoon_qt.narration.tables import rounds_not_saved
from pontoon_qt.storage.paths import data_folder


class Application(QApplication):
    def __init__(self, last_words: Callable[[str], None]) -> None:
        """If Qt cannot start, `last_words` is given the reason and the process ends."""
        qInstallMessageHandler(partial(_instead_of_aborting, last_words))
        self._early: list[Request] = []
        self._receive: Callable[[Request], None] = self._early.append
        # macOS also sends a file on the command line as an event, which Qt drops only if it has seen the name.
        super().__init__(sys.argv if sys.platform == "darwin" else sys.argv[:1])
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
    application, instance = Application(_refuse), Instance(data_folder())
    with ExitStack() as leaving:
        leaving.callback(instance.release)
        if not instance.claim(request):
            return 0
        application.setWindowIcon(own_icon("pontoon"))
        front = Front(data_folder(), request.player)
        leaving.callback(front.close)
        sys.excepthook = CrashReporter(data_folder(), lambda: front.window)
        front.window.arrive(*request.table)
        front.window.show()
        for source in (application, instance):
            QTimer.singleShot(0, partial(source.listen, front.take_over))

        def leave_unasked() -> None:
            with leaving:
                front.window.remember()
                lobby = front.window.lobby
                if unsaved := lobby.save_all():
                    print(f"pontoon: {rounds_not_saved(unsaved, lobby.store.problem)}", file=sys.stderr)

        end_on_signals(application, leave_unasked)
        gc.freeze()
        gc.enable()
        return application.exec()


def tell(message: str, seconds: int | None) -> None:
    """Show a message when there is no window, for at most so long."""
    if not QApplication.instance():
        Application(lambda _: box_without_qt(message))
    if seconds:
        QTimer.singleShot(seconds * 1000, QApplication.closeAllWindows)
    warn(None, message)


def _refuse(reason: str) -> None:
    print(f"pontoon: {reason}", file=sys.stderr, flush=True)
    if needs_box():
        box_without_qt(reason)


def _instead_of_aborting(
    last_words: Callable[[str], None], kind: QtMsgType, context: QMessageLogContext, message: str
) -> None:
    if kind == QtMsgType.QtFatalMsg:
        last_words(why_no_window(Path(QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)), message))
        os._exit(2)
