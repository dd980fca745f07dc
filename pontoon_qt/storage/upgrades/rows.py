"""Today's rows from those of formats 1 and 2. Upgrading, restoring and rescuing all come through here."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from pontoon_qt.model.records import Record, rules_from_json, rules_to_json
from pontoon_qt.model.tally import Tally
from pontoon_qt.storage.database.marks import Marks
from pontoon_qt.storage.database.rows import StoredRound, StoredTable
from pontoon_qt.storage.database.schema import checksum
from pontoon_qt.storage.database.scores import Score, score_in
from pontoon_qt.storage.games.catalogue import TITLED, Games, folded
from pontoon_qt.storage.upgrades.counts import count_in, system_in

_FIRST_GAMES = {
    "Pontoon": "pontoon",
    "Ace-Jack Blackjack": "ace-jack",
    "Casino Blackjack": "casino-blackjack",
    "Casino Pontoon": "casino-pontoon",
}
_LATER_GAMES = {
    "Family Pontoon": "built-in:family-pontoon",
    "Las Vegas Shoe": "built-in:vegas-blackjack",
    "Double Deck": "built-in:double-deck",
    "European Blackjack": "built-in:european-blackjack",
}
# Where an own game had its title, a later built-in game took another.
BUILT_IN_BY_TITLE = (
    _FIRST_GAMES | _LATER_GAMES | {f"{title} (built-in)": game for title, game in _LATER_GAMES.items()}
)
_CHART_DRILLS = {"All hands": "all", "Hard totals": "hard", "Soft totals": "soft", "Pairs": "pairs"}


class OldRows:
    """Give it a file's tables first, since they say which game a round was of. A damaged row raises ValueError."""

    def __init__(self, home: Path) -> None:
        games = Games(home)
        self._own_names = {folded(file.stem) for file in games.own_files()}
        own = {game.rules.title: game.name for game in games.all()[0] if game.own}
        self._listed = BUILT_IN_BY_TITLE | own
        self._tables: dict[int, StoredTable] = {}
        self._old_names: dict[int, str] = {}
        self._by_table: dict[int, str] = {}
        self._by_title: dict[str, str] = {}
        self._tallies: dict[int, Tally] = defaultdict(Tally)

    def add_table(self, recency: int, values: Sequence[Any]) -> None:
        table = StoredTable._make(values[:5])
        # Format 1 has no checksum.
        if list(values[5:]) not in ([], [table.checksum]):
            raise ValueError("the table fails its checksum")
        rules, state = rules_from_json(table.rules_json), json.loads(table.state_json)
        state.setdefault("open", False)
        state["marks"] = _marks([*map(str, state.pop("coached", []))], table.rules_json).records
        game = self._game_named(table.name, rules.title)
        self._tables[recency] = StoredTable(
            table.id, table.owner, game, rules_to_json(rules), json.dumps(state)
        )
        self._old_names[recency] = table.name
        self._by_table[table.id] = self._by_title[rules.title] = game

    def tables(self) -> dict[int, StoredTable]:
        """By recency. Ask last: format 1 kept no table's score, so it is counted from the rounds."""
        tables, sharing = {}, Counter((table.owner, table.name) for table in self._tables.values())
        for recency, table in self._tables.items():
            # One table must not take the place of another.
            name = table.name if sharing[table.owner, table.name] == 1 else self._old_names[recency]
            state = {"tally": self._tallies[table.id]} | json.loads(table.state_json)
            tables[recency] = table._replace(name=name, state_json=json.dumps(state, sort_keys=True))
        return tables

    def round(self, number: int, values: Sequence[Any], rules_json: str) -> StoredRound:
        table_id, time, _, title, before, outcome, net, kinds, marks, errors, record, stored_sum = values
        if checksum(float(time), rules_json, title, before, outcome, net, kinds, marks, record) != stored_sum:
            raise ValueError("the round fails its checksum")
        self._tallies[table_id] = self._tallies[table_id].after(outcome)
        family = kinds == "family"
        return StoredRound(
            id=number,
            table_id=table_id,
            time=float(time),
            game=self._by_table.get(table_id) or self._game_titled(title),
            rules_json=rules_to_json(rules_from_json(rules_json)),
            hundredths_before=before,
            outcome=outcome,
            net_hundredths=net,
            family=family,
            kinds_json=json.dumps([] if family else kinds.split()),
            marks_json=json.dumps(_marks(marks.split(), rules_json).records),
            json=record,
            errors=errors,
        )

    def mistake(self, values: Sequence[Any]) -> tuple[Any, ...]:
        rules_json, situation, position_json, streak, due = values
        position = json.loads(position_json)
        seen, system = position.pop("seen", None), position.pop("system", None)
        position["method"] = seen and {"seen": seen} | ({"system": system_in(system)} if system else {})
        parts = re.fullmatch(r"(\[.*\]) (\w+) ([a-z ]+)(?:, counted: (\w+))?", situation)
        if not parts:
            raise ValueError(situation)
        points, up, moves, best = parts.groups()
        key = [json.loads(points), None if up == "None" else int(up), moves.split(), best]
        return rules_to_json(rules_from_json(rules_json)), json.dumps(key), json.dumps(position), streak, due

    def score(self, values: Sequence[Any]) -> tuple[tuple[object, ...], Score]:
        return self._drill(values[0]), score_in(values[1:])

    def _drill(self, name: str) -> tuple[object, ...]:
        """Scores were stored under English names."""
        kind, _, rest = name.partition(", ")
        if kind in _CHART_DRILLS:
            return "chart", _CHART_DRILLS[kind], self._game_titled(rest)
        if name.startswith("Differences from "):
            other, game = self._and_game(name.removeprefix("Differences from "))
            return "differences", self._game_titled(other), game
        if kind == "Index plays":
            return "indices", *self._and_game(rest)
        # The others name a count's tags, and then whole numbers.
        tags, stroke, numbers = rest.rpartition("/")
        count = [count_in(tags + stroke)["tags"]] if stroke else []
        drill = "mistakes" if kind == "My mistakes" else kind.lower().replace(" ", "_")
        return drill, *count, *map(int, re.findall(r"\d+", numbers))

    def _and_game(self, titles: str) -> tuple[str, str]:
        """From two titles with a comma between, either of which may hold commas of its own."""
        pairs = [(titles[: comma.start()], titles[comma.end() :]) for comma in re.finditer(", ", titles)]
        first, last = max(pairs, key=lambda pair: sum(title in self._listed for title in pair))
        return first, self._game_titled(last)

    def _game_named(self, name: str, title: str) -> str:
        if f"built-in:{name}" in _LATER_GAMES.values() and name not in self._own_names:
            name = f"built-in:{name}"
        return (
            TITLED + title
            if name in BUILT_IN_BY_TITLE.values() and BUILT_IN_BY_TITLE.get(title) != name
            else name
        )

    def _game_titled(self, title: str) -> str:
        return self._listed.get(title) or self._by_title.get(title) or TITLED + title


def _marks(words: list[str], rules_json: str) -> Marks:
    """From such words as `2`, `warned:deal`, `2:cards`, `2:SYSTEM`, `seen:TALLY` and `ramp:40`."""
    marks, values = (
        Marks(),
        {key: value for key, _, value in (word.partition(":") for word in words) if value},
    )
    for key, _, value in (word.partition(":") for word in words):
        if not value:
            marks = marks.noting(int(key), excused=True)
        elif key == "warned":
            marks = marks.noting(None if value == "deal" else int(value), warned=True)
        elif key == "deal":
            bet = {"ramp_bet": int(values["ramp"])} if "ramp" in values else {}
            marks = marks.noting(None, method=_method(values["seen"], value) | bet)
        elif key.isdigit():
            method = _method(values["seen"], value)
            misled = f"weighed:{key}" not in words and _had_wrong_indices(method.get("system"), rules_json)
            marks = marks.noting(int(key), method=method, misled=misled)
    return marks


def _method(seen: str, system: str) -> Record:
    return {"seen": [*map(int, seen.split(","))]} | (
        {} if system == "cards" else {"system": system_in(system)}
    )


def _had_wrong_indices(system: Record | None, rules_json: str) -> bool:
    """2.0.0 solved an unbalanced count's indices at one depth, which is wrong where a pack is dealt to a cut."""
    if not (system and system["indices"] and rules_from_json(rules_json).shuffle_after_cards):
        return False
    return bool(sum(system["tags"]) + 3 * system["tags"][-1])
