"""The history database's format, as the migrations that make it. A released one is never edited."""

import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import closing
from functools import cache

# Money is in hundredths. JSON columns are written by formats/records.py.
_FIRST_TABLES = {
    "rules": "id INTEGER PRIMARY KEY, title TEXT NOT NULL, json TEXT NOT NULL UNIQUE",
    "tables": """
        recency INTEGER PRIMARY KEY, id INTEGER NOT NULL, owner TEXT NOT NULL, name TEXT NOT NULL,
        rules TEXT NOT NULL, state TEXT NOT NULL, UNIQUE (owner, name)""",
    # Outlives its table, so that a program with an old copy of a replaced table is still refused.
    "steps": "table_id INTEGER PRIMARY KEY, step INTEGER NOT NULL",
    "rounds": """
        id INTEGER PRIMARY KEY AUTOINCREMENT, table_id INTEGER NOT NULL, time REAL NOT NULL,
        rules_id INTEGER NOT NULL REFERENCES rules, title TEXT NOT NULL, cash_before INTEGER,
        outcome TEXT NOT NULL, net INTEGER NOT NULL, kinds TEXT NOT NULL, coached TEXT NOT NULL,
        errors INTEGER, record TEXT NOT NULL, checksum INTEGER NOT NULL""",
    "reviews": "round_id INTEGER PRIMARY KEY REFERENCES rounds, json TEXT NOT NULL, checksum INTEGER NOT NULL",
    "mistakes": """
        id INTEGER PRIMARY KEY, rules TEXT NOT NULL, situation TEXT NOT NULL, position TEXT NOT NULL,
        streak INTEGER NOT NULL, due INTEGER NOT NULL, UNIQUE (rules, situation)""",
    "scores": """
        drill TEXT PRIMARY KEY, tries INTEGER NOT NULL, correct INTEGER NOT NULL,
        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL""",
}
# Each filter of the history panel has an index, from which it reads its newest rows directly.
_FILTERS = (("table_id",), ("table_id", "outcome"), ("title",), ("title", "outcome"), ("outcome",))
_INDEXES = {
    f"{name}_by_{'_'.join(keys)}": (", ".join(keys), condition)
    for name, condition in (("rounds", ""), ("errors", " WHERE errors > 0"))
    for keys in _FILTERS
}

_TO_VERSION_1 = (
    *(f"CREATE TABLE {name} ({' '.join(columns.split())})" for name, columns in _FIRST_TABLES.items()),
    *(f"CREATE INDEX {name} ON rounds ({keys}){condition}" for name, (keys, condition) in _INDEXES.items()),
    "CREATE INDEX errors_by_id ON rounds (id) WHERE errors > 0",
    "CREATE INDEX mistakes_by_due ON mistakes (due)",
)
_TO_VERSION_2 = (
    "ALTER TABLE tables ADD COLUMN checksum INTEGER",
    "UPDATE tables SET checksum = checksum(id, owner, name, rules, state)",
    "CREATE TABLE damaged (id INTEGER PRIMARY KEY, row TEXT NOT NULL)",
    "ALTER TABLE scores ADD COLUMN timed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE scores ADD COLUMN seconds REAL NOT NULL DEFAULT 0",
    "ALTER TABLE scores ADD COLUMN best_seconds REAL",
    # Restored rounds get new numbers, so the history goes by time.
    *(f"DROP INDEX {name}" for name in (*_INDEXES, "errors_by_id")),
    *(
        f"CREATE INDEX {name} ON rounds ({keys}, time){condition}"
        for name, (keys, condition) in _INDEXES.items()
    ),
    "CREATE INDEX rounds_by_time ON rounds (time)",
    "CREATE INDEX errors_by_time ON rounds (time) WHERE errors > 0",
)
MIGRATIONS = (_TO_VERSION_1, _TO_VERSION_2)
VERSION = len(MIGRATIONS)


def checksum(*values: object) -> int:
    return zlib.crc32("|".join(map(str, values)).encode())


def migration(connection: sqlite3.Connection, start: int, end: int = VERSION) -> Iterator[float]:
    """Go from one version to another, within the caller's transaction. Yields the share done."""
    connection.create_function("checksum", -1, checksum)
    statements = [statement for step in MIGRATIONS[start:end] for statement in step]
    for done, statement in enumerate(statements):
        yield done / len(statements)
        connection.execute(statement)
    connection.execute(f"PRAGMA user_version = {end}")


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def contents(connection: sqlite3.Connection) -> tuple[int, set[str]]:
    """The format's version, and what the tables and indexes are made of."""
    # One statement, so that another program cannot migrate the file between two.
    sql = "SELECT user_version, sql FROM pragma_user_version LEFT JOIN sqlite_master"
    rows = connection.execute(sql).fetchall()
    return rows[0][0], {"".join(str(made).split()) for _, made in rows if made}


@cache
def expected_contents(version: int) -> set[str]:
    """A file that lacks any of this counts as damaged."""
    with closing(sqlite3.connect(":memory:")) as connection:
        list(migration(connection, 0, version))
        return contents(connection)[1]
