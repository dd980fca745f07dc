"""Renews the template from the code and the forms, merges it into each .po file, and compiles them.

python resources/languages/renew.py [CODE ...]     A CODE, such as it or pt_BR, begins a new language.
"""

import ast
import re
import sys
import tomllib
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from pontoon_qt.gui.toolkit.form_texts import texts_of
from pontoon_qt.model.family.seating import names_for
from pontoon_qt.model.seats import UNNAMED_GUEST, Role
from pontoon_qt.model.translation import ARGPARSE, fits

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
TEMPLATE = "pontoon.pot"
# Whether each takes a context, and how many English forms.
_DOORS = {"say": (0, 1), "say_as": (1, 1), "say_count": (0, 2), "say_count_as": (1, 2)}
_NOTE = re.compile(r"^ *# Translators: (.*(?:\n *#.*)*)", re.MULTILINE)
# What a field holds wherever it is used, told with each text that has it.
_FIELDS = {
    "move": "a move's name, as in Hit or hit. It is not conjugated, so reword if need be",
    "opponent": "Computer or Dealer, with no article",
    "natural": "Pontoon or Blackjack, the best hand, with no article",
    "partner": "what goes with the ace, as in: a court card",
    "odds": "as in: 3 to 2",
    "nth": "1st, 2nd, 3rd or 4th",
    "allowed": "what a rules file may say, as in: one of 0, 1",
    "key": "a key in a file, or on the keyboard",
    "game": "a game's title",
    "text": "what was typed or read, already in quotes",
    "system": "the name of a card count, such as Hi-Lo",
    "why": "a reason",
    "problem": "a whole message",
}
# A date that changed at each run would make every file differ.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


class Text(NamedTuple):
    context: str
    forms: tuple[str, ...]
    note: str = ""


def template() -> Catalog:
    """In the order of the files, and of the texts in each."""
    catalogue = _empty()
    for pattern, read in (
        ("resources/rules/*.toml", _title),
        ("resources/counts/*.toml", _title),
        ("pontoon_qt/challenges/attempts.py", _challenges_titles),
        ("pontoon_qt/model/family/seating.py", _names),
        ("pontoon_qt/storage/files.py", _causes),
        ("pontoon_qt/**/*.py", _said),
        ("ui/*.ui", _shown),
    ):
        for name in sorted(file.relative_to(ROOT).as_posix() for file in ROOT.glob(pattern)):
            for context, forms, note in read((ROOT / name).read_text(encoding="utf-8")):
                if any(map(str.isalpha, forms[0])):
                    _add(catalogue, name, Text(context, forms, note))
    return catalogue


def merged(english: Catalog, code: str, file: Path) -> Catalog:
    """A translation whose English has gone stays at the end of the file, as a comment."""
    old = read_po(BytesIO(file.read_bytes()), code, abort_invalid=True) if file.exists() else _empty(code)
    old.update(english, no_fuzzy_matching=True)
    old.obsolete = {key: message for key, message in old.obsolete.items() if any(_forms(message.string))}
    for message in old:
        if message.id:
            message.flags = (message.flags & {"fuzzy"}) | english.get(message.id, message.context).flags  # type: ignore[union-attr]
    return old


def as_po(catalogue: Catalog) -> bytes:
    write_po(written := BytesIO(), catalogue, width=0, include_lineno=False)
    return written.getvalue()


def as_mo(catalogue: Catalog) -> bytes:
    write_mo(written := BytesIO(), catalogue)
    return written.getvalue()


def misfits(catalogue: Catalog) -> list[Message]:
    """Those whose fields differ from the English. The program would show the English."""
    return [
        message
        for message in catalogue
        if (english := _forms(message.id))[0]
        and not all(
            fits(form, english[0], english[-1], message.context) for form in _forms(message.string) if form
        )
    ]


def untranslated(catalogue: Catalog) -> list[Message]:
    return [each for each in catalogue if each.id and (each.fuzzy or not all(_forms(each.string)))]


def renewed(english: Catalog, folder: Path, new_codes: list[str]) -> Iterator[tuple[Path, Catalog]]:
    for code in sorted({*new_codes, *(file.stem for file in folder.glob("*.po"))}):
        yield folder / f"{code}.po", merged(english, code, folder / f"{code}.po")


def main(new_codes: list[str], folder: Path = HERE) -> int:
    english, faults = template(), 0
    (folder / TEMPLATE).write_bytes(as_po(english))
    for file, catalogue in renewed(english, folder, new_codes):
        file.write_bytes(as_po(catalogue))
        file.with_suffix(".mo").write_bytes(as_mo(catalogue))
        print(f"{file.name}: {len(untranslated(catalogue))} of {len(catalogue)} still to translate")
        for message in misfits(catalogue):
            print(f"{file.name}: the fields differ from those of {message.id!r}")
            faults += 1
    return min(faults, 1)


def _empty(code: str | None = None) -> Catalog:
    return Catalog(
        code,
        project="Pontoon",
        version="3",
        header_comment="# Pontoon's texts. docs/translating.md says how to translate them.",
        msgid_bugs_address=" ",
        last_translator=" ",
        language_team=" ",
        creation_date=_NO_DATE,
        revision_date=_NO_DATE,
        fuzzy=False,
    )


def _add(catalogue: Catalog, file: str, text: Text) -> None:
    english = text.forms if len(text.forms) > 1 else text.forms[0]
    known = catalogue.get(english, text.context or None)
    if known and known.id != english:
        raise ValueError(f"{file}: {english!r} clashes with {known.id!r}. Give one of them a context")
    notes = [text.note] if text.note else []
    notes += [f"{{{name}}} is {note}." for name, note in _FIELDS.items() if f"{{{name}}}" in text.forms[-1]]
    if re.search(r":%\w", text.forms[-1]):
        notes.append("A date's codes may be changed: docs/translating.md lists them.")
    message = catalogue.add(english, None, [(file, 0)], auto_comments=notes, context=text.context or None)
    # Babel takes "5% of" for a field.
    message.flags = {"python-format"} if text.context == ARGPARSE and "%" in text.forms[0] else set()
    if re.search(r"\{\w+[:}]", text.forms[-1]) and not re.search(r":%\w|:[+]?z", text.forms[-1]):
        message.flags.add("python-brace-format")


def _forms(text: str | tuple[str, ...] | list[str] | None) -> tuple[str, ...]:
    return (text or "",) if text is None or isinstance(text, str) else tuple(text)


def _challenges_titles(source: str) -> Iterator[Text]:
    for title in re.findall(r'Rules\(title="(.+?)"', source):
        yield Text("title", (title,), "A challenge, in the window's title.")


def _names(_source: str) -> Iterator[Text]:
    for name in (UNNAMED_GUEST, *(name for role in Role for name in names_for(role) if " " not in name)):
        yield Text("name", (name,), "A computer player, or a person who gave no name. One short word.")


def _causes(_source: str) -> Iterator[Text]:
    for cause in (
        *("No such file or directory", "Permission denied", "No space left on device"),
        *("Read-only file system", "Is a directory", "Not a directory", "File name too long"),
    ):
        yield Text("system", (cause,), "Why a file could not be used. It follows the file's name.")


def _title(source: str) -> Iterator[Text]:
    yield Text("title", (tomllib.loads(source)["title"],), "A built-in game or card count.")


def _shown(source: str) -> Iterator[Text]:
    return (Text(context, (text,), note) for context, text, note in texts_of(source))


def _said(source: str) -> Iterator[Text]:
    """A comment that begins "Translators:" belongs to the texts that start on the line after it."""
    if "say" not in source:
        return
    notes = {
        source.count("\n", 0, note.end()) + 2: re.sub(r"\n *#", "", note[1])
        for note in _NOTE.finditer(source)
    }
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        contexts, forms = _DOORS.get(getattr(call.func, "id", ""), (0, 0))
        given = [str(each.value) for each in call.args[: contexts + forms] if isinstance(each, ast.Constant)]
        if forms and len(given) == contexts + forms:
            note = notes.get(call.lineno) or notes.get(call.args[0].lineno, "")
            yield Text(given[0] if contexts else "", tuple(given[contexts:]), note)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
