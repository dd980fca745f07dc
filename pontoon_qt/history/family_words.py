"""A stored family round: in a few lines."""

from typing import NamedTuple

from pontoon_qt.history.sittings import Sitting
from pontoon_qt.model.cards import Card
from pontoon_qt.model.family.records import players_from
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.records import Record, cards_from
from pontoon_qt.model.seats import Role, first_person
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import Outcome, outcome_of
from pontoon_qt.narration.family import rounds as family
from pontoon_qt.narration.family.matches import round_of_match, short_name, who_leads
from pontoon_qt.narration.rounds import outcome_name
from pontoon_qt.narration.terms import card_name, rounds_text, signed
from pontoon_qt.storage.database.rows import StoredRound


class ListedSeat(NamedTuple):
    name: str
    person: bool
    # The mark that the banker has.
    bank: str
    net: str
    outcome: Outcome
    # Each hand's caption and cards. A seat that is out has a caption alone.
    hands: tuple[tuple[str, tuple[Card, ...]], ...]


def listed_seats(record: Record) -> tuple[ListedSeat, ...]:
    players = players_from(record["match"]["players"])
    return tuple(
        ListedSeat(
            player.name,
            player.role is Role.PERSON,
            family.bank_label() if number == record["banker"] else "",
            signed(seat["net"]) if seat["hands"] else "",
            outcome_of(seat["net"]),
            tuple((_caption(hand), cards_from(hand["cards"])) for hand in seat["hands"])
            or ((family.out_label(), ()),),
        )
        for number, (player, seat) in enumerate(zip(players, record["seats"], strict=True))
    )


def result_and_place(row: StoredRound) -> tuple[str, str]:
    """How the first person fared, named unless they play alone; and where the round came in its match."""
    match, outcome = row.record["match"], Outcome(row.outcome)
    players = players_from(match["players"])
    result = say("Even") if outcome is Outcome.PUSH else outcome_name(outcome)
    if sum(player.role is Role.PERSON for player in players) != 1:
        seat = first_person(players)
        net = signed(row.record["seats"][seat]["net"])
        result = say("{name} {net}", name=short_name(players[seat].name), net=net)
    return result, round_of_match(match["round"], row.rules)


def spoken_seat(seat: ListedSeat) -> str:
    hands = (part for caption, cards in seat.hands for part in (*map(card_name, cards), caption))
    return ", ".join(filter(None, (seat.name, seat.bank, *hands, seat.net)))


def match_score(row: StoredRound, sitting: Sitting) -> tuple[str, str]:
    """How the match stood after this round, and the length of the sitting."""
    record = row.record
    names = (player.name for player in players_from(record["match"]["players"]))
    cash = {name: seat["cash"] for name, seat in zip(names, record["seats"], strict=True)}
    length = rounds_text(sitting.tally.played)
    return who_leads(cash, record["match"]["over"]), length


def _caption(hand: Record) -> str:
    names = {Kind.NATURAL: say("pontoon"), Kind.TRICK: say("trick"), Kind.BUST: say("bust")}
    worth = names.get(Kind(hand["kind"]), str(hand["total"]))
    return say("{worth}, stake {stake:,}", worth=worth, stake=hand["stake"]) if hand["stake"] else worth
