"""What is said in New table, and in the summary on leaving a table."""

from decimal import Decimal
from pathlib import Path

from pontoon_qt.history.bests import Best, Bests
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import money, signed


def particulars(rules: Rules) -> str:
    """A beginner at the classic game is spared them."""
    return "" if abilities(rules).several_seats or rules == Rules() else distinctions(rules)


def standing(rules: Rules, tally: Tally, cash: Decimal | None) -> str:
    """How a table stands: its cash, or without stakes its score."""
    return score_line(tally, rules) if cash is None else say("Cash {cash}", cash=money(cash))


def continue_label(standing: str, in_round: bool, old_rules: bool) -> str:
    """`old_rules` is for a table whose game has since been edited."""
    action = say("&Continue the round") if in_round else say("&Continue")
    return "\n".join((say("&Continue by old rules") if old_rules else action, standing))


def unusable_files(problems: list[str]) -> str:
    return "\n".join([say("These rules files cannot be used:"), *problems[:3]]) if problems else ""


def how_it_went(tally: Tally, cash: Decimal | None, first_cash: Decimal | None, in_round: bool) -> str:
    sentences = [
        say_count(
            "You played {count:,} game and won {won:,}.",
            "You played {count:,} games and won {won:,}.",
            tally.played,
            won=tally.won,
        )
    ]
    if cash is not None and first_cash is not None:
        sentences.append(say("Net {net}.", net=signed(cash - first_cash)))
    return "\n".join(
        [
            *[" ".join(sentences)] * bool(tally.played),
            *[say("The round in play will wait for you.")] * in_round,
        ]
    )


def personal_bests(bests: Bests) -> list[tuple[Best, str, str]]:
    """Those that have been set, each with its figure and its name."""
    named = [
        (bests.streak, f"{bests.streak.value:,}", say("Longest winning streak")),
        (bests.cash, money(Decimal(bests.cash.value) / 100), say("Highest cash")),
        (bests.win, money(Decimal(bests.win.value) / 100), say("Biggest win")),
    ]
    return [entry for entry in named if entry[0].value]


def best_mark(set_here: bool) -> str:
    return say("★ Set at this table") if set_here else say("Personal best")


def was_restored() -> str:
    return say("The table there was restored from a backup.")


def pack_left(stored: Path | None) -> str:
    return (
        say("The pack is stored in {path}", path=stored) if stored else say("The pack stays with this table.")
    )


def pack_source(path: Path) -> str:
    return say("This table's pack was read from {path}", path=path)


def restarted(path: Path, changed: bool) -> str:
    if changed:
        return say("{name} has changed since it was loaded. This is its new order.", name=path.name)
    return say("Dealing from the top of {name}, as the file is now.", name=path.name)


def cannot_restart(cause: object) -> tuple[str, str]:
    return say("This pack cannot be restarted."), say("{cause}\n\nYour table is as it was.", cause=cause)
