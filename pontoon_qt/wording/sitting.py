"""What is said on sitting down at a table, and on getting up."""

from decimal import Decimal
from pathlib import Path

from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.wording.terms import money, signed


def continue_label(cash: Decimal | None = None, in_round: bool = False, old_rules: bool = False) -> str:
    notes = [] if cash is None else [say("cash {cash}", cash=money(cash))]
    notes += [say("round in play")] * in_round + [say("with the rules it began with")] * old_rules
    return say("&Continue ({notes})", notes=", ".join(notes)) if notes else say("&Continue")


def tally(played: int, won: int, cash: Decimal | None, first_cash: Decimal | None, in_round: bool) -> str:
    lines = [
        say_count(
            "You played {count:,} game and won {won:,}.",
            "You played {count:,} games and won {won:,}.",
            played,
            won=won,
        )
    ]
    if cash is not None and first_cash is not None:
        lines.append(say("Cash {cash} (net {net}).", cash=money(cash), net=signed(cash - first_cash)))
    if in_round:
        lines.append(say("The round in play will wait for you."))
    return "\n".join(lines)


def pack_source(path: Path) -> str:
    return say("This table's pack was read from {path}", path=path)
