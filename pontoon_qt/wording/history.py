"""Stored rounds in a few lines."""

from datetime import datetime
from decimal import Decimal

from pontoon_qt.formats.records import Record, cards_from
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.rows import StoredRound
from pontoon_qt.wording.rounds import outcome_name
from pontoon_qt.wording.terms import (
    card_name,
    card_symbols,
    money,
    natural,
    opponent,
    rounds_text,
    short_title,
    signed,
)


def player_cards(record: Record) -> str:
    return " | ".join(map(_hand, record["hands"]))


def dealer_cards(record: Record) -> str:
    return _hand(record["dealer"])


def both_hands(record: Record, rules: Rules) -> str:
    """Totals come before cards, so that a narrow column cuts off what matters least."""

    def line(name: str, hands: list[Record]) -> str:
        totals = ", ".join(_worth(hand, rules) for hand in hands)
        cards = " | ".join(card_symbols(cards_from(hand["cards"])) for hand in hands)
        return say("{owner} {totals}: {cards}", owner=name, totals=totals, cards=cards)

    return "\n".join((line(say("You"), record["hands"]), line(opponent(rules), [record["dealer"]])))


def spoken_hands(record: Record, rules: Rules) -> str:
    owners = [*((say("You"), hand) for hand in record["hands"]), (opponent(rules), record["dealer"])]
    return ". ".join(
        say(
            "{owner}: {cards}, {total}",
            owner=owner,
            cards=", ".join(map(card_name, cards_from(hand["cards"]))),
            total=_worth(hand, rules),
        )
        for owner, hand in owners
    )


def details(record: Record, rules: Rules, when: float) -> str:
    moves = ", ".join(Move(move).word(rules) for move in record["moves"])
    lines = [
        say(
            "{game}, {when:%d %b %Y %H:%M}", game=short_title(rules.title), when=datetime.fromtimestamp(when)
        ),
        say("You: {cards}", cards=player_cards(record)),
        say("{owner}: {cards}", owner=opponent(rules), cards=dealer_cards(record)),
        say("Moves: {moves}", moves=moves) if moves else say("Moves: none"),
    ]
    if rules.stakes:
        net, cash = signed(record["net"]), money(record["cash"])
        lines.append(say("Bet {bet:,}, net {net}, cash {cash}", bet=record["bet"], net=net, cash=cash))
    return "\n".join(lines)


def panel_headings() -> tuple[str, ...]:
    return say("Hands"), say("Result"), say("Net")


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


def panel_cells(row: StoredRound) -> tuple[str, ...]:
    """The three columns, the hands in words, and the details."""
    record, rules = row.record, row.rules
    result = [outcome_name(Outcome(row.outcome)), errors_text(row.errors) if row.errors else ""]
    net = [signed(row.net), "" if row.stakes else points_unit(row.net)]
    return (
        both_hands(record, rules),
        *("\n".join(filter(None, lines)) for lines in (result, net)),
        spoken_hands(record, rules),
        details(record, rules, row.time),
    )


def damaged_cells(row: StoredRound) -> tuple[str, ...]:
    return say("Damaged"), "", "", say("Damaged"), say("Round {number} is damaged.", number=row.id)


def errors_text(count: int) -> str:
    return say_count("{count} error", "{count} errors", count)


def points_unit(net: Decimal | int) -> str:
    return say_count("point", "points", -net if net < 0 else net)


def nothing_listed(filtered: bool) -> str:
    return (
        say("No round fits these filters.") if filtered else say("Each round that you finish is listed here.")
    )


def nothing_to_report() -> str:
    return say("There are no finished rounds yet.")


def without_stakes(game: str) -> str:
    return say("{game} (no stakes)", game=short_title(game))


def game_and_rounds(game: str, rounds: int) -> str:
    return say("{game}, {rounds}", game=short_title(game), rounds=rounds_text(rounds))


def _worth(hand: Record, rules: Rules) -> str:
    names = {Kind.NATURAL: natural(rules), Kind.TRICK: say("trick"), Kind.BUST: say("bust")}
    return names.get(hand["kind"]) or str(hand["total"])


def _hand(hand: Record) -> str:
    return f"{card_symbols(cards_from(hand['cards']))} ({hand['total']})"
