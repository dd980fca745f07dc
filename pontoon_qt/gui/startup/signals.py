"""Tidying up when the system, or Ctrl-C, asks the window to end."""

import os
import signal
import sys
from collections.abc import Callable

from PySide6.QtCore import QObject, QSocketNotifier


def end_on_signals(parent: QObject, tidy_up: Callable[[], object]) -> None:
    """`tidy_up` runs between events, so never in mid-move. The process then ends by the signal."""
    # Windows sends a window none of these.
    if sys.platform != "win32":
        reader, writer = os.pipe()
        os.set_blocking(writer, False)
        signal.set_wakeup_fd(writer)
        notifier = QSocketNotifier(reader, QSocketNotifier.Type.Read, parent)
        notifier.activated.connect(lambda: _end(os.read(reader, 1)[0], tidy_up))
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) != signal.SIG_IGN:
                # The pipe carries the news. This only lets a further Ctrl-C end a window that is stuck.
                signal.signal(number, lambda *_: signal.signal(signal.SIGINT, signal.SIG_DFL))


def _end(number: int, tidy_up: Callable[[], object]) -> None:
    try:
        tidy_up()
    finally:
        signal.signal(number, signal.SIG_DFL)
        signal.raise_signal(number)
