"""A family game's statistics: its matches, and results by name."""

from pontoon_qt.gui.history.statistics_words import Headline
from pontoon_qt.history.family_statistics import FamilyStatistics, Results
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.family.matches import name_and_role, short_name
from pontoon_qt.narration.terms import signed


def family_headlines(report: FamilyStatistics) -> list[Headline]:
    unfinished, richest = len(report.unfinished), max(report.by_name, key=lambda each: each.net)
    return [
        Headline(
            say("Matches played"),
            f"{report.matches:,}",
            say("and {number:,} unfinished", number=unfinished) if unfinished else "",
        ),
        Headline(say("Matches won"), f"{report.won_by_people:,}", say("by a person")),
        Headline(
            say("Rounds played"),
            f"{report.rounds:,}",
            say_count("by {count:,} player", "by {count:,} players", len(report.by_name)),
        ),
        Headline(say("Best net"), signed(richest.net), short_name(richest.player.name)),
    ]


def results_cells(results: Results) -> list[str]:
    return [
        name_and_role(results.player),
        say("{won:,} of {played:,}", won=results.matches_won, played=results.matches),
        say("{won:,} of {played:,}", won=results.rounds_won, played=results.rounds),
        signed(results.net),
        f"{results.pontoons:,}",
        f"{results.tricks:,}",
    ]


def names_caption(charted: int, names: int) -> str:
    if charted < names:
        return say("The {number} who have played most, each over their own rounds", number=charted)
    return say("Each over their own rounds")
