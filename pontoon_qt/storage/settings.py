"""The player's choices, kept as JSON. A feature declares its own as a dataclass, and asks for it by `section`."""

import json
from contextlib import suppress
from dataclasses import dataclass, field, fields, is_dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Protocol, TypeVar, get_args, get_origin

from pontoon_qt.model.family.seating import LIVELY_SEATS, SeatingError, parse_seats, seated
from pontoon_qt.model.seats import Player
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.announcement import Announcement
from pontoon_qt.storage.files import StorageError, atomic_path, cause, make_folder, set_aside
from pontoon_qt.storage.paths import SETTINGS_FILE
from pontoon_qt.storage.typed import plain, typed

FORMAT = 3
SPEEDS = ("relaxed", "normal", "quick", "instant")
MATCH_LENGTHS = ("short", "usual", "long")
FELTS = ("green", "blue", "red")
CARD_BACKS = ("royal", "harbour", "rose", "midnight", "sunburst")
# In percent.
TEXT_SIZES = (100, 125, 150, 175, 200)
# A section's list has one entry for each mix of these. Named here, since a restore loads no feature.
_SUBJECT_KEYS = ("game", "count", "tens")


class Section(Protocol):
    """A dataclass with a default for every field, stored under its `NAME`."""

    NAME: ClassVar[str]


Choices = TypeVar("Choices", bound=Section)


@dataclass
class Settings:
    # A code such as "de", or "system". Empty until one is chosen.
    language: str = ""
    speed: Annotated[str, SPEEDS] = "normal"
    felt: Annotated[str, FELTS] = "green"
    card_back: Annotated[str, CARD_BACKS] = "royal"
    text_size: Annotated[int, TEXT_SIZES] = 100
    four_colour: bool = False
    desktop_colours: bool = False
    muted: bool = False
    volume: Annotated[int, range(101)] = 50
    # Whether a click on a radio button makes its move, without Go.
    move_at_once: bool = False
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
    # Otherwise, whether each holds a button to see their own, in place of handing the screen over.
    hold_to_peek: bool = False
    # Whether the computers there make remarks.
    remarks: bool = True
    # Which player is at each of the seats.
    seat_ids: tuple[str, ...] = ()
    match_length: Annotated[str, MATCH_LENGTHS] = "usual"
    # The parts that a small window has folded away, and that a larger one brings back.
    folded: frozenset[str] = frozenset()
    # Qt's own forms of the window's size and panels, in base 64.
    geometry: str = ""
    panels: str = ""
    # The size to go back to from full screen, which Qt forgets if it was maximised.
    windowed: str = ""
    # By name. One that no feature has asked for is still plain JSON, and is saved as it was read.
    sections: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # The values and sections that have been stored, and so count as chosen even at their defaults.
        self._stored: set[str] = set()
        # A section had a damaged value, so the file is set aside before it is written over.
        self.is_damaged = False
        self.damage_found = Announcement()

    @classmethod
    def from_json(cls, data: bytes) -> "Settings":
        """Of any format. What is damaged has its default."""
        try:
            stored = typed(dict, json.loads(data))
        except (ValueError, TypeError, RecursionError):
            stored = None
        if stored is not None and "format" not in stored:
            # Late, as only the first launch after an upgrade needs it.
            from pontoon_qt.storage.upgrades.settings import upgraded_settings

            stored = upgraded_settings(stored)
        sound, is_damaged = _sound_values(cls, stored)
        settings = cls(**sound)
        settings._stored, settings.is_damaged = {*sound, *settings.sections}, is_damaged
        return settings

    def to_json(self) -> bytes:
        values, sections = self._chosen()
        self._stored |= {*values, *sections}
        return (
            json.dumps({"format": FORMAT, **values, "sections": sections}, indent=2, default=plain).encode()
            + b"\n"
        )

    def section(self, kind: type[Choices]) -> Choices:
        """The same object each time, so a change to it is saved. A damaged value has its default."""
        if not isinstance(choices := self.sections.get(kind.NAME, {}), kind):
            sound, is_damaged = _sound_values(kind, choices)
            choices = self.sections[kind.NAME] = kind(**sound)
            if is_damaged:
                self.is_damaged = True
                self.damage_found.announce()
        return choices

    def take_up(self, restored: "Settings") -> int:
        """Add a backup's values and sections where none has been chosen here. Returns how many."""
        values, sections = (
            {name: value for name, value in theirs.items() if name not in ours}
            for ours, theirs in zip(self._chosen(), restored._chosen(), strict=True)
        )
        vars(self).update(values)
        for name, stored in restored.sections.items():
            if name not in sections and (entries := self._longer_lists(name, stored)):
                sections[name] = entries
        for name, stored in sections.items():
            if is_dataclass(in_use := self.sections.setdefault(name, stored)):
                vars(in_use).update(_sound_values(in_use, stored)[0])
            elif isinstance(in_use, dict) and isinstance(stored, dict):
                self.sections[name] = in_use | stored
        self._stored |= {*values, *sections}
        return len(values) + len(sections)

    def _longer_lists(self, section: str, stored: object) -> dict[str, Any]:
        """Our lists of the player's own work, each led by the stored entries on a subject that it lacks."""
        longer = {}
        for key, theirs in stored.items() if isinstance(stored, dict) else ():
            ours = json.loads(json.dumps(self._value(section, key) or [], default=plain))
            if isinstance(theirs, list) and isinstance(ours, list):
                known = [_subject(each) for each in ours if isinstance(each, dict)]
                if new := [each for each in theirs if isinstance(each, dict) and _subject(each) not in known]:
                    longer[key] = new + ours
        return longer

    def _chosen(self) -> tuple[dict[str, Any], dict[str, Any]]:
        """The values and the sections. Defaults are not stored, so that a restore can tell what is missing."""
        values = {
            name: value
            for name, value in plain(self).items()
            if name != "sections" and (name in self._stored or value != getattr(Settings, name))
        }
        sections = {
            name: each for name, each in self.sections.items() if name in self._stored or each != type(each)()
        }
        return values, sections

    def is_on(self, section: str, key: str) -> bool:
        """Whether a feature is switched on, without loading it."""
        return self._value(section, key) is True

    def _value(self, section: str, key: str) -> object:
        choices = self.sections.get(section)
        return choices.get(key) if isinstance(choices, dict) else getattr(choices, key, None)


def load_settings(home: Path) -> tuple[Settings, str | None]:
    """The settings, and what to tell the player if some could not be used. A bad file is kept."""
    path = home / SETTINGS_FILE
    try:
        settings = Settings.from_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return Settings(), None
    except OSError as error:
        return Settings(), say("The settings could not be read. {path}: {why}", path=path, why=cause(error))
    return settings, repair_settings(home, settings) if settings.is_damaged else None


def repair_settings(home: Path, settings: Settings) -> str:
    """Set the file aside, and write what is sound in its place at once. Returns what to tell the player."""
    kept = _keep_damaged_file(path := home / SETTINGS_FILE, settings)
    if kept != path:
        with suppress(StorageError):
            save_settings(home, settings)
    return say("The settings were damaged, so defaults are in use. The file is kept as {path}.", path=kept)


def save_settings(home: Path, settings: Settings) -> None:
    make_folder(home)
    if settings.is_damaged:
        _keep_damaged_file(home / SETTINGS_FILE, settings)
    with atomic_path(home / SETTINGS_FILE) as temporary:
        temporary.write_bytes(settings.to_json())


def remembered_seats(settings: Settings) -> tuple[Player, ...]:
    """The usual seats, if none have been chosen or the choice cannot be played."""
    try:
        return seated(settings.seats)
    except SeatingError:
        return parse_seats(LIVELY_SEATS)


def _subject(entry: dict[str, Any]) -> dict[str, Any]:
    """What it is for. A part of that is the same under another title."""
    parts = {key: entry[key] for key in _SUBJECT_KEYS if key in entry}
    return {
        key: part | {"title": ""} if isinstance(part, dict) else part for key, part in parts.items()
    } or entry


def _keep_damaged_file(path: Path, settings: Settings) -> Path:
    settings.is_damaged = False
    with suppress(StorageError):
        return set_aside(path, "damaged")
    return path


def _sound_values(kind: Any, stored: object) -> tuple[dict[str, Any], bool]:
    """Those that fit the dataclass, and whether any did not."""
    if not isinstance(stored, dict):
        return {}, True
    values, is_damaged = {}, False
    for each in fields(kind):
        try:
            if each.name in stored:
                values[each.name] = typed(each.type, stored[each.name])
        except (ValueError, TypeError):
            is_damaged = True
            if entries := _sound_entries(each.type, stored[each.name]):
                values[each.name] = entries
    return values, is_damaged


def _sound_entries(kind: Any, stored: object) -> tuple[Any, ...]:
    """Of a tuple of dataclasses, where one damaged entry must not cost the player all the others."""
    entries = []
    if get_origin(kind) is tuple and is_dataclass(entry := get_args(kind)[0]) and isinstance(stored, list):
        for each in stored:
            with suppress(ValueError, TypeError):
                entries.append(typed(entry, each))
    return tuple(entries)
