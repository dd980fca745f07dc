"""The history as CSV or JSON Lines, for window and terminal alike."""

import csv
import io
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from itertools import chain
from pathlib import Path

from pontoon_qt.storage.files import atomic_file
from pontoon_qt.storage.history import History, Selection
from pontoon_qt.storage.recovery import despite_damage
from pontoon_qt.storage.rows import StoredRound

_HEADER = (
    *("round", "time", "game", "bet", "hands", "totals", "dealer", "dealer_total", "moves"),
    *("outcome", "insurance", "net", "cash"),
)


def export(
    history: History, selection: Selection, form: str, unsaved: Sequence[StoredRound] = ()
) -> Iterator[tuple[bytes, float]]:
    """Pieces of a "csv" or "jsonl" file, each with the share done."""
    if form == "csv":
        titles = [*despite_damage(history.database, history.titles), *(row.title for row in unsaved)]
        # Excel needs the mark to read UTF-8, and scripts are better off without it where they can be.
        mark = "" if all(title.isascii() for title in titles) else "\ufeff"
        yield (mark + _csv([_HEADER])).encode(), 0
    for rows, done in chain(history.scan(selection), [(unsaved, 1)]):
        text = _csv(map(_cells, rows)) if form == "csv" else "".join(f"{row.json}\n" for row in rows)
        yield text.encode(), done


def export_to_file(
    history: History, selection: Selection, path: Path, unsaved: Sequence[StoredRound] = ()
) -> Generator[float, None, None]:
    form = "jsonl" if path.suffix.lower() in (".jsonl", ".json", ".ndjson") else "csv"
    with atomic_file(path) as stream:
        for piece, done in export(history, selection, form, unsaved):
            stream.write(piece)
            yield done


def local_time(row: StoredRound) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(row.time))


def _csv(rows: Iterable[Sequence[object]]) -> str:
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()


def _cells(row: StoredRound) -> Sequence[object]:
    record = row.record
    return (
        row.id or "",
        local_time(row),
        _kept_as_text(row.title),
        record["bet"],
        " | ".join(" ".join(hand["cards"]) for hand in record["hands"]),
        " | ".join(str(hand["total"]) for hand in record["hands"]),
        " ".join(record["dealer"]["cards"]),
        record["dealer"]["total"],
        " ".join(record["moves"]),
        row.outcome,
        record["insurance"],
        record["net"],
        record["cash"],
    )


def _kept_as_text(text: str) -> str:
    """An apostrophe stops a spreadsheet from seeing a formula (=1+1), or a number or time (6:5)."""
    risky = (
        text.lstrip().startswith(tuple("=+-@＝＋－＠"))
        or text[0] in "\t\r\n"
        or not any(map(str.isalpha, text))
    )
    return f"'{text}" if risky else text
