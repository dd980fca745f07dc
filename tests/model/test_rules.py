"""The keys' declaration, and the table in the docs that shows it."""

import tomllib
from pathlib import Path

import pytest

from pontoon_qt import Rules, RulesError
from pontoon_qt.model.declaring import Flag, Key, Number, OneOf, Requires, SomeOf, Text
from pontoon_qt.model.rules import KEYS
from pontoon_qt.storage.games.catalogue import BUILT_IN
from tests.helpers import rules_of

PAGE = (Path(__file__).parents[2] / "docs" / "rules.md").read_text(encoding="utf-8")


def docs_table():
    lines = PAGE.partition("## The keys")[2].strip().partition("\n\n")[0].replace("`", "").splitlines()
    heads, _, *rows = ([cell.strip() for cell in line.strip("|").split("|")] for line in lines)
    return [dict(zip(heads, row, strict=True)) for row in rows]


def values_cell(kind):
    match kind:
        case Text():
            return "text"
        case Flag():
            return "true, false"
        case OneOf():
            return ", ".join(map(str, kind.choices))
        case SomeOf():
            return f"any of {', '.join(kind.choices)}; one at least"
        case Number():
            return f"{kind.low} up" if kind.high is None else f"{kind.low} to {kind.high:,}"


def value_cell(value):
    if isinstance(value, tuple):
        return " ".join(value)
    return str(value).lower() if isinstance(value, bool) else str(value)


FULLY_LISTED = BUILT_IN[:5]


@pytest.mark.parametrize("game", BUILT_IN[5:])
def test_the_docs_give_the_other_games_differences(game):
    (line,) = (line for line in PAGE.splitlines() if line.startswith(f"| `{game}`"))
    title, differences = line.split(" | ")[1:]
    changes = tomllib.loads("\n".join(differences.split("`")[1::2]))
    assert rules_of(game) == rules_of("casino-blackjack", title=title, **changes)


def test_the_docs_list_every_key_and_built_in_game_in_order():
    table = docs_table()
    assert [row["Key"] for row in table] == list(KEYS)
    assert list(table[0]) == ["Key", "Meaning", "Values", *FULLY_LISTED]


@pytest.mark.parametrize("row", docs_table(), ids=lambda row: row["Key"])
def test_the_docs_give_a_keys_values_and_each_games_own(row):
    assert row["Values"] == values_cell(KEYS[row["Key"]].kind)
    for game in FULLY_LISTED:
        assert row[game] == value_cell(getattr(rules_of(game), row["Key"]))


def test_the_defaults_are_classic_pontoon():
    assert Rules() == rules_of("pontoon")


def test_every_conflict_is_told_at_once():
    with pytest.raises(RulesError) as refusal:
        Rules(insurance=True, min_bet=2000, shuffle_after_cards=53)
    assert str(refusal.value).split("; ") == [
        "shuffle_after_cards (53) must be from 0 to 52 with packs = 1",
        "insurance needs dealer_shows = 1",
        "min_bet (2,000) must not be above max_bet (1)",
        "min_bet (2,000) must not be above starting_cash (1,000)",
    ]
    assert " ".join(refusal.value.keys) == (
        "shuffle_after_cards packs insurance dealer_shows min_bet max_bet min_bet starting_cash"
    )


def test_a_choice_of_numbers_takes_only_those_whole_numbers():
    assert [value for value in (0, 4, 5, False, 5.0, "5") if OneOf(0, 5).accepts(value)] == [0, 5]


def test_a_requirement_binds_only_away_from_the_default():
    need, key = Requires("packs", 1), Key(True, Flag(), (), (), odds=True)
    assert need.fault("on", key, {"on": True, "packs": 2}) is None
    assert need.fault("on", key, {"on": False, "packs": 1}) is None
    assert need.fault("on", key, {"on": False, "packs": 2}) == "on = false needs packs = 1"
