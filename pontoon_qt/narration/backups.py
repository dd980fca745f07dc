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
from pontoon_qt.storage.database.rows import StoredTable


def backed_up(rounds: int, path: Path) -> str:
    return say_count(
        "The history, with {count:,} round, is backed up in {path}",
        "The history, with {count:,} rounds, is backed up in {path}",
        rounds,
        path=path,
    )


def exported(paths: Sequence[Path]) -> str:
    if len(paths) == 1:
        return say("Exported to {path}", path=paths[0])
    return say("Exported to {path}, and the family rounds to {family}", path=paths[0], family=paths[1])


def restore_stopped() -> str:
    return say("Restoring was stopped. What it had added stays, and restoring again adds the rest.")


def restoring() -> str:
    return say("Restoring…")


def rivals_question(tables: Sequence[StoredTable]) -> tuple[str, str]:
    question = say_count(
        "The file also has a table at a game where you have one. Replace yours with it?",
        "The file also has tables at {count:,} games where you have one. Replace yours with them?",
        len(tables),
    )
    loss = say("Your own cash and any round in play there would go. Finished rounds stay either way.")
    return question, "\n".join([*map(_table_line, tables), "", loss])


def rivals_in_terminal(tables: Sequence[StoredTable], replaced: bool) -> str:
    heading = (
        say("These tables of the file's have replaced yours:")
        if replaced
        else say("Your own tables are kept, though the file has these. --replace-tables takes them instead:")
    )
    return "\n  ".join([heading, *map(_table_line, tables)])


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
        seats=", ".join(say("{name} {cash}", name=player.name, cash=money(cash)) for player, cash in seats),
    )
