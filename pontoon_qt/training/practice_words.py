"""What the teacher says on the felt: in hints, the tutor, replay and practice."""

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.chart import section_name
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.database.scores import Score
from pontoon_qt.training.memory import RIGHT_ANSWERS_TO_RETIRE


def replay_heading(number: int, step: int, steps: int) -> str:
    """A round that is not stored yet has no number."""
    if number > 0:
        return say(
            "Replay of round {number:,}: step {step} of {steps}", number=number, step=step, steps=steps
        )
    return say("Replay: step {step} of {steps}", step=step, steps=steps)


def choice_made(move: Move, rules: Rules, verdict: str) -> str:
    """`verdict` is a grade, "chart" for a move that is right by that, or why it is not graded."""
    word = move.word(rules)
    return {
        "forced": say("You chose to {move}: the only move", move=word),
        "excused": say("The move was to {move}, and is not graded", move=word),
        "corrected": say("You chose to {move} after Tutor's warning, so it is not graded", move=word),
        "best": say("You chose to {move}: the best move", move=word),
        "chart": say("You chose to {move}: right by the chart", move=word),
        "slip": say("You chose to {move}: a slip", move=word),
        "mistake": say("You chose to {move}: a mistake", move=word),
        "blunder": say("You chose to {move}: a blunder", move=word),
    }[verdict]


def practice_heading(title: str, left: int, score: Score) -> str:
    heading = say("Practice: {title}", title=title)
    if left:
        heading = say("Practice: {title}, {left:,} left", title=title, left=left)
    if not score.tries:
        return heading
    standing = say(
        "Streak {streak:,} (best {best:,}), {right:,} of {tries:,} right ({share:.0%})",
        streak=score.streak,
        best=score.best_streak,
        right=score.correct,
        tries=score.tries,
        share=score.correct / score.tries,
    )
    if score.mean_seconds and score.best_seconds:
        times = say(
            "{mean:.1f} s on average (best {best:.1f})", mean=score.mean_seconds, best=score.best_seconds
        )
        standing = f"{standing}, {times}"
    return f"{heading}\n{standing}"


def right_answer(move: Move, rules: Rules, streak: int | None) -> str:
    """`streak` counts the right answers to one of the player's own mistakes."""
    if streak is None:
        return say("Right: {move}", move=move.word(rules))
    return say(
        "Right: {move} ({streak} of {needed} times running)",
        move=move.word(rules),
        streak=streak,
        needed=RIGHT_ANSWERS_TO_RETIRE,
    )


def drill_title(kind: str, rules: Rules) -> str:
    """`kind` is a section's name, or "all"."""
    hands = say("All hands") if kind == "all" else section_name(kind)
    return say("{hands}, {game}", hands=hands, game=short_title(rules.title))
