"""The one background runner. It drops stale answers."""

import sys
import threading
from collections.abc import Callable, Generator
from dataclasses import dataclass, field
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, Signal

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.storage.steps import in_one_step

Result = TypeVar("Result")
# How long the GUI thread may have to wait for Python's lock while a job runs. The default is 5 ms.
_THREAD_SWITCH_SECONDS = 0.0005


@dataclass(eq=False)
class _Job:
    key: str
    steps: Generator[float, None, Any]
    done: Callable[[Any], object]
    progress: Callable[[float], object] | None
    failed: Callable[[str], object] | None
    stale: threading.Event = field(default_factory=threading.Event)


class Jobs(QObject):
    """Runs work off the GUI thread and calls back on it.

    Each key has one thread at most. A new job makes the key's earlier one stale: it stops at its next
    step and none of its callbacks is called. A dialog cancels its keys when it closes.
    """

    # A job has taken a step or ended.
    advanced = Signal()
    _reported = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        sys.setswitchinterval(_THREAD_SWITCH_SECONDS)
        self._current: dict[str, _Job] = {}
        self._threads: dict[str, threading.Thread] = {}
        self._reported.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def run(
        self,
        key: str,
        work: Callable[[], Result],
        done: Callable[[Result], object],
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """`failed` gets the message of a PontoonError. Any other error is raised on the GUI thread."""
        self.run_steps(key, in_one_step(work), done, None, failed)

    def run_steps(
        self,
        key: str,
        steps: Generator[float, None, Result],
        done: Callable[[Result], object],
        progress: Callable[[float], object] | None = None,
        failed: Callable[[str], object] | None = None,
    ) -> None:
        """Long work: a generator that yields the share done, from 0 to 1, and returns its result."""
        self.cancel(key)
        job = self._current[key] = _Job(key, steps, done, progress, failed)
        thread = threading.Thread(target=self._work, args=(job, self._threads.get(key)), daemon=True)
        self._threads[key] = thread
        thread.start()

    def cancel(self, key: str) -> None:
        if job := self._current.pop(key, None):
            job.stale.set()

    def running(self, key: str) -> bool:
        return key in self._current

    def stop(self) -> None:
        """Cancel everything and wait for the threads."""
        for key, thread in self._threads.items():
            self.cancel(key)
            thread.join()

    def _work(self, job: _Job, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        try:
            while not job.stale.is_set():
                self._reported.emit(job, float(next(job.steps)))
            job.steps.close()
        except Exception as ending:
            self._reported.emit(job, ending)

    def _deliver(self, job: _Job, news: float | Exception) -> None:
        if job.stale.is_set():
            return
        if not isinstance(news, Exception):
            if job.progress:
                job.progress(news)
            self.advanced.emit()
            return
        del self._current[job.key]
        if isinstance(news, StopIteration):
            job.done(news.value)
        elif isinstance(news, PontoonError) and job.failed:
            job.failed(str(news))
        else:
            raise news
        self.advanced.emit()
