"""One game's statistics: a few headline figures, then counts of what the game has."""

from typing import NamedTuple

from pontoon_qt.gui.table.match_words import name_and_role
from pontoon_qt.history.family_statistics import FamilyStatistics, Results
from pontoon_qt.history.statistics import Statistics
from pontoon_qt.model.bonuses import BONUS_TABLE
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import has_rescue
from pontoon_qt.model.sentences import figure, say, say_count
from pontoon_qt.narration.rule_terms import odds_text
from pontoon_qt.narration.terms import by_game, rounds_text, short_name, signed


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
            figure(tally.won / tally.played, ".1%"),
            say("{won:,} of {played:,}", won=tally.won, played=tally.played),
        ),
        "best": Headline(
            say("Best streak"),
            figure(report.longest_wins),
            say("longest losing: {rounds:,}", rounds=report.longest_losses) if report.longest_losses else "",
        ),
        "streak": Headline(say("Streak now"), figure(abs(tally.streak)), _streak_note(tally.streak)),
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
        (by_game(rules, say("Pontoons"), say("Blackjacks")), kinds[Kind.NATURAL], True),
        (say("Five card tricks"), kinds[Kind.TRICK], rules.five_card_trick),
        (say("Charlies"), kinds[Kind.CHARLIE], rules.charlie > 0),
        *(
            (
                say("Bonuses at {odds}", odds=odds_text(odds)),
                sum(report.bonuses[each] for each in bonuses),
                rules.bonuses,
            )
            for odds, bonuses in BONUS_TABLE.items()
        ),
        (say("Rescues"), report.rescues, has_rescue(rules)),
        (say("Surrenders"), kinds[Kind.SURRENDERED] - report.rescues, rules.surrender),
        (say("Busts"), kinds[Kind.BUST], True),
    )
    parts = {name: count for name, count, possible in rows if possible or count}
    return Counts(say_count("{count:,} hand", "{count:,} hands", hands), hands, parts)


def _streak_note(streak: int) -> str:
    if streak > 0:
        return say_count("win", "wins in a row", streak)
    return say_count("loss", "losses in a row", -streak) if streak else ""


def family_headlines(report: FamilyStatistics) -> list[Headline]:
    unfinished, richest = len(report.unfinished), max(report.by_name, key=lambda each: each.net)
    return [
        Headline(
            say("Matches played"),
            figure(report.matches),
            say("and {number:,} unfinished", number=unfinished) if unfinished else "",
        ),
        Headline(
            say("Matches won"),
            figure(report.own_wins),
            say("by you, of {number:,}", number=report.own_matches),
        ),
        Headline(
            say("Rounds played"),
            figure(report.rounds),
            say_count("by {count:,} player", "by {count:,} players", len(report.by_name)),
        ),
        Headline(say("Best net"), signed(richest.net), short_name(richest.player.called)),
    ]


def results_cells(results: Results) -> list[str]:
    return [
        name_and_role(results.player),
        say("{won:,} of {played:,}", won=results.matches_won, played=results.matches),
        say("{won:,} of {played:,}", won=results.rounds_won, played=results.rounds),
        signed(results.net),
        figure(results.pontoons),
        figure(results.tricks),
    ]
