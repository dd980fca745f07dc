"""What the Coach panel says."""

from collections import Counter

from pontoon_qt.model.bonuses import bonus_of
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import percent, say, say_as, say_count
from pontoon_qt.narration.rule_terms import odds_text
from pontoon_qt.narration.terms import bonus_name, by_game, by_opponent, move_name, natural_name
from pontoon_qt.odds.results import Advice
from pontoon_qt.training.advice_words import chances_that_decide, hundredths, in_hundred, worths
from pontoon_qt.training.judge import Judgement

# A move that gives up less than this many bets is almost as good as the best.
_CLOSE = 0.01


def lead(advice: Advice, rules: Rules, alone: bool = True) -> str:
    """The best move, with a reason that the figures bear out, or else with how far ahead it is."""
    amounts = worths(advice, 1)
    best, *others = amounts
    name = move_name(best, rules, advice.hand)
    if not others:
        return say("{move}: it is your only move.", move=name)
    second = others[0]
    other = second.word(rules, advice.hand)
    if amounts[best] == amounts[second]:
        return say("{move} or {other}: one is as good as the other.", move=name, other=other)
    if best is Move.INSURE:
        return say("Insure: this time insurance is a good bet.")
    if best is Move.DECLINE:
        return say("Decline: insurance loses in the long run.")
    if advice.cost(second) < _CLOSE:
        return say("{move}, but only just: {other} is almost as good.", move=name, other=other)
    if best is Move.STAND and advice.dealer.get(Kind.BUST, 0) > 0.5:
        return by_opponent(
            rules,
            alone,
            say("{move}: the computer is likely to go bust.", move=name),
            say("{move}: the dealer is likely to go bust.", move=name),
        )
    if best is Move.STAND and Move.HIT in advice.values and advice.bust > 0.5:
        return say("{move}: another card would probably bust you.", move=name)
    if (best, second) == (Move.HIT, Move.STAND) and advice.bust == 0:
        return say("{move}: the next card cannot bust you.", move=name)
    gap = round(advice.cost(second) * 100)
    if wins := chances_that_decide(advice):
        return say_count(
            "{move}: it wins {count} more round in 100 than {other}.",
            "{move}: it wins {count} more rounds in 100 than {other}.",
            max(1, round((wins[best] - wins[second]) * 100)),
            move=name,
            other=other,
        )
    if rules.stakes:
        return say(
            "{move}: it beats {other} by {gap} for every 100 you bet.", move=name, other=other, gap=gap
        )
    return say_count(
        "{move}: it beats {other} by {count} point in 100 rounds.",
        "{move}: it beats {other} by {count} points in 100 rounds.",
        gap,
        move=name,
        other=other,
    )


def unit(advice: Advice, rules: Rules) -> str:
    if chances_that_decide(advice):
        return say("Chance of winning")
    return say("Average gain on a bet of 100") if rules.stakes else say("Points per 100 rounds")


def further_odds(judgement: Judgement) -> str:
    """What the bars of the moves do not show."""
    advice, rules = judgement.advice, judgement.position.rules
    if Move.INSURE in advice.values:
        return in_hundred(advice, rules)
    return " ".join(filter(None, (_chances_of_winning(advice, rules), _bonus_in_reach(judgement))))


def _bonus_in_reach(judgement: Judgement) -> str:
    """It is why a hand is hit that would otherwise stand."""
    position, advice, method = judgement.position, judgement.advice, judgement.method
    rules, hand = position.rules, position.hand
    if not (rules.bonuses and Move.HIT in advice.values):
        return ""
    seen = [card for held in (hand, *position.other_hands) for card in held.cards]
    seen += [*filter(None, [position.up]), *position.elsewhere]
    if method and not advice.count_dropped:
        seen += method.cards_known
    unseen = Counter(rules.all_cards) - Counter(seen)
    bonuses = filter(None, (bonus_of(hand.with_card(card), rules) for card in unseen))
    if not (best := max(bonuses, key=lambda bonus: bonus.pays, default=None)):
        return ""
    return say(
        "One card from a bonus: {bonus} pays {odds}.", bonus=bonus_name(best), odds=odds_text(best.odds)
    )


def _chances_of_winning(advice: Advice, rules: Rules) -> str:
    if not advice.wins or chances_that_decide(advice):
        return ""
    wins = zip(advice.wins, hundredths(advice.wins.values()), strict=True)
    chances = ", ".join(f"{move.word(rules, advice.hand)} {percent(chance)}" for move, chance in wins)
    return say("Chance of winning: {chances}.", chances=chances)


def bust_chance(advice: Advice, rules: Rules) -> str:
    if Move.HIT not in advice.values:
        return ""
    return by_game(
        rules,
        say("Chance of going bust if you twist: {chance:.1%}", chance=advice.bust),
        say("Chance of going bust if you hit: {chance:.1%}", chance=advice.bust),
    )


def final_hand_name(final: int | Kind, rules: Rules) -> str:
    names = {
        Kind.NATURAL: natural_name(rules),
        Kind.TRICK: say_as("five card trick, in short", "Trick"),
        Kind.BUST: say("Bust"),
    }
    return names[final] if isinstance(final, Kind) else str(final)
