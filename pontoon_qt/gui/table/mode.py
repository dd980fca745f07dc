"""What the stage asks of whatever is using it."""

from typing import NamedTuple

from pontoon_qt.model.moves import Move


class Offer(NamedTuple):
    """What the player may do just now."""

    prompt: str = ""
    yes_or_no: bool = False
    moves: bool = False
    deal: bool = False
    new_table: bool = False
    # Outside live play: what is going on, and which way one can step.
    heading: str = ""
    back: bool | None = None
    forward: bool = False


class Mode:
    """Each mode overrides the requests that it answers."""

    # Marks the felt in every mode but live play.
    marker = ""

    def enter(self) -> None:
        """Put this mode's view on the felt."""

    def leave(self) -> None:
        """Another mode is taking over."""

    def rest(self) -> None:
        """The cards have stopped moving."""

    def offer(self) -> Offer:
        return Offer()

    def move(self, move: Move) -> None: ...

    def deal(self, bet: int | None) -> None: ...

    def answer(self, yes: bool) -> None: ...

    def step(self, direction: int) -> None: ...

    def hint(self) -> None: ...
