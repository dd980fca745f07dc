"""Stored rounds in a few lines."""

from datetime import date, datetime
from decimal import Decimal
from typing import NamedTuple

from pontoon_qt.history.family_words import (
    ListedSeat,
    listed_seats,
    match_score,
    result_and_place,
    spoken_seat,
)
from pontoon_qt.history.sittings import Sitting
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.records import Record, cards_from
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.narration.rounds import outcome_name, short_hand_caption
from pontoon_qt.narration.tables import score_line
from pontoon_qt.narration.terms import (
    card_name,
    card_symbols,
    kind_name,
    opponent,
    rounds_text,
    short_title,
    signed,
)
from pontoon_qt.storage.database.rows import StoredRound


class ListedHand(NamedTuple):
    caption: str
    cards: tuple[Card, ...]
    # Only for one of several hands, which may not have gone as the round did.
    outcome: Outcome | None = None


class ListedRound(NamedTuple):
    """What the panel shows of a round. A damaged one has no outcome and no hands."""

    number: str
    outcome: Outcome | None
    result: str
    net: str = ""
    hands: tuple[ListedHand, ...] = ()
    errors: tuple[str, ...] = ()
    # A family round has these in place of hands and a net.
    seats: tuple[ListedSeat, ...] = ()
    place_in_match: str = ""


class Heading(NamedTuple):
    game: str
    when: str
    score: str = ""
    net: str = ""


def listed_round(row: StoredRound, errors: tuple[str, ...] = ()) -> ListedRound:
    record, rules, outcome = row.record, row.rules, Outcome(row.outcome)
    if row.family:
        result, place = result_and_place(row)
        return ListedRound(_number(row), outcome, result, seats=listed_seats(record), place_in_match=place)
    hands = [_listed_hand(say("You"), record["hands"][0], rules)]
    if len(record["hands"]) > 1:
        hands = [
            _listed_hand(short_hand_caption(index), hand, rules, Outcome(hand["outcome"]))
            for index, hand in enumerate(record["hands"])
        ]
    hands.append(_listed_hand(opponent(rules), record["dealer"], rules))
    # Without stakes, a round is worth one point unless the house rules say more.
    net = signed(row.net) if row.net and (row.stakes or abs(row.net) != 1) else ""
    return ListedRound(_number(row), outcome, outcome_name(outcome), net, tuple(hands), errors)


def damaged_round(row: StoredRound) -> ListedRound:
    return ListedRound(_number(row), None, say("Damaged"))


def round_title(row: StoredRound) -> str:
    return say("Round {number}", number=row.id) if row.id else say("Unsaved round")


def spoken_round(row: StoredRound, listed: ListedRound) -> str:
    parts = [round_title(row), " ".join(filter(None, (listed.result, listed.net)))]
    for hand in listed.hands:
        outcome = [outcome_name(hand.outcome)] if hand.outcome else []
        parts.append(", ".join([hand.caption, *map(card_name, hand.cards), *outcome]))
    if listed.seats:
        parts += [listed.place_in_match, *map(spoken_seat, listed.seats)]
    return ". ".join([*parts, *listed.errors])


def heading(row: StoredRound, sitting: Sitting | None, today: date) -> Heading:
    """`row` is the newest of the sitting that is listed."""
    if sitting is None:
        return Heading(short_title(row.title), _day_and_time(row.time, today))
    if row.family:
        return Heading(
            short_title(row.title), _day_and_time(sitting.start, today), *match_score(row, sitting)
        )
    net = signed(Decimal(sitting.net_hundredths) / 100)
    return Heading(
        short_title(row.title),
        _day_and_time(sitting.start, today),
        score_line(sitting.tally, row.rules),
        say("Net {net}", net=net) if row.stakes else "",
    )


def errors_text(count: int) -> str:
    return say_count("{count} error", "{count} errors", count)


def nothing_listed(filtered: bool) -> tuple[str, str]:
    """A title, and a line under it."""
    if filtered:
        return say("Nothing here"), say("No round fits these filters.")
    return say("No rounds yet"), say("Play a hand! Each round that you finish is kept here, with its cards.")


def copy_label(done: bool) -> str:
    return say("Copied") if done else say("Copy")


def player_cards(record: Record) -> str:
    return " | ".join(map(_hand, record["hands"]))


def dealer_cards(record: Record) -> str:
    return _hand(record["dealer"])


def terminal_headings() -> tuple[str, ...]:
    return (
        say("Round"),
        say("Time"),
        say("Game"),
        say("You"),
        say("Opponent"),
        say("Result"),
        say("Net"),
        say("Cash"),
    )


def nothing_to_report() -> str:
    return say("There are no finished rounds yet.")


def without_stakes(game: str) -> str:
    return say("{game} (no stakes)", game=short_title(game))


def told_apart(row: StoredRound) -> str:
    """Its game's title, where another kind of game has the same."""
    if row.family:
        return say("{game} (family game)", game=short_title(row.title))
    return short_title(row.title) if row.stakes else without_stakes(row.title)


def game_and_rounds(game: str, rounds: int) -> str:
    return say("{game}, {rounds}", game=short_title(game), rounds=rounds_text(rounds))


def _hand(hand: Record) -> str:
    return f"{card_symbols(cards_from(hand['cards']))} ({hand['total']})"


def _listed_hand(owner: str, hand: Record, rules: Rules, outcome: Outcome | None = None) -> ListedHand:
    kind = Kind(hand["kind"])
    worth = (
        kind_name(kind, rules)
        if kind in (Kind.NATURAL, Kind.CHARLIE, Kind.TRICK, Kind.BUST)
        else hand["total"]
    )
    if kind is Kind.SURRENDERED:
        worth = say("surrendered")
    return ListedHand(say("{owner}: {worth}", owner=owner, worth=worth), cards_from(hand["cards"]), outcome)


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
