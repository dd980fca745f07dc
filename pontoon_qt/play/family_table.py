"""A family match, stored move by move like any other table."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from pontoon_qt.model.family.match import Match
from pontoon_qt.model.family.records import match_from_record, match_to_record
from pontoon_qt.model.family.views import Action, FamilyEvent, FamilyView, first_person
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.records import Record, rules_from_json
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.tally import Tally
from pontoon_qt.play.table import BaseTable
from pontoon_qt.storage.database.rows import StoredTable, stored_family_round
from pontoon_qt.storage.database.tables import TableStore


@dataclass(eq=False)
class FamilyTable(BaseTable):
    """Its `cash` and `tally` are those of the first person."""

    match: Match
    # Whether the people at one screen have chosen to see each other's cards.
    open_play: bool = False

    @classmethod
    def resumed(cls, store: TableStore, row: StoredTable, recount: Callable[[int], Tally]) -> Self:
        state = json.loads(row.state_json)
        match = Match.restored(rules_from_json(row.rules_json), match_from_record(state["match"]))
        return cls(store, row.name, match, state["open"])._take_up(row, state, recount)

    @property
    def rules(self) -> Rules:
        return self.match.rules

    @property
    def pack(self) -> Pack:
        return self.match.pack

    @property
    def seed(self) -> int:
        return self.match.snapshot().seed

    @property
    def cash(self) -> Decimal:
        return self.match.view.seats[first_person(self.match.players)].cash

    @property
    def in_round(self) -> bool:
        return self.match.in_round

    @property
    def finished(self) -> bool:
        return self.match.over

    @property
    def has_much_to_lose(self) -> bool:
        return (self.match.view.round_number > self.in_round or self.person_has_moved) and not self.finished

    @property
    def person_has_moved(self) -> bool:
        """In the round that is in play."""
        return any(action.seat in self.match.view.people for action in self.match.snapshot().actions or ())

    def deal(self) -> tuple[FamilyEvent, ...]:
        return self._stored(self.match.deal())

    def play(self, action: Action) -> tuple[FamilyEvent, ...]:
        return self._stored(self.match.play(action))

    def play_while(self, choose: Callable[[FamilyView], Action | None]) -> tuple[FamilyEvent, ...]:
        """Moves that are shown together are stored together, which waits for the disk only once."""
        events: list[FamilyEvent] = []
        while action := choose(self.match.view):
            events += self.match.play(action)
        return self._stored(tuple(events)) if events else ()

    def _own_state(self) -> Record:
        return {"match": match_to_record(self.match.snapshot()), "open": self.open_play}

    def _stored(self, events: tuple[FamilyEvent, ...]) -> tuple[FamilyEvent, ...]:
        result = events[-1].view.result
        self.save(stored_family_round(result, self.id) if result else None)
        return events
