"""What only the terminal says of the family game. Commands and flags are typed, so they are never translated."""

from collections.abc import Iterator

from pontoon_qt.model.events import Happening
from pontoon_qt.model.family.views import FamilyEvent, FamilyView, Holding, Turn
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import padded, say, without_direction_marks
from pontoon_qt.narration.family import rounds as family
from pontoon_qt.narration.terms import card_symbols, listed, money, short_title, signed


def greeting(view: FamilyView) -> str:
    names = listed([seat.player.name for seat in view.seats], "and")
    return say("{game}, with {names}", game=short_title(view.rules.title), names=names)


def commands(rules: Rules) -> str:
    typed = ["deal", "bet N", "twist", "stick", "buy N", *["split"] * (rules.max_hands > 1), "quit"]
    return say("Commands: {commands}", commands=", ".join(typed))


def unknown_command(rules: Rules) -> str:
    return " ".join((say("Unknown command."), commands(rules)))


def deal_prompt() -> str:
    return say("[Enter to deal, or quit]")


def bet_prompt(least: int) -> str:
    return say("[Enter to bet {least:,}, or an amount]", least=least)


def price_line(prices: range) -> str:
    if len(prices) == 1:
        return say("A card costs {price:,}", price=prices[0])
    return say("A card costs {least:,} to {most:,}", least=prices[0], most=prices[-1])


def seats_need_family(rules: Rules) -> str:
    return say(
        '--seats needs a game with bank = "players", such as family-pontoon, and {game} is played against the house',
        game=short_title(rules.title),
    )


def too_little_cash(rules: Rules) -> str:
    return say("--cash must be at least the smallest bet, which is {least:,}", least=rules.min_bet)


def event_lines(event: FamilyEvent) -> Iterator[str]:
    view = event.view
    if event.seat is not None:
        latest = view.seats[event.seat].hands[event.hand].lying[-1]
        if event.what is Happening.DEALT and latest.number == 0:
            banker = family.name_of(view, view.banker)
            yield say("{round}: {name} has the bank", round=family.round_line(view), name=banker)
        elif event.what in (Happening.PLAYER_DREW, Happening.DEALER_DREW) and latest.card:
            name = family.name_of(view, event.seat)
            yield say("{name} gets {card}", name=name, card=card_symbols([latest.card]))
    yield family.remark(event)


def table_lines(view: FamilyView) -> Iterator[str]:
    """A line for each hand, under its seat's name and cash."""
    names = [seat_name(seat.player.name, number == view.banker) for number, seat in enumerate(view.seats)]
    amounts = [money(seat.cash) for seat in view.seats]
    if view.result:
        amounts = [f"{cash} ({signed(net)})" for cash, net in zip(amounts, view.result.nets, strict=True)]
    name_width, cash_width = max(len(without_direction_marks(name)) for name in names), max(map(len, amounts))
    for number, seat in enumerate(view.seats):
        start = f"  {padded(names[number], name_width)}  {amounts[number]:{cash_width}}"
        hands = [_hand(view, holding) for holding in seat.hands] or [family.out_label()]
        for place, hand in enumerate(hands):
            playing = [say("<- playing")] * (len(hands) > 1 and view.turn == Turn(number, place))
            yield "  ".join([" " * (name_width + cash_width + 4) if place else start, hand, *playing])


def standings_lines(view: FamilyView) -> Iterator[str]:
    yield family.winners(view)
    width = max(len(seat.player.name) for seat in view.seats)
    for place, seat in view.standings():
        yield f"  {place}  {padded(family.name_of(view, seat), width)}  {money(view.seats[seat].cash):>8}"


def seat_name(name: str, banking: bool) -> str:
    return say("{name} (bank)", name=name) if banking else name


def history_headings() -> tuple[str, ...]:
    return say("Round"), say("Time"), say("Game"), say("Seat"), say("Hands"), say("Net"), say("Cash")


def _hand(view: FamilyView, holding: Holding) -> str:
    cards = card_symbols(holding.cards)
    if worth := family.worth(holding, view.rules, final=bool(view.result)):
        cards = f"{cards} ({worth})"
    return say("{cards}, stake {stake:,}", cards=cards, stake=holding.stake) if holding.stake else cards
