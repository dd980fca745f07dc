"""Three players who go by habit, as people at a kitchen table do."""

from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.seats import Action

# No card can bust a hard total of this or less.
_SAFE = 11
# A bet is at most this share of the cash, so that a character lasts the match.
_BOLD_SHARE, _LUCKY_SHARE, _CAREFUL_SHARE = 8, 12, 20


def bold(choice: Choice) -> Action:
    """Bets high, splits any pair, and pays top price for a card that cannot bust."""
    hand = choice.held.hand
    if choice.turn.betting:
        return _bet(choice, 1 if hand.total >= 8 else 0.6, _BOLD_SHARE)
    if Move.SPLIT in choice.legal_moves:
        return Action(choice.turn.seat, Move.SPLIT)
    price = -1 if hand.hard_total <= _SAFE else None
    return _play(choice, draws=hand.total < 17, price=price)


def careful(choice: Choice) -> Action:
    """Bets little without an ace, buys only on 10 or 11, and sticks as soon as it can."""
    hand = choice.held.hand
    if choice.turn.betting:
        return _bet(choice, 0.5 if hand.soft else 0.2 if hand.total == 10 else 0.1, _CAREFUL_SHARE)
    draws = hand.total < 15 or (hand.hard_total <= _SAFE and hand.total < 18)
    return _play(choice, draws, price=0 if hand.total in (10, 11) else None)


def lucky(choice: Choice) -> Action:
    """Trusts red cards, and cannot resist a five card trick."""
    hand = choice.held.hand
    red = hand.cards[0].suit in ("H", "D")
    if choice.turn.betting:
        return _bet(choice, 0.7 if red else 0.25, _LUCKY_SHARE)
    if red and Move.SPLIT in choice.legal_moves:
        return Action(choice.turn.seat, Move.SPLIT)
    chases = hand.hard_total <= {2: 7, 3: _SAFE, 4: 18}.get(len(hand.cards), 0)
    return _play(choice, draws=chases or hand.total < 16, price=0 if chases else None)


def _bet(choice: Choice, nerve: float, share: int) -> Action:
    """`nerve` runs from 0 for the table's least bet to 1 for its most."""
    rules, bets = choice.view.rules, choice.amounts
    wanted = rules.min_bet + round(nerve * (rules.max_bet - rules.min_bet))
    return Action(choice.turn.seat, None, max(bets[0], min(wanted, bets[-1], int(choice.seat.cash) // share)))


def _play(choice: Choice, draws: bool, price: int | None) -> Action:
    """`price` is 0 to buy the card at the lowest, -1 at the highest, and None to twist for it."""
    seat, legal = choice.turn.seat, choice.legal_moves
    if not draws and Move.STAND in legal:
        return Action(seat, Move.STAND)
    if price is not None and Move.DOUBLE in legal:
        return Action(seat, Move.DOUBLE, choice.amounts[price])
    return Action(seat, Move.HIT)
