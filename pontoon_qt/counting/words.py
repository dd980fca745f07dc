"""Counts, indices and ramps, in words."""

from collections.abc import Sequence

from pontoon_qt.counting.counts import TAGGED_RANKS, Count
from pontoon_qt.counting.playbook import ANY_SIZE, Index
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.database.scores import Score


def signed(count: float) -> str:
    return f"{count:+g}" if count else "0"


def count_name(count: Count) -> str:
    """What bets and moves go by."""
    return say("True count") if count.balanced else say("Running count")


def tags_line(count: Count) -> str:
    groups: dict[float, list[str]] = {}
    for rank, tag in zip(TAGGED_RANKS, count.tags, strict=True):
        groups.setdefault(tag, []).append(rank)
    return "   ".join(
        "\N{NO-BREAK SPACE}".join([f"{signed(tag)}:", *groups[tag]]) for tag in sorted(groups, reverse=True)
    )


def how_it_runs(count: Count, rules: Rules) -> str:
    if count.balanced:
        return say("Start at 0. Divide by the packs left, and round down.")
    return say("Start at {start}, and go by the running count.", start=signed(count.running((), rules.packs)))


def sizes_label(sizes: range) -> str:
    if sizes.stop == ANY_SIZE.stop:
        return f"{sizes.start}+"
    return str(sizes.start) if len(sizes) == 1 else f"{sizes.start}-{sizes[-1]}"


def index_name(index: Index) -> str:
    """Such as "Hard 16 against 10"."""
    if index.hand is None:
        return say("Insurance")
    hand = {
        "hard": say("Hard {total}", total=index.hand),
        "soft": say("Soft {total}", total=index.hand),
        "pairs": index.hand,
    }[index.section]
    if index.sizes != ANY_SIZE and index.section != "pairs":
        hand = say("{hand} of {cards} cards", hand=hand, cards=sizes_label(index.sizes))
    return say("{hand} against {up}", hand=hand, up=index.up) if index.up else hand


def index_sentence(index: Index, rules: Rules) -> str:
    if index.move is Move.INSURE:
        return say("Insure at {count} or more.", count=signed(index.at))
    return say(
        "{hand}: {move} at {count} or more; below that, {other}.",
        hand=index_name(index),
        move=index.move.word(rules),
        count=signed(index.at),
        other=index.otherwise.word(rules),
    )


def no_indices() -> str:
    return say(
        "This game has no cut card, so there are no indices. They need a shuffle after some number of cards."
    )


def table_note(rules: Rules, bets: Sequence[int]) -> str:
    """What a counter should know about this game, if anything."""
    game = short_title(rules.title)
    if not abilities(rules).exact_odds:
        return say("{game} is not counted. These choices hold at tables against the house.", game=game)
    if rules.shuffle_after_rounds == 1:
        return say(
            "{game} is shuffled every round, so counting gains little. Try a game with a cut card.",
            game=game,
        )
    if bets and not rules.shuffle_after_cards:
        return say("{game} has no cut card, so there are no indices: you play the chart.", game=game)
    if bets and rules.stakes and not rules.min_bet <= min(bets) <= max(bets) <= rules.max_bet:
        return say(
            "This table takes bets from {least:,} to {most:,}, so the ramp's are kept within those.",
            least=rules.min_bet,
            most=rules.max_bet,
        )
    return ""


def indices_lines(indices: Sequence[Index], count: Count, rules: Rules) -> list[str]:
    heading = say(
        "{count} indices for {game}, most valuable first.",
        count=short_title(count.title),
        game=short_title(rules.title),
    )
    rows = [
        (
            index_name(each),
            signed(each.at),
            each.move.word(rules),
            each.otherwise.word(rules),
            f"{each.gain * 100:.4f}",
        )
        for each in indices
    ]
    rows.insert(0, (say("Hand"), say("Index"), say("Or more"), say("Below"), say("Gain")))
    width = max(len(row[0]) for row in rows)
    lines = [
        f"{hand:<{width}}  {at:>5}  {move:<9}  {other:<9}  {gain:>6}" for hand, at, move, other, gain in rows
    ]
    note = say("The gain is in units for 100 rounds, at bets from 1 to 12 units.")
    return [heading, how_it_runs(count, rules), "", *lines, "", note]


def count_now(count: Count, value: int) -> str:
    if count.balanced:
        return say("{count} true count: {value}", count=short_title(count.title), value=signed(value))
    return say("{count} running count: {value}", count=short_title(count.title), value=signed(value))


def edge_figure(edge: float) -> str:
    return f"{edge:+z.2%}"


def perfect_memory() -> str:
    return say("Perfect memory")


def checked(answer: float, running: float, count: Count, value: int, score: Score) -> tuple[str, str]:
    """The verdict on an answer to "What is the count?"."""
    if answer == running:
        title = say("Right: {running}", running=signed(running))
    else:
        title = say(
            "The running count is {running}, not {answer}", running=signed(running), answer=signed(answer)
        )
    standing = say("{right:,} of {tries:,} checks right.", right=score.correct, tries=score.tries)
    return title, f"{count_now(count, value)}. {standing}" if count.balanced else standing
