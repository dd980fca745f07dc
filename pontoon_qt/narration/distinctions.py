"""The rules that tell one table from another, as a sign at a casino table lists them."""

from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import DOUBLE_TOTALS, TEN_POINT_RANKS, Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.rule_terms import dealer_rule, natural_is, odds_text
from pontoon_qt.narration.terms import by_game, move_name, natural_name, opponent


def distinctions(rules: Rules) -> str:
    """For a game against the house."""
    parts = (
        say_count("{count} pack", "{count} packs", rules.packs),
        dealer_rule(rules),
        say("{natural} pays {odds}", natural=natural_name(rules), odds=odds_text(rules.natural_pays)),
        "" if rules.natural_with == TEN_POINT_RANKS else natural_is(rules),
        say("{move} on {least} or more", move=move_name(Move.STAND, rules), least=rules.min_stand)
        if rules.min_stand
        else "",
        _hole_card(rules),
        say("Original bets only") if rules.natural_takes == "original" and not rules.dealer_peeks else "",
        *_doubling(rules),
        *_splitting(rules),
        _surrender(rules),
        say("{cards}-card Charlie", cards=rules.charlie) if rules.charlie else "",
        say("Five card trick pays {odds}", odds=odds_text(rules.trick_pays)) if rules.five_card_trick else "",
        say("{opponent} wins ties", opponent=opponent(rules)) if rules.ties == "dealer" else "",
    )
    return " · ".join(filter(None, parts))


def _hole_card(rules: Rules) -> str:
    if not rules.dealer_shows:
        return say("No card shown")
    return (
        say("No hole card") if not rules.hole_card else say("Peek") if rules.dealer_peeks else say("No peek")
    )


def _doubling(rules: Rules) -> list[str]:
    if rules.double_on == "none":
        return []
    low, *_, high = DOUBLE_TOTALS.get(rules.double_on, (0, 0))
    double = move_name(Move.DOUBLE, rules)
    parts = [say("{move} on {low} to {high} only", move=double, low=low, high=high) if high else ""]
    if rules.double_max_cards > 2:
        parts.append(say("{move} with up to {most} cards", move=double, most=rules.double_max_cards))
    if rules.draw_after_double:
        parts.append(by_game(rules, say("Twist after buying"), say("Hit after doubling")))
    if rules.max_hands > 1:
        barred = by_game(rules, say("No buying after a split"), say("No double after a split"))
        parts.append(say("{move} after a split", move=double) if rules.double_after_split else barred)
    return parts


def _splitting(rules: Rules) -> list[str]:
    if rules.max_hands == 1:
        return []
    aces = say("Resplit aces") if rules.resplit_aces and rules.max_hands > 2 else ""
    return [
        say("Split to {most} hands", most=rules.max_hands),
        aces if rules.split_aces == "one-card" else say("Split aces play on"),
        say("{natural} after a split", natural=natural_name(rules)) if rules.natural_after_split else "",
    ]


def _surrender(rules: Rules) -> str:
    if not rules.surrender:
        return say("No surrender") if rules.dealer_shows else ""
    if rules.surrender_against_ace or not rules.dealer_shows:
        return say("Late surrender") if rules.dealer_peeks else say("Early surrender")
    return (
        say("Late surrender, not against an ace")
        if rules.dealer_peeks
        else say("Early surrender, not against an ace")
    )
