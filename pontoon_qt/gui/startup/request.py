"""What a launch of the window asks for."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from pontoon_qt.model.records import rules_from_json, rules_to_json
from pontoon_qt.model.sentences import say

if TYPE_CHECKING:
    from pontoon_qt.storage.games.catalogue import NamedGame


class Request(NamedTuple):
    # A fresh table at this game; None for no more than the window.
    game: "NamedGame | None" = None
    pack_file: Path | None = None
    seed: int | None = None
    # None for whoever was last.
    player: str | None = None

    @property
    def table(self) -> "tuple[NamedGame | None, Path | None, int | None]":
        return self.game, self.pack_file, self.seed

    @classmethod
    def parse(cls, argv: Sequence[str]) -> "Request":
        if not argv:
            return cls()
        from pontoon_qt import options

        parser = options.new_parser(
            "pontoon", say("Pontoon and Blackjack. Any argument but --player starts a fresh table.")
        )
        options.add_rules_options(parser)
        options.add_seed_option(parser)
        options.add_player_option(
            parser, say("who is playing (default: whoever was last); a new name makes a new player")
        )
        parser.add_argument(
            "pack", nargs="?", type=Path, metavar="PACK_FILE", help=say("deal from this pack file")
        )
        given = parser.parse_args(argv)
        player = vars(given).pop("player", None)
        if player is not None and given == parser.parse_args([]):
            return cls(player=player)
        return cls(options.game_from(given), given.pack and given.pack.absolute(), given.seed, player)

    @classmethod
    def from_json(cls, text: bytes) -> "Request":
        from pontoon_qt.storage.games.catalogue import NamedGame

        game, pack_file, seed, player = json.loads(text)
        return cls(
            game and NamedGame(game[0], rules_from_json(game[1]), False),
            pack_file and Path(pack_file),
            seed,
            player,
        )

    def to_json(self) -> bytes:
        game = self.game and [self.game.name, rules_to_json(self.game.rules)]
        return json.dumps([game, self.pack_file and str(self.pack_file), self.seed, self.player]).encode()
