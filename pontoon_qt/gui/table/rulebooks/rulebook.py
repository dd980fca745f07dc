"""What any game's rulebook tells, and the one place that chooses it."""

from typing import Protocol

from pontoon_qt.gui.table.rulebooks import house
from pontoon_qt.model.moves import Move, has_rescue, moves_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.narration.rule_terms import MOVE_KEYS
from pontoon_qt.narration.shorthand import shorthand
from pontoon_qt.narration.terms import listed


class Rulebook(Protocol):
    def tile_line(self, rules: Rules) -> str: ...

    def summary(self, rules: Rules) -> str:
        """One line that tells a game from the others."""

    def aim(self, rules: Rules, alone: bool) -> tuple[str, str, str]:
        """Enough to play a first round."""

    def lettering(self, rules: Rules, alone: bool) -> tuple[str, str]:
        """What is printed on the felt."""

    def move_tip(self, move: Move, rules: Rules) -> str: ...

    def sections(self, rules: Rules, alone: bool) -> dict[str, list[str]]: ...

    def other_keys(self) -> str: ...


def rulebook(rules: Rules) -> Rulebook:
    if rules.bank == "house":
        return house
    from pontoon_qt.gui.table.rulebooks import family

    return family


def full_rules(rules: Rules, alone: bool = True) -> dict[str, list[str]]:
    """Headings, each with its points."""
    keys = ", ".join(
        say("{keys}: {move}", keys=listed(list(MOVE_KEYS[move]), "or"), move=_names(move, rules))
        for move in moves_in(rules)
    )
    book = rulebook(rules)
    sections = book.sections(rules, alone)
    if short := shorthand(rules, alone):
        sections[say("In players' shorthand")] = [
            say("{short}: {meaning}.", short=code, meaning=meaning) for code, meaning in short.items()
        ]
    sections[say_as("on the keyboard", "Keys")] = [
        f"{keys}.",
        book.other_keys(),
        say("A move's key, Space or Esc skips an animation."),
    ]
    return {heading: [point for point in points if point] for heading, points in sections.items()}


def _names(move: Move, rules: Rules) -> str:
    both = move is Move.SURRENDER and rules.surrender and has_rescue(rules)
    return say("surrender or rescue") if both else move.word(rules)
