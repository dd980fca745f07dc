"""A counter at a real Game, to hold the simulator against."""

from random import Random

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import Index
from pontoon_qt.model.cards import MakeUp
from pontoon_qt.model.events import Happening
from pontoon_qt.model.moves import Move
from tests.odds.exact.test_random_rules import random_rules

HI_LO = Count("Hi-Lo", (-1, 1, 1, 1, 1, 1, 0, 0, 0, -1))
COUNTS = (
    HI_LO,
    Count("KO", (-1, 1, 1, 1, 1, 1, 1, 0, 0, -1)),
    Count("Halves", (-1, 0.5, 1, 1, 1.5, 1, 0.5, 0, -0.5, -1)),
    Count("Unbalanced halves", (-1, 1, 1, 1, 1, 1, 0.5, 0, 0, -1)),
    Count("Undivided", (-1, 0, 0, 0, 1, 0, 0, 0, 0, 0), start=0.5, true_count=False),
    Count("Divided from 3", HI_LO.tags, start=4, start_per_pack=-1),
    Count("Huge", (20, 20, 20, 20, 20, 20, 20, 19.5, 20, 20)),
)
_STANDS = {"16 10": 0, "15 10": 4, "16 9": 5, "12 2": 3, "12 3": 2, "12 4": 0, "12 5": -2, "12 6": -1}
_STANDS |= {"13 2": -1, "13 3": -2}
_DOUBLES = {"11 A": 1, "10 10": 4, "10 A": 4, "9 2": 1, "9 7": 3}
# Don Schlesinger's.
ILLUSTRIOUS_18 = (
    Index("insurance", None, "A", 3, Move.INSURE, Move.DECLINE),
    *(Index("hard", *cell.split(), at, Move.STAND, Move.HIT) for cell, at in _STANDS.items()),
    *(Index("hard", *cell.split(), at, Move.DOUBLE, Move.HIT) for cell, at in _DOUBLES.items()),
    *(Index("pairs", "10-10", up, at, Move.SPLIT, Move.STAND) for up, at in (("5", 5), ("6", 4))),
)


def shuffled_rules(random: Random, **fixed):
    """Any rules that shuffle in time, by rounds, cards or both."""
    packs, tens = random.choice([1, 1, 2, 3, 6, 8]), fixed.setdefault("tens", True)
    cards = packs * MakeUp.of(tens).size
    rounds, cut = random.randint(1, cards // 7), random.randint(1, cards)
    rounds, cut = random.choice([(rounds, 0), (0, cut), (0, cards), (rounds, cut)])
    fixed |= {"packs": packs, "shuffle_after_rounds": rounds, "shuffle_after_cards": cut}
    return random_rules(random, **fixed, dealer_shows=int(random.random() < 0.8), starting_cash=10**9)


def spanish_rules(random: Random):
    """The same, with any mix of the Spanish keys. What they need is mostly there."""
    keys = {key: random.random() < 0.7 for key in ("twenty_one_wins", "bonuses", "rescue")}
    needs = {"five_card_trick": False, "charlie": 0} if keys["twenty_one_wins"] else {}
    needs |= {"draw_after_double": False} if keys["rescue"] else {}
    natural_with = random.choice([["10", "J", "Q", "K"], ["J", "Q", "K"], ["10", "J"], ["Q"]])
    return shuffled_rules(random, tens=random.random() < 0.4, natural_with=natural_with, **keys, **needs)


def play_round(game, book, count):
    """The count before the deal, the round, and its cards in the order that the simulator takes them."""
    rules, earlier, events = game.rules, game.cards_seen, game.deal()
    view, earlier = events[-1].view, () if events[0].what is Happening.SHUFFLED else earlier
    splits = []
    while position := view.position:
        showing = [*(card for hand in view.hands for card in hand.cards), *filter(None, view.dealer)]
        move = book.move_for(position, count.after([*earlier, *showing], rules))
        splits += [len(game.pack.dealt)] * (move is Move.SPLIT)
        view = game.play(move)[-1].view
    cards = list(view.result.dealt)
    for place in splits:
        cards[place], cards[place + 1] = cards[place + 1], cards[place]
    return count.after(earlier, rules), view.result, cards
