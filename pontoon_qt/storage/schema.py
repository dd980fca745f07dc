"""The history database's format. A change needs a new VERSION and a tested migration."""

VERSION = 1

# Money is in hundredths. JSON columns are written by formats/records.py.
TABLES = {
    "rules": "id INTEGER PRIMARY KEY, title TEXT NOT NULL, json TEXT NOT NULL UNIQUE",
    "tables": """
        id INTEGER PRIMARY KEY, owner TEXT NOT NULL, name TEXT NOT NULL, rules TEXT NOT NULL,
        state TEXT NOT NULL, step INTEGER NOT NULL, recency INTEGER NOT NULL""",
    "rounds": """
        id INTEGER PRIMARY KEY AUTOINCREMENT, table_id INTEGER NOT NULL, time REAL NOT NULL,
        rules_id INTEGER NOT NULL REFERENCES rules, title TEXT NOT NULL, cash_before INTEGER,
        outcome TEXT NOT NULL, net INTEGER NOT NULL, kinds TEXT NOT NULL, coached TEXT NOT NULL,
        record TEXT NOT NULL""",
    "reviews": "round_id INTEGER PRIMARY KEY REFERENCES rounds, errors INTEGER NOT NULL, json TEXT NOT NULL",
    "mistakes": """
        id INTEGER PRIMARY KEY, rules TEXT NOT NULL, situation TEXT NOT NULL, position TEXT NOT NULL,
        streak INTEGER NOT NULL, due INTEGER NOT NULL, UNIQUE (rules, situation)""",
    "scores": """
        drill TEXT PRIMARY KEY, tries INTEGER NOT NULL, correct INTEGER NOT NULL,
        streak INTEGER NOT NULL, best_streak INTEGER NOT NULL""",
}

# An index ends in the row's id, so each filter of the history panel reads its newest rows directly.
INDEXES = {
    "rounds_by_table": "rounds (table_id)",
    "rounds_by_table_outcome": "rounds (table_id, outcome)",
    "rounds_by_title": "rounds (title)",
    "rounds_by_title_outcome": "rounds (title, outcome)",
    "rounds_by_outcome": "rounds (outcome)",
    "reviews_with_errors": "reviews (round_id) WHERE errors > 0",
    "mistakes_by_due": "mistakes (due)",
}

STATEMENTS = (
    *(f"CREATE TABLE {name} ({columns})" for name, columns in TABLES.items()),
    *(f"CREATE INDEX {name} ON {columns}" for name, columns in INDEXES.items()),
    f"PRAGMA user_version = {VERSION}",
)
