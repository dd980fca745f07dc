"""What only the simulator's window says: of the unit, the cut and kept runs."""

from collections.abc import Mapping
from math import hypot

from pontoon_qt.counting.count_text import ramp_to_text
from pontoon_qt.counting.figures import Figures
from pontoon_qt.counting.kept_runs import Run
from pontoon_qt.counting.simulator_words import risk_text, ruin_text
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.narration.estimates import with_error
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds.simulation.estimates import Estimate

_NONE = "–"


def unit_sentence(figures: Figures, unit: int, chip: int, bankroll: int, risk: float, rules: Rules) -> str:
    """Why the best ramp has this unit."""
    chance, needed = risk_text(risk), figures.bankroll_needed(risk)
    if not needed:
        return say("No ramp within these limits wins, so the unit is the least that the table takes.")
    if unit * needed.value > bankroll:
        return say(
            "At this table even a lower top bet risks more than {risk}. This is the safest ramp found.",
            risk=chance,
        )
    if (unit + chip) * needed.value <= bankroll:
        return say(
            "Your bankroll would bear a unit above {unit:,}, but the table takes no bet above {most:,}.",
            unit=unit,
            most=rules.max_bet,
        )
    return say(
        "A unit of {unit:,} is the largest, in chips of {chip:,}, that keeps your risk to {risk}.",
        unit=unit,
        chip=chip,
        risk=chance,
    )


def cut_sentences(wins: Mapping[int, Estimate], rules: Rules) -> str:
    """`wins` are for an hour, by cut. The game's own is set against the next each way."""
    own, cards = rules.shuffle_after_cards, rules.card_count
    if own not in wins:
        return ""
    at_own = say(
        "With the cut at {share:.0%}, as in this game, these bets come to {win} an hour.",
        share=own / cards,
        win=with_error(wins[own], "+"),
    )
    near = (
        max((cut for cut in wins if cut < own), default=0),
        min((cut for cut in wins if cut > own), default=0),
    )
    changes = {cut: _difference(wins[cut], wins[own]) for cut in near if cut}
    sentences = [
        say(
            "A cut at {share:.0%} changes that by {change}.",
            share=cut / cards,
            change=with_error(change, "+"),
        )
        for cut, change in changes.items()
    ]
    if not all(change.sure for change in changes.values()):
        sentences.append(say("A change within twice its error may be luck: more rounds would tell."))
    return " ".join([at_own, *sentences])


def run_cells(run: Run, chosen: Run) -> dict[str, str]:
    """A column of the table of kept runs, by its rows' headings."""
    figures = run.in_cash

    def estimated(name: str, sign: str = "") -> str:
        return with_error(estimate, sign) if (estimate := figures[name]) else _NONE

    def chance(name: str) -> str:
        return ruin_text(estimate) if (estimate := figures[name]) else _NONE

    def against(name: str) -> str:
        ours, theirs = figures[name], chosen.in_cash[name]
        return with_error(_difference(ours, theirs), "+") if ours and theirs and run is not chosen else _NONE

    return {
        say("Game"): short_title(run.game),
        say("Rules"): run.shorthand or _NONE,
        say("Count, and indices"): f"{short_title(run.count)}, {run.indices}",
        say("Ramp"): ramp_to_text(run.figures.ramp),
        say("Unit"): figure(run.unit),
        say("Win an hour"): estimated("win_an_hour", "+"),
        say("Win, beside the chosen run’s"): against("win_an_hour"),
        say("SCORE"): estimated("score"),
        say("SCORE, beside the chosen run’s"): against("score"),
        say("Standard deviation an hour"): estimated("sd_an_hour"),
        say("N0, in rounds"): estimated("n0"),
        say("Average bet"): estimated("average_bet"),
        say("Bankroll"): figure(run.bankroll),
        say("Risk of ruin"): chance("ruin"),
        say("Bankroll needed"): say(
            "{amount} for {risk}", amount=estimated("bankroll_needed"), risk=risk_text(run.risk)
        )
        if figures["bankroll_needed"]
        else _NONE,
        say("Kelly bankroll"): estimated("kelly_bankroll"),
        say("Rounds in a trip"): figure(run.trip),
        say("Ruin on the trip"): chance("trip_ruin"),
        say("Rounds an hour"): figure(run.pace),
        say("Rounds played"): figure(run.figures.rounds),
    }


def _difference(ours: Estimate, theirs: Estimate) -> Estimate:
    return Estimate(ours.value - theirs.value, hypot(ours.error, theirs.error))
