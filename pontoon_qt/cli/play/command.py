"""`play`: setting up a table in the terminal, and putting it away."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path

from pontoon_qt.cli.console import Commands, ProgressLine, complain
from pontoon_qt.cli.play.parked import finish_round_left_at, wants_to_continue
from pontoon_qt.cli.play.session import Session
from pontoon_qt.cli.players import player_from, player_or_new_from
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.family.seating import DEFAULT_SEATS, SeatingError, parse_seats
from pontoon_qt.model.house.boxes import ONE_BOX, Boxes
from pontoon_qt.model.rules import Rules, RulesError
from pontoon_qt.model.seats import Player
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import is_broke
from pontoon_qt.narration.rounds import cannot_read_pack
from pontoon_qt.narration.tables import pack_not_stored, rounds_not_saved
from pontoon_qt.narration.terms import short_title
from pontoon_qt.options import add_rules_options, add_seed_option, amount_option, game_from
from pontoon_qt.packs.files import read_pack_file, write_pack_file
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.play.table import Table
from pontoon_qt.storage.files import refuse_if_protected
from pontoon_qt.storage.games.catalogue import TITLED
from pontoon_qt.storage.paths import data_folder


def add_commands(commands: Commands) -> None:
    parser = commands.add_parser(
        "play",
        help=say("play at a new table, or carry on the last one"),
        description=say(
            "Reads one command a line: deal, bet N, a move, insure, decline, new, help or quit."
            " With several boxes or side bets: bet 10 25 perfect-pairs=5. bet 0 sits out. In the"
            " family game a card is bought with buy N."
        ),
    )
    add_rules_options(parser)
    parser.add_argument(
        "--seats",
        metavar="LIST",
        help=say(
            "against the house, one to seven boxes of person, easy and sharp, of which one to"
            " three are yours; in the family game, two to six of person, person:NAME, easy,"
            " sharp, bold, careful and lucky (default {default_seats})",
            default_seats=DEFAULT_SEATS,
        ),
    )
    parser.add_argument("--pack", type=Path, metavar="FILE", help=say("deal from this pack file"))
    add_seed_option(parser)
    parser.add_argument(
        "--cash",
        type=amount_option("0.01", "999999999999.99", places=2),
        metavar="N",
        help=say("start with this much, at each seat"),
    )
    parser.add_argument("--save-pack", type=Path, metavar="FILE", help=say("write the pack at the end"))
    parser.add_argument(
        "--resume",
        action="store_true",
        help=say("carry on the latest table, or the one at the game of --rules"),
    )
    parser.add_argument(
        "--json", action="store_true", help=say("print only a JSON line for each finished round")
    )
    parser.set_defaults(run=_play, makes_player=True)


def _play(arguments: argparse.Namespace) -> None:
    # Bad arguments are refused before the history is opened, so that they change nothing.
    seat = _old_seat(arguments) if arguments.resume else _new_seat(arguments)
    if arguments.save_pack:
        with _storing_pack():
            refuse_if_protected(arguments.save_pack)
    # One who is new has no table to resume, so the name was more likely mistyped.
    player = player_from(arguments) if arguments.resume else player_or_new_from(arguments)
    with closing(Lobby(data_folder(), "terminal", progress=ProgressLine(), player=player)) as lobby:
        if lobby.database.awaits_upgrade:
            # A terminal may end before that program does, and its rounds would be lost.
            raise PontoonError(lobby.database.problem)
        session = Session(lobby, seat(lobby), arguments.json)
        lobby.seated.connect(lobby.be_seen)
        lobby.move_to(session.table)
        try:
            session.run()
        finally:
            unsaved = lobby.save_all()
            if unsaved:
                complain(f"pontoon-cli: {rounds_not_saved(unsaved, lobby.store.problem)}")
            if arguments.save_pack:
                with _storing_pack():
                    write_pack_file(arguments.save_pack, session.table.pack)
            if unsaved:
                sys.exit(2)
        session.report_storage()


def _new_table_options(arguments: argparse.Namespace) -> list[str]:
    names = ("set", "pack", "seed", "cash", "seats")
    return [f"--{name}" for name in names if getattr(arguments, name) not in (None, [])]


def _old_seat(arguments: argparse.Namespace) -> Callable[[Lobby], Table]:
    if options := _new_table_options(arguments):
        raise PontoonError(
            say("--resume carries on a table as it was, so it cannot go with {option}", option=options[0])
        )
    return partial(_parked_table, arguments)


def _parked_table(arguments: argparse.Namespace, lobby: Lobby) -> Table:
    table = lobby.latest if arguments.rules is None else _table_at(arguments, lobby.tables)
    if table is None:
        news = say("There is no table to resume.")
        if games := ", ".join(lobby.tables):
            news = say("There is no table to resume at that game. You have tables at: {games}.", games=games)
        raise PontoonError(" ".join([news, *lobby.take_notices(), lobby.store.problem or ""]).strip())
    return table


def _table_at(arguments: argparse.Namespace, tables: dict[str, Table]) -> Table | None:
    # A table outlives its rules file, and one that --set gave a title never had one.
    names = (arguments.rules, str(Path(arguments.rules).absolute()), TITLED + arguments.rules)
    without_a_file = next(filter(None, map(tables.get, names)), None)
    try:
        return tables.get(game_from(arguments).name, without_a_file)
    except RulesError:
        if without_a_file is None:
            raise
        return without_a_file


def _new_seat(arguments: argparse.Namespace) -> Callable[[Lobby], Table]:
    game = game_from(arguments)
    if arguments.cash is not None and not game.rules.stakes:
        raise PontoonError(
            say("--cash needs a game with stakes, and {game} has none", game=short_title(game.rules.title))
        )
    players, boxes = _seats(arguments, game.rules)
    try:
        pack = read_pack_file(arguments.pack, game.rules.packs, game.rules.tens) if arguments.pack else None
    except PontoonError as error:
        raise PontoonError(f"{cannot_read_pack()} {error}") from error
    seed, cash = arguments.seed, arguments.cash

    def seat(lobby: Lobby) -> Table:
        parked = lobby.tables.get(game.name)
        if parked and wants_to_continue(parked, arguments.json, _new_table_options(arguments)):
            lobby.catch_up()
            return lobby.tables.get(game.name, parked)
        finish_round_left_at(lobby, game.name)
        return lobby.open(
            game.name,
            game.rules,
            pack,
            source=arguments.pack,
            seed=seed,
            cash=cash,
            players=players,
            boxes=boxes,
        )

    return seat


def _seats(arguments: argparse.Namespace, rules: Rules) -> tuple[tuple[Player, ...], Boxes]:
    """A match's players, or else the boxes against the house."""
    try:
        if not abilities(rules).several_seats:
            return (), ONE_BOX if arguments.seats is None else _boxes(arguments.seats, rules)
        if is_broke(arguments.cash, rules):
            raise PontoonError(
                say("--cash must be at least the smallest bet, which is {least:,}", least=rules.min_bet)
            )
        return parse_seats(DEFAULT_SEATS if arguments.seats is None else arguments.seats), ONE_BOX
    except SeatingError as error:
        raise SeatingError(f"--seats: {error}") from None


def _boxes(text: str, rules: Rules) -> Boxes:
    if not abilities(rules).boxes:
        raise PontoonError(
            say(
                "--seats needs a game with stakes, and {game} is played against the house for points",
                game=short_title(rules.title),
            )
        )
    boxes = Boxes.parse(text)
    if reason := boxes.why_not(rules):
        raise SeatingError(reason)
    return boxes


@contextmanager
def _storing_pack() -> Iterator[None]:
    try:
        yield
    except PontoonError as error:
        raise PontoonError(pack_not_stored(error)) from error
