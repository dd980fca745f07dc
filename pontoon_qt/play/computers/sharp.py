"""The `sharp` player, who makes the move that it expects to win most by."""

from functools import lru_cache

from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.seats import Action
from pontoon_qt.play.computers.guesses import against_a_player, against_the_banker, bankers_pontoon
from pontoon_qt.play.computers.prospects import Prospects, ends_of
from pontoon_qt.play.computers.shapes import Shape, Shapes, Strength

# A bet, and three cards at twice the bet. It bets no more than lets it pay for them all.
_BETS_IN_A_HAND = 7
_shapes_for = lru_cache(maxsize=8)(Shapes)


def sharp(choice: Choice) -> Action:
    shapes = _shapes_for(choice.view.rules)
    if choice.turn.betting:
        return Action(choice.turn.seat, None, _bet(choice, shapes))
    values = _values(choice, shapes)
    return max(values, key=values.__getitem__)


def _bet(choice: Choice, shapes: Shapes) -> int:
    least, most = choice.amounts[0], choice.amounts[-1]
    if _first_card_value(shapes, shapes.of(choice.held.hand)) <= 0:
        return least
    return max(least, min(most, int(choice.seat.cash) // _BETS_IN_A_HAND))


@lru_cache(maxsize=128)
def _first_card_value(shapes: Shapes, first: Shape) -> float:
    """On a bet of one."""
    prospects = Prospects(shapes.chances(first.hand.cards), against_the_banker(shapes))
    played = prospects.draw(first, 1, _BETS_IN_A_HAND - 1, range(1, 3))
    chance, pontoon = bankers_pontoon(shapes)
    return (1 - chance) * played + chance * shapes.net(first.strength, pontoon)


def _values(choice: Choice, shapes: Shapes) -> dict[Action, float]:
    """What each legal move is expected to win. Of equals, the first is the plainest."""
    seat, held, legal = choice.turn.seat, choice.held, choice.legal_moves
    seen = (card for each in choice.view.seats for hand in each.hands for card in hand.cards if card)
    finals = _against_the_table(choice, shapes) if choice.banking else against_the_banker(shapes)
    prospects = Prospects(shapes.chances(seen), finals, choice.banking)
    shape, stake = shapes.of(held.hand), 1 if choice.banking else held.stake
    bet, cash = choice.seat.bet, int(choice.seat.free_cash)
    values = {}
    if Move.STAND in legal:
        values[Action(seat, Move.STAND)] = stake * prospects.stick(shape)
    values[Action(seat, Move.HIT)] = stake * prospects.twist(shape)
    if Move.DOUBLE in legal:
        for price in ends_of(choice.amounts):
            values[Action(seat, Move.DOUBLE, price)] = prospects.buy(
                shape, stake, cash, choice.amounts, price
            )
    if Move.SPLIT in legal:
        # The two hands are valued alike, each with half of the cash that is left.
        half, each = shapes.of(Hand(held.hand.cards[:1])), (cash - bet) // 2
        values[Action(seat, Move.SPLIT)] = 2 * prospects.draw(
            half, bet, each, range(bet, min(2 * bet, each) + 1)
        )
    return values


def _against_the_table(choice: Choice, shapes: Shapes) -> dict[Strength, float]:
    """What the banker wins in all with each final hand."""
    others = (seat for number, seat in enumerate(choice.view.seats) if number != choice.turn.seat)
    hands = [(hand.stake, against_a_player(shapes, hand.cards)) for seat in others for hand in seat.hands]
    return {own: sum(stake * wins[own] for stake, wins in hands) for own in shapes.examples}
