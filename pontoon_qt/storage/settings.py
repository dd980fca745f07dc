"""The player's choices, kept as JSON."""

import json
from dataclasses import dataclass, fields
from pathlib import Path

from pontoon_qt.storage.files import StorageError, cause, make_folder, set_aside, write_atomically

SPEEDS = ("relaxed", "normal", "quick", "instant")
FELTS = ("green", "blue", "red")
_FILE = "settings.json"


@dataclass
class Settings:
    speed: str = "normal"
    felt: str = "green"
    four_colour: bool = False
    muted: bool = False
    count_cards: bool = False
    tutor: bool = False
    tips: bool = True
    tips_given: str = ""
    # Set once Coach or Review has been opened.
    grading: bool = False
    # Whether the history panel marks errors.
    show_errors: bool = True
    last_folder: str = ""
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


def _is_usable(key: str, value: object) -> bool:
    choices = {"speed": SPEEDS, "felt": FELTS}.get(key)
    return type(value) is type(getattr(Settings, key)) and (choices is None or value in choices)
