"""Running a stored round through the real engine."""

from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal

from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.family.match import Match, Standing
from pontoon_qt.model.family.records import actions_from, players_from
from pontoon_qt.model.family.views import FamilyEvent
from pontoon_qt.model.game import Game
from pontoon_qt.model.moves import Move, Position
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.records import cards_from
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import StorageError


class _QuietGame(Game):
    """Tells only its questions and the result, which makes grading quicker."""

    def _tell(self, what: Happening, hand: int | None = None, move: Move | None = None) -> None:
        if what is Happening.SETTLED:
            super()._tell(what)


def replay(row: StoredRound) -> list[Event]:
    """Everything that happened in the round, each event with what the player could then see."""
    return _played(row, Game)


def replay_family(row: StoredRound) -> list[FamilyEvent]:
    """With no card hidden, as none was by the round's end."""
    with _checking(row):
        rules, record = row.rules, row.record
        cash = tuple(Decimal(seat["cash"] - seat["net"]) for seat in record["seats"])
        standing = Standing(cash, record["banker"], record["match"]["round"] - 1)
        pack = Pack.new(rules.packs, cards_from(record["dealt"]))
        match = Match(rules, players_from(record["match"]["players"]), pack, seed=0, standing=standing)
        events = list(match.deal())
        for action in actions_from(record["moves"]):
            events += match.play(action)
        *events, last = events
        if last.view.result is None or list(last.view.result.nets) != [
            seat["net"] for seat in record["seats"]
        ]:
            raise ValueError("its cards and moves do not give its result")
        # One round does not tell how long the banker had been banking.
        result = last.view.result._replace(
            shuffled=record["shuffled"], next_banker=record["match"]["next_banker"]
        )
    return [*events, last._replace(view=last.view._replace(result=result))]


def positions(row: StoredRound) -> list[Position]:
    """What the player faced before each of the round's moves."""
    return [event.view.position for event in _played(row, _QuietGame) if event.view.position]


def _played(row: StoredRound, engine: type[Game]) -> list[Event]:
    with _checking(row):
        rules, record = row.rules, row.record
        game = engine(rules, Pack.new(rules.packs, cards_from(record["dealt"])), seed=0, cash=row.cash_before)
        events = list(game.deal(record["bet"] if rules.stakes else None))
        for move in record["moves"]:
            events += game.play(move)
        result = events[-1].view.result
        if result is None or result.net != row.net:
            raise ValueError("its cards and moves do not give its result")
    return events


@contextmanager
def _checking(row: StoredRound) -> Iterator[None]:
    try:
        yield
    except (ValueError, LookupError, TypeError) as error:
        raise StorageError(f"Round {row.id} in the history is damaged: {error}") from error
