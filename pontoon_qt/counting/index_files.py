"""Tables of indices as CSV files."""

import csv
import io
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from pontoon_qt.counting.catalogue import usual_count
from pontoon_qt.counting.counts import MOST_INDICES, Count, CountError
from pontoon_qt.counting.index import ANY_SIZE, Index
from pontoon_qt.counting.index_rows import COLUMNS, fields_of, index_from
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.reading import NotTextError, decode, read_limited

ILLUSTRIOUS = "illustrious-18"
_NEEDED = tuple(name for name in COLUMNS if name != "cards")
_DELIMITERS = ",;\t|"
# Not a spreadsheet's #REF! or #N/A.
_COMMENT = re.compile(r"#(?![A-Z/0]+[!?]|N/A)")
# A line's number, and its cells.
_Row = tuple[int, list[str]]


def to_csv(indices: Sequence[Index]) -> str:
    columns = COLUMNS if any(index.sizes != ANY_SIZE for index in indices) else _NEEDED
    writer = csv.DictWriter(text := io.StringIO(), columns, lineterminator="\n")
    writer.writeheader()
    writer.writerows(map(fields_of, indices))
    return text.getvalue()


def read_index_file(path: Path) -> dict[Index, int]:
    """In order, each with its line. Raises CountError or StorageError."""
    try:
        return from_csv(decode(read_limited(path)))
    except (CountError, NotTextError) as error:
        raise CountError(f"{path}: {error}") from None


def from_csv(text: str) -> dict[Index, int]:
    found: dict[Index, int] = {}
    for line, cells in _body(text):
        try:
            index = index_from(cells)
            if index not in found:
                _check_place(index, found)
        except CountError as error:
            raise CountError(say("Line {line}: {fault}", line=line, fault=str(error))) from None
        found.setdefault(index, line)
    return found


def illustrious_18(rules: Rules) -> tuple[Index, ...]:
    """Don Schlesinger's, with his Fab 4 where the game has surrender."""
    return tuple(index for index in _published() if rules.surrender or index.decision is not Move.SURRENDER)


def is_hi_lo(count: Count, rules: Rules) -> bool:
    """Whether it gives the true count that the Illustrious 18 go by."""
    return count.tags == usual_count().tags and count.steady(rules)


@cache
def _published() -> dict[Index, int]:
    return from_csv(bundled("resources", "counts", f"{ILLUSTRIOUS}.csv").read_text("utf-8"))


def _check_place(index: Index, earlier: dict[Index, int]) -> None:
    if len(earlier) == MOST_INDICES:
        raise CountError(say("A table holds at most {most} indices", most=MOST_INDICES))
    if line := next((line for other, line in earlier.items() if index.clashes_with(other)), None):
        raise CountError(
            say("Line {line} already says when to {move} with this hand", line=line, move=index.decision)
        )


def _body(text: str) -> Iterator[tuple[int, dict[str, str]]]:
    """The rows below the header. Titles, empty rows and other columns are passed over."""
    rows, header = _from_header(text)
    for line, cells in rows:
        named = {name: cell for name, cell in zip(header, cells, strict=False) if name in COLUMNS}
        first = next(filter(str.strip, cells), "").lstrip()
        if "".join(named.values()).strip() and not _COMMENT.match(first) and _names(cells) != header:
            if stray := next(filter(str.strip, cells[len(header) :]), None):
                raise CountError(
                    say("Line {line}: {cell} is in no column of the header", line=line, cell=quoted(stray))
                )
            yield line, named


def _from_header(text: str) -> tuple[list[_Row], list[str]]:
    """The header is the line that names most columns, and it shows what parts the cells."""
    lines = text.split("\n")
    most, start, delimiter, header = 0, 0, ",", list[str]()
    for number, line in enumerate(lines):
        for each in _DELIMITERS if most < len(_NEEDED) and "move" in line.lower() else "":
            with suppress(csv.Error):
                names = _names(next(csv.reader([line], delimiter=each, skipinitialspace=True)))
                if (named := len(set(names) & set(_NEEDED))) > most:
                    most, start, delimiter, header = named, number + 1, each, names
    if most < 2:
        raise CountError(say("There is no header. The first row must be {header}", header=",".join(_NEEDED)))
    if missing := [name for name in _NEEDED if name not in header]:
        raise CountError(say("Line {line}: The header lacks {names}", line=start, names=", ".join(missing)))
    if twice := next((name for name in COLUMNS if header.count(name) > 1), None):
        raise CountError(say("Line {line}: The header has {name} twice", line=start, name=twice))
    return list(_rows(lines[start:], start, delimiter)), header


def _rows(lines: list[str], before: int, delimiter: str) -> Iterator[_Row]:
    # Strict, or a quotation mark that is never closed would swallow the rows below it.
    reader = csv.reader(
        (f"{line.rstrip(' ')}\n" for line in lines), delimiter=delimiter, skipinitialspace=True, strict=True
    )
    line = before + 1
    try:
        for cells in reader:
            yield line, cells
            line = before + reader.line_num + 1
    except csv.Error:
        raise CountError(
            say("Line {line}: A quotation mark is out of place, or a cell is too long", line=line)
        ) from None


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().lower() for cell in cells]
