"""The history database's tables and indexes, in today's format."""

import sqlite3
import zlib

VERSION = 3
# Raise it whenever what counts as a right move changes.
_JUDGE = 2

# Money is in hundredths. A row that is worth rescuing begins with its `kind`, so that it is known on any page.
TABLES = {
    "rules": (
        "kind TEXT DEFAULT 'rules'",
        "id INTEGER PRIMARY KEY",
        "title TEXT NOT NULL",
        "json TEXT NOT NULL UNIQUE",
    ),
    "tables": (
        "kind TEXT DEFAULT 'table'",
        "recency INTEGER PRIMARY KEY",
        "id INTEGER NOT NULL",
        "owner TEXT NOT NULL",
        "game TEXT NOT NULL",
        "rules TEXT NOT NULL",
        "state TEXT NOT NULL",
        "checksum INTEGER NOT NULL",
        "UNIQUE (owner, game)",
    ),
    # Outlives its table, so that a program with an old copy of a replaced table is still refused.
    "steps": ("table_id INTEGER PRIMARY KEY", "step INTEGER NOT NULL"),
    "rounds": (
        "kind TEXT DEFAULT 'round'",
        "id INTEGER PRIMARY KEY AUTOINCREMENT",
        "table_id INTEGER NOT NULL",
        "time REAL NOT NULL",
        "game TEXT NOT NULL",
        "rules_id INTEGER NOT NULL REFERENCES rules",
        "cash_before INTEGER",
        "outcome TEXT NOT NULL",
        "net INTEGER NOT NULL",
        "family INTEGER NOT NULL",
        "hand_kinds TEXT NOT NULL",
        "marks TEXT NOT NULL",
        "record TEXT NOT NULL",
        "errors INTEGER",
        "checksum INTEGER NOT NULL",
    ),
    "reviews": (
        "round_id INTEGER PRIMARY KEY REFERENCES rounds",
        "json TEXT NOT NULL",
        "checksum INTEGER NOT NULL",
    ),
    "mistakes": (
        "kind TEXT DEFAULT 'mistake'",
        "id INTEGER PRIMARY KEY",
        "rules TEXT NOT NULL",
        "situation TEXT NOT NULL",
        "position TEXT NOT NULL",
        "streak INTEGER NOT NULL",
        "due INTEGER NOT NULL",
        "UNIQUE (rules, situation)",
    ),
    "scores": (
        "kind TEXT DEFAULT 'score'",
        "drill TEXT PRIMARY KEY",
        *(f"{name} INTEGER NOT NULL" for name in ("tries", "correct", "streak", "best_streak", "timed")),
        "seconds REAL NOT NULL",
        "best_seconds REAL",
    ),
    # Filled only in a backup.
    "files": (
        "kind TEXT DEFAULT 'file'",
        "path BLOB NOT NULL",
        "data BLOB NOT NULL",
        "checksum INTEGER NOT NULL",
    ),
    # Filled only in a backup, with the other players' own.
    "parts": (
        "kind TEXT DEFAULT 'part'",
        "player TEXT NOT NULL",
        "start INTEGER NOT NULL",
        "checksum INTEGER NOT NULL",
        "data BLOB NOT NULL",
    ),
    "damaged": ("id INTEGER PRIMARY KEY", "row TEXT NOT NULL"),
}
# Each filter of the history panel has an index, from which it reads its newest rows directly.
_FILTERS = ((), ("table_id",), ("table_id", "outcome"), ("game",), ("game", "outcome"), ("outcome",))
STATEMENTS = (
    *(f"CREATE TABLE {name} ({', '.join(columns)})" for name, columns in TABLES.items()),
    *(
        f"CREATE INDEX {name}_by_{'_'.join(keys) or 'time'} ON rounds ({', '.join([*keys, 'time'])}){condition}"
        for name, condition in (("rounds", ""), ("errors", " WHERE errors > 0"))
        for keys in _FILTERS
    ),
    "CREATE INDEX mistakes_by_due ON mistakes (due)",
)


def create(connection: sqlite3.Connection) -> None:
    for statement in (*STATEMENTS, f"PRAGMA user_version = {VERSION}"):
        connection.execute(statement)


def checksum(*values: object) -> int:
    return zlib.crc32("|".join(map(str, values)).encode())


def grades_checksum(grades: str) -> int:
    """Grades by an earlier judge fail it, and so are worked out again."""
    return checksum(_JUDGE, grades)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
