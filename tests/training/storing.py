"""Many rounds in one commit, as a table would sync the disk at every move."""

from pontoon_qt.storage.database.rows import insert_round, method_marks, stored_round


def store(lobby, rounds, method=None):
    with lobby.database.transaction() as connection:
        for played in rounds:
            moments = (None, *range(len(played.moves)))
            marks = {mark for moment in moments for mark in method_marks(moment, method)}
            insert_round(connection, stored_round(played, 1, marks))
