"""Running a stored round through the real engine."""

from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.games import play_again
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.seats import YOU
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError


class _QuietGame(Game):
    """Tells only its questions and the result, which makes grading quicker."""

    def _tell(self, what: Happening, hand: int | None = None, move: Move | None = None) -> None:
        if what is Happening.SETTLED:
            super()._tell(what)


def replay(row: StoredRound, house: type[Game] = Game) -> list[Event]:
    try:
        events = play_again(row.rules, row.record, row.cash_before, house)
        last = events[-1].view
        own = last.result or last.seats[row.own_seat or last.first_person]
        if not last.settled or own.net != row.net:
            raise ValueError("its cards and moves do not give its result")
    except (ValueError, LookupError, TypeError) as error:
        raise StorageError(
            say("Round {number} in the history is damaged: {error}", number=row.id, error=error)
        ) from error
    return events


def positions(row: StoredRound) -> list[Position]:
    """What the player faced before each of their moves in the round."""
    return [position for _, position in positions_by_seat(row)]


def positions_by_seat(row: StoredRound) -> list[tuple[int, Position]]:
    asked = ((event.seat or 0, event.view) for event in replay(row, _QuietGame))
    return [(seat, view.position) for seat, view in asked if view.position and view.seats[seat].player == YOU]
