"""Settling a round, and passing the bank."""

from decimal import Decimal

from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.settlement import odds_on, strength
from pontoon_qt.model.view import View


def hand_net(held: SeatHand, banker: Hand, rules: Rules) -> Decimal:
    """The winner's hand sets the odds, either way. The banker takes ties."""
    hand = held.hand
    if hand.kind(rules) is Kind.BUST:
        return Decimal(-held.stake)
    if strength(hand, rules) > strength(banker, rules):
        return held.stake * odds_on(hand.kind(rules), rules)
    return -held.stake * odds_on(banker.kind(rules), rules)


def payments(view: View) -> list[Decimal]:
    """What each seat gains. Losers pay first, then the banker from the left, and nobody more than they have."""
    owed = [sum(filter(None, (held.net for held in seat.hands)), Decimal(0)) for seat in view.seats]
    nets = [max(min(amount, Decimal(0)), -seat.cash) for amount, seat in zip(owed, view.seats, strict=True)]
    bank = view.seats[view.banker].cash - sum(nets)
    for seat in view.from_the_left_of(view.banker):
        if owed[seat] > 0:
            nets[seat] = min(owed[seat], bank)
            bank -= nets[seat]
    nets[view.banker] = bank - view.seats[view.banker].cash
    return nets


def next_banker(settled: View, players: list[int], rounds_running: int) -> int:
    rules, banker = settled.rules, settled.banker

    def has_pontoon(seat: int) -> bool:
        (first, *_) = settled.seats[seat].hands
        return not first.hand.from_split and first.hand.kind(rules) is Kind.NATURAL

    if not has_pontoon(banker) and (takers := [*filter(has_pontoon, players)]):
        return takers[0]
    must_pass = settled.seats[banker].cash < rules.min_bet or 0 < rules.bank_rounds <= rounds_running
    return next(iter(settled.from_the_left_of(banker)), banker) if must_pass else banker
