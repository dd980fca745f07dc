"""What a launch of the window asks for."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from pontoon_qt.formats.records import Record, rules_from_json, rules_to_json
from pontoon_qt.play.options import add_rules_options, add_seed_option, game_from, new_parser
from pontoon_qt.storage.games import NamedGame


class Request(NamedTuple):
    # A fresh table at this game; None for no more than the window.
    game: NamedGame | None = None
    pack_file: Path | None = None
    seed: int | None = None

    @classmethod
    def parse(cls, argv: Sequence[str] | None) -> "Request":
        parser = new_parser("pontoon", "Pontoon and Blackjack. Any argument starts a fresh table.")
        add_rules_options(parser)
        add_seed_option(parser)
        parser.add_argument(
            "pack", nargs="?", type=Path, metavar="PACK_FILE", help="deal from this pack file"
        )
        given = parser.parse_args(argv)
        if all(value in (None, []) for value in vars(given).values()):
            return cls()
        return cls(game_from(given), given.pack and given.pack.absolute(), given.seed)

    @classmethod
    def from_record(cls, record: Record) -> "Request":
        game = record["game"] and NamedGame(record["game"][0], rules_from_json(record["game"][1]), False)
        return cls(game, record["pack_file"] and Path(record["pack_file"]), record["seed"])

    def to_record(self) -> Record:
        game = self.game and [self.game.name, rules_to_json(self.game.rules)]
        return {"game": game, "pack_file": self.pack_file and str(self.pack_file), "seed": self.seed}
