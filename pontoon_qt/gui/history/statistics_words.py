"""One game's statistics: a few headline figures, then counts of what the game has."""

from typing import NamedTuple

from pontoon_qt.history.statistics import Statistics
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import by_game, rounds_text, signed


class Headline(NamedTuple):
    name: str
    figure: str
    note: str


class Counts(NamedTuple):
    title: str
    total: int
    parts: dict[str, int]


def headlines(report: Statistics) -> dict[str, Headline]:
    tally = report.tally
    return {
        "net": Headline(
            say("Net cash") if report.latest.stakes else say("Net points"),
            signed(report.net),
            say("{net} a round", net=signed(report.net / tally.played)),
        ),
        "won": Headline(
            say("Rounds won"),
            f"{tally.won / tally.played:.1%}",
            say("{won:,} of {played:,}", won=tally.won, played=tally.played),
        ),
        "best": Headline(
            say("Best streak"),
            f"{report.longest_wins:,}",
            say("longest losing: {rounds:,}", rounds=report.longest_losses) if report.longest_losses else "",
        ),
        "streak": Headline(say("Streak now"), f"{abs(tally.streak):,}", _streak_note(tally.streak)),
    }


def round_counts(report: Statistics) -> Counts:
    tally = report.tally
    parts = {say("Wins"): tally.won, say("Losses"): tally.lost}
    if tally.pushed or report.latest.rules.ties == "push":
        parts[say("Pushes")] = tally.pushed
    return Counts(rounds_text(tally.played), tally.played, parts)


def hand_counts(report: Statistics) -> Counts:
    rules, kinds, hands = report.latest.rules, report.kinds, report.kinds.total()
    rows = (
        (by_game(rules, say("Pontoons"), say("Blackjacks")), Kind.NATURAL, True),
        (say("Five card tricks"), Kind.TRICK, rules.five_card_trick),
        (say("Charlies"), Kind.CHARLIE, rules.charlie > 0),
        (say("Surrenders"), Kind.SURRENDERED, rules.surrender),
        (say("Busts"), Kind.BUST, True),
    )
    parts = {name: kinds[kind] for name, kind, possible in rows if possible or kinds[kind]}
    return Counts(say_count("{count:,} hand", "{count:,} hands", hands), hands, parts)


def chart_title(stakes: bool) -> str:
    return say("Net cash, round by round") if stakes else say("Net points, round by round")


def _streak_note(streak: int) -> str:
    if streak > 0:
        return say_count("win", "wins in a row", streak)
    return say_count("loss", "losses in a row", -streak) if streak else ""
