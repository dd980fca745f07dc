"""Which columns of a table give each row's rank and suit. The table may have come from JSON or from text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from pontoon_qt.formats.notation import FOREIGN_RANKS, Cell, read_cell, words_of
from pontoon_qt.formats.pack_refusals import Fault, Line
from pontoon_qt.formats.plain_text import quoted
from pontoon_qt.model.cards import RANKS, Card
from pontoon_qt.model.sentences import say

# Far beyond eight packs in a spreadsheet. They keep a large file that is no table quick to refuse.
MAX_ROWS, MAX_COLUMNS = 1000, 30
_CARD_HEADING = re.compile(
    r"(playing|card|short|long|full|display)*"
    r"(card|rank|value|val|face|number|num|pip|suite?|symbol|code|name|label|title|image|img|file)+s?"
)
_STRENGTH_HEADING = re.compile("strength|power|weight|point|pts|score|worth|order")


class Row(NamedTuple):
    """`cells` are keyed by their place, which no other column shares, and their heading, if any."""

    line: Line
    cells: Mapping[tuple[int, str], str]


class _Column(NamedTuple):
    """The ranks, or the suits, in a column. A cell that has none gives None."""

    heading: str
    texts: Sequence[str]
    values: Sequence[str | None]
    is_named: bool

    @property
    def variety(self) -> int:
        return len(set(self.values) - {None})

    @property
    def has_ace_as_14(self) -> bool:
        return any(value == "A" and "14" in text for value, text in zip(self.values, self.texts, strict=True))

    @property
    def has_suits(self) -> bool:
        return _most([read_cell(text).suit for text in self.texts])


class Entry(NamedTuple):
    """What a row comes to. A blank one leaves the card's place empty, as a row of totals does."""

    card: Card | None
    fault: Fault | None
    is_partly_read: bool
    is_blank: bool


def is_card_heading(heading: str) -> bool:
    return bool(_CARD_HEADING.fullmatch(re.sub(r"[\W_]", "", heading[:40].lower())))


def read_rows(rows: Sequence[Row], is_ragged: bool = False) -> list[Entry]:
    """An entry for each row, or none at all if no columns hold ranks and suits."""
    ranks, suits = [], []
    for key in list(dict.fromkeys(key for row in rows for key in row.cells))[:MAX_COLUMNS]:
        texts = [row.cells.get(key, "") for row in rows]
        cells = [read_cell(text) for text in texts]
        if _most([cell.rank for cell in cells]):
            ranks.append(_Column(key[1], texts, [cell.rank for cell in cells], _has_names(cells)))
        if _most([cell.suit for cell in cells]):
            suits.append(_Column(key[1], texts, [cell.suit for cell in cells], True))
    if not ranks or not suits:
        return []
    if is_ragged:
        ranks, suits = _aligned(ranks), _aligned(suits)
    chosen, suits = _best(ranks), _best(suits)
    doubt = None if chosen[0].is_named else _doubt(rows, chosen)
    # Numbers that match the names wherever those can be read make up for a mistyped name.
    spare = [c for c in ranks if c not in chosen and c.variety == len(RANKS) and _agree(c, chosen[0])]
    return [_entry(row, index, chosen, spare, suits, doubt) for index, row in enumerate(rows)]


def _most(values: Sequence[str | None]) -> bool:
    return 2 * values.count(None) < len(values)


def _has_names(cells: Sequence[Cell]) -> bool:
    """One name among numbers is more likely a heading or a slip."""
    ranks = {cell.rank for cell in cells} - {None}
    return len({cell.rank for cell in cells if cell.is_named}) >= min(2, len(ranks))


def _agree(one: _Column, other: _Column) -> bool:
    return all(a == b for a, b in zip(one.values, other.values, strict=True) if a and b)


def _aligned(columns: Sequence[_Column]) -> list[_Column]:
    """In ragged rows, cells stray into each other's columns and leave gaps. A gap or two is only a slip."""
    fewest = min(column.values.count(None) for column in columns)
    return [column for column in columns if column.values.count(None) <= fewest + 2]


def _best(columns: Sequence[_Column]) -> list[_Column]:
    """Names come before numbers, and then headings decide. D for dealer in every row is not a suit."""
    most = max(column.variety for column in columns)
    varied = [c for c in columns if 2 * c.variety > most or (c.is_named and is_card_heading(c.heading))]

    def merit(column: _Column) -> tuple[bool, ...]:
        if column.is_named:
            return True, 2 * column.variety > most, is_card_heading(column.heading)
        counts = Counter(filter(None, column.values))
        # Points give many ranks the same number.
        is_even = max(counts.values()) * len(counts) <= 2 * counts.total()
        is_strength = _STRENGTH_HEADING.search(column.heading.lower())
        is_plainly_rank = column.has_suits or (column.has_ace_as_14 and not column.heading)
        return False, is_even, not is_strength, is_plainly_rank or is_card_heading(column.heading)

    best = max(map(merit, varied))
    return [column for column in varied if merit(column) == best]


def _doubt(rows: Sequence[Row], numbers: Sequence[_Column]) -> str | None:
    """Why numbers, with no column of names to go by, may be strengths that count two as 1."""
    column = numbers[0]
    if column.has_ace_as_14:
        return None
    # A heading may stand in every row, as the keys of Python or YAML do.
    labels = Counter(_word_before(text, row.line.text) for row, text in zip(rows, column.texts, strict=True))
    heading = column.heading or next((label for label in labels if 2 * labels[label] > len(rows)), "")
    if _STRENGTH_HEADING.search(heading.lower()) and not column.has_suits:
        return say(
            "the numbers under {heading} could be ranks or strengths. Add rank names, or call the column rank",
            heading=quoted(heading),
        )
    named, matched = set(), set()
    for row, rank in zip(rows, column.values, strict=True):
        words = words_of(row.line.text.lower())
        names = {cell.rank for cell in map(read_cell, words) if cell.is_named}
        names |= {FOREIGN_RANKS[word] for word in words if word in FOREIGN_RANKS}
        named |= names
        matched |= names & {rank}
    if len(named) > 3 and 2 * len(matched) < len(named):
        return say(
            "the numbers do not match the names beside them. Give English rank names a column of their own"
        )
    return None


def _word_before(word: str, text: str) -> str:
    """Nothing, unless the word is there just once."""
    found = [before for before, after in pairwise(["", *words_of(text)]) if after == word]
    return found[0] if len(found) == 1 else ""


def _entry(
    row: Row,
    index: int,
    ranks: Sequence[_Column],
    spare: Sequence[_Column],
    suits: Sequence[_Column],
    doubt: str | None,
) -> Entry:
    parts: list[str] = []
    cause = None
    for columns in (ranks if any(c.values[index] for c in ranks) else [*ranks, *spare], suits):
        said = {value: c.texts[index] for c in columns if (value := c.values[index])}
        parts += list(said)[:1]
        if len(said) > 1:
            one, other, *_ = map(quoted, said.values())
            doubt = doubt or say(
                "{one} and {other} disagree about the card. Correct one, or keep only one of the columns",
                one=one,
                other=other,
            )
        elif not said and not cause:
            text = columns[0].texts[index]
            cause = (
                say(
                    "{word} is not a card, rank or suit, in {text}",
                    word=quoted(text),
                    text=quoted(row.line.text),
                )
                if text.strip()
                else say("{text} does not hold one card, as the other rows do", text=quoted(row.line.text))
            )
    fault = Fault(row.line, doubt, True) if doubt else Fault(row.line, cause) if cause else None
    is_blank = not parts and any(not column.texts[index].strip() for column in (*ranks, *suits))
    return Entry(None if cause else Card(*parts), fault, bool(parts), is_blank)
