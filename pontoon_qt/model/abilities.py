"""What a game can do. Code that serves every game asks here, and not which game it is."""

from typing import NamedTuple

from pontoon_qt.model.rules import Rules


class Abilities(NamedTuple):
    # The coach, chart, drills and review all rest on them.
    exact_odds: bool
    # Who sits at the table is chosen, and seats may have cards that the others do not see.
    several_seats: bool
    # Play comes to an end, with standings.
    matches: bool
    # A card is bought at a price that the buyer names.
    priced_cards: bool
    # A table may have several boxes, other players and side bets.
    boxes: bool = False


_BY_BANK = {
    "house": Abilities(exact_odds=True, several_seats=False, matches=False, priced_cards=False),
    "players": Abilities(exact_odds=False, several_seats=True, matches=True, priced_cards=True),
}
_WITH_BOXES = _BY_BANK["house"]._replace(boxes=True)


def abilities(rules: Rules) -> Abilities:
    return _WITH_BOXES if rules.stakes and rules.bank == "house" else _BY_BANK[rules.bank]
