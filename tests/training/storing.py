"""Many rounds in one commit, as a table would sync the disk at every move."""

from pontoon_qt.storage.database.marks import Mark, Marks
from pontoon_qt.storage.database.rows import insert_round, stored_round


def store(lobby, settled, method=None):
    with lobby.database.transaction() as connection:
        for view in settled:
            moments = (None, *range(len(view.actions)))
            marks = Marks(Mark(moment, method) for moment in moments if method)
            insert_round(connection, stored_round(view, 1, view.rules.title, marks))
