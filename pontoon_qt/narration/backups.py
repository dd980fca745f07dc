"""What is said on backing up and restoring."""

import json
from collections.abc import Sequence
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from pontoon_qt.model.family.match import MatchSnapshot
from pontoon_qt.model.family.records import match_from_record
from pontoon_qt.model.records import UNREADABLE, rules_from_json
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import money, short_title
from pontoon_qt.storage.database.everyone import Restored, labelled
from pontoon_qt.storage.database.rows import StoredTable

# Each notice of a backup, a restore, a clearing or a removal takes the place of the last.
TOPIC = "backups"


def backed_up(rounds: int, path: Path) -> str:
    return say_count(
        "The history, with {count:,} round, is backed up in {path}",
        "The history, with {count:,} rounds, is backed up in {path}",
        rounds,
        path=path,
    )


def restoring() -> str:
    return say("Restoring…")


def rival_tables(everyone: Sequence[Restored]) -> list[str]:
    return [labelled(each, _table_line(table)) for each in everyone for table in each.merged.rival_tables]


def _table_line(table: StoredTable) -> str:
    line = table.name
    with suppress(*UNREADABLE):
        line = short_title(rules_from_json(table.rules_json).title)
        state = json.loads(table.state_json)
        if "match" in state:
            line = _match_line(line, match_from_record(state["match"]))
        elif cash := state["game"]["cash"]:
            line = say("{game}, cash {cash}", game=line, cash=money(Decimal(cash)))
    return say("{table} (in the terminal)", table=line) if table.owner == "terminal" else line


def _match_line(title: str, match: MatchSnapshot) -> str:
    seats = zip(match.players, match.standing.cash, strict=True)
    return say_count(
        "{game}, after {count:,} round: {seats}",
        "{game}, after {count:,} rounds: {seats}",
        match.standing.rounds_played,
        game=title,
        seats=", ".join(say("{name} {cash}", name=player.called, cash=money(cash)) for player, cash in seats),
    )
