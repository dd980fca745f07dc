"""What is said on opening, leaving and replacing a table."""

from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import opponent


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
