"""The players. Each has a folder with a history and settings of its own, so no query can reach another's rows."""

import json
import os
import time
import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from itertools import count
from pathlib import Path
from typing import NamedTuple

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.family.seating import LONGEST_NAME
from pontoon_qt.model.seats import UNNAMED, Player, Role
from pontoon_qt.model.sentences import quoted, say, without_direction_marks
from pontoon_qt.storage.files import StorageError, atomic_path, make_folder
from pontoon_qt.storage.locks import locked, retry_while_held
from pontoon_qt.storage.paths import (
    HISTORY_FILE,
    PLAYER_FILE,
    PLAYERS_FOLDER,
    SETTINGS_FILE,
    TROPHIES_CACHE,
    player_folders,
)
from pontoon_qt.storage.typed import typed

FACES = ("cat", "dog", "panda", "frog", "lion", "penguin", "bear", "pig", "fox", "owl", "rabbit", "duck")
# Backups are matched by name, so this is never translated.
_LAST_IN_WINDOW, _LOCK = ".last-player", ".players.lock"
_REMOVED = b'"removed"\n'
_PATIENCE_SECONDS = 5
# Letters and marks that draw nothing, beside Unicode's format characters.
_UNSEEN = "\u034f\u115f\u1160\u2800\ufe0e\ufe0f"


class PlayerError(PontoonError):
    """A name that cannot be used, or a change to the players that cannot be made."""


class Profile(NamedTuple):
    # It says who this is, whatever they are called. One who is only in a backup has that file.
    folder: Path
    name: str = UNNAMED
    face: str = FACES[0]
    # The player's own, then those of all who were found to be the same person by a restore.
    ids: tuple[str, ...] = ()
    is_first: bool = False
    is_damaged: bool = False

    @property
    def called(self) -> str:
        return Player(self.name, Role.PERSON).called

    @classmethod
    def from_json(cls, folder: Path, data: bytes) -> "Profile":
        try:
            stored = json.loads(data)
            face = stored["face"] if stored["face"] in FACES else FACES[0]
            name, ids = checked_name(typed(str, stored["name"])), typed(tuple[str, ...], stored["ids"])
            return cls(folder, name, face, ids, stored.get("first") is True)
        except (ValueError, TypeError, LookupError, RecursionError, PlayerError):
            return cls(folder, is_damaged=True)

    def to_json(self) -> bytes:
        stored = {"name": self.name, "face": self.face, "ids": self.ids, "first": self.is_first}
        return json.dumps(stored).encode() + b"\n"


def checked_name(given: str) -> str:
    name = unicodedata.normalize("NFC", " ".join(without_direction_marks(given).split()))
    if len(name) > LONGEST_NAME:
        raise PlayerError(say("A name has at most {most} letters", most=LONGEST_NAME))
    if any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise PlayerError(say("A name is plain text, not {name}", name=quoted(name)))
    if not _spelling(name):
        raise PlayerError(say("A name cannot be empty"))
    return name


def _spelling(name: str) -> str:
    """The same for names that differ only by case, by normal form or by what cannot be seen."""
    folded = unicodedata.normalize("NFKD", unicodedata.normalize("NFKD", name).casefold())
    seen = (letter for letter in folded if unicodedata.category(letter) != "Cf" and letter not in _UNSEEN)
    return " ".join("".join(seen).split())


def _called(name: str, players: Sequence[Profile]) -> Profile | None:
    spelling = _spelling(name)
    return next((player for player in players if _spelling(player.name) == spelling), None)


def _known_as(name: str, players: Sequence[Profile]) -> Profile | None:
    """The names that Pontoon gives are shown translated, and known in either form."""
    shown = (player for player in players if _spelling(player.called) == _spelling(name))
    return _called(name, players) or next(shown, None)


def _free_name(name: str, players: Sequence[Profile]) -> str:
    names = (f"{name[: LONGEST_NAME - 4]} {number}" if number > 1 else name for number in count(1))
    return next(each for each in names if not _called(each, players))


def matched(theirs: Sequence[Profile], ours: Sequence[Profile]) -> list[Profile | None]:
    """Which of ours each is: by id, which outlasts a change of name, or else by name among the rest."""
    by_id = [next((our for our in ours if {*our.ids} & {*their.ids}), None) for their in theirs]
    rest = [our for our in ours if our not in by_id]
    return [found or _called(their.name, rest) for their, found in zip(theirs, by_id, strict=True)]


class Players:
    """As they are on disk now. Each change is one rename, made while no other program makes one."""

    def __init__(self, home: Path) -> None:
        self.home = home

    def all(self) -> list[Profile]:
        """Oldest first. There is always one."""
        players: list[Profile] = []
        for player in filter(None, map(self._read, player_folders(self.home))):
            players.append(player._replace(name=_free_name(player.name, players), is_first=not players))
        return players or [Profile(self.home, is_first=True)]

    def at(self, folder: Path) -> Profile | None:
        return next((player for player in self.all() if player.folder == folder), None)

    def named(self, name: str | None) -> Profile:
        """With no name, the first."""
        players = self.all()
        if player := players[0] if name is None else _known_as(checked_name(name), players):
            return player
        names = ", ".join(quoted(player.name) for player in players)
        raise PlayerError(
            say('No player is called "{name}". The players are {names}', name=name, names=names)
        )

    def named_or_new(self, name: str) -> tuple[Profile, bool]:
        """Also whether they are new."""
        name = checked_name(name)
        if found := _known_as(name, self.all()):
            return found, False
        with self._changing() as players:
            # Another program may have made them meanwhile.
            found = _known_as(name, players)
            return found or self._add(players, name, self.unused_face()), not found

    def unused_face(self) -> str:
        return min(FACES, key=[player.face for player in self.all()].count)

    def available(self, name: str, to: Profile | None = None) -> str:
        """The name as it would be stored, if nobody else has it."""
        name = checked_name(name)
        if to and name == to.called:
            return to.name
        if other := _known_as(name, [each for each in self.all() if not to or each.folder != to.folder]):
            raise PlayerError(say("There is already a player called {name}", name=other.called))
        return name

    def add(self, name: str, face: str) -> Profile:
        with self._changing() as players:
            return self._add(players, self.available(name), face)

    def change(self, player: Profile, name: str, face: str) -> Profile:
        with self._changing():
            player = self._still(player)
            return self._write(player._replace(name=self.available(name, player), face=face))

    def identified(self) -> list[Profile]:
        """All, each with an id by which a backup will know them, if the folder can be written."""
        if not self.all()[0].ids:
            with suppress(StorageError), self._changing() as players:
                self._write(players[0])
        return self.all()

    def take_in(self, theirs: Sequence[Profile], first_is_unused: bool) -> list[Profile]:
        """Our player for each of a backup's, made if need be."""
        with self._changing() as ours:
            found, taken_in = matched(theirs, ours), []
            # On a new computer, the first player is only waiting for whoever was first on the old one.
            is_waiting = first_is_unused and ours[0].name == UNNAMED and ours[0] not in found
            for their, our in zip(theirs, found, strict=True):
                players = self.all()
                if not our and their.is_first and is_waiting and not _called(their.name, players):
                    our, is_waiting = ours[0]._replace(name=their.name, face=their.face), False
                if not our:
                    our = self._add(players, _free_name(their.name, players), their.face, their.ids)
                elif not {*their.ids} <= {*our.ids}:
                    our = self._write(our._replace(ids=(*our.ids, *their.ids)))
                taken_in.append(our)
            return taken_in

    @contextmanager
    def removing(self, player: Profile) -> Iterator[None]:
        """The player goes when the block ends. Their backups, `cards.txt` and files that were set aside stay."""
        with self._changing() as players:
            if [self._still(player)] == players:
                raise PlayerError(say("The only player cannot be removed"))
            yield
            _put(player.folder / PLAYER_FILE, _REMOVED)
            _clear_away(player.folder)

    @property
    def last_in_window(self) -> Profile:
        players = self.all()
        with suppress(OSError):
            last = os.fsdecode((self.home / _LAST_IN_WINDOW).read_bytes())
            return next((player for player in players if last in player.ids), players[0])
        return players[0]

    def remember_in_window(self, player: Profile) -> None:
        if player.folder != self.last_in_window.folder:
            with suppress(StorageError):
                _put(self.home / _LAST_IN_WINDOW, os.fsencode(player.ids[0] if player.ids else ""))

    @contextmanager
    def _changing(self) -> Iterator[list[Profile]]:
        with ExitStack() as turn:
            busy = say("Another program is changing the players")
            make_folder(self.home)
            retry_while_held(lambda: turn.enter_context(locked(self.home / _LOCK, busy)), _PATIENCE_SECONDS)
            players = self.all()
            # A kill may have cut a removal short.
            for folder in {*player_folders(self.home)} - {player.folder for player in players}:
                if _stored_in(folder) == _REMOVED:
                    _clear_away(folder)
            yield players

    def _still(self, player: Profile) -> Profile:
        if now := self.at(player.folder):
            return now
        raise PlayerError(say("{name} is no longer a player", name=player.called))

    def _read(self, folder: Path) -> Profile | None:
        """A history is somebody's, even if their name is lost."""
        stored = _stored_in(folder)
        if stored == _REMOVED or (stored is None and not os.path.lexists(folder / HISTORY_FILE)):
            return None
        if folder == self.home:
            return Profile(folder) if stored is None else Profile.from_json(folder, stored)
        player = Profile.from_json(folder, stored or b"")
        return player._replace(ids=tuple(dict.fromkeys((folder.name, *player.ids))))

    def _add(self, players: Sequence[Profile], name: str, face: str, ids: Sequence[str] = ()) -> Profile:
        if not players[0].ids:
            # Or one who has yet to play would lose their place.
            self._write(players[0])
        # The folders' names give the order, even if the clock is put back.
        taken = (int(folder.name, 16) + 1 for folder in player_folders(self.home)[1:])
        own = f"{max([time.time_ns(), *taken]):016x}"
        return self._write(Profile(self.home / PLAYERS_FOLDER / own, name, face, (own, *ids)))

    def _write(self, player: Profile) -> Profile:
        ids = tuple(dict.fromkeys(player.ids)) or (os.urandom(8).hex(),)
        player = player._replace(ids=ids, is_damaged=False)
        make_folder(player.folder.parent)
        make_folder(player.folder)
        _put(player.folder / PLAYER_FILE, player.to_json())
        return player


def _stored_in(folder: Path) -> bytes | None:
    try:
        return (folder / PLAYER_FILE).read_bytes()
    except OSError:
        return b"" if os.path.lexists(folder / PLAYER_FILE) else None


def _put(path: Path, data: bytes) -> None:
    with atomic_path(path) as temporary:
        temporary.write_bytes(data)


def _clear_away(folder: Path) -> None:
    """The mark of removal goes last, so that what cannot go now is tried again."""
    with suppress(OSError):
        for name in (HISTORY_FILE, f"{HISTORY_FILE}-journal", SETTINGS_FILE, TROPHIES_CACHE, PLAYER_FILE):
            (folder / name).unlink(missing_ok=True)
