"""`play`: setting up a table in the terminal, and putting it away."""

import argparse
import re
import sys
from collections.abc import Callable
from contextlib import closing
from decimal import Decimal
from pathlib import Path

from pontoon_qt.cli.console import Commands, ProgressLine, complain
from pontoon_qt.cli.conversation import Conversation
from pontoon_qt.cli.family_session import FamilySession
from pontoon_qt.cli.session import Session
from pontoon_qt.formats.seating import DEFAULT_SEATS, SeatingError, parse_seats
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.family.views import Player
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.rules import Rules, is_family
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.play.family_table import FamilyTable
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.options import add_rules_options, add_seed_option, game_from
from pontoon_qt.play.table import BaseTable, Table
from pontoon_qt.storage.pack_files import read_pack_file, write_pack_file
from pontoon_qt.storage.paths import data_folder
from pontoon_qt.wording.family_terminal import seats_need_family, too_little_cash
from pontoon_qt.wording.rounds import cannot_read_pack
from pontoon_qt.wording.tables import pack_not_stored, rounds_not_saved
from pontoon_qt.wording.terminal import nothing_to_resume
from pontoon_qt.wording.terms import short_title


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser(
        "play",
        help="play at a new table, or carry on the last one",
        description="Reads one command a line: deal, bet N, a move, insure, decline, new, help or quit."
        " In the family game a card is bought with buy N.",
    )
    add_rules_options(parser)
    parser.add_argument(
        "--seats",
        metavar="LIST",
        help=f"in the family game, two to six of person, person:NAME, easy and sharp (default {DEFAULT_SEATS})",
    )
    parser.add_argument("--pack", type=Path, metavar="FILE", help="deal from this pack file")
    add_seed_option(parser)
    parser.add_argument("--cash", type=_cash, metavar="N", help="start with this much, at each seat")
    parser.add_argument("--save-pack", type=Path, metavar="FILE", help="write the pack at the end")
    parser.add_argument("--resume", action="store_true", help="carry on the terminal's latest table")
    parser.add_argument("--json", action="store_true", help="print only a JSON line for each finished round")
    parser.set_defaults(run=_play)


def _cash(text: str) -> Decimal:
    if not re.fullmatch(r"[0-9]{1,12}(\.[0-9]{1,2})?", text) or not Decimal(text):
        raise argparse.ArgumentTypeError(
            f"{text[:40]!r} is not an amount in hundredths, from 0.01 to 999999999999"
        )
    return Decimal(text)


def _play(arguments: argparse.Namespace) -> None:
    # Bad arguments are refused before the history is opened, so that they change nothing.
    seat = _old_seat(arguments) if arguments.resume else _new_seat(arguments)
    with closing(Lobby(data_folder(), "terminal", progress=ProgressLine())) as lobby:
        session = _session(lobby, seat(lobby), arguments.json)
        try:
            session.run()
        finally:
            unsaved = lobby.save_all()
            if unsaved:
                complain(f"pontoon-cli: {rounds_not_saved(unsaved, lobby.store.problem)}")
            if arguments.save_pack:
                _save_pack(arguments.save_pack, session.table.pack)
            if unsaved:
                sys.exit(2)
        session.report_storage()


def _session(lobby: Lobby, table: BaseTable, as_json: bool) -> Conversation:
    if isinstance(table, FamilyTable):
        return FamilySession(lobby, table, as_json)
    assert isinstance(table, Table)
    return Session(lobby, table, as_json)


def _old_seat(arguments: argparse.Namespace) -> Callable[[Lobby], BaseTable]:
    for option in ("rules", "set", "pack", "seed", "cash", "seats"):
        if getattr(arguments, option) not in (None, []):
            raise PontoonError(f"--resume carries on a table as it was, so it cannot go with --{option}")
    return _latest_table


def _latest_table(lobby: Lobby) -> BaseTable:
    if lobby.latest is None:
        causes = [*lobby.take_notices(), lobby.store.problem or ""]
        raise PontoonError(" ".join([nothing_to_resume(), *causes]).strip())
    return lobby.latest


def _new_seat(arguments: argparse.Namespace) -> Callable[[Lobby], BaseTable]:
    game = game_from(arguments)
    if arguments.cash is not None and not game.rules.stakes:
        raise PontoonError(f"--cash needs a game with stakes, and {short_title(game.rules.title)} has none")
    players = _players(arguments, game.rules)
    try:
        pack = read_pack_file(arguments.pack, game.rules.packs) if arguments.pack else None
    except PontoonError as error:
        raise PontoonError(f"{cannot_read_pack()} {error}") from error
    seed, cash = arguments.seed, arguments.cash
    if players:
        return lambda lobby: lobby.open_match(game.name, game.rules, players, pack, seed=seed, cash=cash)
    return lambda lobby: lobby.open(game.name, game.rules, pack, seed=seed, cash=cash)


def _players(arguments: argparse.Namespace, rules: Rules) -> tuple[Player, ...]:
    """None against the house."""
    if not is_family(rules):
        if arguments.seats is not None:
            raise PontoonError(seats_need_family(rules))
        return ()
    if is_broke(arguments.cash, rules):
        raise PontoonError(too_little_cash(rules))
    try:
        return parse_seats(DEFAULT_SEATS if arguments.seats is None else arguments.seats)
    except SeatingError as error:
        raise SeatingError(f"--seats: {error}") from None


def _save_pack(path: Path, pack: Pack) -> None:
    try:
        write_pack_file(path, pack)
    except PontoonError as error:
        raise PontoonError(pack_not_stored(error)) from error
