"""A stored round of several seats, as the panel lists it."""

from collections.abc import Mapping
from decimal import Decimal

from pontoon_qt.gui.history.listing import ListedHand, ListedRound, ListedSeat, short_worth
from pontoon_qt.gui.table.match_words import who_leads
from pontoon_qt.gui.table.seat_looks import Look, looks
from pontoon_qt.model.played import PlayedRound, PlayedSeat
from pontoon_qt.model.seats import Role
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.model.settlement import Outcome, outcome_of
from pontoon_qt.narration.family import bank_label, out_label
from pontoon_qt.narration.rounds import outcome_name
from pontoon_qt.narration.terms import listed, round_of_match, short_name, signed
from pontoon_qt.storage.database.rows import StoredRound


def listed_family_round(row: StoredRound, number: str, faces: Mapping[str, str]) -> ListedRound:
    played = PlayedRound.of(row.record)
    seats = tuple(map(_listed_seat, played.seats, looks([seat.player for seat in played.seats], faces)))
    outcome, result = _badge(played, row.own_seat)
    return ListedRound(
        number, outcome, result, seats=seats, place_in_match=round_of_match(played.number, row.rules)
    )


def standing_after(row: StoredRound) -> str:
    played = PlayedRound.of(row.record)
    return who_leads({seat.player: seat.cash or Decimal(0) for seat in played.seats}, played.over)


def _badge(played: PlayedRound, own_seat: int | None) -> tuple[Outcome, str]:
    """How the player whose history it is fared, or who won if they took no part."""
    if own_seat is not None and (own := played.seats[own_seat]).hands:
        outcome = outcome_of(own.net)
        if sum(seat.player.role is Role.PERSON for seat in played.seats) > 1:
            return outcome, say("{name} {net}", name=short_name(own.player.called), net=signed(own.net))
        return outcome, say_as("neither up nor down", "Even") if outcome is Outcome.PUSH else outcome_name(
            outcome
        )
    winners = sorted((seat for seat in played.seats if seat.net > 0), key=lambda seat: -seat.net)
    if not winners:
        return Outcome.PUSH, say_as("neither up nor down", "Even")
    return Outcome.WIN, say(
        "{names} won", names=listed([short_name(seat.player.called) for seat in winners], "and")
    )


def _listed_seat(seat: PlayedSeat, look: Look) -> ListedSeat:
    hands = []
    for hand in seat.hands:
        worth = short_worth(hand.kind, hand.total)
        caption = say("{worth}, stake {stake:,}", worth=worth, stake=hand.stake) if hand.stake else worth
        hands.append(ListedHand(caption, hand.cards))
    bank, net = bank_label() if seat.banker else "", signed(seat.net) if hands else ""
    shown, person = tuple(hands) or (ListedHand(out_label(), ()),), seat.player.role is Role.PERSON
    return ListedSeat(seat.player.called, look, person, bank, net, outcome_of(seat.net), shown)
