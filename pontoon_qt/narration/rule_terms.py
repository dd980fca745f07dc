"""Phrases that the rules of every game share."""

from pontoon_qt.model.declaring import Values
from pontoon_qt.model.rules import TEN_POINT_RANKS, Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import listed, rank_name


def packs_text(rules: Rules) -> str:
    return say_count("{count} pack", "{count} packs", rules.packs)


def penetration(values: Values) -> str:
    """Nothing, unless there is a cut card and it is within the cards."""
    cut, cards = values["shuffle_after_cards"], 52 * values["packs"]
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


def odds_text(payout: str) -> str:
    won, _, staked = payout.partition(":")
    return say("{won} to {staked}", won=won, staked=staked)


def aces_partner(rules: Rules) -> str:
    partners = {TEN_POINT_RANKS: say("any ten-point card"), ("J", "Q", "K"): say("a court card")}
    return partners.get(rules.natural_with) or listed([rank_name(rank) for rank in rules.natural_with], "or")


def card_values() -> str:
    return say(
        "A jack, queen or king counts 10."
        " An ace counts 11 if that fits, and the hand is then soft; otherwise 1."
    )
