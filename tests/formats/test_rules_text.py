import tomllib
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from pontoon_qt import Rules
from pontoon_qt.formats.rules_text import format_rules, parse_rules, parse_settings
from pontoon_qt.model.rules import KEYS, RulesError
from tests.helpers import any_rules


@given(any_rules(), st.text().filter(str.strip))
def test_what_is_written_is_complete_and_read_back(rules, title):
    rules = replace(rules, title=title)
    text = format_rules(rules)
    assert tuple(tomllib.loads(text)) == tuple(KEYS)
    assert Rules(**parse_rules(text.encode())) == rules


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
def test_files_as_editors_save_them(encoding, end):
    lines = [
        'title = "Café TRUE"',
        "stakes = TRUE # note",
        "surrender=False",
        'ties = "Push"',
        'natural_with = [10, "j"]',
    ]
    assert parse_rules(end.join(lines).encode(encoding)) == {
        "title": "Café TRUE",
        "stakes": True,
        "surrender": False,
        "ties": "push",
        "natural_with": ["10", "J"],
    }


def test_no_break_spaces_count_as_spaces_outside_quotes():
    assert parse_rules('title\u00a0=\u00a0"a\u00a0b"'.encode()) == {"title": "a\u00a0b"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("surender = true", '"surender". Did you mean surrender?'),
        ("PACKS = 2", "Did you mean packs?"),
        ('based-on = "pontoon"', "Did you mean based_on?"),
        ("zzz = 1", "The keys are title, words"),
        ("\nnatural_pays = 3:2\npacks = 2", "Line 2"),
        ("natural_pays = 3:2", "one of 1:1, 6:5, 3:2, 2:1, in straight double quotes"),
        ("stakes = yes", "true or false"),
        ("starting_cash = 1,000", "plain digits"),
        ("natural_with = [J]", 'as in ["J", "Q"]'),
        ("packs = 1\npacks = 2\n", "packs is given twice"),
        ("What is this?", "key = value"),
        ("based_on = 3", "name of a game"),
        ("packs = " + "[" * 2000, "too long"),
        ("\0", "binary"),
        (" " * 2**20 + "\n", "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_say_what_to_write(text, cause):
    with pytest.raises(RulesError) as refusal:
        parse_rules(text.encode())
    assert cause in str(refusal.value)


@pytest.mark.parametrize(
    ("setting", "value"),
    [
        ("natural_pays=6:5", "6:5"),
        ('natural_pays="6:5"', "6:5"),
        ("double_on='9-11'", "9-11"),
        ("ties = PUSH", "push"),
        ("natural_with=10,j", ["10", "J"]),
        ("natural_with=10", ["10"]),
        ('natural_with=["Q", 10]', ["Q", "10"]),
        ('natural_with="Q","K"', ["Q", "K"]),
        ("surrender=False", False),
        ("starting_cash=5_000", 5000),
        ("title=21", "21"),
        ("title=true", "true"),
        ("title=Game #1 = Bob's", "Game #1 = Bob's"),
        (r'title="a \"b\""', 'a "b"'),
    ],
)
def test_settings(setting, value):
    assert list(parse_settings([setting]).values()) == [value]


@pytest.mark.parametrize(
    ("setting", "cause"),
    [("packs", "KEY=VALUE"), ("pack=2", "Did you mean packs?"), ("based_on=pontoon", "--rules")],
)
def test_bad_settings(setting, cause):
    with pytest.raises(RulesError) as refusal:
        parse_settings([setting])
    assert cause in str(refusal.value)
