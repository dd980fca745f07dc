"""The errors of a graded round, in words."""

from pontoon_qt.gui.history.story_words import error_line
from pontoon_qt.model.moves import Move
from pontoon_qt.model.sentences import say_count
from pontoon_qt.play.replay import positions
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.training.grading import review_from
from pontoon_qt.training.judge import Grade
from pontoon_qt.training.methods import method_from


def error_lines(row: StoredRound) -> tuple[str, ...]:
    if row.review_json is None:
        return (say_count("{count} mistake", "{count} mistakes", row.errors or 0),)
    decisions = review_from(row, row.review_json).decisions
    return tuple(
        error_line(
            position,
            Move(each.move),
            Move(each.taught),
            Move(each.best),
            method_from(row.marks.at(index).method),
        )
        for index, (position, each) in enumerate(zip(positions(row), decisions, strict=True))
        if each.grade != Grade.BEST
    )
