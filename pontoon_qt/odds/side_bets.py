"""The exact worth of a side bet, for any cards that are left. It needs suits, and no NumPy."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import combinations_with_replacement, product
from math import comb, prod

from pontoon_qt.model.cards import FULL_PACK, RANKS, SUITS, Card
from pontoon_qt.model.house.side_bets import (
    PAYS,
    QUEEN_OF_HEARTS,
    STRAIGHTS,
    SideBet,
    Win,
    pair_win,
    three_card_win,
    twenty_win,
)
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.odds.results import ImpossiblePosition

# Two for the box and two for the dealer.
_CARDS_OF_A_DEAL = 4
# Some cards, by their places in a new pack.
_Places = tuple[int, ...]


def side_bet_edge(bet: SideBet, rules: Rules, seen: Sequence[Card] = ()) -> float:
    """The expected net of one unit. The other boxes' cards are not yet seen, so they do not change it."""
    if reason := bet.why_not(rules):
        raise ImpossiblePosition(reason)
    return _edge(bet, rules, tuple(seen))


@lru_cache(maxsize=32)
def _edge(bet: SideBet, rules: Rules, seen: tuple[Card, ...]) -> float:
    left, pays = _left(rules, seen), PAYS[bet]
    deals = comb(sum(left), 3 if bet is SideBet.TWENTY_ONE_PLUS_THREE else 2)
    returned = 0.0
    for win, hands in _winning_hands(bet).items():
        ways = sum(prod(comb(left[place], many) for place, many in hand) for hand in hands)
        returned += ways * (pays[win] + 1)
        if win is Win.QUEENS and ways:
            returned += ways * _natural_after_queens(left, rules) * (pays[Win.QUEENS_AND_NATURAL] - pays[win])
    return returned / deals - 1


def _left(rules: Rules, seen: Sequence[Card]) -> list[int]:
    gone = Counter(seen)
    for card, count in gone.items():
        if count > rules.packs:
            raise ImpossiblePosition(
                say(
                    "The pack holds {card} {packs} time(s), not {number}",
                    card=card,
                    packs=rules.packs,
                    number=count,
                )
            )
    left = [rules.packs - gone[card] for card in FULL_PACK]
    if sum(left) < _CARDS_OF_A_DEAL:
        raise ImpossiblePosition(
            say(
                "A deal takes {cards} cards, and only {left} would be left",
                cards=_CARDS_OF_A_DEAL,
                left=sum(left),
            )
        )
    return left


def _natural_after_queens(left: Sequence[int], rules: Rules) -> float:
    ranks: Counter[str] = Counter({QUEEN_OF_HEARTS.rank: -2})
    for card, many in zip(FULL_PACK, left, strict=True):
        ranks[card.rank] += many
    return ranks["A"] * sum(ranks[rank] for rank in rules.natural_with) / comb(ranks.total(), 2)


@cache
def _winning_hands(bet: SideBet) -> dict[Win, list[list[tuple[int, int]]]]:
    """Each is the places of its cards, with how many of each."""
    found: dict[Win, list[list[tuple[int, int]]]] = {}
    pairs = combinations_with_replacement(range(len(FULL_PACK)), 2)
    for places in _likely_threes() if bet is SideBet.TWENTY_ONE_PLUS_THREE else pairs:
        first, second, *up = (FULL_PACK[place] for place in places)
        if up:
            win = three_card_win(first, second, up[0])
        else:
            win = (
                pair_win(first, second) if bet is SideBet.PERFECT_PAIRS else twenty_win(first, second, False)
            )
        if win:
            found.setdefault(win, []).append([(place, places.count(place)) for place in set(places)])
    return found


def _likely_threes() -> Iterable[_Places]:
    """Those of one suit, one rank or a straight's ranks: a ninth of all, and no other can win."""
    of_rank = {rank: [at for at, card in enumerate(FULL_PACK) if card.rank == rank] for rank in RANKS}
    of_suit = [[at for at, card in enumerate(FULL_PACK) if card.suit == suit] for suit in SUITS]
    alike = (combinations_with_replacement(places, 3) for places in (*of_suit, *of_rank.values()))
    runs = (product(*(of_rank[rank] for rank in ranks)) for ranks in STRAIGHTS)
    return {tuple(sorted(places)) for kind in (*alike, *runs) for places in kind}
