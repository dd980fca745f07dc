"""Simulated figures and their errors, in words."""

from math import floor, log10

from pontoon_qt.model.sentences import figure, percent, say
from pontoon_qt.odds.simulation.estimates import Estimate

_NO_ERROR = 1e-9


def about(amount: float) -> str:
    """To two figures."""
    return _rounded(amount, _places(amount)) if amount else "0"


def parts(estimate: Estimate, sign: str = "", in_percent: bool = False) -> tuple[str, str]:
    """A figure and its error, with as many places as the error leaves worth reading."""
    value, error = estimate
    unit = percent if in_percent else str
    if error < _NO_ERROR:
        return unit(_rounded(value, 2 * (value != round(value)), sign)), ""
    # The error has two figures, or one where the value is long enough already.
    places = _places(error) - (error < abs(value) / 500)
    return unit(_rounded(value, places, sign)), f"±\N{NO-BREAK SPACE}{unit(_rounded(error, places))}"


def with_error(estimate: Estimate, sign: str = "", in_percent: bool = False) -> str:
    return "\N{NO-BREAK SPACE}".join(filter(None, parts(estimate, sign, in_percent)))


def edge_as_dealt(ev: Estimate) -> str:
    """`ev` is that of flat bets on the chart."""
    edge = with_error(Estimate(abs(ev.value), ev.error).times(100), in_percent=True)
    if ev.value > 0:
        return say("By the chart, as dealt: player’s edge {edge}", edge=edge)
    return say("By the chart, as dealt: house edge {edge}", edge=edge)


def _places(amount: float) -> int:
    return 1 - floor(log10(abs(amount)))


def _rounded(amount: float, places: int, sign: str = "") -> str:
    return figure(round(amount, places), f"{sign}z,.{max(places, 0)}f")
