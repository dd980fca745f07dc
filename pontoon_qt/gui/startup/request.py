"""What a launch of the window asks for."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pontoon_qt.model.records import rules_from_json, rules_to_json

if TYPE_CHECKING:
    from pontoon_qt.storage.games.catalogue import NamedGame


class Request(NamedTuple):
    # A fresh table at this game; None for no more than the window.
    game: "NamedGame | None" = None
    pack_file: Path | None = None
    seed: int | None = None

    @classmethod
    def parse(cls, argv: Sequence[str]) -> "Request":
        if not argv:
            return cls()
        from pontoon_qt import options

        parser = options.new_parser("pontoon", "Pontoon and Blackjack. Any argument starts a fresh table.")
        options.add_rules_options(parser)
        options.add_seed_option(parser)
        parser.add_argument(
            "pack", nargs="?", type=Path, metavar="PACK_FILE", help="deal from this pack file"
        )
        given = parser.parse_args(argv)
        return cls(options.game_from(given), given.pack and given.pack.absolute(), given.seed)

    @classmethod
    def from_json(cls, text: bytes) -> "Request":
        from pontoon_qt.storage.games.catalogue import NamedGame

        game, pack_file, seed = json.loads(text)
        return cls(
            game and NamedGame(game[0], rules_from_json(game[1]), False), pack_file and Path(pack_file), seed
        )

    def to_json(self) -> bytes:
        game = self.game and [self.game.name, rules_to_json(self.game.rules)]
        return json.dumps([game, self.pack_file and str(self.pack_file), self.seed]).encode()
