"""The rows of an SQLite file, read page by page, as in https://www.sqlite.org/fileformat.html.

SQLite reaches a row only through the header, the list of tables and the pages above it, so a flaw in any of
them hides sound rows. It would also write beside the file. This needs nothing but the row's own page.
"""

import struct
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, BinaryIO

from pontoon_qt.storage.database.rescue.journals import read_overlay

TABLE_LEAF, INDEX_LEAF, INDEX_BRANCH = 13, 10, 2
_USUAL_PAGE_SIZE, _LARGEST_PAGE_SIZE = 4096, 65536
# Bytes left free at the end of each page by most builds of SQLite, and by Apple's.
_USUAL_RESERVES = (0, 12)
_INTEGER_SIZES = (0, 1, 2, 3, 4, 6, 8)
_FLOAT, _ZERO = 7, 8
_NONSENSE = (ValueError, IndexError, struct.error)


@contextmanager
def opened_pages(path: Path) -> Iterator["Pages"]:
    with path.open("rb") as file:
        yield Pages(path, file)


class Pages:
    """As of the last commit, with any journal or log taken into account."""

    def __init__(self, path: Path, file: BinaryIO) -> None:
        self._file = file
        self.header_in_file = file.read(100)
        header = self.header_in_file.ljust(100, b"\0")
        size = _LARGEST_PAGE_SIZE if header[16:18] == b"\0\1" else int.from_bytes(header[16:18])
        self._size = size if size >= 512 and size.bit_count() == 1 else _USUAL_PAGE_SIZE
        # The header's own figure may be damaged.
        self._usable_sizes = [
            self._size - reserve for reserve in dict.fromkeys((header[20], *_USUAL_RESERVES))
        ]
        self.overlay = read_overlay(path, header, self._size)
        held = max([-(-file.seek(0, 2) // self._size), *self.overlay.pages])
        self.count = held if self.overlay.count is None else min(held, self.overlay.count)

    def page(self, number: int) -> bytes:
        if number in self.overlay.pages:
            return self.overlay.pages[number]
        with suppress(OSError):
            self._file.seek((number - 1) * self._size)
            return self._file.read(self._size)
        return b""

    def image(self) -> bytearray:
        """The database as one file that needs nothing beside it."""
        image = bytearray()
        for number in range(1, self.count + 1):
            image += self.page(number).ljust(self._size, b"\0")
        image[18:20] = b"\1\1"
        return image

    def in_use(self) -> Iterator[tuple[int, bytes]]:
        """Free pages may still hold rounds that were cleared."""
        free = self._free_pages()
        for number in range(2, self.count + 1):
            if number not in free and (page := self.page(number)):
                yield number, page

    def rows(self, page: bytes) -> Iterator[tuple[int, list[Any]]]:
        """The id and the values of each row; no values if it makes no sense. In an index the id is 0."""
        start = 12 if page[0] == INDEX_BRANCH else 8
        for pointer in range(start, min(start + 2 * int.from_bytes(page[3:5]), len(page)), 2):
            row: tuple[int, list[Any]] = (0, [])
            for usable in self._usable_sizes:
                with suppress(*_NONSENSE):
                    row = self._row(page, int.from_bytes(page[pointer : pointer + 2]), usable)
                    break
            yield row

    def _row(self, page: bytes, at: int, usable: int) -> tuple[int, list[Any]]:
        length, at = _varint(page, at + 4 * (page[0] == INDEX_BRANCH))
        number, at = _varint(page, at) if page[0] == TABLE_LEAF else (0, at)
        most = usable - 35 if page[0] == TABLE_LEAF else (usable - 12) * 64 // 255 - 23
        if length <= most:
            return number, _values(page[at : at + length])
        least = (usable - 12) * 32 // 255 - 23
        here = least + (length - least) % (usable - 4)
        here = here if here <= most else least
        data, following, seen = bytearray(page[at : at + here]), page[at + here : at + here + 4], set()
        while len(data) < length:
            if following in seen or not 1 < int.from_bytes(following) <= self.count:
                raise ValueError("the rest of the row is missing")
            seen.add(following)
            overflow = self.page(int.from_bytes(following))
            data += overflow[4:usable]
            following = overflow[:4]
        return number, _values(bytes(data[:length]))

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
