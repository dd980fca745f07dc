"""Rules as TOML and as KEY=VALUE settings."""

import json
import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

from pontoon_qt.model.declaring import Flag, SomeOf
from pontoon_qt.model.rules import KEYS, Rules, RulesError
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.storage.games.rule_values import WrittenFloat, may_go_unquoted, tidy
from pontoon_qt.storage.reading import NotTextError, decode
from pontoon_qt.storage.toml_limits import STRING_OR_COMMENT, check_limits

BASED_ON = "based_on"
# Players' names for rules. They are refused with the right key, since most would need another kind of value.
_JARGON = {
    **dict.fromkeys(("h17", "s17"), "dealer_hits_soft_to"),
    **dict.fromkeys(("das", "ndas"), "double_after_split"),
    **dict.fromkeys(("rsa", "nrsa"), "resplit_aces"),
    **dict.fromkeys(("penetration", "pen", "cut"), "shuffle_after_cards"),
    **dict.fromkeys(("decks", "deck"), "packs"),
    **dict.fromkeys(("ls", "es"), "surrender"),
    "enhc": "hole_card",
    "blackjack_pays": "natural_pays",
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
        raise RulesError(
            say("{key} must be {allowed}", key=BASED_ON, allowed=_how_to_write(BASED_ON)), BASED_ON
        )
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
            raise RulesError(say("{text} must be written KEY=VALUE, as in packs=2", text=quoted(setting)))
        if key == BASED_ON:
            raise RulesError(
                say("{key} belongs in a rules file; choose the game with --rules", key=BASED_ON), key
            )
        _check_key(key, tuple(KEYS))
        values[key] = tidy(key, _setting_value(key, text))
    return values


def nearest(word: str, known: Iterable[str]) -> str | None:
    """What a misspelt word was probably meant to be."""
    # Late, as it would add 4 ms to every launch.
    import difflib

    return next(iter(difflib.get_close_matches(word[:80].lower(), list(known), 1)), None)


def with_guess(problem: str, word: str, known: Iterable[str]) -> str:
    meant = nearest(word, known)
    return " ".join([problem, say("Did you mean {meant}?", meant=meant)]) if meant else problem


def _check_key(key: str, known: tuple[str, ...]) -> None:
    _refuse_jargon(key)
    if key not in known:
        meant = nearest(key, known)
        advice = (
            say("Did you mean {meant}?", meant=meant)
            if meant
            else say("The keys are {keys}", keys=", ".join(known))
        )
        raise RulesError(say("Unknown key {key}. {advice}", key=quoted(key), advice=advice), key)


def _refuse_jargon(key: str) -> None:
    if not (meant := _JARGON.get(key.lower())):
        return
    advice = say("Did you mean {meant}?", meant=meant)
    if key.lower() == "h17":
        advice = say("Did you mean {meant}? It is 17 for H17, and 16 for S17", meant=meant)
    elif key.lower() == "s17":
        advice = say("Did you mean {meant}? It is 16 for S17, and 17 for H17", meant=meant)
    elif meant == "shuffle_after_cards":
        advice = say("Did you mean {meant}? It is a number of cards, not a share", meant=meant)
    raise RulesError(say("Unknown key {key}. {advice}", key=quoted(key), advice=advice), key)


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
    start = say("Line {number} is not valid TOML: {text}.", number=number, text=quoted(line))
    key = re.split(r"[\s=:]", line.strip())[0]
    _refuse_jargon(key)
    if key not in (*KEYS, BASED_ON):
        # The problem may quote a key of any length.
        fault = problem.partition(" (at ")[0][:100]
        # Translators: {fault} comes from Python, in English.
        advice = say("{fault}. Write one key = value on each line", fault=fault)
        return RulesError(f"{start} {advice}")
    if problem.startswith("Cannot overwrite"):
        advice = say("{key} is given twice", key=key)
    else:
        advice = say("Write {key} = and then {allowed}", key=key, allowed=_how_to_write(key))
    return RulesError(f"{start} {advice}", key)


def _how_to_write(key: str) -> str:
    if key == BASED_ON:
        return say("the name of a game, in straight double quotes")
    kind = KEYS[key].kind
    if isinstance(kind, Flag):
        return kind.described
    if isinstance(kind, SomeOf):
        return say('{allowed}, as in ["J", "Q"]', allowed=kind.described)
    if kind.bare:
        return say("{allowed}, in plain digits", allowed=kind.described)
    return say("{allowed}, in straight double quotes", allowed=kind.described)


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
