"""Text with one card to a row: cutting it into cells, and telling rows from titles, headers and totals."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from pontoon_qt.formats.notation import is_foreign, read_cards, words_of
from pontoon_qt.formats.pack_columns import MAX_COLUMNS, MAX_ROWS, Row, is_card_heading, read_rows
from pontoon_qt.formats.pack_refusals import Attempt, Fault, Line
from pontoon_qt.formats.plain_text import quoted
from pontoon_qt.model.cards import Card
from pontoon_qt.model.sentences import say

_MAX_ROW_LENGTH = 2000

_Table = list[tuple[Line, list[str]]]


class _Shape(NamedTuple):
    starts_with_prose: bool
    has_number: bool
    has_prose: bool


def read_tables(lines: Sequence[Line]) -> list[Attempt]:
    """A try at each way to cut the lines into cells, the most trusted first."""
    if not 0 < len(lines) <= MAX_ROWS or max(len(line.text) for line in lines) > _MAX_ROW_LENGTH:
        return []
    words = [(line, [w for w in words_of(line.text) if w.lower() not in ("of", "the")]) for line in lines]
    # Counted from the right too, for when the words before the card vary in number.
    by_words = [
        _read(words, by_words=True),
        _read([(line, cells[::-1]) for line, cells in words], by_words=True),
    ]
    return [attempt for attempt in (*map(_read, _delimited(lines)), *by_words) if attempt.found]


def _delimited(lines: Sequence[Line]) -> Iterator[_Table]:
    for delimiter in "\t;|,":
        if any(delimiter in line.text for line in lines):
            reader = csv.reader(
                (line.text + "\n" for line in lines), delimiter=delimiter, skipinitialspace=True
            )
            # An unclosed quotation mark can make a cell longer than csv allows.
            with suppress(csv.Error):
                ends = [(0, []), *((reader.line_num, cells) for cells in reader)]
                yield [(lines[start], cells) for (start, _), (_, cells) in pairwise(ends)]


def _header(table: _Table) -> list[str]:
    """The row that names most of a card's parts, if it is as wide as the others and no card itself."""
    [(width, _)] = Counter(len(cells) for _, cells in table).most_common(1)
    headers = [
        cells
        for line, cells in table
        if len(cells) > 1
        and abs(len(cells) - width) <= 1
        and not any(map(str.isdigit, cells))
        and not read_cards(line.text).cards
    ]
    header = max(headers, key=lambda cells: sum(map(is_card_heading, cells[:MAX_COLUMNS])), default=[])
    # R gives its column of row names no heading.
    return [""] * (width - len(header)) + header if any(map(is_card_heading, header)) else []


def _read(table: _Table, by_words: bool = False) -> Attempt:
    header = _header(table)
    headings = [*header, *[""] * MAX_COLUMNS][:MAX_COLUMNS]
    below = next((line.number for line, cells in table if header and cells in (header, header[1:])), 0)
    rows = [
        Row(line, dict(zip(enumerate(headings), cells, strict=False)))
        for line, cells in table
        if not (header and cells in (header, header[1:]))
    ]
    usual_rows = max(Counter(len(row.cells) for row in rows).values(), default=0)
    is_ragged = by_words and usual_rows < 0.9 * len(rows)
    if not (entries := read_rows(rows, is_ragged)):
        return Attempt(())
    texts = [row.line.text for row in rows]
    [(usual_words, _)] = Counter(read_cards(text).words for text in texts).most_common(1)
    for index, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        is_headed = entry.card and len(row.cells) <= len(header)
        if not is_headed and _cards_named(row.line.text, usual_words) - {entry.card}:
            cause = say("{text} does not hold one card, as the other rows do", text=quoted(row.line.text))
            entries[index] = entry._replace(fault=entry.fault or Fault(row.line, cause), is_blank=False)
    first = _first_row(texts, [_shape(text) for text in texts], [entry.card for entry in entries])
    if header:
        begun = (i for i, row in enumerate(rows) if row.line.number > below and entries[i].is_partly_read)
        first = min(first, next(begun, first))
    # Other columns may run on below the cards, as row numbers or a sum do.
    while entries and entries[-1].is_blank and len(rows[len(entries) - 1].cells) > 1:
        entries.pop()
    body = list(zip(rows, entries, strict=False))[first:]
    faults = [entry.fault for _, entry in body if entry.fault]
    # Words that vary in number stray into each other's columns, so a clash between those proves nothing.
    if is_ragged:
        faults = [fault._replace(is_ambiguous=False) for fault in faults]
    found = [(entry.card, row.line) for row, entry in body if entry.card]
    # Where two columns of cards mostly differ, the rows are more likely to be read across.
    doubts = sum(fault.is_ambiguous for fault in faults)
    is_wide = sum(len(read_cards(text).cards) > 1 for text in texts) > len(body) / 2
    is_plain = bool(header or doubts) and not is_ragged and not (is_wide and 2 * doubts > len(body))
    return Attempt(found, faults[0] if faults else None, [row.line for row in rows[:first]], is_plain)


def _cards_named(row: str, usual_words: int) -> set[Card]:
    """The cards that a row plainly names. A second one is never passed over as another column."""
    whole = read_cards(row)
    # In a row of the usual length, a number beside a letter such as D for dealer is not a card.
    if whole.stray is None and whole.words > usual_words:
        return set(whole.cards)
    words = " ".join(words_of(row)).lower().replace(" of ", "of").split()
    # A word that leads into prose, like the first of "as dealt", is prose itself.
    readings = (read_cards(word) for word, following in pairwise([*words, "a"]) if not _is_prose(following))
    return {card for reading in readings if reading.stray is None for card in reading.cards}


def _is_prose(word: str) -> bool:
    return word.isalpha() and is_foreign(word)


def _shape(row: str) -> _Shape:
    words = words_of(row)
    opens_sentence = _is_prose(words[0]) or bool(re.match(r"(?i)\W*as +[a-z]", row))
    return _Shape(opens_sentence, any(map(str.isdigit, words)), any(map(_is_prose, words)))


def _first_row(rows: Sequence[str], shapes: Sequence[_Shape], cards: Sequence[Card | None]) -> int:
    """Where the titles end. One may have a card in the column by chance: "As dealt", "Missing: QD"."""
    last_seen = {shape: index for index, shape in enumerate(shapes) if cards[index]}
    for index, (row, shape, card) in enumerate(zip(rows, shapes, cards, strict=True)):
        if read_cards(row).is_mostly_cards:
            return index
        if card and last_seen[shape] > index:
            return index
        # The only row with a note, as in "AH, top card".
        if card and not shape.starts_with_prose and card not in cards[index + 1 :]:
            return index
    return len(rows)
