"""What the table view asks of whatever is using it."""

from typing import NamedTuple

from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Question, Wish
from pontoon_qt.model.tally import Tally


class Offer(NamedTuple):
    """What the player may do just now."""

    prompt: str = ""
    question: Question | None = None
    new_table: bool = False
    # Outside live play: what is going on, and which way one can step.
    heading: str = ""
    back: bool | None = None
    forward: bool = False


class Mode:
    """Each mode overrides the requests that it answers."""

    # Whether this is the player's own table, to which Esc goes back, and not a visit to a replay or drill.
    live = True
    # Printed in the felt's corner.
    caption = ""
    pack_name = ""

    @property
    def tally(self) -> Tally | None:
        return None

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

    def wish(self, wish: Wish) -> None: ...

    def step(self, direction: int) -> None: ...

    def hint(self) -> None: ...
