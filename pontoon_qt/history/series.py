"""What a chart is drawn from."""

from typing import Generic, TypeVar

Value = TypeVar("Value")
_MOST_POINTS = 1000


class Series(Generic[Value]):
    """A value after each round, thinned evenly so that a million rounds make a small chart."""

    def __init__(self, start: Value, rounds_before: int = 0) -> None:
        self._kept = [(rounds_before, start)]
        self._latest = self._kept[0]
        self._stride = 1

    def add(self, value: Value) -> None:
        self._latest = (self._latest[0] + 1, value)
        if (self._latest[0] - self._kept[0][0]) % self._stride == 0:
            self._kept.append(self._latest)
            if len(self._kept) > _MOST_POINTS:
                self._kept, self._stride = self._kept[::2], self._stride * 2

    @property
    def points(self) -> list[tuple[int, Value]]:
        return self._kept if self._kept[-1] is self._latest else [*self._kept, self._latest]
