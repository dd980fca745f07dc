"""What the House rules dialog says of a key's values, of rules that clash, and of the edge."""

from typing import Any

from pontoon_qt.model.declaring import Values
from pontoon_qt.model.sentences import say


def choice_words() -> dict[str, dict[Any, str]]:
    """For each key that is picked from a list, the item for each of its values."""
    payouts = {
        "1:1": say("1 to 1 (even money)"),
        "6:5": say("6 to 5"),
        "3:2": say("3 to 2"),
        "2:1": say("2 to 1"),
    }
    return {
        "words": {"pontoon": say("Pontoon: twist, stick"), "blackjack": say("Blackjack: hit, stand")},
        "deal": {"alternate": say("One at a time"), "pairs": say("In pairs")},
        "dealer_shows": {0: say("No cards"), 1: say("The first card")},
        "dealer_hits_soft_to": {
            16: say("No hand of 17 or more"),
            17: say("Soft 17"),
            **{total: say("Soft 17 to {total}", total=total) for total in (18, 19, 20)},
            21: say("Every soft hand"),
        },
        "natural_pays": payouts,
        "trick_pays": payouts,
        "ties": {"dealer": say("Go to the dealer"), "push": say("Are a push")},
        "double_on": {
            "none": say("Nothing: no doubling"),
            "any": say("Any hand"),
            "9-11": say("Hard 9, 10 or 11"),
            "10-11": say("Hard 10 or 11"),
        },
        "double_max_cards": {
            0: say("Any number of cards"),
            2: say("Two cards"),
            3: say("Up to three cards"),
            4: say("Up to four cards"),
        },
        "max_hands": {
            1: say("Never"),
            2: say("Once, to two hands"),
            3: say("Up to three hands"),
            4: say("Up to four hands"),
        },
        "split_aces": {"one-card": say("Get one card each"), "free": say("Play like any hand")},
        "bank": {"house": say("The house"), "players": say("The players, in turn")},
        "natural_takes": {
            "all": say("Every stake"),
            "original": say("The original bet only"),
            "each-hand": say("One bet from each hand"),
        },
        "charlie": {0: say("None"), **{cards: say("{cards} cards win", cards=cards) for cards in (5, 6, 7)}},
    }


def conflict_words(values: Values) -> dict[tuple[str, ...], str]:
    """What to do about each conflict, by its `keys`."""
    return {
        ("shuffle_after_cards", "packs"): say(
            "That is more cards than there are. Shuffle sooner or add packs."
        ),
        ("hole_card", "dealer_peeks"): say(
            "With no hole card there is nothing to peek at. Turn off peeking or deal a hole card."
        ),
        ("hole_card", "dealer_shows"): say(
            "With no hole card, the dealer’s one card is on show. Show it or deal a hole card."
        ),
        ("charlie", "five_card_trick"): say("Choose Charlie or the five card trick, not both."),
        ("tens", "natural_with"): say("With no tens, a natural needs a jack, queen or king. Tick one."),
        ("twenty_one_wins", "five_card_trick"): say(
            "Choose a 21 that always wins or the five card trick, not both."
        ),
        ("twenty_one_wins", "charlie"): say("Choose a 21 that always wins or Charlie, not both."),
        ("twenty_one_wins", "natural_takes"): say(
            "A 21 cannot win while a natural found late takes the original bet only."
            " Let it take one bet from each hand, or let the dealer peek."
        ),
        ("bonuses", "twenty_one_wins"): say(
            "Bonuses need a 21 that always wins. Tick that or turn off bonuses."
        ),
        ("rescue", "draw_after_double"): say("Choose rescue or more cards after doubling, not both."),
        ("insurance", "dealer_shows"): say(
            "Insurance needs a dealer’s card on show. Show one or turn off insurance."
        ),
        ("min_bet", "max_bet"): say(
            "The largest bet must be at least the smallest bet, {bet:,}.", bet=values["min_bet"]
        ),
        ("min_bet", "starting_cash"): say(
            "The starting cash must cover the smallest bet, {bet:,}.", bet=values["min_bet"]
        ),
    }


def edge_line(edge: float) -> str:
    """`edge` is the player's."""
    if edge > 0:
        return say("Player’s edge: {edge:.2%}", edge=edge)
    return say("House edge: {edge:.2%}", edge=abs(edge))
