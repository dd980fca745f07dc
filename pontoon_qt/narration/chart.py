"""The strategy chart's letters and what they mean, alike in terminal, window and print."""

from typing import NamedTuple

from pontoon_qt.model.moves import HAND_MOVES, Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rules import move_key
from pontoon_qt.narration.terms import move_name, short_title
from pontoon_qt.odds.results import Cell, Chart, Row, Section, by_value, winning_size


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


def meaning(cell: Cell, rules: Rules) -> str:
    best = move_name(cell.best, rules)
    if cell.fallback:
        return say("{best} if allowed, else {fallback}", best=best, fallback=cell.fallback.word(rules))
    return best


def _change(size: int, cell: Cell, rules: Rules) -> str:
    best = cell.best.word(rules)
    if cell.fallback:
        fallback = cell.fallback.word(rules)
        return say(
            "From {size} cards: {best} if allowed, else {fallback}", size=size, best=best, fallback=fallback
        )
    return say("From {size} cards: {best}", size=size, best=best)


def cell_description(chart: Chart, section: Section, row: Row, column: int) -> str:
    """ "Hard 16 against 10: hit.", over the value of each move."""
    rules, cell, hand = chart.rules, row.cells[column], _hand_name(chart, section, row, column)
    if cell is None:
        return say("{hand}: no such hand.", hand=hand)
    best = cell.best.word(rules)
    if cell.fallback:
        fallback = cell.fallback.word(rules)
        advice = say("{hand}: {best} if allowed, else {fallback}.", hand=hand, best=best, fallback=fallback)
    else:
        advice = say("{hand}: {best}.", hand=hand, best=best)
    advice += "".join(f" {_change(size, new, rules)}." for size, new in cell.changes.items())
    values = ", ".join(f"{move.word(rules)} {cell.values[move]:+.3f}" for move in by_value(cell.values))
    if rules.stakes:
        return "\n".join((advice, say("Net in bets: {values}.", values=values)))
    return "\n".join((advice, say("Net in points: {values}.", values=values)))


def as_your_hand(description: str) -> str:
    return " ".join((say("Your hand."), description))


def chart_title(game: str) -> str:
    return say("{game}: strategy chart", game=short_title(game))


def section_name(name: str) -> str:
    return {"hard": say("Hard totals"), "soft": say("Soft totals"), "pairs": say("Pairs")}[name]


def drill_title(kind: str, rules: Rules) -> str:
    """`kind` is a section's name, or "all"."""
    hands = say("All hands") if kind == "all" else section_name(kind)
    return say("{hands}, {game}", hands=hands, game=short_title(rules.title))


def columns_title(chart: Chart) -> str:
    return say("Up card") if chart.rules.dealer_shows else say("Cards held")


def section_title(chart: Chart, section: Section, access_key: bool = False) -> str:
    hands = section_name(section.name)
    if access_key:
        hands = {"hard": say("&Hard totals"), "soft": say("S&oft totals"), "pairs": say("P&airs")}[
            section.name
        ]
    if chart.rules.dealer_shows:
        return say("{hands}, by up card", hands=hands)
    return say("{hands}, by cards held", hands=hands)


def how_to_read() -> str:
    return say("Point at a cell, or move to it with the arrow keys, for the value of each move.")


def legend(chart: Chart) -> list[Entry]:
    """The codes that this chart uses."""
    rules = chart.rules
    cells = [cell for section in chart.sections for row in section.rows for cell in row.cells if cell]
    plays = {Entry(cell.best, _letters(cell, rules), meaning(cell, rules)) for cell in cells}
    changes = {
        Entry(new.best, f"{size}{_letters(new, rules)}", _change(size, new, rules))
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


def _hand_name(chart: Chart, section: Section, row: Row, column: int) -> str:
    hand = {
        "hard": say("Hard {total}", total=row.label),
        "soft": say("Soft {total}", total=row.label),
        "pairs": say("Pair {cards}", cards=row.label),
    }[section.name]
    if chart.rules.dealer_shows:
        return say("{hand} against {up}", hand=hand, up=chart.columns[column])
    return say("{hand} with {held} cards", hand=hand, held=chart.columns[column])
