"""What side bets brought, and what they were worth, apart from the main game."""

from collections.abc import Mapping
from typing import NamedTuple

from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.records import Record, own_boxes
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.side_bets import title
from pontoon_qt.narration.terms import money, signed
from pontoon_qt.odds.side_bets import side_bet_edge
from pontoon_qt.training.methods import Method

# How many times the main game's edge a side bet's must be, to be called far more.
_FAR = 2


class SideTally(NamedTuple):
    """One kind of side bet, over any number of boxes and rounds."""

    stake: int = 0
    expected: float = 0.0
    net: int = 0

    def joined(self, other: "SideTally") -> "SideTally":
        return SideTally(self.stake + other.stake, self.expected + other.expected, self.net + other.net)


def side_tallies(record: Record, rules: Rules, method: Method | None) -> dict[str, SideTally]:
    made: dict[str, list[Record]] = {}
    for box in own_boxes(record):
        for name, side in box["side_bets"].items():
            made.setdefault(name, []).append(side)
    tallies = {}
    for name, sides in made.items():
        stake, net = (sum(side[part] for side in sides) for part in ("stake", "net"))
        edge = side_bet_edge(SideBet(name), rules, method.cards_known if method else ())
        tallies[name] = SideTally(stake, edge * stake, net)
    return tallies


def side_sentences(tallies: Mapping[str, SideTally], main_edge: float) -> list[str]:
    """`main_edge` is the house's, with no mistakes."""
    if not tallies:
        return []
    edge = -sum(each.expected for each in tallies.values()) / sum(each.stake for each in tallies.values())
    lead = say(
        "The house edge on your side bets is {edge:z.2%}, and on the main game {main:z.2%}.",
        edge=edge,
        main=main_edge,
    )
    if edge > max(_FAR * main_edge, 0):
        lead = say(
            "Side bets cost far more than the main game: a house edge of {edge:.2%}, against {main:z.2%}.",
            edge=edge,
            main=main_edge,
        )
    return [lead, *(_line(bet, tallies[bet]) for bet in SideBet if bet in tallies)]


def _line(bet: SideBet, tally: SideTally) -> str:
    return say(
        "{bet}: you staked {stake} for a net of {net}. On average that is {expected}, a house edge of {edge:z.2%}.",
        bet=title(bet),
        stake=money(tally.stake),
        net=signed(tally.net),
        expected=signed(tally.expected),
        edge=-tally.expected / tally.stake,
    )
