"""The choices in the simulator's window, which are kept among the settings."""

import json
from dataclasses import dataclass, replace

from pontoon_qt.counting.catalogue import DEFAULT_COUNT, built_in_counts
from pontoon_qt.counting.count_text import (
    count_from_text,
    parse_ramp,
    ramp_to_text,
    system_from_text,
    system_to_text,
)
from pontoon_qt.counting.counts import USUAL_INDICES, Ramp, System
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.settings import Settings

_NUMBERS = ("unit", "bankroll", "pace", "rounds", "low", "high")


@dataclass(frozen=True)
class Choices:
    # A title.
    game: str
    system: System
    # None for the count's usual one.
    ramp: Ramp | None = None
    unit: int = Settings.unit
    bankroll: int = 10_000
    # Rounds an hour.
    pace: int = 100
    rounds: int = 100_000_000
    # The best ramp's limits.
    low: int = 1
    high: int = 12


def opening_choices(settings: Settings, table: Rules) -> Choices:
    """The last ones; but the table's game, and the player's way of counting, if those have changed since."""
    try:
        choices, kept = _read(settings.simulator)
    except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
        choices, kept = Choices(table.title, System(built_in_counts()[DEFAULT_COUNT], USUAL_INDICES)), {}
    if kept.get("table") != table.title:
        choices = replace(choices, game=table.title)
    if settings.count and kept.get("counting") != _counting(settings):
        system = System(count_from_text(settings.count), settings.indices)
        ramp = parse_ramp(settings.ramp) if settings.ramp else None
        choices = replace(choices, system=system, ramp=ramp, unit=settings.unit)
    return choices


def remember_choices(settings: Settings, choices: Choices, table: Rules) -> None:
    texts = {"system": system_to_text(choices.system), "ramp": choices.ramp and ramp_to_text(choices.ramp)}
    origins = {"table": table.title, "counting": _counting(settings)}
    settings.simulator = json.dumps(vars(choices) | texts | origins)


def _read(text: str) -> tuple[Choices, dict[str, object]]:
    kept = json.loads(text)
    numbers = {name: kept[name] for name in _NUMBERS}
    system = system_from_text(kept["system"])
    if not all(type(number) is int and 0 <= number < 2**31 for number in (*numbers.values(), system.indices)):
        raise ValueError(text)
    return Choices(
        str(kept["game"]), system, parse_ramp(kept["ramp"]) if kept["ramp"] else None, **numbers
    ), kept


def _counting(settings: Settings) -> list[object]:
    return [settings.count, settings.indices, settings.ramp, settings.unit]
