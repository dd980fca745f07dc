"""The player's choices, kept as JSON. A feature declares its own as a dataclass, and asks for it by `section`."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

from pontoon_qt.model.family.seating import DEFAULT_SEATS, SeatingError, parse_seats, seated
from pontoon_qt.model.seats import Player
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.files import StorageError, atomic_path, cause, make_folder, set_aside
from pontoon_qt.storage.paths import SETTINGS_FILE
from pontoon_qt.storage.typed import plain, typed

FORMAT = 3
SPEEDS = ("relaxed", "normal", "quick", "instant")
FELTS = ("green", "blue", "red")


class Section(Protocol):
    """A dataclass with a default for every field, stored under its `NAME`."""

    NAME: ClassVar[str]


Choices = TypeVar("Choices", bound=Section)


@dataclass
class Settings:
    speed: Annotated[str, SPEEDS] = "normal"
    felt: Annotated[str, FELTS] = "green"
    four_colour: bool = False
    desktop_colours: bool = False
    muted: bool = False
    tutor: bool = False
    tutor_costly_only: bool = False
    tips: bool = True
    tips_given: tuple[str, ...] = ()
    # Set once Coach or Review has been opened.
    grading: bool = False
    # Whether the history panel marks errors.
    show_errors: bool = True
    last_folder: str = ""
    # Who plays the family game, and whether people see each other's cards.
    seats: tuple[Player, ...] = ()
    open_play: bool = False
    # The parts that a small window has folded away, and that a larger one brings back.
    folded: frozenset[str] = frozenset()
    # Qt's own forms of the window's size and panels, in base 64.
    geometry: str = ""
    panels: str = ""
    # The size to go back to from full screen, which Qt forgets if it was maximised.
    windowed: str = ""
    # By name. One that no feature has asked for is still plain JSON, and is saved as it was read.
    sections: dict[str, Any] = field(default_factory=dict)
    # A section had a damaged value, so the file is set aside before it is written over. Not stored.
    has_lost_a_value = False

    def section(self, kind: type[Choices]) -> Choices:
        """The same object each time, so a change to it is saved. A damaged value has its default."""
        if not isinstance(choices := self.sections.get(kind.NAME, {}), kind):
            sound = _sound_values(kind, choices)
            self.has_lost_a_value |= _is_damaged(kind, choices, sound)
            choices = self.sections[kind.NAME] = kind(**sound)
        return choices

    def take_up(self, restored: dict[str, Any]) -> None:
        """A restored value takes the place of a default, and never of a choice."""
        for key, value in restored.items():
            if key != "sections" and getattr(self, key) == getattr(Settings, key):
                setattr(self, key, value)
        for name, stored in restored.get("sections", {}).items():
            ours = self.sections.setdefault(name, stored)
            if not isinstance(ours, dict) and ours == type(ours)():
                vars(ours).update(_sound_values(ours, stored))

    def is_on(self, section: str, key: str) -> bool:
        """Whether a feature is switched on, without loading it."""
        choices = self.sections.get(section)
        return (choices.get(key) if isinstance(choices, dict) else getattr(choices, key, None)) is True


def load_settings(home: Path) -> tuple[Settings, str | None]:
    """The settings, and what to tell the player if some could not be used. A bad file is kept."""
    path = home / SETTINGS_FILE
    try:
        stored = settings_in(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except OSError as error:
        return Settings(), say("The settings could not be read. {path}: {why}", path=path, why=cause(error))
    sound = _sound_values(Settings, stored)
    if not _is_damaged(Settings, stored, sound):
        return Settings(**sound), None
    try:
        kept = set_aside(path, "damaged")
    except StorageError:
        kept = path
    notice = say("The settings were damaged, so defaults are in use. The file is kept as {path}.", path=kept)
    return Settings(**sound), notice


def settings_in(data: bytes) -> dict[str, Any] | None:
    """The values in a settings file of any format, in today's. None if it is not one."""
    try:
        stored: dict[str, Any] = typed(dict, json.loads(data))
    except (ValueError, TypeError, RecursionError):
        return None
    if "format" in stored:
        return stored
    # Late, as only the first launch after an upgrade needs it.
    from pontoon_qt.storage.upgrades.settings import upgraded_settings

    return upgraded_settings(stored)


def save_settings(home: Path, settings: Settings) -> None:
    make_folder(home)
    if settings.has_lost_a_value:
        settings.has_lost_a_value = False
        with suppress(StorageError):
            set_aside(home / SETTINGS_FILE, "damaged")
    sections = {name: _chosen(each) for name, each in settings.sections.items() if _chosen(each)}
    text = json.dumps(
        {"format": FORMAT} | _chosen(settings) | {"sections": sections}, indent=2, default=plain
    )
    with atomic_path(home / SETTINGS_FILE) as temporary:
        temporary.write_bytes(text.encode() + b"\n")


def add_missing_settings(home: Path, backed_up: bytes) -> dict[str, Any]:
    """Give the settings file whichever of a backup's values and sections it lacks, and return those."""
    path, theirs = home / SETTINGS_FILE, settings_in(backed_up)
    try:
        ours = theirs and (settings_in(path.read_bytes()) if path.exists() else {})
    except OSError as error:
        raise StorageError(f"{path}: {cause(error)}") from error
    if theirs is None or ours is None:
        return {}
    mine, theirs = Settings(**_sound_values(Settings, ours)), _sound_values(Settings, theirs)
    added = {key: value for key, value in theirs.items() if key not in ours}
    if sections := {
        name: each for name, each in theirs.get("sections", {}).items() if name not in mine.sections
    }:
        added["sections"] = sections
    if added:
        mine.take_up(added)
        save_settings(home, mine)
    return added


def remembered_seats(settings: Settings) -> tuple[Player, ...]:
    """The usual seats, if none have been chosen or the choice cannot be played."""
    try:
        return seated(settings.seats)
    except SeatingError:
        return parse_seats(DEFAULT_SEATS)


def _chosen(choices: Any) -> Any:
    """Only what differs from its default is stored, so that a restore can tell what was never chosen."""
    if not is_dataclass(choices):
        return choices
    return {
        name: value for name, value in plain(choices).items() if value != getattr(type(choices), name, None)
    }


def _is_damaged(kind: Any, stored: object, sound: dict[str, Any]) -> bool:
    return not isinstance(stored, dict) or any(each.name in stored.keys() - sound for each in fields(kind))


def _sound_values(kind: Any, stored: object) -> dict[str, Any]:
    values = {}
    for each in fields(kind):
        with suppress(ValueError, TypeError, LookupError):
            values[each.name] = typed(each.type, typed(dict, stored)[each.name])
    return values
