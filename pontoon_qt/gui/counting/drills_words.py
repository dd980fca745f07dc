"""What the counting drills ask, and how they explain an answer."""

from collections.abc import Mapping, Sequence

from pontoon_qt.counting.counts import TAGGED_RANKS, Count
from pontoon_qt.counting.words import signed
from pontoon_qt.gui.history.statistics_words import Headline
from pontoon_qt.model.cards import Card
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import card_name, rank_name, short_title
from pontoon_qt.storage.database.scores import Score

# A title, and the smaller words under it.
Message = tuple[str, str]


def pace_name(milliseconds: int) -> str:
    if not milliseconds:
        return say("My own")
    return say("Every {seconds:g} s", seconds=milliseconds / 1000)


def time_text(seconds: float | None) -> str:
    return "\N{EN DASH}" if seconds is None else say("{seconds:,.1f} s", seconds=seconds)


def clock_text(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def button_text(phase: str) -> str:
    return {
        "ready": say("Start"),
        "dealing": say("Deal"),
        "asking": say("Check"),
        "answered": say("Again"),
    }[phase]


def record(score: Score) -> dict[str, Headline]:
    share = f"{score.correct / score.tries:.0%}" if score.tries else "\N{EN DASH}"
    tries = say("{right:,} of {tries:,}", right=score.correct, tries=score.tries)
    best = say("best {best:,}", best=score.best_streak)
    timed = say_count("of {count:,} try", "of {count:,} tries", score.timed)
    return {
        "right": Headline(say("Right"), share, tries),
        "streak": Headline(say("Streak"), f"{score.streak:,}", best),
        "mean": Headline(say("Average time"), time_text(score.mean_seconds), timed),
        "best": Headline(say("Best time"), time_text(score.best_seconds), say("when right")),
    }


def verdict_title(right: bool, answer: str, given: str, seconds: float, is_record: bool) -> str:
    if not right:
        return say("It is {answer}, not {given}", answer=answer, given=given)
    if is_record:
        return say("Right: {answer}, in {time}. A new best!", answer=answer, time=time_text(seconds))
    return say("Right: {answer}, in {time}", answer=answer, time=time_text(seconds))


def not_a_number(example: str) -> str:
    return say("Type a number, such as {example}.", example=example)


def countdown_introduction(held_back: int) -> Message:
    return say("Count down a pack"), say(
        "Start at 0, and add the tag of each card. {held} cards are held back.",
        held=held_back,
    )


def countdown_dealing(paced: bool) -> Message:
    how = (
        say("The cards deal themselves.")
        if paced
        else say("For more cards press Space or Enter, or click the table.")
    )
    return say("Keep the count"), how


def countdown_question() -> Message:
    return say("What is the running count?"), say("Type it, and press Enter.")


def countdown_working(count: Count, held_back: Sequence[Card], answer: float) -> str:
    return say(
        "A whole pack counts {whole}. The cards held back count {held}, which leaves {answer} for those dealt.",
        whole=signed(count.pack_sum),
        held=signed(sum(map(count.tag, held_back))),
        answer=signed(answer),
    )


def tagged_ranks() -> list[str]:
    return [*TAGGED_RANKS[:-1], "10\N{EN DASH}K"]


def cards_left(cards: int) -> str:
    return say("{cards} to come", cards=cards)


def held_back_caption() -> str:
    return say("Held back")


def ranks_spoken(cards: Sequence[Card]) -> str:
    """Suits would only slow a count down."""
    return ", ".join(rank_name(card.rank) for card in cards)


def held_back_spoken(cards: Sequence[Card], count: Count) -> str:
    tagged = "; ".join(f"{card_name(card)}, {signed(count.tag(card))}" for card in cards)
    return say("Held back: {cards}.", cards=tagged)


def tray_introduction(packs: int) -> Message:
    return say("Judge the tray"), say_count(
        "{count} pack would fill the tray. From the cards in it, say how much is left to deal.",
        "{count} packs would fill the tray. From the cards in it, say how many are left to deal.",
        packs,
    )


def tray_question(step: float) -> Message:
    how = say("To the nearest half pack.") if step == 0.5 else say("To the nearest quarter of a pack.")
    return say("How many packs are left to deal?"), how


def tray_working(discards: int, unseen: int) -> str:
    return say(
        "The tray holds {discards} cards, so {unseen} are left: {packs:.2f} packs.",
        discards=discards,
        unseen=unseen,
        packs=unseen / 52,
    )


def packs_left(packs: float) -> str:
    return say("{packs:g} left", packs=packs)


def tray_caption(packs: int) -> str:
    return say_count("Full at {count} pack", "Full at {count} packs", packs)


def tray_spoken(discards: int, packs: int) -> str:
    return say_count(
        "The tray has room for {count} pack, and is {share:.0%} full.",
        "The tray has room for {count} packs, and is {share:.0%} full.",
        packs,
        share=discards / 52 / packs,
    )


def true_count_introduction() -> Message:
    return say("Find the true count"), say(
        "Divide the running count by the packs left, and round down: +2.8 is +2, and -2.2 is -3."
    )


def needs_no_true_count(count: Count) -> Message:
    return say("This count needs no true count"), say(
        "{count} is unbalanced, so bets and moves go by its running count. Choose another count for this drill.",
        count=short_title(count.title),
    )


def true_count_question() -> Message:
    return say("What is the true count?"), say("Round it down.")


def true_count_figures(running: float, unseen: int) -> dict[str, str]:
    return {say("Running count"): signed(running), say("Packs left"): f"{unseen / 52:g}"}


def figures_spoken(figures: Mapping[str, str]) -> str:
    return " ".join(f"{name}: {figure}." for name, figure in figures.items())


def true_count_working(running: float, unseen: int, answer: float) -> str:
    exact = running * 52 / unseen
    division = f"{signed(running)} ÷ {unseen / 52:g}"
    if exact == answer:
        return say("{division} is exactly {answer}.", division=division, answer=signed(answer))
    working = say(
        "{division} is {exact}, which rounds down to {answer}.",
        division=division,
        exact=signed(round(exact, 2)),
        answer=signed(answer),
    )
    return " ".join((working, say("Below 0, down is away from 0."))) if exact < 0 else working
