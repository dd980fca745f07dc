"""What a bet or a move keeps of how it was counted. It is stored with every one, so it is small."""

from collections import Counter
from collections.abc import Sequence

from pontoon_qt.counting.counts import Count, System
from pontoon_qt.counting.index import spots_of
from pontoon_qt.counting.index_fit import fitted
from pontoon_qt.counting.index_rows import as_stored, from_stored
from pontoon_qt.model.cards import FULL_PACK, RANKS, SUITS, Card
from pontoon_qt.model.moves import Position
from pontoon_qt.model.records import Record
from pontoon_qt.model.rules import Rules
from pontoon_qt.odds.results import BONUS_POINTS
from pontoon_qt.storage.typed import plain, typed

# Only these cards' suits can earn a bonus.
_SUITED = [Card(str(points), suit) for points in BONUS_POINTS for suit in SUITS]


def seen_record(seen: Sequence[Card], rules: Rules | None, every_suit: bool) -> Record:
    ranks, cards = Counter(card.rank for card in seen), Counter(seen)
    record = {"seen": [ranks[rank] for rank in RANKS]}
    if every_suit:
        record["cards"] = [cards[card] for card in FULL_PACK]
    elif rules and rules.bonuses:
        record["suits"] = [cards[card] for card in _SUITED]
    return record


def seen_from(record: Record) -> tuple[Card, ...]:
    """Suits that were not kept are made up."""
    if "cards" in record:
        return tuple(Counter(dict(zip(FULL_PACK, record["cards"], strict=True))).elements())
    gone = zip(RANKS, record["seen"], strict=True)
    # Each rank's go round the suits.
    cards = Counter(
        {Card(rank, SUITS[n]): len(range(n, many, 4)) for rank, many in gone for n in range(min(many, 4))}
    )
    for card, many in zip(_SUITED, record.get("suits", ()), strict=False):
        cards[card] = many
    return tuple(cards.elements())


def system_record(system: System, rules: Rules | None, position: Position | None) -> Record:
    """Of the player's own table it keeps the rows for this hand, as no other can change a grade. A bet needs none."""
    record = {key: value for key, value in plain(system.count).items() if value is not None}
    record |= {"tags": list(system.count.tags), "indices": system.indices}
    if (table := system.table) is not None:
        if rules:
            spots = set(spots_of(position)) if position else set()
            table = tuple(index for index in fitted(table, rules).played if index.spot in spots)
        record["table"] = [as_stored(index) for index in table]
    return record


def system_from(record: Record) -> System:
    table = tuple(map(from_stored, record["table"])) if "table" in record else None
    return System(typed(Count, record), record["indices"], table)
