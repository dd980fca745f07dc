"""Stored rounds as the panel lists them: a lone player's hands beside the house's, or a line for each seat."""

from collections.abc import Mapping
from datetime import date, datetime
from decimal import Decimal
from typing import TYPE_CHECKING, NamedTuple

from pontoon_qt.history.sittings import Sitting
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.played import PlayedHand, PlayedRound
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.narration.rounds import outcome_name, short_hand_caption
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import (
    bonus_name,
    card_name,
    kind_name,
    opponent,
    rounds_text,
    short_title,
    signed,
)
from pontoon_qt.storage.database.rows import StoredRound

if TYPE_CHECKING:
    from pontoon_qt.gui.table.seat_looks import Look


class ListedHand(NamedTuple):
    caption: str
    cards: tuple[Card, ...]
    # Only for one of several hands, which may not have gone as the round did.
    outcome: Outcome | None = None


class ListedSeat(NamedTuple):
    name: str
    look: "Look"
    person: bool
    # The mark that the banker has.
    bank: str
    net: str
    outcome: Outcome
    # A seat that is out has a caption alone.
    hands: tuple[ListedHand, ...]


class ListedRound(NamedTuple):
    """What the panel shows of a round. A damaged one has no outcome and no hands."""

    number: str
    outcome: Outcome | None
    result: str
    net: str = ""
    hands: tuple[ListedHand, ...] = ()
    errors: tuple[str, ...] = ()
    # A round of several seats has these in place of hands and a net.
    seats: tuple[ListedSeat, ...] = ()
    place_in_match: str = ""


class Heading(NamedTuple):
    game: str
    when: str
    score: str = ""
    net: str = ""


def listed_round(row: StoredRound, errors: tuple[str, ...], faces: Mapping[str, str]) -> ListedRound:
    played, rules, outcome = PlayedRound.of(row.record), row.rules, Outcome(row.outcome)
    if not played.house:
        # Most histories open on no family game.
        from pontoon_qt.gui.history.family_listing import listed_family_round

        return listed_family_round(row, _number(row), faces)
    if played.boxes:
        from pontoon_qt.gui.history.box_listing import listed_boxes

        hands = listed_boxes(played, rules)
    else:
        hands = [
            *_lone_hands(played.seats[0].hands, rules),
            listed_hand(opponent(rules), played.house, rules),
        ]
    # Without stakes, a round is worth one point unless the house rules say more.
    net = signed(row.net) if row.net and (row.stakes or abs(row.net) != 1) else ""
    return ListedRound(_number(row), outcome, outcome_name(outcome), net, tuple(hands), errors)


def _lone_hands(own: tuple[PlayedHand, ...], rules: Rules) -> list[ListedHand]:
    if len(own) == 1:
        return [listed_hand(say("You"), own[0]._replace(outcome=None), rules)]
    return [listed_hand(short_hand_caption(index), hand, rules) for index, hand in enumerate(own)]


def damaged_round(row: StoredRound) -> ListedRound:
    return ListedRound(_number(row), None, say("Damaged"))


def round_title(row: StoredRound) -> str:
    return say("Round {number}", number=row.id) if row.id else say("Unsaved round")


def spoken_round(row: StoredRound, listed: ListedRound) -> str:
    parts = [round_title(row), " ".join(filter(None, (listed.result, listed.net))), listed.place_in_match]
    for hand in listed.hands:
        outcome = [outcome_name(hand.outcome)] if hand.outcome else []
        parts.append(", ".join([hand.caption, *map(card_name, hand.cards), *outcome]))
    for seat in listed.seats:
        hands = (part for hand in seat.hands for part in (*map(card_name, hand.cards), hand.caption))
        parts.append(", ".join(filter(None, (seat.name, seat.bank, *hands, seat.net))))
    return ". ".join(filter(None, [*parts, *listed.errors]))


def heading(row: StoredRound, sitting: Sitting, today: date) -> Heading:
    """`row` is the newest of the sitting that is listed."""
    game, when = short_title(row.title), _day_and_time(sitting.start, today)
    if note := row.marks.at(None).challenge:
        # Most histories open on no challenge.
        from pontoon_qt.challenges import words

        game, score = words.heading(row.game, note)
        return Heading(game, when, score)
    if abilities(row.rules).matches:
        from pontoon_qt.gui.history.family_listing import standing_after

        return Heading(game, when, standing_after(row), rounds_text(sitting.tally.played))
    net = say("Net {net}", net=signed(Decimal(sitting.net_hundredths) / 100)) if row.stakes else ""
    alone = not row.has_boxes or len(row.record["boxes"]) == 1
    return Heading(game, when, score_line(sitting.tally, row.rules, alone), net)


def listed_hand(owner: str, hand: PlayedHand, rules: Rules) -> ListedHand:
    plain = {
        Kind.TOTAL: bonus_name(hand.bonus) if hand.bonus else str(hand.total),
        Kind.SURRENDERED: say("rescued") if hand.rescued else say("surrendered"),
    }
    worth = plain.get(hand.kind) or kind_name(hand.kind, rules)
    return ListedHand(say("{owner}: {worth}", owner=owner, worth=worth), hand.cards, hand.outcome)


def _number(row: StoredRound) -> str:
    return say("#{number}", number=row.id) if row.id else say("Unsaved")


def _day_and_time(time: float, today: date) -> str:
    when = datetime.fromtimestamp(time)
    if when.date() == today:
        return say("Today {when:%H:%M}", when=when)
    if (today - when.date()).days == 1:
        return say("Yesterday {when:%H:%M}", when=when)
    if when.year == today.year:
        return say("{day} {when:%b %H:%M}", day=when.day, when=when)
    return say("{day} {when:%b %Y}", day=when.day, when=when)


def short_worth(kind: Kind, total: int) -> str:
    """In Pontoon's words."""
    names = {
        Kind.NATURAL: say("pontoon"),
        Kind.TRICK: say_as("five card trick, in short", "trick"),
        Kind.BUST: say("bust"),
    }
    return names.get(kind, str(total))
