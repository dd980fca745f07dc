"""A counter's indices, as the strategy chart shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.index import ANY_SIZE, DECISIONS, Index, sizes_label
from pontoon_qt.counting.words import index_sentence, signed
from pontoon_qt.gui.chart.overlay import Note
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move, moves_in
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.rule_terms import move_key
from pontoon_qt.narration.terms import move_name, short_title
from pontoon_qt.odds.charts import Chart, Place


class Mark(NamedTuple):
    """An index in a cell."""

    play: Index
    # The chart's move, if that is decided first and has no index there.
    after: Move | None = None


def marks_on(chart: Chart, indices: Sequence[Index]) -> dict[Place, list[Mark]]:
    """A cell's are in the order that they are tried."""
    cells, marks = chart.cells(), dict[Place, list[Mark]]()
    marked = (index for index in indices if index.hand)
    for index in sorted(marked, key=lambda index: (index.sizes.start, DECISIONS.index(index.decision))):
        for place in index.places_in(chart):
            best, own = cells[place].with_cards(index.sizes.start).best, marks.setdefault(place, [])
            is_earlier = best in DECISIONS[: DECISIONS.index(index.decision)] and best not in index.moves
            has_index = any(each.decision is best and index.sizes.start in each.sizes for each, _ in own)
            own.append(Mark(index, best if is_earlier and not has_index else None))
    return marks


def note(mark: Mark, rules: Rules) -> Note:
    sentence = index_sentence(mark.play, rules)
    if mark.after:
        first = move_name(mark.after, rules)
        sentence = say("{move} comes first, if it is allowed. If not: {play}", move=first, play=sentence)
    return Note(index_code(mark, rules), sentence)


def index_code(mark: Mark, rules: Rules) -> str:
    """ "S≥4" stands at +4 or more, and "S<4" only below. "3:S≥4" is for three cards, and "R/S≥4" surrenders first."""
    index, after = mark
    sizes = f"{sizes_label(index.sizes)}:" if _has_sizes(index) else ""
    first = f"{move_key(after, rules)}/" if after else ""
    side = "≥" if index.move is index.decision else "<"
    # In small print a hyphen would be lost beside that sign.
    minus = "\N{MINUS SIGN}" * (index.at < 0)
    return f"{sizes}{first}{move_key(index.decision, rules)}{side}{minus}{abs(index.at)}"


def indices_summary(indices: Sequence[Index], total: int, system: System, rules: Rules) -> str:
    """What is marked, which count it goes by, and insurance."""
    title = short_title(system.count.title)
    if system.table is not None:
        what = say_count(
            "{title}: your own table, with {count} index.",
            "{title}: your own table, with {count} indices.",
            total,
            title=title,
        )
    elif not rules.shuffle_after_cards:
        return say("This game has no cut card, so there are no indices.")
    elif not indices:
        return say("{title} changes no move in this game, so there are no indices.", title=title)
    elif len(indices) == total:
        what = say_count("{title}: its one index.", "{title}: all {count} indices.", total, title=title)
    else:
        what = say(
            "{title}: the best {shown} of {total} indices.", title=title, shown=len(indices), total=total
        )
    parts = [what, _count_to_go_by(system.count, rules)]
    if insurance := next((index for index in indices if index.hand is None), None):
        parts.append(index_sentence(insurance, rules))
    elif rules.insurance:
        parts.append(say("Never insure."))
    return " ".join(parts)


def indices_legend(marks: Sequence[Mark], rules: Rules) -> list[Note]:
    """One code of each kind that is marked, and its meaning."""
    kinds: dict[tuple[bool, ...], Mark] = {}
    for mark in marks:
        index, after = mark
        falls = index.move is not index.decision
        kinds.setdefault((_has_sizes(index), after is not None, falls, index.section == "rescue"), mark)
    return [Note(index_code(kinds[kind], rules), _meaning(kinds[kind], rules)) for kind in sorted(kinds)]


def how_to_use_indices(indices: Sequence[Index], rules: Rules) -> str:
    """Nothing, unless some cell is marked."""
    marked = [index for index in indices if index.hand]
    parts = [say("Indices overrule the chart.")] * bool(marked)
    decisions = [move.word(rules) for move in DECISIONS if move in moves_in(rules)]
    if marked and len(decisions) > 1:
        parts.append(say("Decide in this order: {moves}.", moves=", ".join(decisions)))
    if any(index.section == "pairs" for index in marked):
        parts.append(say("Play a pair that you do not split as its total."))
    if marked and rules.bonuses:
        parts.append(
            say("Play two cards that could make 6-7-8 or 7-7-7 by the chart, and not by their total's index.")
        )
    return " ".join(parts)


def _count_to_go_by(count: Count, rules: Rules) -> str:
    start = signed(count.first(rules))
    if count.steady(rules):
        return say("Go by the true count, rounded down.")
    if count.divided(rules):
        return say("Start at {start}, and go by the true count, rounded down.", start=start)
    return say("Go by the running count, started at {start}.", start=start)


def _meaning(mark: Mark, rules: Rules) -> str:
    index, after = mark
    move, at = move_name(index.decision, rules, Hand((), doubled=index.section == "rescue")), signed(index.at)
    if index.move is index.decision:
        text = say("{move} only at {at} or more", move=move, at=at)
    else:
        text = say("{move} only below {at}", move=move, at=at)
    if after:
        text = say(
            "{move} comes first, if it is allowed. If not: {play}", move=move_name(after, rules), play=text
        )
    if _has_sizes(index):
        return say("{meaning} (with {cards} cards)", meaning=text, cards=sizes_label(index.sizes))
    return text


def _has_sizes(index: Index) -> bool:
    """A pair has two cards. Where no card shows, the chart's columns already tell the sizes apart."""
    return bool(index.up) and index.sizes != ANY_SIZE and index.section != "pairs"
