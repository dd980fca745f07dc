"""Long work is a generator that yields the share done, so that the window can show progress and stop it."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

Result = TypeVar("Result")
Step = TypeVar("Step")
# For work that a program waits for as it starts: what is being done, and the share done.
Progress = Callable[[str, float], object]


def unwatched(*news: object) -> None:
    pass


def in_one_step(work: Callable[[], Result]) -> Generator[float, None, Result]:
    yield 0.0
    return work()


def relayed(
    steps: Generator[float, None, Result], as_step: Callable[[float], Step]
) -> Generator[Step, None, Result]:
    """The same work, inside a generator whose steps are something else."""
    with closing(steps):
        while True:
            try:
                yield as_step(next(steps))
            except StopIteration as end:
                result: Result = end.value
                return result


def finish(steps: Generator[float, None, Result], watch: Callable[[float], object] = unwatched) -> Result:
    while True:
        try:
            watch(next(steps))
        except StopIteration as end:
            result: Result = end.value
            return result
