"""Telling whoever cares that something has changed, without Qt."""

from collections.abc import Callable


class Announcement:
    """Listeners are called in turn, on the thread that announces."""

    def __init__(self) -> None:
        self._listeners: list[Callable[[], object]] = []

    def connect(self, listener: Callable[[], object]) -> None:
        self._listeners.append(listener)

    def announce(self) -> None:
        for listener in tuple(self._listeners):
            listener()
