"""The player's choices, kept as JSON."""

import json
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from pontoon_qt.counting.catalogue import DEFAULT_COUNT, built_in_counts
from pontoon_qt.counting.count_text import count_from_text, count_to_text, parse_ramp, ramp_to_text
from pontoon_qt.counting.counts import MOST_INDICES, USUAL_INDICES, Count, Ramp, System, usual_ramp
from pontoon_qt.model.family.records import players_from
from pontoon_qt.model.family.seating import DEFAULT_SEATS, SeatingError, parse_seats, seated
from pontoon_qt.model.family.views import Player
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.files import StorageError, atomic_path, cause, make_folder, set_aside
from pontoon_qt.storage.paths import SETTINGS_FILE

SPEEDS = ("relaxed", "normal", "quick", "instant")
FELTS = ("green", "blue", "red")
# Milliseconds between deals in counting down a pack. At 0 the player deals.
PACES = (0, 2000, 1500, 1000, 750, 500, 350)
_CHOICES: dict[str, Container[object]] = {
    "speed": SPEEDS,
    "felt": FELTS,
    "drill_cards": (1, 2),
    "drill_pace": PACES,
    "indices": range(MOST_INDICES + 1),
    "unit": range(1, 1_000_001),
}
_PARSERS: dict[str, Callable[[str], object]] = {"count": count_from_text, "ramp": parse_ramp}


@dataclass
class Settings:
    speed: str = "normal"
    felt: str = "green"
    four_colour: bool = False
    desktop_colours: bool = False
    muted: bool = False
    count_cards: bool = False
    perfect_memory: bool = False
    # As formats/count_text.py writes them. No count is perfect memory too, and no ramp is the count's usual one.
    count: str = ""
    ramp: str = ""
    indices: int = USUAL_INDICES
    unit: int = 10
    count_checks: bool = False
    # The names of what is hidden from a player who counts.
    count_hidden: str = ""
    # Counting down a pack.
    drill_cards: int = 1
    drill_pace: int = 0
    drill_tags: bool = True
    # The choices in its window, as storage/simulator.py writes them.
    simulator: str = ""
    tutor: bool = False
    tutor_costly_only: bool = False
    tips: bool = True
    tips_given: str = ""
    # Set once Coach or Review has been opened.
    grading: bool = False
    # Whether the history panel marks errors.
    show_errors: bool = True
    last_folder: str = ""
    # Who plays the family game, as JSON, since a name may hold a comma; and whether people see each other's cards.
    seats: str = ""
    open_play: bool = False
    # The parts that a small window has folded away, and that a larger one brings back.
    folded: str = ""
    # Qt's own forms of the window's size and panels, in base 64.
    geometry: str = ""
    panels: str = ""
    # The size to go back to from full screen, which Qt forgets if it was maximised.
    windowed: str = ""


def load_settings(home: Path) -> tuple[Settings, str | None]:
    """The settings, and what to tell the player if some could not be used. A bad file is kept."""
    path = home / SETTINGS_FILE
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except OSError as error:
        return Settings(), f"The settings could not be read. {path}: {cause(error)}"
    except (ValueError, RecursionError):
        stored = None
    sound = isinstance(stored, dict)
    given = {field.name: stored[field.name] for field in fields(Settings) if sound and field.name in stored}
    usable = {key: value for key, value in given.items() if _is_usable(key, value)}
    settings = Settings(**usable)
    if settings.geometry and "tips" not in usable:
        # Whoever has played a release that had no tips needs none.
        settings.tips = False
    if sound and usable == given:
        return settings, None
    try:
        kept = set_aside(path, "damaged")
    except StorageError:
        kept = path
    return settings, f"The settings were damaged, so defaults are in use. The file is kept as {kept}."


def save_settings(home: Path, settings: Settings) -> None:
    make_folder(home)
    with atomic_path(home / SETTINGS_FILE) as temporary:
        temporary.write_bytes(json.dumps(vars(settings), indent=2).encode() + b"\n")


def remembered_seats(settings: Settings) -> tuple[Player, ...]:
    """The usual seats, if none have been chosen or the choice is damaged."""
    try:
        return seated(players_from(json.loads(settings.seats)))
    except (SeatingError, ValueError, TypeError, RecursionError):
        return parse_seats(DEFAULT_SEATS)


def remember_seats(settings: Settings, players: Sequence[Player]) -> None:
    settings.seats = json.dumps(players)


def chosen_system(settings: Settings) -> System | None:
    counted = settings.count_cards and settings.count and not settings.perfect_memory
    return System(count_from_text(settings.count), settings.indices) if counted else None


def remember_system(settings: Settings, system: System, ramp: Ramp | None) -> None:
    settings.count_cards, settings.perfect_memory = True, False
    settings.count, settings.indices = count_to_text(system.count), system.indices
    settings.ramp = ramp_to_text(ramp) if ramp else ""


def system_to_study(settings: Settings) -> System:
    """The player's own, even while counting at the table is off; or else the usual one."""
    count = count_from_text(settings.count) if settings.count else built_in_counts()[DEFAULT_COUNT]
    return System(count, settings.indices or USUAL_INDICES)


def chosen_ramp(settings: Settings, count: Count, rules: Rules) -> Ramp:
    return parse_ramp(settings.ramp) if settings.ramp else usual_ramp(count, rules)


def _is_usable(key: str, value: Any) -> bool:
    if type(value) is not type(getattr(Settings, key)):
        return False
    try:
        if value and (parse := _PARSERS.get(key)):
            parse(value)
    except ValueError:
        return False
    return key not in _CHOICES or value in _CHOICES[key]
