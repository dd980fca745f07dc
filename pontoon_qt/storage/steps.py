"""Long work is a generator that yields the share done, so that the window can show progress and stop it."""

from collections.abc import Callable, Generator
from typing import TypeVar

Result = TypeVar("Result")
# For work that a program waits for as it starts: what is being done, and the share done.
Progress = Callable[[str, float], object]


def unwatched(*news: object) -> None:
    pass


def in_one_step(work: Callable[[], Result]) -> Generator[float, None, Result]:
    yield 0.0
    return work()


def finish(steps: Generator[float, None, Result], watch: Callable[[float], object] = unwatched) -> Result:
    while True:
        try:
            watch(next(steps))
        except StopIteration as end:
            result: Result = end.value
            return result
