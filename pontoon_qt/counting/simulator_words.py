"""What the simulator found, in words. The terminal speaks of units, and the window of cash."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pontoon_qt.counting.count_text import ramp_to_text
from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.figures import AtCount, Figures, Outlook
from pontoon_qt.counting.ramps import Ramp
from pontoon_qt.counting.words import signed
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import figure, percent, say, say_count
from pontoon_qt.narration.estimates import about, parts, with_error
from pontoon_qt.narration.shorthand import with_shorthand
from pontoon_qt.narration.terms import money, short_title
from pontoon_qt.odds.simulation.estimates import Estimate

USUAL_PACE = 100
_NEXT_TO_NOTHING = 0.0001


class Stakes(NamedTuple):
    unit: int
    bankroll: int
    # Rounds an hour.
    pace: int
    risk: float
    # In rounds.
    trip: int


class Tile(NamedTuple):
    figure: str
    error: str = ""
    note: str = ""


def _ruin_parts(ruin: Estimate) -> tuple[str, str]:
    if ruin.value + ruin.error < _NEXT_TO_NOTHING:
        return say("under {chance:.2%}", chance=_NEXT_TO_NOTHING), ""
    return parts(Estimate(ruin.value, min(ruin.error, 1)).times(100), in_percent=True)


def ruin_text(ruin: Estimate) -> str:
    return "\N{NO-BREAK SPACE}".join(filter(None, _ruin_parts(ruin)))


def _risk(ruin: float) -> str:
    if ruin < _NEXT_TO_NOTHING:
        return say("almost no chance")
    if ruin < 0.4:
        return say("a 1 in {odds} chance", odds=about(round(1 / ruin)) if ruin < 0.1 else round(1 / ruin))
    tenths = round(ruin * 10)
    phrases = {5: say("an even chance"), 8: say("an 8 in 10 chance"), 10: say("every chance")}
    return phrases.get(tenths, say("a {tenths} in 10 chance", tenths=tenths))


def _too_close(figures: Figures) -> str:
    if not figures.variance.value:
        return say("These bets sat out every round, so nothing was won or lost.")
    return say("Too few rounds have been played to tell whether these bets win or lose.")


def cash_sentence(figures: Figures, stakes: Stakes) -> str:
    if not figures.ev.sure:
        return _too_close(figures)
    amount, bankroll = about(abs(figures.ev.value) * stakes.unit * stakes.pace), money(stakes.bankroll)
    if figures.ev.value < 0:
        return say(
            "With {bankroll} and these bets you would lose about {amount} an hour, and in the end lose it all.",
            bankroll=bankroll,
            amount=amount,
        )
    return say(
        "With {bankroll} and these bets you would make about {amount} an hour, and have {risk} of losing it all.",
        bankroll=bankroll,
        amount=amount,
        risk=_risk(figures.ruin(stakes.bankroll / stakes.unit).value),
    )


def units_sentence(figures: Figures, bankroll: float | None) -> str:
    if not figures.ev.sure:
        return _too_close(figures)
    amount = about(abs(figures.ev.value) * USUAL_PACE)
    if figures.ev.value < 0:
        return say("With these bets you would lose about {amount} units in 100 rounds.", amount=amount)
    if bankroll is None:
        return say("With these bets you would make about {amount} units in 100 rounds.", amount=amount)
    return say(
        "With {bankroll} units and these bets you would make about {amount} units in 100 rounds,"
        " and have {risk} of losing it all.",
        bankroll=money(bankroll),
        amount=amount,
        risk=_risk(figures.ruin(bankroll).value),
    )


def risk_text(risk: float) -> str:
    return percent(figure(100 * risk, ".10g"))


def bankroll_sentences(
    figures: Figures, bankroll: float | None, risk: float | None, trip: int | None, unit: int | None = None
) -> Iterator[str]:
    """The bankroll and the answers are in cash if there is a `unit`, and otherwise in units."""

    def amount(units: Estimate) -> str:
        figure = with_error(units.times(unit or 1))
        return figure if unit else say("{amount} units", amount=figure)

    if figures.ev.sure and (kelly := figures.kelly_bankroll):
        if risk and (needed := figures.bankroll_needed(risk)):
            yield say(
                "For a {risk} risk of ever losing it all, you need a bankroll of {amount}.",
                risk=risk_text(risk),
                amount=amount(needed),
            )
        yield say("These bets grow a bankroll of {amount} fastest: the Kelly bankroll.", amount=amount(kelly))
    elif risk and figures.sure_to_lose:
        yield say("No bankroll is enough for bets that lose.")
    elif risk and figures.variance.value:
        yield say("It will take more rounds to tell what bankroll these bets need.")
    if trip and bankroll:
        yield say_count(
            "On a trip of {count:,} round with {bankroll}, the chance of losing it all is {chance}.",
            "On a trip of {count:,} rounds with {bankroll}, the chance of losing it all is {chance}.",
            trip,
            bankroll=money(bankroll) if unit else say("{amount} units", amount=money(bankroll)),
            chance=ruin_text(figures.trip_ruin(bankroll / (unit or 1), trip)),
        )


def alone_at_the_table() -> str:
    return say("One player against the dealer, with no other boxes or side bets.")


def outlook_sentence(figures: Figures, outlook: Outlook, rules: Rules) -> str:
    """Nothing, unless the ramp is sure to lose or the game cannot be won."""
    hopeless, low, high, best = outlook
    if hopeless and not (figures.ev.sure and figures.ev.value > 0):
        if rules.shuffle_after_rounds == 1:
            return say("This game cannot be beaten with any count, since it is shuffled every round.")
        return say("This game cannot be beaten with this count: the edge is seldom or never yours.")
    if not (figures.sure_to_lose and best.sure):
        return ""
    if low == high:
        return say("This game cannot be beaten with flat bets.")
    if best.value < 0:
        return say("This game cannot be beaten with bets from {low:,} to {high:,} units.", low=low, high=high)
    return say("The best ramp from {low:,} to {high:,} units would win.", low=low, high=high)


def lumped_warning(figures: Figures) -> str:
    if not figures.lumped:
        return ""
    return say_count(
        "The ramp has a step at a count too far out to be told apart, so {count:,} round may have the wrong bet.",
        "The ramp has a step at a count too far out to be told apart, so {count:,} rounds may have the wrong bet.",
        figures.lumped,
    )


def limits_warning(ramp: Ramp, unit: int, rules: Rules) -> str:
    bets = [units * unit for _, units in ramp.steps if units]
    if not rules.stakes or rules.min_bet <= min(bets) <= max(bets) <= rules.max_bet:
        return ""
    return say(
        "This table takes bets from {least:,} to {most:,}, so it would refuse your bet of {bet:,}.",
        least=rules.min_bet,
        most=rules.max_bet,
        bet=max(bets) if max(bets) > rules.max_bet else min(bets),
    )


def plays_the_chart() -> str:
    return say("This game has no cut card, so there are no indices and the chart is played.")


def edge_off_the_top(edge: float) -> str:
    if edge > 0:
        return say("Off the top, with best play: player’s edge {edge:.3%}", edge=edge)
    return say("Off the top, with best play: house edge {edge:.3%}", edge=-edge)


def rounds_choice(rounds: int) -> str:
    if rounds < 10**9:
        return say("{number} million", number=rounds // 10**6)
    return say("{number} billion", number=rounds // 10**9)


def tiles(figures: Figures, stakes: Stakes) -> dict[str, Tile]:
    unit, bankroll, pace, *_ = stakes
    n0, score, none = figures.n0, figures.score, Tile("–", "", say("only if you win"))
    ruin = Tile(*_ruin_parts(figures.ruin(bankroll / unit)), say("playing for ever"))
    return {
        "win": Tile(
            *parts(figures.ev.times(unit * pace), "+"),
            say("{amount} a round", amount=with_error(figures.ev.times(unit), "+")),
        ),
        "sd": Tile(
            *parts(figures.sd.times(unit * pace**0.5)),
            say("{amount} a round", amount=with_error(figures.sd.times(unit))),
        ),
        "score": Tile(*parts(score), say("higher is better")) if score else none,
        "n0": Tile(*parts(n0), say("about {hours} hours", hours=about(n0.value / pace))) if n0 else none,
        "ruin": ruin if figures.variance.value else Tile("–", "", say("nothing is bet")),
    }


def range_description(hours: int, low: float, middle: float, high: float) -> str:
    if not high:
        return say("After {hours:,} hours, at least 19 players in 20 have lost it all.", hours=hours)
    return say(
        "After {hours:,} hours, 9 players in 10 have from {low} to {high}, and the middle one has {middle}.",
        hours=hours,
        low=about(low),
        middle=about(middle),
        high=about(high),
    )


def heading_line(figures: Figures, rules: Rules, count: Count, indices: int) -> str:
    return say_count(
        "{game}, {system} with {count} index, ramp {ramp}, {rounds:,} rounds",
        "{game}, {system} with {count} indices, ramp {ramp}, {rounds:,} rounds",
        indices,
        game=with_shorthand(rules),
        system=short_title(count.title),
        ramp=ramp_to_text(figures.ramp),
        rounds=figures.rounds,
    )


def figure_lines(figures: Figures, bankroll: float | None) -> Iterator[str]:
    rows = [
        (say("Win rate"), parts(figures.ev, "+"), say("units a round")),
        ("", parts(figures.ev.times(USUAL_PACE), "+"), say("units in an hour of 100 rounds")),
        (say("Standard deviation"), parts(figures.sd), say("units a round")),
        (say("Average bet"), parts(figures.average_bet), say("units")),
    ]
    if figures.score and figures.n0:
        rows.append((say("SCORE"), parts(figures.score), say("higher is better")))
        rows.append((say("N0"), parts(figures.n0), say("rounds, to be one standard deviation ahead")))
    if bankroll is not None and figures.variance.value:
        rows.append((say("Risk of ruin"), _ruin_parts(figures.ruin(bankroll)), say("playing for ever")))
    for name, (value, error), note in rows:
        yield f"{name:<18} {value:>11} {error:<10} {note}"


def count_lines(results: Sequence[AtCount], ramp: Ramp, divided: bool) -> Iterator[str]:
    """Counts that never came are left out."""

    def line(*cells: object) -> str:
        return "{:>13}  {:>5}  {:>9}  {:>8} {:<9} {:>8}".format(*cells)

    name = say("True count") if divided else say("Running count")
    yield line(name, say("Units"), say("Frequency"), say("Edge"), "", say("Variance"))
    for each in results:
        label = signed(each.at)
        if each is results[0]:
            label = say("{count} or less", count=label)
        elif each is results[-1]:
            label = say("{count} or more", count=label)
        if each.frequency:
            edge = f"{each.ev.value:+z.2%}", f"± {each.ev.error:.2%}"
            yield line(label, ramp.units(each.at), f"{each.frequency:.3%}", *edge, f"{each.variance:.3f}")
