"""The challenges that have been begun and not finished. They share one row among the player's tables."""

import json
from contextlib import suppress
from random import SystemRandom

from pontoon_qt.model.records import UNREADABLE, Record, rules_to_json
from pontoon_qt.model.rules import Rules
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.database.challenges import FIRST_TO_FIVE, SHELF
from pontoon_qt.storage.database.rows import StoredRound, StoredTable
from pontoon_qt.storage.database.tables import TableStore

# The row is written at every move, so the ones left longest ago make room.
_MOST_KEPT = 100
_RULES = Rules(title="Challenges")


class Shelf:
    def __init__(self, lobby: Lobby) -> None:
        self._lobby = lobby

    @property
    def store(self) -> TableStore:
        return self._lobby.store

    @property
    def begun(self) -> dict[str, Record]:
        """By key, latest last."""
        return dict(self._state["begun"])

    @property
    def in_play(self) -> Record | None:
        """The challenge that the player was at, and has not left."""
        state = self._state
        return dict(state["begun"]).get(state["in_play"])

    @property
    def match_score(self) -> tuple[int, int] | None:
        """Wins and losses in a first to five that was left unfinished."""
        match self.begun.get(FIRST_TO_FIVE):
            case {"score": [int(won), int(lost)]}:
                return won, lost
        return None

    def keep(self, key: str, record: Record | None, finished: StoredRound | None) -> None:
        """With no record the challenge is over. It is committed together with the round that has `finished`."""
        begun = [pair for pair in self.begun.items() if pair[0] != key] + [(key, record)] * bool(record)
        self._write({"in_play": key, "begun": dict(begun[-_MOST_KEPT:])}, finished)

    def leave(self) -> None:
        self._write(self._state | {"in_play": None}, None)

    @property
    def _state(self) -> Record:
        with suppress(*UNREADABLE):
            if row := self._lobby.challenges:
                state = json.loads(row.state_json)
                return {"in_play": state["in_play"], "begun": dict(state["begun"])}
        return {"in_play": None, "begun": {}}

    def _write(self, state: Record, finished: StoredRound | None) -> None:
        row = self._lobby.challenges
        number = row.id if row else SystemRandom().getrandbits(62)
        self.store.save(
            StoredTable(number, self.store.owner, SHELF, rules_to_json(_RULES), json.dumps(state)), finished
        )
