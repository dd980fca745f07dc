"""Which of the players sit at a family table, and getting its rounds into their own histories."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from pontoon_qt.model.family.seating import is_stand_in, seated
from pontoon_qt.model.seats import GUEST, HOST, UNNAMED, Player, Role
from pontoon_qt.storage.database.backups import history_of
from pontoon_qt.storage.database.connection import Database
from pontoon_qt.storage.database.rows import StoredRound, add_missing_rounds
from pontoon_qt.storage.files import StorageError
from pontoon_qt.storage.players import Players, Profile


class Company(NamedTuple):
    players: tuple[Player, ...]
    # For each seat: `HOST`, another player's id, or `GUEST`, which a computer is too.
    ids: tuple[str, ...]


def id_of(profile: Profile, host: Profile) -> str:
    return HOST if profile.folder == host.folder else profile.ids[0]


def ids_by_name(players: Sequence[Player], host: Profile, everyone: Sequence[Profile]) -> tuple[str, ...]:
    """For seats that were given only names. Unless named, the host is the first person who is nobody else."""
    known = {each.name.casefold(): id_of(each, host) for each in everyone if not is_stand_in(each.name)}
    known[host.name.casefold()] = HOST
    ids = [known.get(name.casefold(), GUEST) if role is Role.PERSON else GUEST for name, role in players]
    free = [seat for seat, player in enumerate(players) if player.role is Role.PERSON and not ids[seat]]
    if HOST not in ids and free:
        ids[free[0]] = HOST
    return tuple(ids)


def as_named_now(
    players: Sequence[Player], ids: Sequence[str], host: Profile, everyone: Sequence[Profile]
) -> Company:
    """Since these seats were chosen a player may have been renamed, or removed, which makes them a guest."""
    if len(ids) != len(players):
        ids = ids_by_name(players, host, everyone)
    by_id = {known: each for each in everyone for known in each.ids} | {HOST: host}
    profiles: list[Profile | None] = []
    for player, profile in zip(players, map(by_id.get, ids), strict=True):
        # A restore can find two players to be one.
        is_seated = profile and any(each and each.folder == profile.folder for each in profiles)
        profiles.append(profile if player.role is Role.PERSON and not is_seated else None)
    # A host who has never given a name may sit under any.
    own = {
        seat: each.name for seat, each in enumerate(profiles) if each and (each, each.name) != (host, UNNAMED)
    }
    taken = {name.casefold() for name in own.values()}
    names = [
        own.get(seat, "" if name.casefold() in taken else name) for seat, (name, _) in enumerate(players)
    ]
    return Company(
        seated([Player(name, player.role) for name, player in zip(names, players, strict=True)]),
        tuple(id_of(each, host) if each else GUEST for each in profiles),
    )


def deliver(owed: Sequence[tuple[str, StoredRound]], database: Database) -> list[tuple[str, StoredRound]]:
    """Add each round to the history of the player with that id. Returns those that must wait."""
    waiting = []
    for profile in Players(database.home).all():
        theirs = [(player_id, row) for player_id, row in owed if player_id in profile.ids]
        with suppress(StorageError):
            if theirs:
                with history_of(profile, database) as history, history.transaction(patience=0) as connection:
                    add_missing_rounds(connection, [row for _, row in theirs])
            continue
        waiting += theirs
    return waiting
