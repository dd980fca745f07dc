"""The player's choices, kept as JSON."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, fields
from pathlib import Path

from pontoon_qt.formats.family_records import players_from
from pontoon_qt.formats.seating import DEFAULT_SEATS, SeatingError, parse_seats, seated
from pontoon_qt.model.family.views import Player
from pontoon_qt.storage.files import StorageError, cause, make_folder, set_aside, write_atomically

SPEEDS = ("relaxed", "normal", "quick", "instant")
FELTS = ("green", "blue", "red")
_FILE = "settings.json"


@dataclass
class Settings:
    speed: str = "normal"
    felt: str = "green"
    four_colour: bool = False
    desktop_colours: bool = False
    muted: bool = False
    count_cards: bool = False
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
    path = home / _FILE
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
    write_atomically(home / _FILE, json.dumps(vars(settings), indent=2).encode() + b"\n")


def remembered_seats(settings: Settings) -> tuple[Player, ...]:
    """The usual seats, if none have been chosen or the choice is damaged."""
    try:
        return seated(players_from(json.loads(settings.seats)))
    except (SeatingError, ValueError, TypeError, RecursionError):
        return parse_seats(DEFAULT_SEATS)


def remember_seats(settings: Settings, players: Sequence[Player]) -> None:
    settings.seats = json.dumps(players)


def _is_usable(key: str, value: object) -> bool:
    choices = {"speed": SPEEDS, "felt": FELTS}.get(key)
    return type(value) is type(getattr(Settings, key)) and (choices is None or value in choices)
