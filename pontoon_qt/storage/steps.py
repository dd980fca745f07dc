"""Long work is a generator that yields the share done, so that the window can show progress and stop it."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")


def finish(steps: Generator[float, None, Result]) -> Result:
    """Run it to the end, where nobody is watching."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result
