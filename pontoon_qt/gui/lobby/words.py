"""What is said in New table, and in the summary on leaving a table."""

from decimal import Decimal
from pathlib import Path

from pontoon_qt.history.bests import Best, Bests
from pontoon_qt.model.rules import Rules, is_family
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.tally import Tally
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.family.rules import family_aim, family_line
from pontoon_qt.narration.rules import best_hand
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import by_game, money, signed, the_opponent


def tile_line(rules: Rules) -> str:
    if is_family(rules):
        return family_line()
    if not rules.stakes:
        return say("Simple, with no money")
    return say_count(
        "{count} pack, bets up to {most:,}",
        "{count} packs, bets up to {most:,}",
        rules.packs,
        most=rules.max_bet,
    )


def aim(rules: Rules) -> tuple[str, str, str]:
    """Enough to play a first round."""
    if is_family(rules):
        return family_aim(rules)
    moves = by_game(
        rules,
        say("Twist to take a card, or stick to stop. An ace counts 1 or 11."),
        say("Hit to take a card, or stand to stop. An ace counts 1 or 11."),
    )
    if rules.min_stand:
        moves = by_game(
            rules,
            say(
                "Twist to take a card, or stick on {least} or more. An ace counts 1 or 11.",
                least=rules.min_stand,
            ),
            say(
                "Hit to take a card, or stand on {least} or more. An ace counts 1 or 11.",
                least=rules.min_stand,
            ),
        )
    goal = say("Get nearer to 21 than {opponent}, without going over.", opponent=the_opponent(rules))
    return goal, moves, best_hand(rules)


def particulars(rules: Rules) -> str:
    """A beginner at the classic game is spared them."""
    return "" if is_family(rules) or rules == Rules() else distinctions(rules)


def standing(rules: Rules, tally: Tally, cash: Decimal | None) -> str:
    """How a table stands: its cash, or without stakes its score."""
    return score_line(tally, rules) if cash is None else say("Cash {cash}", cash=money(cash))


def more_label(count: int) -> str:
    return say("&More games ({count:,})", count=count)


def play_label(replaces_a_table: bool) -> str:
    return say("&Play afresh") if replaces_a_table else say("&Play")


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


def seeking_bests(done: float) -> str:
    return say("Looking for your personal bests… {done:.0%}", done=done)


def no_bests() -> str:
    return say("Win two in a row to set a personal best.")


def pack_source(path: Path) -> str:
    return say("This table's pack was read from {path}", path=path)
