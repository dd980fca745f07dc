"""The history as CSV or JSON Lines, for window and terminal alike."""

import csv
import io
import os
import time
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from itertools import chain
from pathlib import Path

from pontoon_qt.history.queries import History, Selection
from pontoon_qt.model.family.records import as_printed
from pontoon_qt.model.records import players_from
from pontoon_qt.storage.database.recovery import despite_damage
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.files import atomic_file, unused_name

_HEADER = (
    *("round", "time", "game", "bet", "hands", "totals", "dealer", "dealer_total", "moves"),
    *("outcome", "insurance", "net", "cash"),
)
_FAMILY_HEADER = (
    *("round", "time", "game", "match_round", "seat", "name", "player", "banker"),
    *("hands", "totals", "kinds", "stakes", "moves", "net", "cash"),
)


def export(
    history: History, selection: Selection, form: str, unsaved: Sequence[StoredRound] = ()
) -> Iterator[tuple[bytes, float]]:
    """Pieces of a "csv" or "jsonl" file, each with the share done.

    Family rounds have a shape of their own, so it has those if `selection.family`, and otherwise the rest.
    """
    selection = replace(selection, family=bool(selection.family))
    unsaved = [row for row in unsaved if row.family == selection.family]
    if form == "csv":
        titles = [*despite_damage(history.database, history.titles), *(row.title for row in unsaved)]
        plain = all(title.isascii() for title in titles)
        if selection.family:
            for rows, _ in chain(history.scan(selection), [(unsaved, 1)]):
                # JSON escapes any name that is not ASCII.
                plain = plain and not any("\\u" in row.json for row in rows)
                yield b"", 0
        # Excel needs the mark to read UTF-8, and scripts are better off without it where they can be.
        mark = "" if plain else "\ufeff"
        yield (mark + _csv([_FAMILY_HEADER if selection.family else _HEADER])).encode(), 0
    for rows, done in chain(history.scan(selection), [(unsaved, 1)]):
        if form == "csv":
            text = _csv(
                chain.from_iterable(map(_seats_cells, rows)) if selection.family else map(_cells, rows)
            )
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


def _seats_cells(row: StoredRound) -> Iterator[Sequence[object]]:
    record = row.record
    players = players_from(record["match"]["players"])
    for number, (player, seat) in enumerate(zip(players, record["seats"], strict=True)):
        moves = (move for move in record["moves"] if move["seat"] == number)
        yield (
            row.id or "",
            local_time(row),
            _kept_as_text(row.title),
            record["match"]["round"],
            number,
            _kept_as_text(player.name),
            player.role,
            int(number == record["banker"]),
            " | ".join(" ".join(hand["cards"]) for hand in seat["hands"]),
            *(" | ".join(str(hand[key]) for hand in seat["hands"]) for key in ("total", "kind", "stake")),
            ", ".join(f"{move['move']} {move.get('amount', '')}".rstrip() for move in moves),
            seat["net"],
            seat["cash"],
        )


def _kept_as_text(text: str) -> str:
    """An apostrophe stops a spreadsheet from seeing a formula (=1+1), or a number or time (6:5)."""
    risky = (
        text.lstrip().startswith(tuple("=+-@＝＋－＠"))
        or text.startswith(tuple("\t\r\n"))
        or not any(map(str.isalpha, text))
    )
    return f"'{text}" if risky else text
