"""What is said on opening, leaving and replacing a table."""

from decimal import Decimal
from pathlib import Path

from pontoon_qt.model.events import View
from pontoon_qt.model.questions import Question, question_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.settlement import Round
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration import rounds
from pontoon_qt.narration.terms import money, opponent, short_title, signed


def window_title(rules: Rules) -> str:
    return rules.title if rules.title == "Pontoon" else say("{game} – Pontoon", game=short_title(rules.title))


def score_line(tally: Tally, rules: Rules) -> str:
    return say("You {won:,} – {opponent} {lost:,}", won=tally.won, opponent=opponent(rules), lost=tally.lost)


def score_captions(rules: Rules) -> tuple[str, str]:
    return say("You"), opponent(rules)


def streak_line(tally: Tally) -> str:
    if tally.streak > 1:
        return say("{count:,} wins in a row", count=tally.streak)
    return say("{count:,} losses in a row", count=-tally.streak) if tally.streak < -1 else ""


def pack_line(name: str) -> str:
    return say("Pack file: {name}", name=name)


def no_table() -> str:
    return say("No table is open.")


def prompt(view: View) -> str:
    """What the window asks at a table that is waiting."""
    match question_in(view):
        case Question.NEW_TABLE:
            return rounds.broke(view)
        case Question.BET:
            return say("Place your bet")
        case Question.ANOTHER_GAME:
            return rounds.another_game()
    return rounds.question(view)


def result_detail(played: Round) -> str:
    """The explanation, with the net where it is made of several amounts."""
    reasons = rounds.explanation(played)
    if played.cash is not None and (len(played.hands) > 1 or played.insurance):
        return say("{reasons}. Net {net}", reasons=reasons, net=signed(played.net))
    return reasons


def choose_a_move() -> str:
    return say("Choose a move first")


def cash_label(cash: Decimal) -> str:
    return say("Cash {cash}", cash=money(cash))


def add_chip(value: int) -> str:
    return say("Add {value:,} to the bet", value=value)


def start_afresh(view: View) -> tuple[str, str, str]:
    """The question, what would be lost, and the button."""
    losses = []
    if view.cash is not None:
        losses.append(say("Your cash there, {cash}, will be replaced.", cash=money(view.cash)))
    if view.position:
        losses.append(say("The round in play will be played out for you, and recorded."))
    return (
        say("Start {game} afresh?", game=short_title(view.rules.title)),
        " ".join(losses),
        say("&Start afresh"),
    )


def table_restored() -> str:
    return say("The table is now the one that was restored.")


def was_restored() -> str:
    return say("The table there was restored from a backup.")


def pack_saved(path: Path) -> str:
    return say("The pack is saved as {path}", path=path)


def pack_left(stored: Path | None) -> str:
    return (
        say("The pack is stored in {path}", path=stored) if stored else say("The pack stays with this table.")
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


def saving_news(problem: str | None) -> str:
    return (
        say("Not saved: {cause}. You can play on.", cause=problem) if problem else say("All is saved again.")
    )
