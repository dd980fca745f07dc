"""The rules that tell one table from another, as a sign at a casino table lists them."""

from collections.abc import Container, Iterator

from pontoon_qt.model.moves import Move, has_rescue
from pontoon_qt.model.rules import DOUBLE_TOTALS, TEN_POINT_RANKS, Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.rule_terms import (
    dealer_rule,
    dealer_wins_ties,
    natural_is,
    odds_text,
    packs_text,
    surrender_is_early,
)
from pontoon_qt.narration.terms import by_game, move_name, natural_name

_MANY = 10


def distinctions(rules: Rules, told: Container[str] = (), alone: bool = True) -> str:
    """For a game against the house. A long list leaves out what has been `told` already."""
    signs = list(_signs(rules, alone))
    return " · ".join(sign for sign in signs if len(signs) <= _MANY or sign not in told)


def _signs(rules: Rules, alone: bool) -> Iterator[str]:
    yield packs_text(rules)
    yield dealer_rule(rules, alone)
    yield say("{natural} pays {odds}", natural=natural_name(rules), odds=odds_text(rules.natural_pays))
    if any(rank in rules.make_up.ranks and rank not in rules.natural_with for rank in TEN_POINT_RANKS):
        yield natural_is(rules)
    if rules.min_stand:
        yield say("{move} on {least} or more", move=move_name(Move.STAND, rules), least=rules.min_stand)
    if not rules.dealer_shows:
        yield say("No card shown")
    elif not rules.hole_card:
        yield say("No hole card")
    else:
        yield say("Peek") if rules.dealer_peeks else say("No peek")
    if rules.natural_takes == "original" and not rules.dealer_peeks:
        yield say("Original bets only")
    if rules.natural_takes == "each-hand" and not rules.dealer_peeks:
        yield say("Original bets and busted bets only")
    if rules.twenty_one_wins:
        yield say("21 always wins")
    if rules.bonuses:
        yield say("Bonus 21s")
    if rules.double_on != "none":
        yield from _doubling(rules)
    if rules.max_hands > 1:
        yield from _splitting(rules)
    if rules.surrender:
        yield _surrender(rules)
    elif rules.dealer_shows:
        yield say("No surrender")
    if rules.charlie:
        yield say("{cards}-card Charlie", cards=rules.charlie)
    if rules.five_card_trick:
        yield say("Five card trick pays {odds}", odds=odds_text(rules.trick_pays))
    if rules.ties == "dealer":
        yield dealer_wins_ties(rules, alone)


def _doubling(rules: Rules) -> Iterator[str]:
    double = move_name(Move.DOUBLE, rules)
    if totals := DOUBLE_TOTALS.get(rules.double_on):
        yield say("{move} on {low} to {high} only", move=double, low=totals[0], high=totals[-1])
    if rules.double_max_cards > 2:
        yield say("{move} with up to {most} cards", move=double, most=rules.double_max_cards)
    elif not rules.double_max_cards:
        yield say("{move} with any number of cards", move=double)
    if has_rescue(rules):
        yield say("Rescue")
    if rules.draw_after_double:
        yield by_game(rules, say("Twist after buying"), say("Hit after doubling"))
    if rules.max_hands > 1:
        barred = by_game(rules, say("No buying after a split"), say("No double after a split"))
        yield say("{move} after a split", move=double) if rules.double_after_split else barred


def _splitting(rules: Rules) -> Iterator[str]:
    yield say("Split to {most} hands", most=rules.max_hands)
    if rules.split_aces != "one-card":
        yield say("Split aces play on")
    elif rules.resplit_aces and rules.max_hands > 2:
        yield say("Resplit aces")
    if rules.natural_after_split:
        yield say("{natural} after a split", natural=natural_name(rules))


def _surrender(rules: Rules) -> str:
    is_late = not surrender_is_early(vars(rules))
    if rules.surrender_against_ace or not rules.dealer_shows:
        return say("Late surrender") if is_late else say("Early surrender")
    if is_late:
        return say("Late surrender, not against an ace")
    return say("Early surrender, not against an ace")
