"""A counter's indices, as the strategy chart shows them."""

from collections.abc import Sequence

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.index import ANY_SIZE, DECISIONS, Index, sizes_label
from pontoon_qt.counting.words import signed
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.narration.terms import move_name, short_title


def index_code(index: Index, rules: Rules) -> str:
    """ "S≥4" stands at +4 or more, "S<4" only below that, and "3:S≥4" is for hands of three cards."""
    sizes = f"{sizes_label(index.sizes)}:" if _is_for_long_hands(index) else ""
    side = "≥" if index.move is index.decision else "<"
    # In small print a hyphen would be lost beside that sign.
    minus = "\N{MINUS SIGN}" * (index.at < 0)
    return f"{sizes}{move_key(index.decision, rules)}{side}{minus}{abs(index.at)}"


def indices_summary(indices: Sequence[Index], total: int, count: Count, rules: Rules) -> str:
    """What is marked, which count it goes by, and insurance."""
    if not rules.shuffle_after_cards:
        return say("This game has no cut card, so there are no indices.")
    title = short_title(count.title)
    if not indices:
        return say("{title} changes no move in this game, so there are no indices.", title=title)
    parts = [
        say_count("{title}: its one index.", "{title}: all {count} indices.", total, title=title)
        if len(indices) == total
        else say(
            "{title}: the best {shown} of {total} indices.", title=title, shown=len(indices), total=total
        ),
        _count_to_go_by(count, rules),
    ]
    if insurance := next((index for index in indices if index.hand is None), None):
        at = signed(insurance.at)
        rising = insurance.move is insurance.decision
        parts.append(say("Insure at {at} or more.", at=at) if rising else say("Insure below {at}.", at=at))
    elif rules.insurance:
        parts.append(say("Never insure."))
    return " ".join(parts)


def indices_legend(indices: Sequence[Index], rules: Rules) -> list[tuple[str, str]]:
    """One code of each kind that is marked, and its meaning."""
    marked = [index for index in indices if index.hand]
    kinds: dict[tuple[bool, bool], Index] = {}
    for index in marked:
        kinds.setdefault((_is_for_long_hands(index), index.move is not index.decision), index)
    return [(index_code(kinds[kind], rules), _meaning(kinds[kind], rules)) for kind in sorted(kinds)]


def how_to_use_indices(indices: Sequence[Index], rules: Rules) -> str:
    """Nothing, unless some cell is marked."""
    marked = [index for index in indices if index.hand]
    decisions = [move.word(rules) for move in DECISIONS if any(index.decision is move for index in marked)]
    parts = [say("Indices overrule the chart.")] * bool(marked)
    if len(decisions) > 1:
        parts.append(say("Decide in this order: {moves}.", moves=", ".join(decisions)))
    if any(index.section == "pairs" for index in marked):
        parts.append(say("Play a pair that you do not split as its total."))
    if most := next((index.sizes[-1] for index in marked if _is_for_short_hands(index)), None):
        parts.append(say("An index with no number in front is for hands of at most {most} cards.", most=most))
    return " ".join(parts)


def _count_to_go_by(count: Count, rules: Rules) -> str:
    start = signed(count.first(rules))
    if count.steady(rules):
        return say("Go by the true count, rounded down.")
    if count.divided(rules):
        return say("Start at {start}, and go by the true count, rounded down.", start=start)
    return say("Go by the running count, started at {start}.", start=start)


def _meaning(index: Index, rules: Rules) -> str:
    move, at = move_name(index.decision, rules), signed(index.at)
    if index.move is index.decision:
        text = say("{move} only at {at} or more", move=move, at=at)
    else:
        text = say("{move} only below {at}", move=move, at=at)
    if _is_for_long_hands(index):
        return say("{meaning} (with {cards} cards)", meaning=text, cards=sizes_label(index.sizes))
    return text


def _is_for_long_hands(index: Index) -> bool:
    """Where no card shows, the chart's columns already tell the sizes apart."""
    return bool(index.up) and index.sizes.start > ANY_SIZE.start


def _is_for_short_hands(index: Index) -> bool:
    return bool(index.up) and index.sizes != ANY_SIZE and not _is_for_long_hands(index)
