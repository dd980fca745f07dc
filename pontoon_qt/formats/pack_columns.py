"""Finding the cards in a table that has one card to a row, among row numbers, points or notes."""

import csv
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pontoon_qt.formats.notation import is_foreign, read_cards, words_of
from pontoon_qt.model.cards import Card

# Far beyond eight packs in a spreadsheet. They keep a large file that is no table quick to refuse.
_MAX_ROWS, _MAX_COLUMNS, _MAX_ROW_LENGTH = 1000, 30, 2000


class Column(NamedTuple):
    """`cards` starts at row `first`, below any titles, and has None for a row without its one card."""

    first: int
    cards: tuple[Card | None, ...]


class _Shape(NamedTuple):
    starts_with_prose: bool
    has_number: bool
    has_prose: bool


def card_columns(rows: Sequence[str]) -> list[Column]:
    """Every column, or pair of neighbouring ones, that holds cards."""
    if not 0 < len(rows) <= _MAX_ROWS or max(map(len, rows)) > _MAX_ROW_LENGTH:
        return []
    [(usual_words, _)] = Counter(read_cards(row).words for row in rows).most_common(1)
    named = [_cards_named(row, usual_words) for row in rows]
    shapes = [_shape(row) for row in rows]
    columns = []
    for table in _tables(rows):
        for place in range(min(max(map(len, table)), _MAX_COLUMNS)):
            cards = [_card_at(cells, place) for cells in table]
            cards = [card if others <= {card} else None for card, others in zip(cards, named, strict=True)]
            first = _first_row(rows, shapes, cards)
            end = len(rows)
            # Other columns may run on below the cards, as row numbers or a sum do.
            while end > first and not named[end - 1] and _is_blank(table[end - 1], place):
                end -= 1
            columns.append(Column(first, tuple(cards[first:end])))
    return [column for column in dict.fromkeys(columns) if any(column.cards)]


def _tables(rows: Sequence[str]) -> Iterator[list[list[str]]]:
    """The ways in which the rows might be cut into cells."""
    for delimiter in ",;\t|":
        if any(delimiter in row for row in rows):
            yield [next(csv.reader([row], delimiter=delimiter, skipinitialspace=True)) for row in rows]
    words = [[word for word in words_of(row) if word.lower() not in ("of", "the")] for row in rows]
    yield words
    # Counted from the right, for when the words before the card vary in number.
    yield [cells[::-1] for cells in words]


def _is_blank(cells: list[str], place: int) -> bool:
    return place < len(cells) and not cells[place].strip()


def _card_at(cells: list[str], place: int) -> Card | None:
    for width in (1, 2):
        reading = read_cards(" ".join(cells[place : place + width]))
        if len(reading.cards) == 1 and reading.stray is None:
            return reading.cards[0]
    return None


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
