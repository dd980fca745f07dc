"""The texts of a Designer form. One search finds them for the catalogue and for the screen."""

import re
from collections.abc import Iterator
from html import escape, unescape

from pontoon_qt.model.sentences import translated

_STRING = re.compile(
    r'(?P<start><(?:property|attribute) name="(?P<name>\w+)"[^>]*>\s*<string(?P<notes>[^>/][^>]*|)>)'
    r"(?P<text>[^<]+)(?=</string>)"
)
_NOT_WORDS = ("role", "shortcut", "styleSheet")


def texts_of(form: str) -> Iterator[tuple[str, str, str]]:
    """Each one's context and text, and its note for translators: Designer's disambiguation and comment."""
    return filter(None, map(_text, _STRING.finditer(form)))


def translated_form(form: str) -> str:
    def replace(found: re.Match[str]) -> str:
        text = _text(found)
        return found["start"] + escape(translated(text[0], text[1])) if text else found[0]

    return _STRING.sub(replace, form)


def _text(found: re.Match[str]) -> tuple[str, str, str] | None:
    text, notes = unescape(found["text"]), dict(re.findall(r'(\w+)="([^"]*)"', found["notes"]))
    if found["name"] in _NOT_WORDS or notes.get("notr") == "true" or not any(map(str.isalpha, text)):
        return None
    return unescape(notes.get("comment", "")), text, unescape(notes.get("extracomment", ""))
