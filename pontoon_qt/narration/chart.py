"""The strategy chart's letters and what they mean, alike in terminal, window and print."""

from typing import NamedTuple

from pontoon_qt.model.moves import HAND_MOVES, Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.narration.terms import move_name
from pontoon_qt.odds.results import Cell, Chart, winning_size


class Entry(NamedTuple):
    move: Move
    code: str
    meaning: str


def code(cell: Cell, rules: Rules) -> str:
    """The cell's play, then each number of cards that changes it and the play from there on: "Dh", "S4H"."""
    return _letters(cell, rules) + "".join(
        f"{size}{_letters(new, rules)}" for size, new in cell.changes.items()
    )


def _letters(cell: Cell, rules: Rules) -> str:
    """A capital for the best move, and a small letter for any fallback."""
    return move_key(cell.best, rules) + (move_key(cell.fallback, rules).lower() if cell.fallback else "")


def _meaning(cell: Cell, rules: Rules) -> str:
    best = move_name(cell.best, rules)
    if cell.fallback:
        return say("{best} if allowed, else {fallback}", best=best, fallback=cell.fallback.word(rules))
    return best


def change_text(size: int, cell: Cell, rules: Rules) -> str:
    best = cell.best.word(rules)
    if cell.fallback:
        fallback = cell.fallback.word(rules)
        return say(
            "From {size} cards: {best} if allowed, else {fallback}", size=size, best=best, fallback=fallback
        )
    return say("From {size} cards: {best}", size=size, best=best)


def section_name(name: str) -> str:
    return {"hard": say("Hard totals"), "soft": say("Soft totals"), "pairs": say("Pairs")}[name]


def legend(chart: Chart) -> list[Entry]:
    """The codes that this chart uses."""
    rules = chart.rules
    cells = [cell for section in chart.sections for row in section.rows for cell in row.cells if cell]
    plays = {Entry(cell.best, _letters(cell, rules), _meaning(cell, rules)) for cell in cells}
    changes = {
        Entry(new.best, f"{size}{_letters(new, rules)}", change_text(size, new, rules))
        for cell in cells
        for size, new in cell.changes.items()
    }
    return [
        *sorted(plays, key=lambda entry: (HAND_MOVES.index(entry.move), entry.code)),
        *sorted(changes, key=lambda entry: entry.code),
    ]


def scope(rules: Rules) -> str:
    """What the chart is exact for."""
    if rules.dealer_shows and not winning_size(rules):
        text = say("Best play on two cards from a full pack.")
    else:
        text = say("Best play from a full pack.")
    if rules.resplit_aces and rules.split_aces == "one-card" and rules.max_hands > 2:
        return " ".join((text, say("Once aces are split, split them again whenever you may.")))
    return text
