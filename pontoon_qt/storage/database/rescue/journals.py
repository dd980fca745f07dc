"""The pages that SQLite keeps beside a database, as in https://www.sqlite.org/fileformat.html.

A kill in the middle of a commit leaves a rollback journal. Releases 1 and 2 kept a write-ahead log instead.
"""

import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

JOURNAL, LOG, LOG_INDEX = "-journal", "-wal", "-shm"
SQLITE_START = b"SQLite format 3\0"
JOURNAL_START, LOG_START = bytes.fromhex("d9d505f920a163d7"), bytes.fromhex("377f06")
_LOG_HEADER, _FRAME_HEADER = 32, 24
_WORD = 0xFFFFFFFF


@dataclass
class Overlay:
    """The pages that stand in for the file's own, by number."""

    pages: dict[int, bytes] = field(default_factory=dict)
    # How many pages the database has, if the file may be longer than that.
    count: int | None = None
    # SQLite would drop committed pages of this log, and say nothing.
    damaged: bool = False
    # Pages that fail the log's checksum. Most of their rows may still pass their own.
    doubtful: list[bytes] = field(default_factory=list)
    # It was left by another database that had this one's name. SQLite would apply it all the same.
    stray: Path | None = None


class _Frame(NamedTuple):
    number: int
    ends_commit: bool
    salts: tuple[int, int]
    sound: bool
    page: bytes


def beside(path: Path, suffix: str) -> Path:
    return Path(f"{path}{suffix}")


def read_overlay(path: Path, header: bytes, page_size: int) -> Overlay:
    log, journal = beside(path, LOG), beside(path, JOURNAL)
    if log.is_file():
        if header[18:20] == b"\1\1":
            return Overlay(stray=log)
        overlay = _from_log(data := log.read_bytes(), page_size)
        # A page that a running program is still writing is not damage.
        overlay.damaged = overlay.damaged and log.read_bytes() == data
        return overlay
    if not journal.is_file():
        return Overlay()
    overlay = _from_journal(journal.read_bytes(), page_size)
    # Each commit adds one to the counter in the header.
    commits = int.from_bytes(header[24:28]) - int.from_bytes(overlay.pages.get(1, header)[24:28])
    return Overlay(stray=journal) if header.startswith(SQLITE_START) and commits not in (0, 1) else overlay


def _from_journal(data: bytes, page_size: int) -> Overlay:
    """The pages as they were before the commit that was cut off."""
    overlay, at = Overlay(), 0
    while data.startswith(JOURNAL_START, at) and len(data) >= at + 24:
        records, nonce, overlay.count, sector = struct.unpack_from(">4I", data, at + 8)
        at += (sector := max(sector, 1))
        for _ in range(records):
            record, at = data[at : at + page_size + 8], at + page_size + 8
            page = record[4:-4]
            if len(page) < page_size or (nonce + sum(page[-200:0:-200])) & _WORD != int.from_bytes(
                record[-4:]
            ):
                return overlay
            overlay.pages.setdefault(int.from_bytes(record[:4]), page)
        at += -at % sector
    return overlay


def _from_log(data: bytes, page_size: int) -> Overlay:
    if len(data) < _LOG_HEADER:
        return Overlay()
    order = ">" if _has_sound_header(data, ">") else "<"
    frames, read_by_sqlite = list(_frames(data, page_size, order)), 0
    if _has_sound_header(data, order):
        salts = _pair(data, 16)
        read_by_sqlite = len([*takewhile(lambda frame: frame.sound and frame.salts == salts, frames)])
    else:
        salts = next((frame.salts for frame in frames if frame.sound), (0, 0))
    # A log is written over again and again, each time with two new salts. Damage may have changed one.
    ours = [frame for frame in frames if frame.salts[0] == salts[0] or frame.salts[1] == salts[1]]
    # What follows the last commit does not count, but a last frame that is not sound may have been one.
    if ours and ours[-1].sound:
        while ours and not ours[-1].ends_commit:
            ours.pop()
    latest = {frame.number: frame for frame in ours}
    return Overlay(
        pages={frame.number: frame.page for frame in ours if frame.sound},
        damaged=len(ours) > read_by_sqlite,
        doubtful=[frame.page for frame in latest.values() if not frame.sound],
    )


def _has_sound_header(data: bytes, order: str) -> bool:
    return data.startswith(LOG_START) and _checksum(data[:24], (0, 0), order) == _pair(data, 24)


def _frames(data: bytes, page_size: int, order: str) -> Iterator[_Frame]:
    """Each checksum goes on from the last, which is taken both as stored and as worked out."""
    starts, size = {_pair(data, 24), _checksum(data[:24], (0, 0), order)}, _FRAME_HEADER + page_size
    for at in range(_LOG_HEADER, len(data) - size + 1, size):
        page, stored = data[at + _FRAME_HEADER : at + size], _pair(data, at + 16)
        sums = [_checksum(data[at : at + 8] + page, start, order) for start in starts]
        number, pages_after_commit = _pair(data, at)
        # Nothing but zeros would pass the checksum.
        sound = number > 0 and stored in sums
        yield _Frame(number, pages_after_commit > 0, _pair(data, at + 8), sound, page)
        starts = {stored} if sound else {stored, sums[0]}


def _checksum(data: bytes, start: tuple[int, int], order: str) -> tuple[int, int]:
    first, second = start
    for one, other in struct.iter_unpack(f"{order}2I", data):
        first = (first + one + second) & _WORD
        second = (second + other + first) & _WORD
    return first, second


def _pair(data: bytes, at: int) -> tuple[int, int]:
    return int.from_bytes(data[at : at + 4]), int.from_bytes(data[at + 4 : at + 8])
