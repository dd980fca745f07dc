"""Positions written as ranks, for the odds, which never look at a suit."""

from itertools import combinations_with_replacement, cycle

from pontoon_qt import Card, Hand
from pontoon_qt.model.moves import Position, ends_by_itself


def ranked(ranks):
    """Cards from "A23456789TJQK"."""
    return tuple(Card("10" if rank == "T" else rank, "S") for rank in ranks)


def spread(ranks):
    """The same, where T is any ten-point card, so that there can be sixteen to a pack."""
    tens = cycle("TJQK")
    return ranked(next(tens) if rank == "T" else rank for rank in ranks)


def position(rules, held, up="", *others, spare_bets=None, insurance=False, **flags):
    other_hands = tuple(Hand(ranked(other), from_split=True) for other in others)
    hand = Hand(ranked(held), from_split=bool(others), **flags)
    return Position(rules, hand, *ranked(up) or [None], other_hands, spare_bets, insurance)


def two_card_positions(rules):
    """Every first decision of a game, with one rank for each class of card."""
    tens = {rank in rules.natural_with: rank.replace("10", "T") for rank in rules.make_up.ranks[9:]}
    ranks = [*"A23456789", *tens.values()]
    ups = ranks if rules.dealer_shows else [""]
    found = (position(rules, held, up) for held in combinations_with_replacement(ranks, 2) for up in ups)
    return [each for each in found if not ends_by_itself(each.hand, rules)]
