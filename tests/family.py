"""Ways to play the family game in tests."""

from decimal import Decimal

from pontoon_qt import Move, Pack
from pontoon_qt.model.family.match import Match, Standing
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.games import choice_in
from pontoon_qt.model.seats import Action
from tests.helpers import cards, rules_of


def stacked_match(top, seats="person,person", cash=None, **changes):
    rules, players = rules_of("family-pontoon", **changes), parse_seats(seats)
    standing = cash and Standing(tuple(Decimal(str(amount)) for amount in cash), len(players) - 1)
    return Match(rules, players, Pack.new(rules.packs, cards(top)), seed=0, standing=standing)


def act(match, table, move, amount=None):
    """Through the table, if there is one."""
    return table.play(move, amount=amount) if table else match.act(Action(match.view.turn.seat, move, amount))


def make(match, moves, table=None):
    """Moves such as "bet 2,buy 4,stand", each for whoever has the turn. Returns the events."""
    events = []
    for word, *amount in map(str.split, filter(None, moves.split(","))):
        events += act(match, table, None if word == "bet" else Move(word), *map(int, amount))
    return events


def random_step(match, source, table=None):
    if not match.in_round:
        return (table or match).deal()
    choice = choice_in(match.view)
    # Splits are rare, and are where the limits lie.
    legal = choice.legal_moves or [None]
    move = Move.SPLIT if Move.SPLIT in legal else source.choice(legal)
    return act(match, table, move, source.choice(choice.amounts) if move in (None, Move.DOUBLE) else None)


def stacked_family_table(lobby, top, seats="person,person", source=None, **changes):
    rules = rules_of("family-pontoon", **changes)
    return lobby.open(
        "built-in:family-pontoon",
        rules,
        Pack.new(1, cards(top)),
        source=source,
        seed=0,
        players=parse_seats(seats),
    )


def family_round(table, moves):
    table.deal()
    make(table.game, moves, table)
