"""What the Coach panel says."""

from pontoon_qt.analysis.results import Advice
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.wording.advice import chances_that_decide, in_hundred
from pontoon_qt.wording.terms import move_name, natural_name, opponent


def waiting(working: bool) -> str:
    if working:
        return say("Working it out…")
    return say("Advice appears here when it is your move; in practice, after your try.")


def best_move(advice: Advice, rules: Rules) -> str:
    return say("Best move: {move}", move=advice.best.word(rules))


def unit(advice: Advice) -> str:
    return say("Chance of winning") if chances_that_decide(advice) else say("Average gain, in first bets")


def move_label(move: Move, advice: Advice, rules: Rules) -> str:
    name = move_name(move, rules)
    return say("{move} (best)", move=name) if move is advice.best else name


def odds_in_full(advice: Advice, rules: Rules) -> str:
    """With the chances of winning, where the bars show something else."""
    if not advice.wins or chances_that_decide(advice):
        return in_hundred(advice, rules)
    chances = ", ".join(f"{move.word(rules)} {chance:.0%}" for move, chance in advice.wins.items())
    return " ".join((in_hundred(advice, rules), say("Chance of winning: {chances}.", chances=chances)))


def bust_chance(advice: Advice, rules: Rules) -> str:
    if Move.HIT not in advice.values:
        return ""
    return say(
        "Chance of going bust if you {move}: {chance:.1%}", move=Move.HIT.word(rules), chance=advice.bust
    )


def final_hands_title(rules: Rules) -> str:
    return say("{opponent}'s final hand", opponent=opponent(rules))


def final_hand_name(final: int | Kind, rules: Rules) -> str:
    names = {Kind.NATURAL: natural_name(rules), Kind.TRICK: say("Five card trick"), Kind.BUST: say("Bust")}
    return names[final] if isinstance(final, Kind) else str(final)


def count_note(advice: Advice, seen: int) -> str:
    if advice.count_dropped:
        return say("The count is dropped: so few cards are unseen that the pack may come round again.")
    if not seen:
        return ""
    return say_count(
        "Counting {count} card shown since the last shuffle.",
        "Counting {count} cards shown since the last shuffle.",
        seen,
    )
