"""Running a stored round through the real engine."""

from pontoon_qt.formats.records import cards_from
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.game import Game
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.pack import Pack
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.rows import StoredRound


class _QuietGame(Game):
    """Tells only its questions and the result, which makes grading quicker."""

    def _tell(self, what: Happening, hand: int | None = None, move: Move | None = None) -> None:
        if what is Happening.SETTLED:
            super()._tell(what)


def replay(row: StoredRound) -> list[Event]:
    """Everything that happened in the round, each event with what the player could then see."""
    return _played(row, Game)


def positions(row: StoredRound) -> list[Position]:
    """What the player faced before each of the round's moves."""
    return [event.view.position for event in _played(row, _QuietGame) if event.view.position]


def _played(row: StoredRound, engine: type[Game]) -> list[Event]:
    rules, record = row.rules, row.record
    try:
        game = engine(rules, Pack.new(rules.packs, cards_from(record["dealt"])), seed=0, cash=row.cash_before)
        events = list(game.deal(record["bet"] if rules.stakes else None))
        for move in record["moves"]:
            events += game.play(move)
        result = events[-1].view.result
        if result is None or result.net != row.net:
            raise ValueError("its cards and moves do not give its result")
    except (ValueError, LookupError, TypeError) as error:
        raise StorageError(f"Round {row.id} in the history is damaged: {error}") from error
    return events
