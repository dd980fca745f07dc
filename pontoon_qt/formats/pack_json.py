"""The lists of cards in JSON or JSON Lines, however deep they lie."""

import json
import re
from collections.abc import Iterator
from heapq import nlargest
from itertools import islice

from pontoon_qt.formats.notation import read_cards
from pontoon_qt.formats.pack_columns import MAX_COLUMNS, MAX_ROWS, Row, read_rows
from pontoon_qt.formats.pack_refusals import Attempt, Line, joker_or_knight
from pontoon_qt.model.cards import RANKS

_MAX_LISTS, _MAX_CARD_DEPTH = 20, 3
_SCALAR = re.compile(r'"((?:[^"\\]|\\.)*)"|([^\s,:\[\]{}"]+)')
_GAP = re.compile(r"[\s,;`\x1a]*")

# An object is a tuple of its pairs, so that a repeated key is not lost. A scalar is "line:text".
_Node = str | list["_Node"] | tuple[tuple[str, "_Node"], ...]
_Member = tuple[str, _Node]


def read_json(text: str) -> list[Attempt]:
    """A try at each of the longest lists. Raises JSONDecodeError or RecursionError for broken JSON."""
    opening = re.search(r"[\[{]", text)
    if not opening or read_cards(title := text[: opening.start()]).is_mostly_cards:
        return []
    text = "\n" * title.count("\n") + text[opening.start() :]
    _documents(text)
    # json keeps no positions, so the text that it has passed is read again with them written in.
    numbered = (_numbered(line, number) for number, line in enumerate(text.split("\n"), 1))
    lists = (members for members in _lists(_documents("".join(numbered))) if len(members) <= MAX_ROWS)
    return [attempt for members in nlargest(_MAX_LISTS, lists, key=len) if (attempt := _read(members)).found]


def _numbered(line: str, number: int) -> str:
    return _SCALAR.sub(lambda scalar: f'"{number}:{scalar[1] or scalar[2] or ""}"', line)


def _documents(text: str) -> list[_Node]:
    decoder = json.JSONDecoder(object_pairs_hook=tuple, parse_int=str, strict=False)
    documents, place = [], 0
    while (gap := _GAP.match(text, place)) and gap.end() < len(text):
        document, place = decoder.raw_decode(text, gap.end())
        documents.append(document)
    return documents


def _members(node: _Node) -> list[_Member]:
    return (
        [] if isinstance(node, str) else [("", item) for item in node] if isinstance(node, list) else [*node]
    )


def _lists(root: _Node) -> Iterator[list[_Member]]:
    nodes = [root]
    for node in nodes:
        members = _members(node)
        nodes += (value for _, value in members if not isinstance(value, str))
        # A large object may be a list too, keyed by card or by place.
        if isinstance(node, list) or len(members) >= len(RANKS):
            yield members
        # Cards in groups, as by suit.
        if len(members) > 1 and all(isinstance(value, list) for _, value in members):
            yield [(key, item) for key, group in members for _, item in _members(group)]


def _fields(node: _Node, path: str = "", depth: int = 0) -> Iterator[tuple[str, str]]:
    if isinstance(node, str):
        yield path, node
    elif depth < _MAX_CARD_DEPTH:
        for key, value in _members(node):
            yield from _fields(value, f"{path} {key.partition(':')[2]}".strip(), depth + 1)


def _row(key: str, node: _Node) -> Row | None:
    fields = [*islice(_fields(node), MAX_COLUMNS), *([("key", key)] if key else [])]
    if not fields:
        return None
    cells: dict[tuple[int, str], str] = {}
    for heading, scalar in fields:
        cells[sum(heading == other for _, other in cells), heading] = scalar.partition(":")[2]
    return Row(Line(int(fields[0][1].partition(":")[0]), ", ".join(cells.values())), cells)


def _read(members: list[_Member]) -> Attempt:
    rows = [row for member in members if (row := _row(*member))]
    entries = list(zip(rows, read_rows(rows), strict=False))
    faults = (joker_or_knight(row.line) or entry.fault for row, entry in entries)
    found = [(entry.card, row.line) for row, entry in entries if entry.card]
    return Attempt(found, next(filter(None, faults), None), is_plainly_a_table=True)
