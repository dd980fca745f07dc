"""The rows of the CSV files. Scripts read them, so their words are fixed, and never go through `say`."""

import time
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import INSURANCE_MOVES, PONTOON_WORDS, RESCUE, Move
from pontoon_qt.model.played import bonus_in, was_rescued
from pontoon_qt.model.records import Record, bets_in, boxes_in, own_boxes, players_from
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.database.rows import StoredRound

HEADER = (
    *("round", "time", "game", "bet", "hands", "totals", "dealer", "dealer_total", "moves"),
    *("outcome", "insurance", "net", "cash", "game_moves", "reason", "pack_file"),
)
# After those, where the history has a round of several boxes or with a side bet.
BOX_HEADER = ("seats", "box_bets", "box_hands", "side_bets", "side_stake", "side_net")
FAMILY_HEADER = (
    *("round", "time", "game", "match_round", "seat", "name", "player", "banker"),
    *("hands", "totals", "kinds", "stakes", "moves", "net", "cash", "game_moves", "reason", "pack_file"),
)
# By a game's `words`: its names for the stored moves, where they differ. The family game stores "buy".
_MOVES: dict[str, dict[str, str]] = {
    "pontoon": {move.value: word for move, word in PONTOON_WORDS.items()},
    "blackjack": {"buy": "double"},
}
_BEST_FIRST = list(Kind)


def local_time(row: StoredRound) -> str:
    return time.strftime("%Y-%m-%d %H:%M:%S", time.localtime(row.time))


def cells(row: StoredRound) -> Sequence[object]:
    record, rules = row.record, row.rules
    hands, dealer = record["hands"], record["dealer"]
    return (
        row.id or "",
        local_time(row),
        kept_as_text(rules.title),
        record["bet"],
        " | ".join(" ".join(hand["cards"]) for hand in hands),
        " | ".join(str(hand["total"]) for hand in hands),
        " ".join(dealer["cards"]),
        dealer["total"],
        " ".join(record["moves"]),
        row.outcome,
        record["insurance"],
        record["net"],
        record["cash"],
        _game_moves(record, rules),
        " | ".join(_reasons(box, dealer, rules) for box in own_boxes(record) if box["hands"]),
        _pack_file(row),
    )


def cells_with_boxes(row: StoredRound) -> Sequence[object]:
    record = row.record
    boxes = boxes_in(record)
    sides = [side for box in boxes for side in box["side_bets"].values()]
    return (
        *cells(row),
        " ".join(box["player"] for box in boxes),
        " | ".join(str(box["bet"]) for box in boxes),
        " | ".join(", ".join(" ".join(hand["cards"]) for hand in box["hands"]) or "none" for box in boxes),
        " ".join(f"{name}={stake}" for name, stake in bets_in(record).side.items()),
        sum(side["stake"] for side in sides),
        sum(side["net"] for side in sides),
    )


def seats_cells(row: StoredRound) -> Iterator[Sequence[object]]:
    record, rules = row.record, row.rules
    players, banker = players_from(record["match"]["players"]), record["banker"]
    bank = record["seats"][banker]["hands"][0]
    for number, (player, seat) in enumerate(zip(players, record["seats"], strict=True)):
        moves = [move for move in record["moves"] if move["seat"] == number]
        yield (
            row.id or "",
            local_time(row),
            kept_as_text(rules.title),
            record["match"]["round"],
            number,
            kept_as_text(player.name),
            player.role,
            int(number == banker),
            " | ".join(" ".join(hand["cards"]) for hand in seat["hands"]),
            *(" | ".join(str(hand[key]) for hand in seat["hands"]) for key in ("total", "kind", "stake")),
            _seats_moves(moves, {}),
            seat["net"],
            seat["cash"],
            _seats_moves(moves, _MOVES[rules.words]),
            " | ".join(_reason(hand, bank, "banker", rules) for hand in seat["hands"] if number != banker),
            _pack_file(row),
        )


def _game_moves(record: Record, rules: Rules) -> str:
    words = _MOVES[rules.words]
    if not rules.rescue:
        return " ".join([words.get(move, move) for move in record["moves"]])
    named = [
        RESCUE if (before, move) == (Move.DOUBLE, Move.SURRENDER) else words.get(move, move)
        for box in own_boxes(record)
        for before, move in pairwise(["", *box["moves"]])
    ]
    # Every box is asked about insurance before any is played.
    return " ".join(sorted(named, key=lambda move: move not in INSURANCE_MOVES))


def _seats_moves(moves: list[Record], words: dict[str, str]) -> str:
    return ", ".join(
        f"{words.get(move['move'], move['move'])} {move.get('amount', '')}".rstrip() for move in moves
    )


def _reasons(box: Record, dealer: Record, rules: Rules) -> str:
    hands = box["hands"]
    raised = len(hands) > 1 or hands[0]["stake"] > box["bet"]
    if raised and rules.natural_takes == "original" and dealer["kind"] == Kind.NATURAL:
        return " | ".join(["first bet only"] * len(hands))
    return " | ".join([_reason(hand, dealer, "dealer", rules) for hand in hands])


def _reason(hand: Record, rival: Record, rivals_name: str, rules: Rules) -> str:
    """What decided one hand. It is read from the record, as playing the round again would be too slow."""
    mine, theirs = hand["kind"], rival["kind"]
    if was_rescued(hand):
        return "rescued"
    if theirs == Kind.NATURAL and rules.natural_takes == "each-hand" and _lost_one_bet_instead(hand):
        return "one bet"
    if mine in (Kind.BUST, Kind.SURRENDERED):
        return str(mine)
    if rules.twenty_one_wins and hand["total"] == 21 and (mine != Kind.NATURAL or mine == theirs):
        return f"bonus {bonus}" if (bonus := bonus_in(hand)) else "21 wins"
    if theirs == Kind.BUST:
        return f"{rivals_name} bust"
    if mine == theirs:
        lead = hand["total"] - rival["total"] if mine == Kind.TOTAL else 0
        return "higher total" if lead > 0 else "lower total" if lead < 0 else "tie"
    best = min(mine, theirs, key=_BEST_FIRST.index)
    # A game's words are named after its natural.
    name: str = {Kind.NATURAL: rules.words, Kind.TRICK: "five card trick"}.get(best, best)
    return name if best == mine else f"{rivals_name} {name}"


def _lost_one_bet_instead(hand: Record) -> bool:
    """Of half a bet after a surrender, or of two after a double."""
    return bool(hand["kind"] == Kind.SURRENDERED or 0 < -hand["net"] < hand["stake"])


def _pack_file(row: StoredRound) -> str:
    return row.pack_file and kept_as_text(row.pack_file)


@lru_cache(maxsize=256)
def kept_as_text(text: str) -> str:
    """An apostrophe stops a spreadsheet from seeing a formula (=1+1), or a number or time (6:5)."""
    risky = (
        text.lstrip().startswith(tuple("=+-@＝＋－＠"))
        or text.startswith(tuple("\t\r\n"))
        or not any(map(str.isalpha, text))
    )
    return f"'{text}" if risky else text
