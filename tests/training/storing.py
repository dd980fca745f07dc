"""Many rounds in one commit, as a table would sync the disk at every move."""

from pontoon_qt.storage.database.rows import insert_round, method_marks, stored_round


def store(lobby, settled, method=None):
    with lobby.database.transaction() as connection:
        for view in settled:
            moments = (None, *range(len(view.actions)))
            marks = {mark for moment in moments for mark in method_marks(moment, method)}
            insert_round(connection, stored_round(view, 1, marks))
