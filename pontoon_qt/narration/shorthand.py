"""A casino game's rules as its players abbreviate them: 6D, S17, DAS, LS, 75%."""

from collections.abc import Iterator

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.moves import Move, has_rescue
from pontoon_qt.model.rules import DOUBLE_TOTALS, Rules
from pontoon_qt.model.sentences import figure, say, say_count
from pontoon_qt.narration.rule_terms import dealer_rule, odds_text, packs_text, surrender_is_early
from pontoon_qt.narration.terms import by_game, move_name, natural_name, short_title


def shorthand(rules: Rules, alone: bool = True) -> dict[str, str]:
    """Each abbreviation, with its meaning. A game that no casino would deal has none."""
    usual_natural = {"J", "Q", "K"} <= set(rules.natural_with)
    usual_dealer = rules.dealer_hits_soft_to <= 17 and not abilities(rules).several_seats
    return dict(_abbreviations(rules, alone)) if rules.stakes and usual_natural and usual_dealer else {}


def with_shorthand(rules: Rules) -> str:
    """The game's title, and beside it any shorthand."""
    title, short = short_title(rules.title), ", ".join(shorthand(rules))
    return say("{game} ({shorthand})", game=title, shorthand=short) if short else title


def _abbreviations(rules: Rules, alone: bool) -> Iterator[tuple[str, str]]:
    yield say("{packs}D", packs=rules.packs), packs_text(rules)
    yield "H17" if rules.dealer_hits_soft_to == 17 else "S17", dealer_rule(rules, alone)
    if rules.natural_pays != "3:2":
        pays = say("{natural} pays {odds}", natural=natural_name(rules), odds=odds_text(rules.natural_pays))
        yield rules.natural_pays, pays
    if rules.double_on != "none":
        yield from _doubling(rules)
    if rules.max_hands > 2 and rules.split_aces == "one-card" and rules.resplit_aces:
        yield "RSA", say("Resplit aces")
    if rules.max_hands > 1 and rules.split_aces == "free":
        yield "HSA", say("Split aces play on")
    if rules.surrender:
        yield _surrender(rules)
    if has_rescue(rules):
        yield "DDR", say("A doubled hand may be rescued")
    if not rules.dealer_peeks:
        yield _without_peek(rules)
    # A cut says little where a number of rounds may bring the shuffle sooner.
    if (cut := rules.shuffle_after_cards) and not rules.shuffle_after_rounds:
        dealt = say_count(
            "The pack is shuffled once {count} card is dealt",
            "The pack is shuffled once {count} cards are dealt",
            cut,
        )
        yield figure(cut / rules.card_count, ".0%"), dealt


def _doubling(rules: Rules) -> Iterator[tuple[str, str]]:
    double = move_name(Move.DOUBLE, rules)
    if totals := DOUBLE_TOTALS.get(rules.double_on):
        yield (
            say("D{low}", low=totals[0]),
            say("{move} on {low} to {high} only", move=double, low=totals[0], high=totals[-1]),
        )
    if rules.max_hands > 1 and rules.double_after_split:
        yield "DAS", say("{move} after a split", move=double)
    elif rules.max_hands > 1:
        yield "NDAS", by_game(rules, say("No buying after a split"), say("No double after a split"))


def _surrender(rules: Rules) -> tuple[str, str]:
    any_card = rules.surrender_against_ace or not rules.dealer_shows
    if not surrender_is_early(vars(rules)):
        return (
            ("LS", say("Late surrender")) if any_card else ("LS10", say("Late surrender, not against an ace"))
        )
    return (
        ("ES", say("Early surrender")) if any_card else ("ES10", say("Early surrender, not against an ace"))
    )


def _without_peek(rules: Rules) -> tuple[str, str]:
    if rules.natural_takes == "original":
        return "OBO", say("Original bets only")
    if rules.natural_takes == "each-hand":
        return "OBBO", say("Original bets and busted bets only")
    return "ENHC", by_game(
        rules,
        say("As in Europe, a pontoon against you is found last, and takes every stake"),
        say("As in Europe, a blackjack against you is found last, and takes every stake"),
    )
