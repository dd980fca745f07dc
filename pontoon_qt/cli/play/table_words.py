"""A table as lines of text: a lone player's hands and the house's, or a line for each seat."""

from collections.abc import Iterator

from pontoon_qt.cli.play import box_words
from pontoon_qt.model.events import Event, Happening
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.seats import SeatHand, Turn
from pontoon_qt.model.sentences import padded, say, without_direction_marks
from pontoon_qt.model.view import View
from pontoon_qt.narration import boxes, family, rounds
from pontoon_qt.narration.narrator import narrator
from pontoon_qt.narration.terms import card_symbols, listed, money, short_title, signed, total_text


def greeting(view: View) -> str:
    game = short_title(view.rules.title)
    if view.against_house and not view.alone:
        return box_words.greeting(view)
    if not view.alone:
        return say(
            "{game}, with {names}",
            game=game,
            names=listed([seat.player.called for seat in view.seats], "and"),
        )
    return game if view.cash is None else say("{game}, cash {cash}", game=game, cash=money(view.cash))


def round_in_play(view: View) -> str:
    return family.round_line(view) if view.in_round and view.round_number else ""


def card_line(event: Event) -> str:
    """Against the house every hand is shown at each question, so there is none."""
    view = event.view
    if view.against_house or event.seat is None:
        return ""
    latest = event.held.placed[-1]
    if event.what is Happening.DEALT and latest.number == 0:
        banker = family.name_of(view, view.banker)
        line = say("{round}: {name} has the bank", round=family.round_line(view), name=banker)
        return (
            say("{line}. Last round! {lead}", line=line, lead=family.leader(view))
            if family.is_last(view)
            else line
        )
    if event.what in (Happening.PLAYER_DREW, Happening.DEALER_DREW) and latest.card:
        return say(
            "{name} gets {card}", name=family.name_of(view, event.seat), card=card_symbols([latest.card])
        )
    return ""


def asking_lines(choice: Choice) -> list[str]:
    view, prices = choice.view, choice.amounts
    if view.plain_box:
        return [_house_line(view), *_hand_lines(view), rounds.question(view, idiomatic=True)]
    if view.against_house:
        return [_house_line(view), *box_words.box_lines(view), boxes.question(view, idiomatic=True)]
    lines = [*_seat_lines(view), narrator(view.rules).prompt(choice)]
    if choice.question is Question.MOVE and len(prices) == 1:
        lines.append(say("A card costs {price:,}", price=prices[0]))
    elif choice.question is Question.MOVE and prices:
        lines.append(say("A card costs {least:,} to {most:,}", least=prices[0], most=prices[-1]))
    return lines


def closing_lines(view: View) -> list[str]:
    if (played := view.result) and played.boxes:
        told = boxes.headline(played), boxes.explanation(view), rounds.takings(played)
        return [*box_words.box_lines(view), _house_line(view), *told]
    if played:
        told = rounds.headline(played), rounds.explanation(played), rounds.takings(played)
        return [*_hand_lines(view), _house_line(view), *told]
    return [*_seat_lines(view), *family.result_in_full(view)]


def standings_lines(view: View) -> Iterator[str]:
    yield family.winners(view)
    width = max(len(seat.player.called) for seat in view.seats)
    for place, seat in view.standings():
        yield f"  {place}  {padded(family.name_of(view, seat), width)}  {money(view.seats[seat].cash):>8}"


def seat_name(name: str, banking: bool) -> str:
    return say("{name} (bank)", name=name) if banking else name


def _hand_lines(view: View) -> Iterator[str]:
    for index, hand in enumerate(view.hands):
        cards = f"{card_symbols(hand.cards)} ({total_text(hand, view.rules, view.settled)})"
        parts = [rounds.hand_line(view, index, cards)]
        if len(view.hands) > 1 and view.result:
            parts.append(rounds.hand_result(view.result.hands[index], view.rules))
        elif len(view.hands) > 1 and index == view.active:
            parts.append(say("<- playing"))
        yield "  ".join(parts)


def _house_line(view: View) -> str:
    total = f" ({rounds.dealer_total(view)})" if view.settled else ""
    return rounds.dealer_line(view, card_symbols(view.dealer) + total)


def _seat_lines(view: View) -> Iterator[str]:
    """A line for each hand, under its seat's name and cash."""
    names = [seat_name(seat.player.called, number == view.banker) for number, seat in enumerate(view.seats)]
    amounts = [money(seat.cash) + f" ({signed(seat.net)})" * view.settled for seat in view.seats]
    name_width, cash_width = max(len(without_direction_marks(name)) for name in names), max(map(len, amounts))
    for number, seat in enumerate(view.seats):
        start = f"  {padded(names[number], name_width)}  {amounts[number]:{cash_width}}"
        hands = [_hand(view, held) for held in seat.hands] or [family.out_label()]
        for place, hand in enumerate(hands):
            playing = [say("<- playing")] * (len(hands) > 1 and view.turn == Turn(number, place))
            yield "  ".join([" " * (name_width + cash_width + 4) if place else start, hand, *playing])


def _hand(view: View, held: SeatHand) -> str:
    cards = card_symbols(held.cards)
    if worth := family.worth(held, view.rules, final=view.settled):
        cards = f"{cards} ({worth})"
    return say("{cards}, stake {stake:,}", cards=cards, stake=held.stake) if held.stake else cards
