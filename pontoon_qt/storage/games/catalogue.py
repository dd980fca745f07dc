"""The games on offer: the built-in ones, the player's own, and any rules file."""

import os
import re
import tomllib
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import chain, count
from pathlib import Path
from typing import Any

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import MakeUp
from pontoon_qt.model.rules import KEYS, Rules, RulesError, applies, scaled_cut
from pontoon_qt.model.sentences import quoted, say, translated
from pontoon_qt.storage.files import StorageError, atomic_file, delete_file, make_folder
from pontoon_qt.storage.games.rules_text import (
    BASED_ON,
    format_rules,
    parse_rules,
    parse_settings,
    with_guess,
)
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.reading import MAX_BYTES, read_limited

DEFAULT_GAME = "pontoon"
# These names and their titles always mean our games. Any other gives way to a game of the player's own.
_RESERVED = (DEFAULT_GAME, "ace-jack", "casino-blackjack", "casino-pontoon")
BUILT_IN = (
    *_RESERVED,
    "family-pontoon",
    *("vegas-blackjack", "double-deck", "european-blackjack", "spanish-21", "australian-pontoon"),
)
_OURS, TITLED = "built-in:", "titled:"
# The games that New table shows first. The rest are under More.
FEATURED = (DEFAULT_GAME, "family-pontoon", "ace-jack", "casino-blackjack", "casino-pontoon")
_SETTINGS = "--set"
_LONGEST_PATH_SHOWN = 260
_WINDOWS_DEVICES = r"con|prn|aux|nul|com\d|lpt\d"

# Where some values came from, and the values.
_Layer = tuple[str, dict[str, Any]]


@dataclass(frozen=True)
class NamedGame:
    """`name` is the game's identity in tables, history and scores, whatever its title or other games' names.

    It is a reserved name, `built-in:NAME`, an own file's stem, any other file's full path, or `titled:TITLE`
    for a game that has no file: one that `--set` gave a title, or one that only an older history knows.
    """

    name: str
    rules: Rules
    own: bool
    # A built-in game whose title one of the player's own has too.
    title_taken: bool = field(default=False, compare=False)

    @property
    def label(self) -> str:
        """Its title, as it stands in a list of games."""
        title = self.rules.title if self.own else translated("title", self.rules.title)
        return say("{game} (built-in)", game=title) if self.title_taken else title

    @property
    def featured_place(self) -> int | None:
        name = self.name.removeprefix(_OURS)
        return FEATURED.index(name) if name in FEATURED and not self.own else None


class Games:
    """Reads the disk on every call, so that a file edited by hand counts at once."""

    def __init__(self, home: Path) -> None:
        self.folder = home.absolute() / "rules"

    def all(self) -> tuple[list[NamedGame], list[str]]:
        """The built-in games, then the player's own by title; and a message for each bad file."""
        built_in = [self._read(_built_in_file(name)) for name in BUILT_IN]
        own, problems = [], []
        for path in self.own_files():
            try:
                if not os.path.isfile(path):  # noqa: PTH113 (Path.is_file can raise)
                    raise RulesError(say("{path}: This is not a file that can be read", path=path))
                own.append(self._read(path))
            except RulesError as error:
                problems.append(str(error))
        own = self._with_distinct_titles(own, built_in[: len(_RESERVED)])
        taken = {folded(game.rules.title) for game in own}
        return [
            replace(game, title_taken=folded(game.rules.title) in taken) for game in built_in
        ] + own, problems

    def load(self, name_or_path: str | None, settings: Sequence[str] = ()) -> NamedGame:
        """A game by name, title or file, changed by any KEY=VALUE settings. Raises RulesError."""
        name = DEFAULT_GAME if name_or_path is None else name_or_path
        path = self._find(name, Path())
        if path is None:
            # Own games are listed last, and win.
            titled = (game for game in reversed(self.all()[0]) if folded(game.rules.title) == folded(name))
            if (game := next(titled, None)) is None:
                raise RulesError(self._no_such_game(name))
            return self.load(game.name, settings)
        return self._read(path, settings)

    def save(self, rules: Rules, name: str | None = None) -> NamedGame:
        """Keep a new game or, given its `name`, change an own game. Another game's title is refused."""
        titles = self._titles()
        if folded(rules.title) in titles.values() and folded(rules.title) != titles.get(name):
            raise RulesError(say("There is already a game called {text}", text=quoted(rules.title)), "title")
        path = self._unused_file(rules.title) if name is None else self._own_file(name)
        make_folder(self.folder)
        self._write(rules, path, every_key=False)
        return NamedGame(self._name_of(path), rules, own=True)

    def delete(self, name: str) -> None:
        delete_file(self._own_file(name))

    def import_file(self, path: Path) -> NamedGame:
        """Copy a rules file in as a new own game, under another title if its own is taken."""
        rules = self._read(path).rules
        return self.save(replace(rules, title=_free_title(rules.title, path, set(self._titles().values()))))

    def export(self, rules: Rules, path: Path) -> None:
        self._write(rules, path, every_key=True)

    def based_on(self, name: str) -> list[str]:
        """The names of the own files, written by hand, that take keys from this own game."""
        base = str(self._own_file(name))
        found = []
        for path in filter(os.path.isfile, self.own_files()):
            with suppress(RulesError):
                if base in dict(self._layers(path)[1:]):
                    found.append(path.name)
        return found

    def _write(self, rules: Rules, path: Path, every_key: bool) -> None:
        # Opened first, so that a file which must not be replaced is not even read.
        with atomic_file(path) as stream:
            is_new = not os.path.isfile(path)  # noqa: PTH113 (Path.is_file can raise)
            data = format_rules(rules).encode() if is_new else self._rewritten(rules, path, every_key)
            if len(data) > MAX_BYTES:
                raise StorageError(
                    say("{path}: The file would be too big to read again: over 1 MB", path=path)
                )
            stream.write(data)

    def _rewritten(self, rules: Rules, path: Path, every_key: bool) -> bytes:
        """The file that is there, changed no more than it must be."""
        # Late, as tomlkit would add 15 ms to every launch.
        from pontoon_qt.storage.games.rules_editing import commented_out, edited

        data = read_limited(path)
        bases: list[_Layer] = []
        with suppress(RulesError):
            bases = self._layers(path)[1:]
        try:
            changes = _changes(rules, parse_rules(data), [] if every_key else bases)
            return edited(data, changes, keep_base=bool(bases))
        except RulesError:
            return format_rules(rules).encode() + commented_out(data)

    def _titles(self) -> dict[str | None, str]:
        return {game.name: folded(game.rules.title) for game in self.all()[0]}

    def _read(self, path: Path, settings: Sequence[str] = ()) -> NamedGame:
        try:
            changes = parse_settings(settings)
        except RulesError as error:
            raise _blamed(error, _SETTINGS) from None
        files = self._layers(path, needs_keys=not self._is_own(path))
        layers, values = [(_SETTINGS, changes), *files], _merged(files)
        title = changes.get("title", values["title"])
        name = self._name_of(path) if title == values["title"] else f"{TITLED}{title}"
        values |= _inherited_cut(values, changes, always=True) | changes
        try:
            return NamedGame(name, Rules(**values), own=self._is_own(path))
        except RulesError as error:
            # A key that no layer gives has its default, and no source to blame.
            sources = {key: source for source, layer in reversed(layers) for key in layer}
            at_fault = [sources.get(key, "") for key in error.keys]
            if not _is_built_in(path) and set(at_fault) != {_SETTINGS}:
                at_fault.insert(0, str(path))
            raise _blamed(error, *at_fault) from None

    def _layers(self, top: Path, needs_keys: bool = False) -> list[_Layer]:
        """The file's values, then those of each game that it is based on, down to a built-in one."""
        layers: list[_Layer] = []
        seen: list[str] = []
        path = top
        while not _is_built_in(path):
            seen.append(os.path.realpath(path))
            try:
                values = parse_rules(read_limited(path))
                if needs_keys and path == top and not values:
                    raise RulesError(
                        say(
                            "This file has no keys: it is empty, or all comments. If you meant classic Pontoon,"
                            ' choose the game pontoon, or write based_on = "pontoon" in the file'
                        )
                    )
                layers.append((str(path), values))
                name = values.pop(BASED_ON, DEFAULT_GAME)
                base = self._find(name, path.parent)
                if base == path and folded(name) in BUILT_IN:
                    base = _built_in_file(folded(name))
                if base is None:
                    raise RulesError(f"{BASED_ON}: {self._no_such_game(name)}", BASED_ON)
                if os.path.realpath(base) in seen:
                    files = [Path(file).name for file in [*seen, str(base)]]
                    circle = " -> ".join(files if len(files) < 10 else [*files[:4], "...", *files[-4:]])
                    raise RulesError(
                        say("{key} goes round in a circle: {circle}", key=BASED_ON, circle=circle), BASED_ON
                    )
            except RulesError as error:
                raise _blamed(error, str(top), str(path)) from None
            except StorageError as error:
                raise RulesError(str(error) if path == top else f"{top}: {BASED_ON}: {error}") from None
            path = base
        return [*layers, ("", _built_in_values(path))]

    def _find(self, name: str, folder: Path) -> Path | None:
        """The file that `name` means. A relative path starts from `folder`."""
        plain = folded(name).removeprefix(_OURS)
        if plain in BUILT_IN and (plain != folded(name) or not self._is_taken(plain, folder)):
            return _built_in_file(plain)
        if not name.strip() or "\0" in name:
            return None
        path = folder / os.path.expanduser(name)  # noqa: PTH111 (Path.expanduser can raise)
        is_path = path.suffix.lower() == ".toml" or Path(name).name != name
        if is_path and os.path.lexists(path):
            return path
        own = sorted(self.own_files(), key=lambda file: file.stem != name)
        for file in own:
            if folded(name) in (folded(file.stem), folded(file.name)):
                return file
        if is_path:
            # The message for a missing file gives its path whole.
            return path if len(name) <= _LONGEST_PATH_SHOWN and name.isprintable() else None
        return next(filter(os.path.lexists, (Path(f"{path}.toml"), path)), None)

    def _is_taken(self, built_in: str, folder: Path) -> bool:
        """By an own game, or by a file in the folder where the name is given."""
        nearby = os.path.isfile(folder / f"{built_in}.toml")  # noqa: PTH113 (never raises)
        own = any(folded(file.stem) == built_in for file in self.own_files())
        return built_in not in _RESERVED and (own or nearby)

    def _no_such_game(self, name: str) -> str:
        names = [*BUILT_IN, *(file.stem for file in self.own_files())]
        problem = with_guess(say("There is no game called {name}.", name=quoted(name)), name, names)
        return say("{problem} Give a .toml file or one of {names}", problem=problem, names=", ".join(names))

    def own_files(self) -> list[Path]:
        try:
            files = sorted(self.folder.iterdir())
        except OSError:
            return []
        # Editors and macOS leave hidden files beside the real ones.
        return [file for file in files if file.suffix.lower() == ".toml" and not file.name.startswith(".")]

    def _own_file(self, name: str) -> Path:
        for file in self.own_files():
            if self._name_of(file) == name:
                return file
        raise RulesError(say("{text} is not one of your own games", text=quoted(name)))

    def _is_own(self, path: Path) -> bool:
        return path.suffix.lower() == ".toml" and os.path.realpath(path.parent) == os.path.realpath(
            self.folder
        )

    def _name_of(self, path: Path) -> str:
        if _is_built_in(path):
            return path.stem if path.stem in _RESERVED else _OURS + path.stem
        if self._is_own(path):
            # An own file never takes a built-in game's name, and with it that game's table.
            is_ours = folded(path.stem) in _RESERVED or folded(path.stem).startswith(_OURS)
            return str(self.folder / path.name) if is_ours else path.stem
        return os.path.abspath(path)  # noqa: PTH100 (resolve() would turn /dev/stdin into a pipe's number)

    def _unused_file(self, title: str) -> Path:
        stem = file_stem(title)
        taken = {*BUILT_IN, *(folded(file.stem) for file in self.own_files())}
        stems = chain([stem], (f"{stem}-{number}" for number in count(2)))
        return self.folder / f"{next(stem for stem in stems if stem not in taken)}.toml"

    def _with_distinct_titles(self, own: list[NamedGame], reserved: list[NamedGame]) -> list[NamedGame]:
        taken = {folded(game.rules.title) for game in reserved}
        # Of two files with one title, the one named after it keeps it.
        own = sorted(own, key=lambda game: game.name != file_stem(game.rules.title))
        distinct: list[NamedGame] = []
        repeats: list[NamedGame] = []
        for game in own:
            (repeats if folded(game.rules.title) in taken else distinct).append(game)
            taken.add(folded(game.rules.title))
        for game in repeats:
            title = _free_title(game.rules.title, self._own_file(game.name), taken)
            taken.add(folded(title))
            distinct.append(replace(game, rules=replace(game.rules, title=title)))
        return sorted(distinct, key=lambda game: folded(game.rules.title))


def file_stem(title: str) -> str:
    """A file name for any title that is safe on Windows, macOS and Linux."""
    letters = re.sub(r"['’\u0300-\u036f]", "", unicodedata.normalize("NFKD", title).casefold())
    stem = "-".join(re.findall(r"[a-z0-9]+", letters))[:60].rstrip("-") or "game"
    return f"{stem}-game" if re.fullmatch(_WINDOWS_DEVICES, stem) else stem


def _merged(files: list[_Layer]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for _, layer in reversed(files):
        values |= _inherited_cut(values, layer, always=False) | layer
    return values


def _inherited_cut(below: dict[str, Any], layer: dict[str, Any], always: bool) -> dict[str, int]:
    """It keeps its share when the cards change in number: `always`, or as in a file only once it no longer fits."""
    cut, above = below.get("shuffle_after_cards"), below | layer
    before, cards = _cards_in(below), _cards_in(above)
    if type(cut) is int and before and cards:
        deepest = cards if above.get("tens", True) else cards - 1
        if (cards < before and cut > deepest) or (always and 0 < cut <= before):
            return {"shuffle_after_cards": scaled_cut(cut, before, cards)}
    return {}


def _cards_in(values: dict[str, Any]) -> int:
    """0 where the values are not sound, which `Rules` will say."""
    packs, tens = values.get("packs"), values.get("tens", True)
    return packs * MakeUp.of(tens).size if type(packs) is int and packs > 0 and type(tens) is bool else 0


def _changes(rules: Rules, given: dict[str, Any], bases: list[_Layer]) -> dict[str, Any]:
    """What makes a file that has these keys mean the rules. With no bases to lean on, it needs every key."""
    changes: dict[str, Any] = {}
    # The cut last, since the packs and their tens may move one that is inherited.
    for key, value in sorted(vars(rules).items(), key=lambda item: item[0] == "shuffle_after_cards"):
        values = vars(Rules()) | _merged([("", given | changes), *bases]) if bases else given
        if not _gives(rules, key, values.get(key)):
            changes[key] = value
    return {key: changes[key] for key in KEYS if key in changes}


def _gives(rules: Rules, key: str, value: Any) -> bool:
    """Whether a file with this value for the key plays by these rules."""
    if not KEYS[key].kind.accepts(value):
        return False
    wanted, is_ignored = getattr(rules, key), abilities(rules).matches and not applies(key, vars(rules))
    return is_ignored or (set(value) == set(wanted) if isinstance(wanted, tuple) else value == wanted)


def _is_built_in(path: Path) -> bool:
    return path.stem in BUILT_IN and path == _built_in_file(path.stem)


def _built_in_values(file: Path) -> dict[str, Any]:
    return tomllib.loads(file.read_text("utf-8"))


def _built_in_file(name: str) -> Path:
    return bundled("resources", "rules", f"{name}.toml")


def folded(text: str) -> str:
    """Names and titles are the same if they are in this form."""
    return " ".join(text.casefold().split())


def _title_from_name(file: Path) -> str:
    words = re.sub(r"[-_\s]+", " ", file.stem.encode(errors="replace").decode()).strip() or "Game"
    return words[0].upper() + words[1:]


def _free_title(title: str, file: Path, taken: set[str]) -> str:
    """The title, or failing that one made from the file's name."""
    made = _title_from_name(file)
    titles = chain([title, made], (f"{made} ({number})" for number in count(2)))
    return next(title for title in titles if folded(title) not in taken)


def _blamed(error: RulesError, *sources: str) -> RulesError:
    """The same error, led by the files or settings that it comes from."""
    named = ", ".join(dict.fromkeys(filter(None, sources)))
    return RulesError(f"{named}: {error}", *error.keys)
