"""The chart window's titles, and each cell in words."""

from pontoon_qt.model.sentences import figure, say
from pontoon_qt.narration.chart import changes, section_name
from pontoon_qt.odds.charts import Chart, Row, Section
from pontoon_qt.odds.results import by_value


def chart_title(game: str) -> str:
    return say("{game}: strategy chart", game=game)


def section_title(chart: Chart, section: Section, access_key: bool = False) -> str:
    hands = section_name(section.name)
    if access_key:
        hands = {
            "hard": say("&Hard totals"),
            "soft": say("S&oft totals"),
            "pairs": say("P&airs"),
            "rescue": say("&Rescues"),
        }[section.name]
    if chart.rules.dealer_shows:
        return say("{hands}, by up card", hands=hands)
    return say("{hands}, by cards held", hands=hands)


def _hand_name(chart: Chart, section: Section, row: Row, column: int) -> str:
    hand = {
        "hard": say("Hard {total}", total=row.label),
        "soft": say("Soft {total}", total=row.label),
        "pairs": say("Pair {cards}", cards=row.label),
        "rescue": say("Doubled {total}", total=row.label)
        if row.label.isdigit()
        else say("Doubled 16 or less"),
    }[section.name]
    if chart.rules.dealer_shows:
        return say("{hand} against {up}", hand=hand, up=chart.columns[column])
    return say("{hand} with {held} cards", hand=hand, held=chart.columns[column])


def cell_description(chart: Chart, section: Section, row: Row, column: int) -> str:
    """ "Hard 16 against 10: hit.", over the value of each move."""
    rules, cell, hand = chart.rules, row.cells[column], _hand_name(chart, section, row, column)
    if cell is None:
        return say("{hand}: no such hand.", hand=hand)
    best = cell.best.word(rules, cell.hand)
    if cell.fallback:
        fallback = cell.fallback.word(rules)
        advice = say("{hand}: {best} if allowed, else {fallback}.", hand=hand, best=best, fallback=fallback)
    else:
        advice = say("{hand}: {best}.", hand=hand, best=best)
    advice += "".join(f" {change.meaning}." for change in changes(cell, rules))
    values = ", ".join(
        f"{move.word(rules, cell.hand)} {figure(cell.values[move], '+.3f')}" for move in by_value(cell.values)
    )
    if rules.stakes:
        return "\n".join((advice, say("Net in bets: {values}.", values=values)))
    return "\n".join((advice, say("Net in points: {values}.", values=values)))
