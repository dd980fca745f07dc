"""One sitting at one game. Each move is stored before anyone is told of it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from random import SystemRandom
from typing import Self

from pontoon_qt.model.events import Event
from pontoon_qt.model.game import Game, Phase
from pontoon_qt.model.moves import Move
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.records import (
    Record,
    rules_from_json,
    rules_to_json,
    snapshot_from_record,
    snapshot_to_record,
)
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.tally import Tally
from pontoon_qt.storage.database.rows import (
    StoredRound,
    StoredTable,
    method_marks,
    stored_round,
    warning_mark,
)
from pontoon_qt.storage.database.tables import TableStore


@dataclass(eq=False)
class BaseTable(ABC):
    """What the lobby and the menus need of any table."""

    store: TableStore
    name: str
    first_cash: Decimal | None = field(default=None, kw_only=True)
    # The pack file that the player chose, if any.
    source: Path | None = field(default=None, kw_only=True)
    # Random, so that a table has an identity even when nothing can be written.
    id: int = field(default_factory=lambda: SystemRandom().getrandbits(62), kw_only=True)
    tally: Tally = field(default_factory=Tally, kw_only=True)

    @property
    @abstractmethod
    def rules(self) -> Rules: ...

    @property
    @abstractmethod
    def pack(self) -> Pack: ...

    @property
    @abstractmethod
    def seed(self) -> int: ...

    @property
    @abstractmethod
    def cash(self) -> Decimal | None: ...

    @property
    @abstractmethod
    def in_round(self) -> bool: ...

    @property
    @abstractmethod
    def finished(self) -> bool:
        """Whether no more can be played here."""

    @property
    @abstractmethod
    def has_much_to_lose(self) -> bool:
        """Whether starting afresh would replace a round in play, or cash that can still be played."""

    @abstractmethod
    def _own_state(self) -> Record: ...

    def save(self, finished: StoredRound | None = None) -> None:
        if finished:
            self.tally = self.tally.after(finished.outcome)
        state = self._own_state() | {
            "first_cash": None if self.first_cash is None else str(self.first_cash),
            "source": self.source and str(self.source),
            "tally": self.tally,
        }
        rules = rules_to_json(self.rules)
        self.store.save(StoredTable(self.id, self.store.owner, self.name, rules, json.dumps(state)), finished)

    def _take_up(self, row: StoredTable, state: Record, recount: Callable[[int], Tally]) -> Self:
        """`recount` is for a table that was stored without its score."""
        self.id, self.source = row.id, state["source"] and Path(state["source"])
        self.first_cash = None if state["first_cash"] is None else Decimal(state["first_cash"])
        self.tally = Tally(*state["tally"]) if "tally" in state else recount(row.id)
        return self


@dataclass(eq=False)
class Table(BaseTable):
    """One player against the house."""

    game: Game
    # The marks of the round in play.
    coached: list[int | str] = field(default_factory=list)

    @classmethod
    def resumed(cls, store: TableStore, row: StoredTable, recount: Callable[[int], Tally]) -> Self:
        state = json.loads(row.state_json)
        game = Game.restored(rules_from_json(row.rules_json), snapshot_from_record(state["game"]))
        return cls(store, row.name, game, state["coached"])._take_up(row, state, recount)

    @property
    def rules(self) -> Rules:
        return self.game.rules

    @property
    def pack(self) -> Pack:
        return self.game.pack

    @property
    def seed(self) -> int:
        return self.game.snapshot().seed

    @property
    def cash(self) -> Decimal | None:
        return self.game.cash

    @property
    def in_round(self) -> bool:
        return self.game.phase is not Phase.BETTING

    @property
    def finished(self) -> bool:
        return self.game.broke

    @property
    def has_much_to_lose(self) -> bool:
        return self.in_round or (self.cash not in (None, self.rules.starting_cash) and not self.finished)

    def deal(self, bet: int | None = None, method: Record | None = None) -> tuple[Event, ...]:
        return self._stored(self.game.deal(bet), method_marks(None, method))

    def play(self, move: Move, method: Record | None = None) -> tuple[Event, ...]:
        marks = method_marks(self._moves_made, method) if method else []
        return self._stored(self.game.play(move), marks)

    def note_warning(self) -> None:
        """Tutor has stopped the move that is awaited, or between rounds the bet."""
        if (mark := warning_mark(self._moves_made if self.in_round else None)) not in self.coached:
            self.coached.append(mark)
            self.save()

    def play_out(self) -> None:
        """Finish a round that is being walked away from, so that it cannot be escaped. The moves are not judged."""
        while legal := self.game.legal_moves:
            self.coached.append(self._moves_made)
            self.play(next(move for move in (Move.DECLINE, Move.STAND, Move.HIT) if move in legal))

    @property
    def _moves_made(self) -> int:
        return len(self.game.snapshot().moves or ())

    def _own_state(self) -> Record:
        return {"game": snapshot_to_record(self.game.snapshot()), "coached": self.coached}

    def _stored(self, events: tuple[Event, ...], marks: list[str]) -> tuple[Event, ...]:
        self.coached += [mark for mark in marks if mark not in self.coached]
        finished = None
        if result := events[-1].view.result:
            finished, self.coached = stored_round(result, self.id, self.coached), []
        self.save(finished)
        return events
