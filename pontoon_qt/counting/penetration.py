"""What a deeper cut is worth: the same game, count and indices, simulated with the cut at several depths."""

from collections.abc import Generator
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING

from pontoon_qt.counting.counts import System
from pontoon_qt.counting.simulating import simulation
from pontoon_qt.model.rules import Rules

if TYPE_CHECKING:
    from pontoon_qt.counting.pricing import Pricing

# In twelfths of the cards, which are half packs in a game of six.
_DEPTHS = range(6, 12)


def cuts(rules: Rules) -> list[int]:
    """Shallowest first. The game's own takes the place of any that is near it."""
    own, cards = rules.shuffle_after_cards, rules.card_count
    others = (round(cards * twelfths / 12) for twelfths in _DEPTHS)
    return sorted([own, *(cut for cut in others if abs(cut - own) > cards / 24)])


def by_cut(rules: Rules, system: System, rounds: int) -> Generator[dict[int, "Pricing"], None, None]:
    """The results so far, until each cut has that many rounds. Closing it stops the run."""
    found: dict[int, Pricing] = {}
    for cut in cuts(rules):
        dealt = replace(rules, shuffle_after_cards=cut)
        with closing(simulation(rules, system, rounds, dealt_by=dealt)) as run:
            for found[cut] in run:
                yield dict(found)
