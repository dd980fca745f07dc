"""Text with one card to a row: cutting it into cells, and telling rows from titles, headers and totals."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from pontoon_qt.model.cards import Card
from pontoon_qt.packs.columns import MAX_COLUMNS, MAX_ROWS, Entry, Row, is_card_heading, read_rows
from pontoon_qt.packs.notation import is_foreign, read_cards, read_cell, words_of
from pontoon_qt.packs.refusals import Attempt, Line, not_one_card

_MAX_ROW_LENGTH = 2000

_Table = list[tuple[Line, list[str]]]


def read_tables(lines: Sequence[Line]) -> list[Attempt]:
    """A try at each way to cut the lines into cells, the most trusted first."""
    if not 0 < len(lines) <= MAX_ROWS or max(len(line.text) for line in lines) > _MAX_ROW_LENGTH:
        return []
    words = [(line, [w for w in words_of(line.text) if w.lower() not in ("of", "the")]) for line in lines]
    # Counted from the right too, for when the words before the card vary in number.
    backwards = [(line, cells[::-1]) for line, cells in words]
    attempts = [*map(_read, _delimited(lines)), _read(words, by_words=True), _read(backwards, by_words=True)]
    # A card or two in a column can be chance.
    return [attempt for attempt in attempts if len(attempt.found) > (0 if attempt.has_headings else 2)]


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


def _header(table: _Table, width: int) -> list[str]:
    """The row that names most of a card's parts, if it is as wide as the others and holds no rank."""
    headers = [
        cells
        for _, cells in table
        if len(cells) > 1 and abs(len(cells) - width) <= 1 and any(map(is_card_heading, cells[:MAX_COLUMNS]))
        if not any(cell.isdigit() or read_cell(cell).rank for cell in cells)
    ]
    return max(headers, key=lambda cells: sum(map(is_card_heading, cells)), default=[])


def _read(table: _Table, by_words: bool = False) -> Attempt:
    [(width, usual_rows)] = Counter(len(cells) for _, cells in table).most_common(1)
    is_ragged = by_words and usual_rows < 0.9 * len(table)
    header = _header(table, width)
    header_line = next((line.number for line, cells in table if cells == header), None) if header else None
    # R gives its column of row names no heading.
    keys = list(enumerate([""] * (width - len(header)) + header + [""] * MAX_COLUMNS))[:MAX_COLUMNS]
    rows = [Row(line, dict(zip(keys, cells, strict=False))) for line, cells in table if cells != header]
    if not (entries := read_rows(rows, is_ragged)):
        return Attempt(())
    [(usual_words, _)] = Counter(read_cards(row.line.text).words for row in rows).most_common(1)
    for index, (row, entry) in enumerate(zip(rows, entries, strict=True)):
        is_headed = entry.card and len(row.cells) <= len(header)
        if not is_headed and _cards_named(row.line.text, usual_words) - {entry.card}:
            entries[index] = entry._replace(fault=entry.fault or not_one_card(row.line), is_blank=False)
    first = _first_row(entries, header_line)
    # Other columns may run on below the cards, as row numbers or a sum do.
    while entries and entries[-1].is_blank and len(rows[len(entries) - 1].cells) > 1:
        entries.pop()
    body = entries[first:]
    faults = [entry.fault for entry in body if entry.fault]
    clashes = sum(fault.is_ambiguous and len(read_cards(fault.line.text).cards) > 1 for fault in faults)
    # Columns that disagree are no sign of a fault if rows differ in length, or most hold several cards.
    if is_loose := is_ragged or 2 * clashes > len(body):
        faults = [fault._replace(is_ambiguous=False) for fault in faults]
    found = [(entry.card, entry.line) for entry in body if entry.card]
    titles = [row.line for row in rows[:first]]
    return Attempt(found, faults, titles, bool(header) and not is_loose)


@lru_cache(maxsize=MAX_ROWS)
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


def _shape(row: str) -> tuple[bool, bool, bool]:
    """Whether a row opens with prose, has a number, and has any prose."""
    words = words_of(row)
    opens_sentence = _is_prose(words[0]) or bool(re.match(r"(?i)\W*as +[a-z]", row))
    return opens_sentence, any(map(str.isdigit, words)), any(map(_is_prose, words))


def _first_row(entries: Sequence[Entry], header_line: int | None) -> int:
    """Where the titles end. One may have a card in the column by chance: "As dealt", "Missing: QD"."""
    for index, (line, card, _, is_partly_read, _) in enumerate(entries):
        if read_cards(line.text).is_mostly_cards or (
            is_partly_read and header_line and line.number > header_line
        ):
            return index
        if card:
            shape, later = _shape(line.text), [entry for entry in entries[index + 1 :] if entry.card]
            # The only row with a note, as in "AH, top card".
            is_noted = not shape[0] and all(entry.card != card for entry in later)
            if is_noted or any(_shape(entry.line.text) == shape for entry in later):
                return index
    return len(entries)
