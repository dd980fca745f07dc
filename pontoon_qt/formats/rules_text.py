"""Rules as TOML and as KEY=VALUE settings. Values are only tidied here; `Rules` checks them."""

import re
import tomllib
from collections.abc import Iterable
from contextlib import suppress
from typing import Any

import tomli_w

from pontoon_qt.formats.plain_text import NotTextError, decode, quoted
from pontoon_qt.formats.toml_limits import first_excess
from pontoon_qt.model.declaring import Flag, OneOf, SomeOf
from pontoon_qt.model.rules import KEYS, Rules, RulesError

BASED_ON = "based_on"


def format_rules(rules: Rules) -> str:
    """Every key, so that the text depends on no other game."""
    lines = {key: tomli_w.dumps({key: value}) for key, value in vars(rules).items()}
    # tomli_w would give each rank a line of its own.
    ranks = ", ".join(f'"{rank}"' for rank in rules.natural_with)
    return "".join((lines | {"natural_with": f"natural_with = [{ranks}]\n"}).values())


def parse_rules(data: bytes) -> dict[str, Any]:
    """The keys that a rules file gives, `based_on` among them."""
    values = parse_toml(data)
    for key in values:
        _check_key(key, (*KEYS, BASED_ON))
    if not isinstance(values.get(BASED_ON, ""), str):
        raise RulesError(f"{BASED_ON} must be {_how_to_write(BASED_ON)}", BASED_ON)
    return {key: _tidy(key, value) for key, value in values.items()}


def parse_toml(data: bytes) -> dict[str, Any]:
    try:
        return _toml(decode(data).rstrip("\x1a"))
    except NotTextError as error:
        raise RulesError(str(error)) from None


def parse_settings(settings: Iterable[str]) -> dict[str, Any]:
    """Settings such as `natural_with=10,J`. The last one for a key wins."""
    values = {}
    for setting in settings:
        key, equals, text = (part.strip() for part in setting.partition("="))
        if not equals:
            raise RulesError(f"{quoted(setting)} must be written KEY=VALUE, as in packs=2")
        if key == BASED_ON:
            raise RulesError(f"{BASED_ON} belongs in a rules file; choose the game with --rules", key)
        _check_key(key, tuple(KEYS))
        values[key] = _tidy(key, _setting_value(key, text))
    return values


def nearest(word: str, known: Iterable[str]) -> str | None:
    """What a misspelt word was probably meant to be."""
    # Late, as it would add 4 ms to every launch.
    import difflib

    return next(iter(difflib.get_close_matches(word[:80].lower(), list(known), 1)), None)


def _check_key(key: str, known: tuple[str, ...]) -> None:
    if key not in known:
        meant = nearest(key, known)
        advice = f"Did you mean {meant}?" if meant else "The keys are " + ", ".join(known)
        raise RulesError(f"Unknown key {quoted(key)}. {advice}", key)


def _toml(text: str) -> dict[str, Any]:
    if excess := first_excess(text):
        raise RulesError(f"Line {excess.line}: {excess.problem}")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        if (mended := _mended(text)) == text:
            raise _syntax_error(text, str(error)) from None
    return _toml(mended)


def _mended(text: str) -> str:
    # Text copied from a web page has no-break spaces, which TOML allows only inside quotes.
    text = re.sub(r"""("(?:\\.|[^"\\\n])*+"?|'[^'\n]*')|[^\S\n\t ]""", lambda found: found[1] or " ", text)
    # TOML itself knows only true and false, in lower case.
    flags = "|".join(name for name, key in KEYS.items() if isinstance(key.kind, Flag))
    flag = rf"""(?m)^([ \t]*["']?(?:{flags})["']?[ \t]*=[ \t]*)((?i:true|false))\b"""
    return re.sub(flag, lambda found: found[1] + found[2].lower(), text)


def _syntax_error(text: str, problem: str) -> RulesError:
    """tomllib says where it stopped. Add the key on that line, and what it may be."""
    lines = text.split("\n")
    place = re.search(r"\(at line (\d+)", problem)
    number = int(place[1]) if place else text.rstrip().count("\n") + 1
    line = lines[number - 1]
    start = f"Line {number} is not valid TOML: {quoted(line)}."
    key = re.split(r"[\s=:]", line.strip())[0]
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
        if excess := first_excess(text):
            raise RulesError(f"{key}: {excess.problem}", key)
        value = _toml_value(text.lower())
        return text if value is None else value
    return text


def _toml_value(text: str) -> object:
    with suppress(tomllib.TOMLDecodeError):
        if "\n" not in text and not first_excess(text):
            return tomllib.loads(f"value = {text}")["value"]
    return None


def _tidy(key: str, value: object) -> object:
    if key in KEYS and isinstance(KEYS[key].kind, OneOf) and isinstance(value, str):
        return value.strip().lower()
    if key == "natural_with":
        ranks = re.findall(r"""[^\s,"'\[\]]+""", value) if isinstance(value, str) else value
        if isinstance(ranks, list):
            return [str(rank).strip().upper() for rank in ranks]
        return ["10"] if ranks == 10 else ranks
    return value
