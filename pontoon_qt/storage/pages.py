"""The rows of an SQLite file, read page by page, as in https://www.sqlite.org/fileformat.html.

SQLite reaches a row only through the header, the list of tables and the pages above it, so a flaw in any of
them hides sound rows. It would also write beside the file. This needs nothing but the row's own page.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from typing import Any, BinaryIO

TABLE_LEAF, INDEX_LEAF, INDEX_BRANCH = 13, 10, 2
_USUAL_PAGE_SIZE = 4096
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)
_FLOAT, _ZERO = 7, 8


@contextmanager
def opened_pages(path: Path) -> Iterator["Pages"]:
    log = log_of(path)
    with path.open("rb") as file, log.open("rb") if log.is_file() else nullcontext() as frames:
        yield Pages(file, frames)


def log_of(path: Path) -> Path:
    return Path(f"{path}-wal")


class Pages:
    def __init__(self, file: BinaryIO, log: BinaryIO | None) -> None:
        self._file = file
        header = file.read(100).ljust(100, b"\0")
        size = int.from_bytes(header[16:18])
        self._size = size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE_SIZE
        self._logged: dict[int, tuple[BinaryIO, int]] = {}
        if log and header[18:20] != b"\1\1":
            self._read_log(log)
        self.count = max([-(-file.seek(0, 2) // self._size), *self._logged])
        self._free = self._free_pages()

    @property
    def has_log(self) -> bool:
        """Whether anything that belongs to this file is committed in the log."""
        return bool(self._logged)

    def page(self, number: int) -> bytes:
        stream, offset = self._logged.get(number, (self._file, (number - 1) * self._size))
        with suppress(OSError):
            stream.seek(offset)
            return stream.read(self._size)
        return b""

    def in_use(self) -> Iterator[tuple[int, bytes]]:
        """Free pages may still hold rounds that were cleared."""
        for number in range(2, self.count + 1):
            if number not in self._free and (page := self.page(number)):
                yield number, page

    def rows(self, page: bytes) -> Iterator[tuple[int, list[Any]]]:
        """The id and the values of each row; no values if it makes no sense. In an index the id is 0."""
        start = 12 if page[0] == INDEX_BRANCH else 8
        for pointer in range(start, min(start + 2 * int.from_bytes(page[3:5]), len(page)), 2):
            try:
                yield self._row(page, int.from_bytes(page[pointer : pointer + 2]))
            except (ValueError, IndexError, struct.error):
                yield 0, []

    def _row(self, page: bytes, at: int) -> tuple[int, list[Any]]:
        length, at = _varint(page, at + 4 * (page[0] == INDEX_BRANCH))
        number, at = _varint(page, at) if page[0] == TABLE_LEAF else (0, at)
        most = self._size - 35 if page[0] == TABLE_LEAF else (self._size - 12) * 64 // 255 - 23
        if length <= most:
            return number, _values(page[at : at + length])
        least = (self._size - 12) * 32 // 255 - 23
        here = least + (length - least) % (self._size - 4)
        here = here if here <= most else least
        data, following, seen = bytearray(page[at : at + here]), page[at + here : at + here + 4], set()
        while len(data) < length:
            if following in seen or not 1 < int.from_bytes(following) <= self.count:
                raise ValueError("the rest of the row is missing")
            seen.add(following)
            overflow = self.page(int.from_bytes(following))
            data, following = data + overflow[4:], overflow[:4]
        return number, _values(bytes(data[:length]))

    def _read_log(self, log: BinaryIO) -> None:
        salt, uncommitted = log.read(32)[16:24], {}
        while len(frame := log.read(24 + self._size)) == 24 + self._size and frame[8:16] == salt:
            uncommitted[int.from_bytes(frame[:4])] = (log, log.tell() - self._size)
            if pages_after_commit := int.from_bytes(frame[4:8]):
                self._logged |= {page: at for page, at in uncommitted.items() if page <= pages_after_commit}
                uncommitted = {}

    def _free_pages(self) -> set[int]:
        header, free = self.page(1), set()
        trunk = int.from_bytes(header[32:36])
        while 1 < trunk <= self.count and trunk not in free:
            page = self.page(trunk)
            listed = page[8 : 8 + 4 * int.from_bytes(page[4:8])]
            free |= {trunk, *(int.from_bytes(listed[at : at + 4]) for at in range(0, len(listed), 4))}
            trunk = int.from_bytes(page[:4])
        # A list that is damaged must not hide pages.
        return free if len(free) == int.from_bytes(header[36:40]) else set()


def _varint(data: bytes, at: int) -> tuple[int, int]:
    """The number, and where it ends."""
    value = 0
    for end in range(at, at + 8):
        value = value << 7 | data[end] & 127
        if data[end] < 128:
            return value, end + 1
    return int.from_bytes((value << 8 | data[at + 8]).to_bytes(8), signed=True), at + 9


def _values(data: bytes) -> list[Any]:
    header_size, at = _varint(data, 0)
    values: list[Any] = []
    start = header_size
    while at < header_size:
        kind, at = (data[at], at + 1) if data[at] < 128 else _varint(data, at)
        size = _INTEGER_SIZES[kind] if kind < _FLOAT else 8 if kind == _FLOAT else max(0, kind - 12) // 2
        raw, start = data[start : start + size], start + size
        if kind >= 12:
            values.append(raw.decode() if kind % 2 else raw)
        elif kind == _FLOAT:
            values.append(struct.unpack(">d", raw)[0])
        else:
            values.append(
                kind - _ZERO if kind >= _ZERO else int.from_bytes(raw, signed=True) if kind else None
            )
    if start != len(data):
        raise ValueError("the values do not fill the row")
    return values
