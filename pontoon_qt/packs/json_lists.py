"""The lists of cards in JSON or JSON Lines, however deep they lie."""

import json
import re
from collections.abc import Iterator
from heapq import nlargest
from itertools import islice

from pontoon_qt.model.cards import RANKS
from pontoon_qt.model.sentences import say
from pontoon_qt.packs.columns import MAX_COLUMNS, MAX_ROWS, Row, read_rows
from pontoon_qt.packs.notation import read_cards
from pontoon_qt.packs.refusals import Attempt, Fault, Line, joker_or_knight

_MAX_ITEMS, _MAX_LISTS, _MAX_CARD_DEPTH = 50_000, 20, 3
_SCALAR = re.compile(r'"((?:[^"\\]|\\.)*)"|([^\s,:\[\]{}"]+)')
_GAP = re.compile(r"[\s,;`\x1a]*")

# An object is a tuple of its pairs, so that a repeated key is not lost. A scalar is "line:text".
_Node = str | list["_Node"] | tuple[tuple[str, "_Node"], ...]
_Member = tuple[str, _Node]


def read_json(text: str) -> list[Attempt]:
    """A try at each of the longest lists. Broken JSON gives one that has only a fault."""
    opening = re.search(r"[\[{]", text)
    if not opening or read_cards(title := text[: opening.start()]).is_mostly_cards:
        return []
    text = "\n" * title.count("\n") + text[opening.start() :]
    # Python and plain lists have brackets too, and are not to blame for being no JSON.
    is_json = not title.strip() and re.match(r'\s*(\[\s*)*+(\{\s*"|$)', text)
    try:
        if sum(map(text.count, ",]}")) <= _MAX_ITEMS:
            # Python prints its lists with single quotes.
            return _read_lists(text if '"' in text else text.replace("'", '"'))
        line, cause = 1, say("the JSON has over {most:,} items. Keep only the cards", most=_MAX_ITEMS)
    except json.JSONDecodeError as error:
        line = error.lineno
        cause = say("the JSON is broken at column {column}: {error}", column=error.colno, error=error.msg)
    except RecursionError:
        line, cause = 1, say("the JSON is nested too deeply")
    return [Attempt((), [Fault(Line(line, ""), cause)])] if is_json else []


def _read_lists(text: str) -> list[Attempt]:
    _documents(text)
    # json keeps no positions, so the text that it has passed is read again with them written in.
    root = _documents("".join(_numbered(line, n) for n, line in enumerate(text.split("\n"), 1) if line))
    lists = (members for members in _lists(root) if 1 < len(members) <= MAX_ROWS)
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
    return [*node] if isinstance(node, tuple) else [("", item) for item in node]


def _lists(root: _Node) -> Iterator[list[_Member]]:
    nodes = [root]
    for node in nodes:
        members = _members(node)
        nodes += (value for _, value in members if value and not isinstance(value, str))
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
    entries = read_rows([row for member in members if (row := _row(*member))])
    faults = (joker_or_knight(entry.line) or entry.fault for entry in entries)
    found = [(entry.card, entry.line) for entry in entries if entry.card]
    return Attempt(found, [*filter(None, faults)], has_headings=True)
