"""Which columns of a table give each row's rank and suit. The table may have come from JSON or from text."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pontoon_qt.model.cards import Card, MakeUp
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.packs.notation import FOREIGN_RANKS, read_cell, words_of
from pontoon_qt.packs.refusals import Fault, Line, not_a_card, not_one_card

# Far beyond eight packs in a spreadsheet. They keep a large file that is no table quick to refuse.
MAX_ROWS, MAX_COLUMNS = 1000, 30
_CARD_HEADING = re.compile(
    r"(playing|card|short|long|full|display)*"
    r"(card|rank|value|val|face|number|num|pip|suite?|symbol|code|name|label|title|image|img|file)+s?"
)
_STRENGTH = "strength|power|weight|point|pts|score|worth|order"


class Row(NamedTuple):
    """`cells` are keyed by their place, which no other column shares, and their heading, if any."""

    line: Line
    cells: Mapping[tuple[int, str], str]


class Entry(NamedTuple):
    """What a row comes to. A blank one leaves the card's place empty, as a row of totals does."""

    line: Line
    card: Card | None
    fault: Fault | None
    is_partly_read: bool
    is_blank: bool


class _Column(NamedTuple):
    """The ranks, or the suits, in a column. A cell that has none gives None."""

    heading: str
    texts: Sequence[str]
    values: Sequence[str | None]
    is_named: bool = True
    has_suits: bool = True


def is_card_heading(heading: str) -> bool:
    return bool(_CARD_HEADING.fullmatch(re.sub(r"[\W_]", "", heading[:40].lower())))


def read_rows(rows: Sequence[Row], is_ragged: bool = False) -> list[Entry]:
    """An entry for each row, or none at all if no columns hold ranks and suits."""
    ranks, suits = [], []
    for key in list(dict.fromkeys(key for row in rows for key in row.cells))[:MAX_COLUMNS]:
        texts = [row.cells.get(key, "") for row in rows]
        its_ranks, its_suits, names = zip(*map(read_cell, texts), strict=True)
        if has_suits := 2 * its_suits.count(None) < len(rows):
            suits.append(_Column(key[1], texts, its_suits))
        if 2 * its_ranks.count(None) < len(rows):
            # One name among numbers is more likely a heading or a slip.
            is_named = _variety(names) >= min(2, _variety(its_ranks))
            ranks.append(_Column(key[1], texts, its_ranks, is_named, has_suits))
    if not ranks or not suits:
        return []
    chosen, suits = _best(ranks, is_ragged), _best(suits, is_ragged)
    doubt = _doubt(rows, chosen[0])
    # Where a rank's name is mistyped, a column of numbers that agrees with all the other names is used.
    spare = [c for c in ranks if _variety(c.values) >= len(MakeUp.NO_TENS.ranks) and _agree(c, chosen[0])]
    return [
        _entry(row.line, i, chosen if any(c.values[i] for c in chosen) else chosen + spare, suits, doubt)
        for i, row in enumerate(rows)
    ]


def _variety(values: Sequence[str | None]) -> int:
    return len(set(values) - {None})


def _has_ace_as_14(column: _Column) -> bool:
    return any(rank == "A" and "14" in text for rank, text in zip(column.values, column.texts, strict=True))


def _agree(one: _Column, other: _Column) -> bool:
    return all(a == b for a, b in zip(one.values, other.values, strict=True) if a and b)


def _best(columns: Sequence[_Column], is_ragged: bool) -> list[_Column]:
    if is_ragged:
        # Where rows differ in length, words land in the wrong column. Keep the columns with few gaps.
        fewest = min(column.values.count(None) for column in columns)
        columns = [column for column in columns if column.values.count(None) <= fewest + 2]
    most = max(_variety(column.values) for column in columns)

    def merit(column: _Column) -> tuple[bool, ...]:
        counts = Counter(filter(None, column.values))
        # D for dealer in every row is not a suit, and points give many ranks the same number.
        is_varied, is_even = 2 * len(counts) > most, max(counts.values()) * len(counts) <= 2 * counts.total()
        is_headed = is_card_heading(column.heading)
        if column.is_named:
            return is_varied or is_headed, True, is_varied, is_headed
        is_plainly_rank = is_headed or column.has_suits or (_has_ace_as_14(column) and not column.heading)
        return is_varied, False, is_even, not re.search(_STRENGTH, column.heading.lower()), is_plainly_rank

    best = max(map(merit, columns))
    return [column for column in columns if merit(column) == best]


def _doubt(rows: Sequence[Row], column: _Column) -> str | None:
    """A reason to fear that the numbers are strengths, in which a two is 1, and not ranks."""
    if column.is_named or _has_ace_as_14(column):
        return None
    # A heading may stand in every row, as the keys of Python or YAML do.
    keys = (_key_of(text, row.line.text) for row, text in zip(rows, column.texts, strict=True))
    heading = column.heading or Counter(keys).most_common(1)[0][0]
    if re.search(_STRENGTH, heading.lower()) and not column.has_suits:
        return say(
            "the numbers under {heading} could be ranks or strengths. Add rank names, or call the column rank",
            heading=quoted(heading),
        )
    beside = {
        (name, rank)
        for row, rank in zip(rows, column.values, strict=True)
        for word in words_of(row.line.text.lower())
        if (name := read_cell(word).named_rank or FOREIGN_RANKS.get(word))
    }
    if len({name for name, _ in beside}) > max(3, 2 * sum(name == rank for name, rank in beside)):
        return say("the numbers do not match the names beside them. Give English rank names their own column")
    return None


def _key_of(word: str, line: str) -> str:
    words = ["", *words_of(line)]
    return words[words.index(word, 1) - 1] if words[1:].count(word) == 1 else ""


def _entry(line: Line, index: int, ranks: list[_Column], suits: list[_Column], doubt: str | None) -> Entry:
    parts, fault = [], None
    for columns in (ranks, suits):
        said = {value: column.texts[index] for column in columns if (value := column.values[index])}
        parts += list(said)[:1]
        if len(said) > 1 and not doubt:
            one, other, *_ = map(quoted, said.values())
            doubt = say(
                "{one} and {other} disagree. Correct one, or keep only one column", one=one, other=other
            )
        elif not said and not fault:
            text = columns[0].texts[index]
            fault = not_a_card(line, text) if text.strip() else not_one_card(line)
    is_blank = not parts and any(not column.texts[index].strip() for column in ranks + suits)
    card = None if fault else Card(*parts)
    return Entry(line, card, Fault(line, doubt, is_ambiguous=True) if doubt else fault, bool(parts), is_blank)
