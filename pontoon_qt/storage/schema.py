"""The history database's format. A change needs a new VERSION and a tested migration."""

import zlib

VERSION = 1

# Money is in hundredths. JSON columns are written by formats/records.py.
TABLES = {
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

# An index ends in the row's id, so each filter of the history panel reads its newest rows directly.
_FILTERS = (("table_id",), ("table_id", "outcome"), ("title",), ("title", "outcome"), ("outcome",))
INDEXES = {
    **{f"rounds_by_{'_'.join(keys)}": f"rounds ({', '.join(keys)})" for keys in _FILTERS},
    **{f"errors_by_{'_'.join(keys)}": f"rounds ({', '.join(keys)}) WHERE errors > 0" for keys in _FILTERS},
    "errors_by_id": "rounds (id) WHERE errors > 0",
    "mistakes_by_due": "mistakes (due)",
}

# A file that was not made by these very statements counts as damaged.
STATEMENTS = (
    *(f"CREATE TABLE {name} ({' '.join(columns.split())})" for name, columns in TABLES.items()),
    *(f"CREATE INDEX {name} ON {columns}" for name, columns in INDEXES.items()),
)


def checksum(*values: object) -> int:
    return zlib.crc32("|".join(map(str, values)).encode())
