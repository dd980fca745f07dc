"""Rules as TOML and as KEY=VALUE settings."""

import json
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pontoon_qt.model.declaring import Flag, SomeOf
from pontoon_qt.model.rules import KEYS, Rules, RulesError
from pontoon_qt.model.sentences import quoted
from pontoon_qt.storage.games.rule_values import WrittenFloat, may_go_unquoted, tidy
from pontoon_qt.storage.reading import NotTextError, decode
from pontoon_qt.storage.toml_limits import STRING_OR_COMMENT, check_limits

BASED_ON = "based_on"
# Players' names for rules. They are refused with the right key, since most would need another kind of value.
_JARGON = {
    "h17": "dealer_hits_soft_to? It is 17 for H17, and 16 for S17",
    "s17": "dealer_hits_soft_to? It is 16 for S17, and 17 for H17",
    **dict.fromkeys(("das", "ndas"), "double_after_split?"),
    **dict.fromkeys(("rsa", "nrsa"), "resplit_aces?"),
    **dict.fromkeys(
        ("penetration", "pen", "cut"), "shuffle_after_cards? It is a number of cards, not a share"
    ),
    **dict.fromkeys(("decks", "deck"), "packs?"),
    **dict.fromkeys(("ls", "es"), "surrender?"),
    "enhc": "hole_card?",
    "blackjack_pays": "natural_pays?",
}


def format_rules(rules: Rules) -> str:
    """Every key, so that the text depends on no other game."""
    return "".join(f"{key} = {literal(value)}\n" for key, value in vars(rules).items())


def literal(value: object) -> str:
    """A rule's value in TOML, which spells it as JSON does. Tabs and letters need no escape."""
    if isinstance(value, str):
        escaped = re.sub(r'["\\\x00-\x08\n-\x1f\x7f]', lambda found: json.dumps(found[0])[1:-1], value)
        return f'"{escaped}"'
    return json.dumps(value)


def parse_rules(data: bytes) -> dict[str, Any]:
    """The keys that a rules file gives, `based_on` among them."""
    values = parse_toml(data)
    for key in values:
        _check_key(key, (*KEYS, BASED_ON))
    if not isinstance(values.get(BASED_ON, ""), str):
        raise RulesError(f"{BASED_ON} must be {_how_to_write(BASED_ON)}", BASED_ON)
    return {key: value if key == BASED_ON else tidy(key, value) for key, value in values.items()}


def parse_toml(data: bytes) -> dict[str, Any]:
    return _read(data)[1]


def as_toml(data: bytes) -> str:
    """The file's text as valid TOML: a value such as `yes` or `3/2` is respelt."""
    return _read(data)[0]


def parse_settings(settings: Iterable[str]) -> dict[str, Any]:
    """Settings such as `natural_with=10,J`. The last one for a key wins."""
    values = {}
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            _refuse_jargon(key)
            raise RulesError(f"{quoted(setting)} must be written KEY=VALUE, as in packs=2")
        if key == BASED_ON:
            raise RulesError(f"{BASED_ON} belongs in a rules file; choose the game with --rules", key)
        _check_key(key, tuple(KEYS))
        values[key] = tidy(key, _setting_value(key, text))
    return values


def nearest(word: str, known: Iterable[str]) -> str | None:
    """What a misspelt word was probably meant to be."""
    # Late, as it would add 4 ms to every launch.
    import difflib

    return next(iter(difflib.get_close_matches(word[:80].lower(), list(known), 1)), None)


def _check_key(key: str, known: tuple[str, ...]) -> None:
    _refuse_jargon(key)
    if key not in known:
        meant = nearest(key, known)
        advice = f"Did you mean {meant}?" if meant else "The keys are " + ", ".join(known)
        raise RulesError(f"Unknown key {quoted(key)}. {advice}", key)


def _refuse_jargon(key: str) -> None:
    if meant := _JARGON.get(key.lower()):
        raise RulesError(f"Unknown key {quoted(key)}. Did you mean {meant}", key)


def _read(data: bytes) -> tuple[str, dict[str, Any]]:
    try:
        return _toml(decode(data).rstrip("\x1a"))
    except NotTextError as error:
        raise RulesError(str(error)) from None


def _toml(text: str) -> tuple[str, dict[str, Any]]:
    check_limits(text)
    try:
        return text, tomllib.loads(text, parse_float=WrittenFloat)
    except tomllib.TOMLDecodeError as error:
        if (respelt := _respelt(text)) == text:
            raise _syntax_error(text, str(error)) from None
    return _toml(respelt)


def _respelt(text: str) -> str:
    # Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
    text = re.sub(rf"({STRING_OR_COMMENT})|[^\S\n\t ]", lambda found: found[1] or " ", text)
    keys = "|".join(name for name, key in KEYS.items() if may_go_unquoted(key.kind))
    line = rf"""^(?P<start>[ \t]*+["']?(?P<key>{keys})["']?[ \t]*+=[ \t]*+)(?P<value>[^\s"'#][^\n"#]*+)"""
    return re.sub(f"(?m){line}|{STRING_OR_COMMENT}", _respelt_line, text)


def _respelt_line(found: re.Match[str]) -> str:
    """TOML knows nothing of `TRUE`, `yes`, `3/2` or `1,000`."""
    if (key := found["key"]) and _toml_value(text := found["value"].rstrip()) is None:
        value = tidy(key, _setting_value(key, text))
        if KEYS[key].kind.accepts(value):
            return found["start"] + literal(value) + found["value"][len(text) :]
    return found[0]


def _syntax_error(text: str, problem: str) -> RulesError:
    """tomllib says where it stopped. Add the key on that line, and what it may be."""
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+)", problem)
    number = int(place[1]) if place else text.rstrip().count("\n") + 1
    line = lines[number - 1]
    start = f"Line {number} is not valid TOML: {quoted(line)}."
    key = re.split(r"[\s=:]", line.strip())[0]
    _refuse_jargon(key)
    if key not in (*KEYS, BASED_ON):
        # The problem may quote a key of any length.
        return RulesError(
            f"{start} {problem.partition(' (at ')[0][:100]}. Write one key = value on each line"
        )
    if problem.startswith("Cannot overwrite"):
        return RulesError(f"{start} {key} is given twice", key)
    return RulesError(f"{start} Write {key} = and then {_how_to_write(key)}", key)


def _how_to_write(key: str) -> str:
    if key == BASED_ON:
        return "the name of a game, in straight double quotes"
    kind = KEYS[key].kind
    if isinstance(kind, Flag):
        return kind.described
    if isinstance(kind, SomeOf):
        return f'{kind.described}, as in ["J", "Q"]'
    return f"{kind.described}, in {'plain digits' if kind.bare else 'straight double quotes'}"


def _setting_value(key: str, text: str) -> object:
    # Bytes that the shell passed on undecoded could not be stored.
    text = text.encode(errors="replace").decode()
    value = _toml_value(text)
    if isinstance(value, str) and text.endswith(("'", '"')):
        text = value
    if KEYS[key].kind.bare:
        check_limits(f"{key} = {text}")
        value = _toml_value(text.lower())
        return text if value is None else value
    return text


def _toml_value(text: str) -> object:
    with suppress(tomllib.TOMLDecodeError, RulesError):
        if "\n" not in text:
            check_limits(text)
            return tomllib.loads(f"value = {text}", parse_float=WrittenFloat)["value"]
    return None
