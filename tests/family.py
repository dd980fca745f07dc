"""Ways to play the family game in tests."""

from decimal import Decimal

from pontoon_qt import Pack
from pontoon_qt.model.family.choices import Choice
from pontoon_qt.model.family.match import Match, Standing
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.family.views import Action, Call
from tests.helpers import cards, rules_of


def stacked_match(top, seats="person,person", cash=None, **changes):
    rules, players = rules_of("family-pontoon", **changes), parse_seats(seats)
    standing = cash and Standing(tuple(Decimal(str(amount)) for amount in cash), len(players) - 1)
    return Match(rules, players, Pack.new(rules.packs, cards(top)), seed=0, standing=standing)


def make(match, moves, player=None):
    """Moves such as "bet 2,buy 4,stand", each for whoever has the turn. Returns the events."""
    events = []
    for call, *amount in map(str.split, filter(None, moves.split(","))):
        events += (player or match).play(Action(match.view.turn.seat, Call(call), *map(int, amount)))
    return events


def random_step(match, source, player=None):
    choice = Choice.of(match.view)
    if choice is None:
        return (player or match).deal()
    # Splits are rare, and are where the limits lie.
    call = Call.SPLIT if Call.SPLIT in choice.legal_calls else source.choice(choice.legal_calls)
    amount = source.choice(choice.amounts) if call in (Call.BET, Call.BUY) else None
    return (player or match).play(Action(choice.turn.seat, call, amount))


def stacked_family_table(lobby, top, seats="person,person", **changes):
    rules = rules_of("family-pontoon", **changes)
    return lobby.open_match("family-pontoon", rules, parse_seats(seats), Pack.new(1, cards(top)), seed=0)


def family_round(table, moves):
    table.deal()
    make(table.match, moves, table)
