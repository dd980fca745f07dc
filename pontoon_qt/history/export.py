"""The history as CSV or JSON Lines, for window and terminal alike."""

import csv
import io
import os
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from pontoon_qt.history.csv_rows import (
    BOX_HEADER,
    FAMILY_HEADER,
    HEADER,
    cells,
    cells_with_boxes,
    seats_cells,
)
from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.family.records import as_printed
from pontoon_qt.storage.database.recovery import despite_damage
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import atomic_file, unused_name


def export(
    history: History, selection: Selection, form: str, unsaved: Sequence[StoredRound] = ()
) -> Iterator[tuple[bytes, float]]:
    """Pieces of a "csv" or "jsonl" file, each with the share done.

    Family rounds have a shape of their own, so it has those if `selection.family`, and otherwise the rest.
    """
    selection = replace(selection, family=bool(selection.family))
    unsaved = [row for row in unsaved if row.family == selection.family]
    with_boxes = any(row.has_boxes for row in unsaved)
    if form == "csv":
        titles = [*despite_damage(history.database, history.titles), *(row.title for row in unsaved)]
        plain = all(text.isascii() for text in (*titles, *(row.pack_file for row in unsaved)))
        for names in history.pack_files():
            plain = plain and all(name.isascii() for name in names)
            yield b"", 0
        if selection.family:
            for rows, _ in chain(history.scan(selection), [(unsaved, 1)]):
                # JSON escapes any name that is not ASCII.
                plain = plain and not any("\\u" in row.json for row in rows)
                yield b"", 0
        else:
            for found in history.has_boxes():
                if with_boxes := with_boxes or found:
                    break
                yield b"", 0
        # Excel needs the mark to read UTF-8, and scripts are better off without it where they can be.
        mark = "" if plain else "\ufeff"
        yield (
            (mark + _csv([FAMILY_HEADER if selection.family else HEADER + BOX_HEADER * with_boxes])).encode(),
            0,
        )
    for rows, done in chain(history.scan(selection), [(unsaved, 1)]):
        if form == "csv" and selection.family:
            text = _csv(chain.from_iterable(map(seats_cells, rows)))
        elif form == "csv":
            text = _csv(map(cells_with_boxes if with_boxes else cells, rows))
        else:
            text = "".join(f"{as_printed(row.json)}\n" for row in rows)
        yield text.encode(), done


def export_to_file(
    history: History, selection: Selection, path: Path, unsaved: Sequence[StoredRound] = ()
) -> Generator[float, None, list[Path]]:
    """Returns the files written. If there are both kinds, the family rounds go in a new file beside `path`."""
    form = "jsonl" if path.suffix.lower() in (".jsonl", ".json", ".ndjson") else "csv"
    parts = [
        replace(selection, family=family) for family in (False, True) if selection.family in (None, family)
    ]
    parts = [part for part in parts if _has_rounds(history, part, unsaved)] or parts[:1]
    paths = [path, *(_beside(path) for _ in parts[1:])]
    # Neither file is put in place until both are whole.
    with ExitStack() as files:
        for number, (part, target) in enumerate(zip(parts, paths, strict=True)):
            stream = files.enter_context(atomic_file(target))
            for piece, done in export(history, part, form, unsaved):
                stream.write(piece)
                yield (number + done) / len(parts)
            stream.flush()
    return paths


def _has_rounds(history: History, selection: Selection, unsaved: Sequence[StoredRound]) -> bool:
    stored = despite_damage(history.database, partial(history.newest, selection, 1))
    return any(row.family == selection.family for row in (*stored, *unsaved))


def _beside(path: Path) -> Path:
    wanted = path.with_stem(f"{path.stem}-family")
    return unused_name(path, "family") if os.path.lexists(wanted) else wanted


def csv_file(rows: Iterable[Sequence[object]]) -> bytes:
    """A whole one, with a byte-order mark only where Excel needs it."""
    text = _csv(rows)
    return text.encode("utf-8" if text.isascii() else "utf-8-sig", errors="replace")


def _csv(rows: Iterable[Sequence[object]]) -> str:
    stream = io.StringIO()
    csv.writer(stream).writerows(rows)
    return stream.getvalue()
