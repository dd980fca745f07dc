"""What is said of a table or a game as a whole, outside any round."""

from pathlib import Path

from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import opponent, short_title
from pontoon_qt.storage.database.rows import StoredRound


def score_line(tally: Tally, rules: Rules, alone: bool = True) -> str:
    return say(
        "You {won:,} – {opponent} {lost:,}", won=tally.won, opponent=opponent(rules, alone), lost=tally.lost
    )


def pack_not_stored(cause: object, between: str = ": ") -> str:
    return between.join((rounds.cannot_store_pack(), str(cause)))


def rounds_not_saved(count: int, cause: str | None) -> str:
    return say_count(
        "{count:,} round could not be saved: {cause}",
        "{count:,} rounds could not be saved: {cause}",
        count,
        cause=cause,
    )


def no_exact_odds() -> str:
    return say(
        "The exact coach, tutor, chart, drills and review do not apply to the family game, whose banker plays at will."
        " Hint gives an opinion."
    )


def told_apart(row: StoredRound, rows: list[StoredRound]) -> str:
    """Its game's title, and what sets it apart from any other of `rows` with that title."""
    title, others = short_title(row.title), [each for each in rows if each.title == row.title and each != row]
    if any((other.family, other.stakes) == (row.family, row.stakes) for other in others):
        return short_title(f"{title} ({Path(row.game).name})")
    if others and row.family:
        return say("{game} (family game)", game=title)
    return say("{game} (no stakes)", game=title) if others and not row.stakes else title
