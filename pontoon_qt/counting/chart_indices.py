"""Where a counter's indices belong on the strategy chart."""

from collections.abc import Iterable

from pontoon_qt.counting.playbook import DECISIONS, Index
from pontoon_qt.odds.results import Chart, held_label
from pontoon_qt.training.differences import Place, cells_of


def placed(chart: Chart, indices: Iterable[Index]) -> dict[Place, list[Index]]:
    """A cell's are in the order that they are tried. Insurance has no cell."""
    places = {
        (chart.sections[number].name, chart.sections[number].rows[line].label, chart.columns[column]): place
        for place, _ in cells_of(chart)
        for number, line, column in [place]
    }
    found: dict[Place, list[Index]] = {}
    of_hands = (index for index in indices if index.hand)
    for index in sorted(of_hands, key=lambda index: (index.sizes.start, DECISIONS.index(index.decision))):
        column = index.up or held_label(index.sizes.start, chart.rules)
        if place := places.get((index.section, index.hand or "", column)):
            found.setdefault(place, []).append(index)
    return found
