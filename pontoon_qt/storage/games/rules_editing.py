"""Changing values in a rules file, and leaving the rest as its writer had it."""

import re
from collections.abc import Mapping

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import Array

from pontoon_qt.model.rules import KEYS, RulesError
from pontoon_qt.storage.games.rules_text import BASED_ON, as_toml, literal
from pontoon_qt.storage.reading import NotTextError, decode


def edited(data: bytes, changes: Mapping[str, object], keep_base: bool) -> bytes:
    """`data` is what `parse_rules` has read. A `based_on` that is not kept becomes a comment."""
    try:
        document = tomlkit.parse(re.sub(r"(?<=[^\n])\Z", "\n", as_toml(data)))
    except TOMLKitError as error:
        raise RulesError(str(error)) from None
    for key, value in changes.items():
        old = document.get(key)
        # A list may have comments between its items.
        remarks = re.findall(r"#.*\n", old.as_string()) if isinstance(old, Array) else []
        inside = "".join(f"    {remark}" for remark in remarks)
        document[key] = tomlkit.value(
            f"[\n{inside}    {literal(value)[1:-1]},\n]" if inside else literal(value)
        )
    if not keep_base and BASED_ON in document:
        document[BASED_ON] = on_one_line = tomlkit.value(literal(str(document[BASED_ON])))
        on_one_line.trivia.indent = "# "
    text = document.as_string()
    return (text.replace("\n", "\r\n") if b"\r\n" in data else text).encode()


def commented_out(data: bytes) -> bytes:
    """A rules file with a mistake in it, as comments to go under new rules. Nothing of any other file."""
    try:
        text = re.sub(r"[\x0b-\x1f\x7f]", " ", decode(data))
    except NotTextError:
        return b""
    if not re.search(rf"(?m)^[ \t]*+(?:{'|'.join([*KEYS, BASED_ON])})[ \t]*=", text):
        return b""
    return ("\n" + re.sub(r"(?m)^(?=[^#\n])", "# ", text)).encode()
