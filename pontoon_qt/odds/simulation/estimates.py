"""A simulated figure, with its error. Importing this does not load NumPy."""

from typing import NamedTuple

# A figure is believed once it is this many standard errors from 0.
SURE = 2


class Estimate(NamedTuple):
    value: float
    # One standard error.
    error: float

    def times(self, factor: float) -> "Estimate":
        return Estimate(self.value * factor, self.error * factor)

    @property
    def sure(self) -> bool:
        """Of its sign."""
        return abs(self.value) > SURE * self.error
