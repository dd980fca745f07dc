"""The strategy chart's letters and what they mean, alike in terminal, window and print."""

from typing import NamedTuple

from pontoon_qt.analysis.results import Cell, Chart, Row, Section, by_value
from pontoon_qt.model.moves import HAND_MOVES, Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.wording.rules import move_key
from pontoon_qt.wording.terms import move_name


class Entry(NamedTuple):
    move: Move
    code: str
    meaning: str


def code(cell: Cell, rules: Rules) -> str:
    """A capital for the best move, and a small letter for any fallback: "Dh"."""
    return move_key(cell.best, rules) + (move_key(cell.fallback, rules).lower() if cell.fallback else "")


def meaning(cell: Cell, rules: Rules) -> str:
    best = move_name(cell.best, rules)
    return f"{best} if allowed, else {cell.fallback.word(rules)}" if cell.fallback else best


def hand_name(chart: Chart, section: Section, row: Row, column: int) -> str:
    """ "Hard 16 against 10", or "Soft 18 with 3 cards"."""
    kind, heading = "Pair" if section.name == "pairs" else section.name.capitalize(), chart.columns[column]
    facing = f"against {heading}" if chart.rules.dealer_shows else f"with {heading} cards"
    return f"{kind} {row.label} {facing}"


def values_text(cell: Cell, rules: Rules) -> str:
    """ "Net in points: stick -0.404, twist -0.542"."""
    values = ", ".join(f"{move.word(rules)} {cell.values[move]:+.3f}" for move in by_value(cell.values))
    return f"Net in {'bets' if rules.stakes else 'points'}: {values}"


def section_title(chart: Chart, section: Section) -> str:
    return f"{section.title}, by {chart.columns_title.lower()}"


def legend(chart: Chart) -> list[Entry]:
    """The codes that this chart uses."""
    cells = (cell for section in chart.sections for row in section.rows for cell in row.cells if cell)
    entries = {Entry(cell.best, code(cell, chart.rules), meaning(cell, chart.rules)) for cell in cells}
    return sorted(entries, key=lambda entry: (HAND_MOVES.index(entry.move), entry.code))


def scope(rules: Rules) -> str:
    """What the chart is exact for."""
    if not rules.dealer_shows:
        return "Best play from a full pack."
    if rules.five_card_trick:
        return "Best play on two cards from a full pack. With more, a five card trick can change it."
    return "Best play on two cards from a full pack."
