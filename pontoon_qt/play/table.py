"""One sitting at one game. Each move is stored before anyone is told of it."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from decimal import Decimal
from pathlib import Path
from random import SystemRandom
from typing import Self

from pontoon_qt.formats.records import (
    rules_from_json,
    rules_to_json,
    snapshot_from_record,
    snapshot_to_record,
)
from pontoon_qt.model.events import Event
from pontoon_qt.model.game import Game, Phase
from pontoon_qt.model.moves import Move
from pontoon_qt.model.tally import Tally
from pontoon_qt.storage.rows import StoredTable, stored_round
from pontoon_qt.storage.tables import TableStore


@dataclass(eq=False)
class Table:
    store: TableStore
    name: str
    game: Game
    first_cash: Decimal | None
    # The pack file that the player chose, if any.
    source: Path | None = None
    # Random, so that a table has an identity even when nothing can be written.
    id: int = field(default_factory=lambda: SystemRandom().getrandbits(62))
    coached: list[int] = field(default_factory=list)
    tally: Tally = field(default_factory=Tally)

    @classmethod
    def resumed(cls, store: TableStore, row: StoredTable, recount: Callable[[int], Tally]) -> Self:
        """`recount` is for a table that was stored without its score."""
        state = json.loads(row.state_json)
        game = Game.restored(rules_from_json(row.rules_json), snapshot_from_record(state["game"]))
        first_cash = None if state["first_cash"] is None else Decimal(state["first_cash"])
        source = state["source"] and Path(state["source"])
        tally = Tally(*state["tally"]) if "tally" in state else recount(row.id)
        return cls(store, row.name, game, first_cash, source, row.id, state["coached"], tally)

    @property
    def in_round(self) -> bool:
        return self.game.phase is not Phase.BETTING

    @property
    def has_much_to_lose(self) -> bool:
        """Whether starting afresh would replace a round in play, or cash that can still be played."""
        return self.in_round or (self.game.cash != self.game.rules.starting_cash and self._has_cash())

    def deal(self, bet: int | None = None) -> tuple[Event, ...]:
        return self._stored(self.game.deal(bet))

    def play(self, move: Move, coached: bool = False) -> tuple[Event, ...]:
        """`coached` marks a move that followed the coach while it was counting cards."""
        marks = [len(self.game.snapshot().moves or ())] if coached else []
        events = self.game.play(move)
        self.coached += marks
        return self._stored(events)

    def play_out(self) -> None:
        """Finish a round that is being walked away from, so that it cannot be escaped."""
        while legal := self.game.legal_moves:
            self.play(next(move for move in (Move.DECLINE, Move.STAND, Move.HIT) if move in legal))

    def save(self) -> None:
        self._stored(())

    def _has_cash(self) -> bool:
        return self.game.cash is not None and not self.game.broke

    def _stored(self, events: tuple[Event, ...]) -> tuple[Event, ...]:
        finished = None
        if events and (result := events[-1].view.result):
            finished, self.coached = stored_round(result, self.id, self.coached), []
            self.tally = self.tally.after(result.outcome)
        state = {
            "game": snapshot_to_record(self.game.snapshot()),
            "first_cash": None if self.first_cash is None else str(self.first_cash),
            "source": self.source and str(self.source),
            "coached": self.coached,
            "tally": self.tally,
        }
        rules = rules_to_json(self.game.rules)
        self.store.save(StoredTable(self.id, self.store.owner, self.name, rules, json.dumps(state)), finished)
        return events
