"""Reading and clearing the finished rounds."""

from collections.abc import Generator, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from pathlib import Path

from pontoon_qt.model.sentences import say_count
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.database.challenges import PUZZLE
from pontoon_qt.storage.database.connecting import Damaged
from pontoon_qt.storage.database.connection import PATIENCE, Database
from pontoon_qt.storage.database.recovery import despite_damage, rescue, steps_despite_damage
from pontoon_qt.storage.database.rows import Place, StoredRound
from pontoon_qt.storage.database.schema import grades_checksum
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.steps import relayed

_CHUNK = 500
_STRETCH = 10_000
_NUMBERS_NAMED = 10
# A restored or upgraded round has its number of errors but no grades. It counts as ungraded, unless that is 0.
_ERRORS = "CASE WHEN errors = 0 OR reviews.json IS NOT NULL THEN CAST(errors AS INTEGER) END"
_COLUMNS = f"""rounds.id, table_id, time, game, (SELECT json FROM rules WHERE rules.id = rules_id),
    cash_before, outcome, net, family, hand_kinds, marks, record, {_ERRORS}, reviews.json,
    rounds.checksum, reviews.checksum"""
_BY_NUMBER = f"SELECT {_COLUMNS} FROM rounds NOT INDEXED LEFT JOIN reviews ON round_id = rounds.id"


@dataclass(frozen=True)
class Selection:
    """Which rounds. A field left at its default selects all."""

    game: str | None = None
    # That which the game had at the time. It has no index, so the window does not go by it.
    title: str | None = None
    table_id: int | None = None
    outcome: Outcome | None = None
    with_errors: bool = False
    family: bool | None = None
    # They are in no statistic, as every card was face up.
    without_puzzles: bool = False
    after: Place | None = None
    before: Place | None = None

    def among(self, unsaved: Iterable[StoredRound]) -> list[StoredRound]:
        """For rounds that have yet to reach the database."""
        return [row for row in unsaved if self.admits(row)]

    def admits(self, row: StoredRound) -> bool:
        wanted = (
            (self.game, row.game),
            (self.title, row.title),
            (self.table_id, row.table_id),
            (self.outcome, row.outcome),
            (self.family, row.family),
        )
        left_out = self.with_errors or (self.without_puzzles and row.game == PUZZLE)
        return not left_out and all(value in (None, actual) for value, actual in wanted)


EVERYTHING = Selection()


class History:
    """In order of time. A damaged round is left out, and reported once."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self._reported: set[int] = set()

    def newest(self, selection: Selection, count: int) -> list[StoredRound]:
        """With errors, rounds that wait to be graded again take up places, so that no call reads them all."""
        return _fitting(self._page(selection, count, newest_first=True), selection)

    def last_id(self) -> int:
        return int(self.database.read("SELECT coalesce(max(id), 0) FROM rounds")[0][0])

    def count(self, selection: Selection) -> Generator[float, None, int]:
        """From the index alone, a stretch at a time."""
        counted = 0
        for counted in range(0, despite_damage(self.database, self._most_rounds) + 1, _STRETCH):
            clause, values = _clause(selection)
            sql = f"SELECT time, rounds.id {clause} LIMIT 1 OFFSET {_STRETCH - 1}"
            if not (ends := despite_damage(self.database, partial(self.database.read, sql, values))):
                sql = f"SELECT count(*) FROM (SELECT 1 {clause} LIMIT {_STRETCH})"
                ((rest,),) = despite_damage(self.database, partial(self.database.read, sql, values))
                return counted + int(rest)
            selection = replace(selection, after=ends[0])
            yield 0.0
        return counted

    def last(self, count: int | None, selection: Selection = EVERYTHING) -> Selection:
        """`selection` cut down to its last `count` rounds, if there is a count."""
        if count is None:
            return selection
        clause, values = _clause(selection, newest_first=True)
        sql = f"SELECT time, rounds.id {clause} LIMIT 1 OFFSET {min(count, 2**62)}"
        rows = despite_damage(self.database, partial(self.database.read, sql, values))
        return replace(selection, after=rows[0]) if rows else selection

    def scan(self, selection: Selection = EVERYTHING) -> Iterator[tuple[list[StoredRound], float]]:
        """The rounds, oldest first, a few at a time, with the share done. Play goes on between the pieces."""
        most, done = despite_damage(self.database, self._most_rounds), 0
        while True:
            reading = steps_despite_damage(self.database, partial(self._page, selection, _CHUNK))
            rows = yield from relayed(reading, lambda share: ([], share))
            done += len(rows)
            yield _fitting(rows, selection), done / max(done, most, 1)
            if len(rows) < _CHUNK:
                return
            selection = replace(selection, after=rows[-1].place)

    def ungraded(self, after: int) -> Iterator[tuple[list[StoredRound], float]]:
        """Like `scan`, by number. Each query looks at one chunk, however few of its rounds are ungraded."""
        last = despite_damage(self.database, self.last_id)
        done = first = after
        while done < last:
            rows, done = despite_damage(self.database, partial(self._ungraded_after, done, last))
            yield rows, (done - first) / (last - first)

    def games(self) -> dict[str, str]:
        """The name and latest title of each game that has been played, in order of title."""
        games: dict[str, str] = {}
        name = ""
        sql = "SELECT game FROM rounds WHERE game > ? AND typeof(game) = 'text' ORDER BY game LIMIT 1"
        while (found := self.database.read(sql, [name])) and found[0][0] > name:
            name = found[0][0]
            games |= {row.game: row.title for row in self.newest(Selection(game=name), 1)}
        return dict(sorted(games.items(), key=lambda game: game[1]))

    def titles(self) -> list[str]:
        sql = "SELECT DISTINCT title FROM rules WHERE typeof(title) = 'text' ORDER BY title"
        return [title for (title,) in self.database.read(sql)]

    def pack_files(self) -> Iterator[set[str]]:
        """The names of those that rounds were dealt from. Like `ungraded`, it looks at a chunk at a time."""
        last, done = despite_damage(self.database, self.last_id), 0
        while done < last:
            names, done = despite_damage(self.database, partial(self._pack_files_after, done, last))
            yield names

    def has_boxes(self) -> Iterator[bool]:
        """For each chunk, whether a round in it had several boxes or a side bet."""
        last, done = despite_damage(self.database, self.last_id), 0
        while done < last:
            found, done = despite_damage(self.database, partial(self._boxes_after, done, last))
            yield found

    def clear(self) -> Generator[float, None, Path]:
        """Delete the rounds once they are in a backup, which is returned. Tables stay as they are."""
        # Late, as a launch does not need it.
        from pontoon_qt.storage.database.backups import back_up_alone

        # A rescue that came later would bring rounds back.
        yield from rescue(self.database)
        # Rounds that another program adds after this moment may miss the backup, so they stay.
        with self.database.transaction(patience=PATIENCE):
            last = self.last_id()
        (backup, rounds), end, done = back_up_alone(self.database, "backup"), 0, 0
        while end < last:
            end, done = self._chunk_end(end, last), done + _CHUNK
            with self.database.transaction(patience=PATIENCE) as connection:
                connection.execute("DELETE FROM reviews WHERE round_id <= ?", [end])
                connection.execute("DELETE FROM rounds WHERE id <= ?", [end])
            yield done / max(done, rounds)
        with self.database.transaction(patience=PATIENCE) as connection:
            connection.execute("DELETE FROM rules WHERE id NOT IN (SELECT rules_id FROM rounds)")
        # The rounds are gone even if there is no room for this.
        with suppress(StorageError):
            self.database.shrink()
        return backup

    def _most_rounds(self) -> int:
        sql = "SELECT coalesce((SELECT max(id) FROM rounds) - (SELECT min(id) FROM rounds) + 1, 0)"
        return int(self.database.read(sql)[0][0])

    def _chunk_end(self, after: int, last: int) -> int:
        sql = f"SELECT id FROM rounds WHERE id > ? ORDER BY id LIMIT 1 OFFSET {_CHUNK - 1}"
        return min([last, *(number for (number,) in self.database.read(sql, [after]) if number > after)])

    def _ungraded_after(self, after: int, last: int) -> tuple[list[StoredRound], int]:
        end = self._chunk_end(after, last)
        sql = f"{_BY_NUMBER} WHERE rounds.id > ? AND rounds.id <= ? AND {_ERRORS} IS NULL"
        return self._sound(self.database.read(sql, [after, end])), end

    def _pack_files_after(self, after: int, last: int) -> tuple[set[str], int]:
        end = self._chunk_end(after, last)
        # One round is enough of those whose marks are alike.
        sql = f"""{_BY_NUMBER} WHERE rounds.id IN (SELECT min(id) FROM rounds NOT INDEXED
            WHERE id > ? AND id <= ? AND instr(marks, '"pack_file"') GROUP BY marks)"""
        return {row.pack_file for row in self._sound(self.database.read(sql, [after, end]))}, end

    def _boxes_after(self, after: int, last: int) -> tuple[bool, int]:
        end = self._chunk_end(after, last)
        sql = """SELECT 1 FROM rounds NOT INDEXED
            WHERE id > ? AND id <= ? AND NOT family AND instr(record, '"boxes"') LIMIT 1"""
        return bool(self.database.read(sql, [after, end])), end

    def _page(self, selection: Selection, count: int, newest_first: bool = False) -> list[StoredRound]:
        """Fewer than `count` only if there are no more."""
        limit = count
        with self.database.reading():
            clause, values = _clause(selection, newest_first)
            while True:
                found = self.database.read(f"SELECT {_COLUMNS} {clause} LIMIT {min(limit, 2**62)}", values)
                rows = self._sound(found)
                if len(rows) >= count or len(found) < limit:
                    break
                limit += count - len(rows)
            start = selection.before if newest_first else selection.after
            places = [*filter(None, [start]), *(row.place for row in rows)][:: -1 if newest_first else 1]
            if any(one >= other for one, other in pairwise(places)):
                raise Damaged("an index is out of order")
        return rows[:count]

    def _sound(self, found: list[tuple[object, ...]]) -> list[StoredRound]:
        rows = [_checked(*columns) for columns in found]
        if None in rows:
            self._leave_out([int(str(bad[0])) for bad, row in zip(found, rows, strict=True) if row is None])
        return [row for row in rows if row]

    def _leave_out(self, numbers: list[int]) -> None:
        database = self.database
        with database.reading():
            # The fault may be in an index, or in the rules that many rounds share. A rescue mends both.
            copies = [
                set(database.read(f"SELECT id, json FROM rules {way}"))
                for way in ("NOT INDEXED", "INDEXED BY sqlite_autoindex_rules_1")
            ]
            again = [database.read(f"{_BY_NUMBER} WHERE rounds.id = ?", [number]) for number in numbers]
            if copies[0] != copies[1] or any(
                not rows or rows[0][4] is None or _checked(*rows[0]) for rows in again
            ):
                raise Damaged("its indexes and its rows disagree")
            for number in numbers:
                database.set_row_aside("rounds", number)
        if news := [number for number in numbers if number not in self._reported]:
            self._reported.update(news)
            database.notify(
                say_count(
                    "Round {numbers} of the history is damaged, and is left out.",
                    "{count:,} rounds of the history are damaged, and are left out: {numbers}.",
                    len(news),
                    numbers=", ".join(
                        [*map(str, news[:_NUMBERS_NAMED]), *["…"] * (len(news) > _NUMBERS_NAMED)]
                    ),
                )
            )


def _fitting(rows: list[StoredRound], selection: Selection) -> list[StoredRound]:
    """The indexes also hold the rounds with errors that wait to be graded again."""
    return [row for row in rows if row.errors] if selection.with_errors else rows


def _checked(*columns: object) -> StoredRound | None:
    row, (of_round, of_review) = StoredRound.from_columns(columns[:-2]), columns[-2:]
    if row.checksum != of_round:
        return None
    # Damaged grades can be worked out again.
    sound = row.review_json is None or grades_checksum(row.review_json) == of_review
    return row if sound else row._replace(review_json=None)


def _clause(selection: Selection, newest_first: bool = False) -> tuple[str, list[object]]:
    tests = {
        "game = ?": selection.game,
        "game != ?": PUZZLE if selection.without_puzzles else None,
        "table_id = ?": selection.table_id,
        "outcome = ?": selection.outcome,
        "family = ?": selection.family,
        "rules_id IN (SELECT id FROM rules WHERE title = ?)": selection.title,
    }
    conditions = [test for test, value in tests.items() if value is not None]
    values: list[object] = [value for value in tests.values() if value is not None]
    for sign, place in ((">", selection.after), ("<", selection.before)):
        if place:
            # SQLite would test `(time, id) > (?, ?)` again on each index entry, and silently skip a damaged one.
            conditions.append(f"time {sign}= ? AND (time != ? OR rounds.id {sign} ?)")
            values += (place[0], *place)
    conditions.append("errors > 0" if selection.with_errors else "1")
    # Named, because SQLite cannot know that a table has fewer rounds than its game.
    wanted = ("game" if selection.table_id is None else "table_id", "outcome")
    keys = "_".join(key for key in wanted if getattr(selection, key) is not None) or "time"
    index, order = "errors" if selection.with_errors else "rounds", "DESC" if newest_first else "ASC"
    source = f"FROM rounds INDEXED BY {index}_by_{keys} LEFT JOIN reviews ON round_id = rounds.id"
    return f"{source} WHERE {' AND '.join(conditions)} ORDER BY time {order}, rounds.id {order}", values
