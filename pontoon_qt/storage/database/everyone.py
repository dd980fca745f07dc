"""What reaches past one player's history: restoring a backup of everyone, and removing a player."""

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.database.backups import back_up_alone, history_of
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.merging import (
    Merged,
    NotAHistory,
    refuse_other_file,
    replace_tables,
    restore,
    restore_report,
)
from pontoon_qt.storage.database.parts import players_in
from pontoon_qt.storage.database.presence import is_anyone_sitting
from pontoon_qt.storage.database.recovery import despite_damage, rescue_now
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.players import PlayerError, Players, Profile
from pontoon_qt.storage.protected import is_history_of
from pontoon_qt.storage.steps import relayed


class Restored(NamedTuple):
    player: Profile
    merged: Merged
    # What to put before anything said of them: nothing on a computer with one player.
    label: str


def names_its_players(database: Database, path: Path) -> bool:
    """An earlier release's backup does not, nor does a history's own file. Any other file is refused."""
    with players_in(path, database.home) as theirs:
        if theirs[0].ids or len(theirs) > 1:
            return True
    refuse_other_file(path, database.home)
    return False


def restore_everyone(
    database: Database, path: Path, otherwise: Profile | None = None
) -> Generator[float, None, list[Restored]]:
    """A file that names nobody is for `otherwise`, or else for the player whose `database` this is."""
    players = Players(database.home)
    before = players.identified()
    if any(is_history_of(player.folder, path) for player in before):
        raise StorageError(say("{path}: This is the history that is in use", path=path))
    yield 0.0
    with players_in(path, database.home) as theirs:
        if named := [their for their in theirs if their.ids]:
            with history_of(before[0], database) as first:
                is_unused = not despite_damage(first, lambda: first.read("SELECT 1 FROM rounds LIMIT 1"))
        ours = players.take_in(named, is_unused) if named else []
        if not theirs[0].ids:
            own = otherwise or players.at(database.path.parent)
            ours.insert(0, own if own and len(theirs) == 1 else before[0])
        restored, is_alone = [], len(players.all()) == 1
        for place, (their, our) in enumerate(zip(theirs, ours, strict=True)):
            with history_of(our, database) as history:
                try:
                    merged = yield from relayed(
                        restore(history, their.folder),
                        lambda done, place=place: (place + done) / len(ours),  # type: ignore[misc]
                    )
                except NotAHistory:
                    if len(theirs) == 1:
                        raise
                    # The others' may still be sound.
                    merged = Merged(is_unreadable=True)
            restored.append(Restored(our, merged, "" if is_alone else _label(their, our, before)))
    return restored


def _label(their: Profile, our: Profile, before: Sequence[Profile]) -> str:
    if all(player.folder != our.folder for player in before):
        return say("{name}, a new player", name=our.called)
    if their.ids and their.name != our.name:
        return say("{name}, who is {other} in the file", name=our.called, other=their.called)
    return our.called


def labelled(restored: Restored, text: str) -> str:
    return say("{player}: {text}", player=restored.label, text=text) if restored.label else text


def report(everyone: Sequence[Restored]) -> str:
    return "\n".join(labelled(each, restore_report(each.merged)) for each in everyone)


def replace_rival_tables(database: Database, everyone: Sequence[Restored]) -> None:
    for each in everyone:
        if each.merged.rival_tables:
            with history_of(each.player, database) as history:
                replace_tables(history, each.merged.rival_tables)


def remove_player(home: Path, player: Profile) -> Path:
    """Once all that is theirs is in a backup, which is returned."""
    in_use = PlayerError(say("{name} is playing in a terminal. Quit that game first", name=player.called))
    players = Players(home)
    players.identified()
    with players.removing(player):
        if is_anyone_sitting(player.folder):
            raise in_use
        with closing(Database(player.folder)) as database:
            rescue_now(database)
            version = database.read("PRAGMA data_version")
            backup, _ = back_up_alone(database, "removed")
            if is_anyone_sitting(player.folder) or version != database.read("PRAGMA data_version"):
                raise in_use
    return backup
