import re
import tomllib
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pontoon_qt import Rules
from pontoon_qt.model.rules import KEYS, RulesError
from pontoon_qt.storage.games.rules_text import format_rules, parse_rules, parse_settings
from tests.helpers import any_rules


@settings(max_examples=40)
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


def test_a_byte_order_mark_does_not_stop_windows_1252_being_read():
    assert parse_rules(b'\xef\xbb\xbftitle = "Caf\xe9"') == {"title": "Café"}


def test_windows_1252_that_ends_in_a_capital_a_grave_is_text():
    assert parse_rules("packs = 2  # VOILÀ\n".encode("cp1252")) == {"packs": 2}


def test_utf_16_that_is_cut_short_is_refused():
    with pytest.raises(RulesError, match="cut short"):
        parse_rules("packs = 2".encode("utf-16")[:-1])


def test_a_title_is_written_with_no_more_escapes_than_toml_needs():
    first_line = format_rules(Rules(title='é\t"\\\n\x1b\x7f♠')).partition("\n")[0]
    assert first_line == 'title = "é\t' + r'\"\\\n\u001b\u007f♠"'


@pytest.mark.parametrize(
    ("key", "value", "spellings"),
    [
        ("natural_pays", "3:2", ["3/2", "3 to 2", "1.5", "3:2", "3 : 2", "3-2", "3 TO 2", "1.50", "6/4"]),
        ("natural_pays", "6:5", ["6/5", "6-to-5", "1.2"]),
        ("trick_pays", "2:1", ["2", "2.0", "2/1", "2 to 1"]),
        ("trick_pays", "1:1", ["1", "evens", "even money"]),
        ("surrender", True, ["yes", "Yes", "YES", "on"]),
        ("hole_card", False, ["no", "No", "off"]),
        ("starting_cash", 10_000, ["10,000", "10k", "10K", "1e4", "10 000", "10000.00"]),
        ("shuffle_after_rounds", 1_500_000, ["1,500,000", "1.5e6", "1.5m"]),
    ],
)
def test_values_are_read_as_people_write_them_with_or_without_quotes(key, value, spellings):
    for text in (*spellings, *(f'"{each}"' for each in spellings)):
        in_a_file = parse_rules(f"{key} = {text}  # as we play it\n".encode())
        assert repr(in_a_file) == repr(parse_settings([f"{key}={text}"])) == repr({key: value}), text


@pytest.mark.parametrize(
    "setting",
    [
        *(f"natural_pays={text}" for text in ("2/3", "3/0", "0/0", "1,5", "3/2/1", "true", "1.4")),
        *("surrender=1", "min_bet=1.5", "min_bet=yes", "min_bet=inf", "min_bet=1e999999999999999999999"),
    ],
)
def test_a_value_that_is_near_is_not_rounded_to_one_that_will_do(setting):
    with pytest.raises(RulesError, match="must be"):
        Rules(**parse_settings([setting]))


def test_text_inside_quotes_is_never_mended():
    assert parse_rules(b'title = """\nstakes = yes"""\nsurrender = yes')["title"] == "stakes = yes"


@pytest.mark.parametrize(
    ("word", "meant"),
    [
        *(("h17", "dealer_hits_soft_to"), ("S17", "dealer_hits_soft_to"), ("das", "double_after_split")),
        *(("RSA", "resplit_aces"), ("penetration", "shuffle_after_cards"), ("decks", "packs")),
    ],
)
def test_players_jargon_is_refused_with_the_one_key_that_is_meant(word, meant):
    files = [(parse_rules, f"{word} = {value}".encode()) for value in ("true", "yes", "75%")]
    for parse, written in (*files, (parse_settings, [f"{word}=0.75"]), (parse_settings, [word])):
        with pytest.raises(RulesError) as refusal:
            parse(written)
        assert set(re.findall(r"\w+", str(refusal.value))) & set(KEYS) == {meant}


def test_no_break_spaces_count_as_spaces_outside_quotes():
    assert parse_rules('title\u00a0=\u00a0"a\u00a0b"'.encode()) == {"title": "a\u00a0b"}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("surender = true", '"surender". Did you mean surrender?'),
        ("PACKS = 2", "Did you mean packs?"),
        ('based-on = "pontoon"', "Did you mean based_on?"),
        ("zzz = 1", "The keys are title, words"),
        ("\nnatural_pays = 7:5\npacks = 2", "Line 2"),
        ("natural_pays = 2:3", "one of 1:1, 6:5, 3:2, 2:1, in straight double quotes"),
        ("stakes = maybe", "true or false"),
        ("starting_cash = lots", "plain digits"),
        *((f"min_bet = {text}", "is ambiguous") for text in ("1,5", "1.000", '"1,00"')),
        ("natural_with = [J]", 'as in ["J", "Q"]'),
        ("packs = 1\npacks = 2\n", "packs is given twice"),
        ("What is this?", "key = value"),
        ("based_on = 3", "name of a game"),
        ("\0", "binary"),
        ("packs = " + "[" * 10 + "]" * 10 + "\n" + "x" * 2000 + " = [" + "[1.5]," * 200 + "]", "Unknown key"),
        (" " * 2**20 + "\n", "1 MB"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_say_what_to_write(text, cause):
    with pytest.raises(RulesError) as refusal:
        parse_rules(text.encode())
    assert cause in str(refusal.value)


PAST_A_LIMIT = [
    ("{" + "a." * 20_000 + "a = 1}", "Too much nesting"),
    ("{" + '"a" . ' * 2000 + "a = 1}", "Too much nesting"),
    ("[" * 11 + "]" * 11, "Too much nesting"),
    ("{a=" * 2000, "Too much nesting"),
    ("9" * 4301, "A number is too long"),
    (hex(10**4300), "A number is too long"),
    (f"[{oct(10**4300)}]", "A number is too long"),
]


@pytest.mark.parametrize(("value", "cause"), PAST_A_LIMIT, ids=lambda value: value[:20])
def test_a_file_or_a_setting_past_a_limit_is_refused(value, cause):
    with pytest.raises(RulesError, match=f"^shuffle_after_rounds: {cause}.{{,80}}$"):
        parse_rules(f"packs = 2\nshuffle_after_rounds = {value}".encode())
    with pytest.raises(RulesError, match=f"^shuffle_after_rounds: {cause}"):
        parse_settings([f"shuffle_after_rounds={value}"])
    assert parse_settings([f"title={value}"]) == {"title": value}


@pytest.mark.parametrize(
    "before", ['"#"', r'"\\"', r'"\""', r"'\'", '"""a""""', "'''a''''", '"""\n\'"\n"""', '""', "# it's\n1"]
)
def test_no_string_or_comment_hides_what_follows_it(before):
    with pytest.raises(RulesError, match="Too much nesting"):
        parse_rules(f"title = [{before}, {{{'a.' * 200}a = 1}}]".encode())


MARKS = "a.[{=#" * 20_000 + "f" * 40_000


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (f"# {MARKS}\npacks = 2 # {MARKS}", 2),
        ("\n" * 50_000 + "packs" + " " * 50_000 + "= 2", 2),
        (f'title = "\\"{MARKS}"', f'"{MARKS}'),
        (f"title = '{MARKS}'", MARKS),
        (f'title = """a""\n{MARKS}"""', f'a""\n{MARKS}'),
        (f"title = '''a''\n{MARKS}'''", f"a''\n{MARKS}"),
        ("natural_with = [" + '10, "J", ' * 5000 + "]", ["10", "J"] * 5000),
        ("shuffle_after_rounds = " + "9" * 4300, 10**4300 - 1),
        ("shuffle_after_rounds = 0b" + "_".join(f"{10**4300 - 1:b}"), 10**4300 - 1),
    ],
    ids=lambda value: str(value)[:26],
)
def test_long_files_within_the_limits_are_read(text, value):
    assert list(parse_rules(text.encode()).values()) == [value]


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
