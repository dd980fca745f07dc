"""Counts, indices and ramps, in words."""

from collections.abc import Sequence

from pontoon_qt.counting.counts import TAGGED_RANKS, Count
from pontoon_qt.counting.index import ANY_SIZE, Index, sizes_label
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.narration.terms import short_title


def signed(count: float) -> str:
    return figure(count, "+g") if count else "0"


def tags_line(count: Count) -> str:
    groups: dict[float, list[str]] = {}
    for rank, tag in zip(TAGGED_RANKS, count.tags, strict=True):
        groups.setdefault(tag, []).append(rank)
    return "   ".join(
        "\N{NO-BREAK SPACE}".join([f"{signed(tag)}:", *groups[tag]]) for tag in sorted(groups, reverse=True)
    )


def how_it_runs(count: Count, rules: Rules) -> str:
    start = signed(count.first(rules))
    if count.divided(rules):
        return say("Start at {start}. Divide by the packs left, and round down.", start=start)
    return say("Start at {start}, and go by the running count.", start=start)


def index_name(index: Index) -> str:
    """Such as "Hard 16 against 10"."""
    if index.hand is None:
        return say("Insurance")
    hand = {
        "hard": say("Hard {total}", total=index.hand),
        "soft": say("Soft {total}", total=index.hand),
        "pairs": index.hand,
        "rescue": say("Doubled {total}", total=index.hand),
    }[index.section]
    if index.sizes != ANY_SIZE and index.section != "pairs":
        hand = say("{hand} of {cards} cards", hand=hand, cards=sizes_label(index.sizes))
    return say("{hand} against {up}", hand=hand, up=index.up) if index.up else hand


def move_word(move: Move, index: Index, rules: Rules) -> str:
    return move.word(rules, Hand((), doubled=index.section == "rescue"))


def index_sentence(index: Index, rules: Rules) -> str:
    if index.otherwise is Move.INSURE:
        return say("Insure below {count}.", count=signed(index.at))
    if index.move is Move.INSURE:
        return say("Insure at {count} or more.", count=signed(index.at))
    return say(
        "{hand}: {move} at {count} or more; below that, {other}.",
        hand=index_name(index),
        move=move_word(index.move, index, rules),
        count=signed(index.at),
        other=move_word(index.otherwise, index, rules),
    )


def no_indices() -> str:
    return say(
        "This game has no cut card, so there are no indices. They need a shuffle after some number of cards."
    )


def count_now(count: Count, seen: Sequence[Card], rules: Rules) -> str:
    """As the player has it: a true count by the estimated packs, and a running count with its half."""
    title = short_title(count.title)
    if count.divided(rules):
        value = signed(count.as_estimated(seen, rules))
        return say("{system} true count: {value}", system=title, value=value)
    return say("{system} running count: {value}", system=title, value=signed(count.running(seen, rules)))
