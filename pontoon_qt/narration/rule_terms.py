"""Phrases that the rules of every game share."""

from pontoon_qt.model.declaring import Values, card_count
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import TEN_POINT_RANKS, Rules
from pontoon_qt.model.sentences import say, say_as, say_count, voice
from pontoon_qt.narration.terms import by_game, by_opponent, listed, natural_name


def packs_text(rules: Rules) -> str:
    if not rules.tens:
        return say_count("{count} pack with no tens", "{count} packs with no tens", rules.packs)
    return say_count("{count} pack", "{count} packs", rules.packs)


def penetration(values: Values) -> str:
    """Nothing, unless there is a cut card and it is within the cards."""
    cut, cards = values["shuffle_after_cards"], card_count(values)
    if not 0 < cut <= cards:
        return ""
    share = cut / cards
    if values["shuffle_after_rounds"]:
        return say(
            "At most {share:.0%} penetration: the cut is at {cut} of {cards} cards",
            share=share,
            cut=cut,
            cards=cards,
        )
    return say(
        "{share:.0%} penetration: the cut is at {cut} of {cards} cards", share=share, cut=cut, cards=cards
    )


def surrender_is_early(values: Values) -> bool:
    """Whether it would save half the bet even from a dealer's natural."""
    return not values["dealer_peeks"] and values["natural_takes"] != "each-hand"


def odds_text(payout: str) -> str:
    won, _, staked = payout.partition(":")
    return say("{won} to {staked}", won=won, staked=staked)


def aces_partner(rules: Rules) -> str:
    partners = {TEN_POINT_RANKS: say("any ten-point card"), ("J", "Q", "K"): say("a court card")}
    ranks = tuple(rank for rank in rules.natural_with if rank in rules.make_up.ranks)
    # Other languages need an article here, or a case.
    names = {
        "10": say_as("an ace's partner", "ten"),
        "J": say_as("an ace's partner", "jack"),
        "Q": say_as("an ace's partner", "queen"),
        "K": say_as("an ace's partner", "king"),
    }
    return partners.get(ranks) or listed([names[rank] for rank in ranks], "or")


def card_values() -> str:
    return say(
        "A jack, queen or king counts 10. An ace counts 11 if that fits, otherwise 1."
        " A hand is soft while an ace counts 11, and hard if none does."
    )


# Pontoon's first, and Blackjack's last.
MOVE_KEYS = {Move.HIT: "TH", Move.STAND: "S", Move.DOUBLE: "BD", Move.SPLIT: "P", Move.SURRENDER: "R"}


def move_key(move: Move, rules: Rules) -> str:
    return by_game(rules, MOVE_KEYS[move][0], MOVE_KEYS[move][-1])


def with_key(name: str, key: str) -> str:
    """The keys are English in every language, and H for "Halten" would hit."""
    return f"{name} ({key})" if voice().translation else name


def dealer_rule(rules: Rules, alone: bool = True) -> str:
    soft = rules.dealer_hits_soft_to
    dealer = {
        16: (
            say("Computer sticks on all 17s"),
            say("Dealer sticks on all 17s"),
            say("Dealer stands on all 17s"),
        ),
        17: (
            say("Computer twists on soft 17"),
            say("Dealer twists on soft 17"),
            say("Dealer hits on soft 17"),
        ),
        21: (
            say("Computer twists while an ace counts 11"),
            say("Dealer twists while an ace counts 11"),
            say("Dealer hits on every soft hand"),
        ),
    }.get(soft) or (
        say("Computer twists to soft {total}", total=soft),
        say("Dealer twists to soft {total}", total=soft),
        say("Dealer hits to soft {total}", total=soft),
    )
    return by_opponent(rules, alone, *dealer)


def dealer_wins_ties(rules: Rules, alone: bool = True) -> str:
    return by_opponent(rules, alone, say("Computer wins ties"), say("Dealer wins ties"))


def natural_is(rules: Rules) -> str:
    return say("{natural} is ace and {partner}", natural=natural_name(rules), partner=aces_partner(rules))
