"""The strategy chart's letters and what they mean, alike in terminal, window and print."""

from typing import NamedTuple

from pontoon_qt.model.moves import HAND_MOVES, Move, has_rescue
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.narration.terms import SUIT_SYMBOLS, move_name
from pontoon_qt.odds.charts import Cell, Chart, longest_charted
from pontoon_qt.odds.results import Suiting

SUIT_MARKS = {Suiting.MIXED: "*", Suiting.SUITED: "=", Suiting.SPADES: SUIT_SYMBOLS["S"]}


class Entry(NamedTuple):
    move: Move
    code: str
    meaning: str


def code(cell: Cell, rules: Rules) -> str:
    """The cell's play, then each mark of suits or number of cards that changes it, with the new play: "S=H4H"."""
    return _letters(cell, rules) + "".join(change.code for change in changes(cell, rules))


def changes(cell: Cell, rules: Rules) -> list[Entry]:
    """Where the suits or the number of cards change the cell's play."""
    by_suits = [
        Entry(new.best, SUIT_MARKS[suits] + _letters(new, rules), _with_suits(suits, _play(new, rules)))
        for suits, new in cell.suit_changes.items()
    ]
    return by_suits + [
        Entry(
            new.best,
            f"{size}{_letters(new, rules)}",
            say("From {size} cards: {play}", size=size, play=_play(new, rules)),
        )
        for size, new in cell.changes.items()
    ]


def _letters(cell: Cell, rules: Rules) -> str:
    """A capital for the best move, and a small letter for any fallback."""
    return move_key(cell.best, rules) + (move_key(cell.fallback, rules).lower() if cell.fallback else "")


def _meaning(cell: Cell, rules: Rules) -> str:
    best = move_name(cell.best, rules, cell.hand)
    if cell.fallback:
        return say("{best} if allowed, else {fallback}", best=best, fallback=cell.fallback.word(rules))
    return best


def _play(cell: Cell, rules: Rules) -> str:
    best = cell.best.word(rules)
    if cell.fallback:
        return say("{best} if allowed, else {fallback}", best=best, fallback=cell.fallback.word(rules))
    return best


def _with_suits(suits: Suiting, play: str) -> str:
    return {
        Suiting.MIXED: say("Just two cards from 6-7-8, in any suits: {play}", play=play),
        Suiting.SUITED: say("Just two cards from 6-7-8, in one suit: {play}", play=play),
        Suiting.SPADES: say("Just two cards from 6-7-8, in spades: {play}", play=play),
    }[suits]


def section_name(name: str) -> str:
    return {
        "hard": say("Hard totals"),
        "soft": say("Soft totals"),
        "pairs": say("Pairs"),
        "rescue": say("Rescues"),
    }[name]


def legend(chart: Chart) -> list[Entry]:
    """The codes that this chart uses."""
    rules = chart.rules
    cells = [cell for section in chart.sections for row in section.rows for cell in row.cells if cell]
    plays = {Entry(cell.best, _letters(cell, rules), _meaning(cell, rules)) for cell in cells}
    marks = {change for cell in cells for change in changes(cell, rules)}
    return [
        *sorted(plays, key=lambda entry: (HAND_MOVES.index(entry.move), entry.code)),
        *sorted(marks, key=lambda entry: (not entry.code[0].isdigit(), entry.code)),
    ]


def scope(rules: Rules) -> str:
    """What the chart is exact for, and what its cells leave unsaid."""
    if rules.dealer_shows and longest_charted(rules) == 2:
        lines = [say("Best play on two cards from a full pack.")]
    else:
        lines = [say("Best play from a full pack.")]
    if rules.resplit_aces and rules.split_aces == "one-card" and rules.max_hands > 2:
        lines.append(say("Once aces are split, split them again whenever you may."))
    if rules.bonuses:
        lines.append(
            say("A cell gives the usual move first, and then each exception, after its figure or mark.")
        )
    if has_rescue(rules):
        lines.append(say("Rescues go by your total once you have had the extra card."))
    return " ".join(lines)
