"""What is said at the family table. It is made from a view, so it tells no card that the view hides."""

from pontoon_qt.model.events import DRAWS, Event, Happening
from pontoon_qt.model.hand import Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import SeatHand
from pontoon_qt.model.sentences import say, say_as, say_count
from pontoon_qt.model.view import View
from pontoon_qt.narration import family_results as results
from pontoon_qt.narration.terms import (
    by_game,
    card_name,
    listed,
    money,
    moves_listed,
    round_of_match,
    short_name,
    total_text,
)


def name_of(view: View, seat: int) -> str:
    return view.seats[seat].player.called


def round_line(view: View) -> str:
    return say("Match over") if view.over else round_of_match(_number(view), view.rules)


def is_last(view: View) -> bool:
    return not view.over and _number(view) == view.rules.match_rounds


def rounds_left(view: View) -> str:
    """After the one that is on the table."""
    if view.over or not view.rules.match_rounds:
        return ""
    left = view.rules.match_rounds - _number(view)
    return say_count("{count:,} round left", "{count:,} rounds left", left) if left else say("Last round")


def leaders(view: View) -> list[int]:
    """Nobody, if all are level."""
    first = [seat for place, seat in view.standings() if place == 1]
    return first if len(first) < len(view.seats) else []


def leader(view: View, briefly: bool = False) -> str:
    names = [short_name(name_of(view, seat)) for seat in leaders(view)]
    if not names:
        return say("All level")
    if len(names) > 1:
        return (
            say("{count} tie for first", count=len(names))
            if briefly
            else say("{names} lead", names=listed(names, "and"))
        )
    if view.over:
        return say("{name} wins", name=names[0])
    *_, second, first = sorted(seat.cash for seat in view.seats)
    if briefly:
        return say("{name} leads", name=names[0])
    return say("{name} leads by {lead}", name=names[0], lead=money(first - second))


def state_of_match(view: View) -> str:
    return ". ".join(filter(None, [round_line(view), rounds_left(view), leader(view)]))


def is_choosing(view: View, number: int) -> bool:
    """A player's hand is turned up only when it is finished."""
    if not view.turn or view.turn.seat != number:
        return False
    held = view.seats[number].hands[view.turn.hand]
    return number == view.banker or not all(each.face_up for each in held.placed)


def is_paying(view: View) -> bool:
    """Only in the window, between one seat's payment and the next, has a player the turn after the banker."""
    shown = (each.face_up for held in view.seats[view.banker].hands for each in held.placed)
    return view.turn is not None and view.turn.seat != view.banker and any(shown)


def doing(view: View, number: int) -> str:
    """That it is a seat's turn, or else what it did last."""
    if view.turn and is_choosing(view, number):
        return say("To bet") if view.turn.betting else say("To play")
    last = next((action for action in reversed(view.actions) if action.seat == number), None)
    if last is None or last.move is None:
        return ""
    return {
        Move.STAND: say_as("what a seat does", "Sticks"),
        Move.HIT: say_as("what a seat does", "Twists"),
        Move.DOUBLE: say("Buys one for {amount:,}", amount=last.amount or 0),
        Move.SPLIT: say_as("what a seat does", "Splits"),
    }[last.move]


def bank_label() -> str:
    return say("Bank")


def out_label() -> str:
    return say_as("has no cash left", "Out")


def worth(held: SeatHand, rules: Rules, final: bool = False) -> str:
    """Empty unless every card is in sight."""
    return total_text(held.hand, rules, final) if held.in_sight and len(held.placed) > 1 else ""


def spoken_seat(view: View, number: int) -> str:
    seat = view.seats[number]
    name, cash = seat.player.called, money(seat.cash)
    if number == view.banker:
        parts = [say("{name}, the banker, cash {cash}", name=name, cash=cash)]
    else:
        parts = [say("{name}, cash {cash}", name=name, cash=cash)]
    for held in seat.hands:
        stake = say("stake {stake:,}", stake=held.stake) if held.stake else ""
        parts.append(
            ", ".join(
                filter(None, [*map(card_name, held.cards), worth(held, view.rules, view.settled), stake])
            )
        )
    if view.settled and seat.hands:
        parts += [*results.seat_lines(view, number), results.seat_title(seat)]
    elif view.turn and view.turn.seat == number:
        parts.append(doing(view, number))
    return ". ".join(filter(None, parts))


def overview(view: View) -> str:
    """Whoever is to play comes first."""
    first, count = view.turn.seat if view.turn else 0, len(view.seats)
    return ". ".join(
        [*(spoken_seat(view, (first + step) % count) for step in range(count)), state_of_match(view)]
    )


def prompt(choice: Choice) -> str:
    """For the seat that is asked, since the moves on offer say something of its cards."""
    view, name = choice.view, short_name(choice.seat.player.called)
    if view.over:
        return winners(view)
    if why := results.why_the_bank_passes(view) or results.why_a_pontoon_took_no_bank(view):
        return why
    if not view.in_round:
        return say("{name} has the bank", name=name_of(view, view.banker))
    if choice.turn.betting:
        least, most = choice.amounts[0], choice.amounts[-1]
        return say("{name}: bet {least:,} to {most:,} on this card", name=name, least=least, most=most)
    moves = choice.legal_moves
    if len(choice.seat.hands) > 1:
        return say(
            "{name}, hand {number} of {count}, stake {stake:,}: {moves}?",
            name=name,
            number=choice.turn.hand + 1,
            count=len(choice.seat.hands),
            stake=choice.held.stake,
            moves=moves_listed(moves, view.rules, "or"),
        )
    if moves == (Move.HIT,):
        return say("{name} must twist", name=name)
    return say("{name}: {moves}?", name=name, moves=moves_listed(moves, view.rules, "or"))


def winners(view: View) -> str:
    first = [name_of(view, seat) for place, seat in view.standings() if place == 1]
    if len(first) == 1:
        return say("{name} wins the match", name=first[0])
    return say("{names} share the match", names=listed(first, "and"))


def remark(event: Event) -> str:
    view = event.view
    if event.what is Happening.SHUFFLED:
        return say("The pack is shuffled")
    if event.seat is None:
        return ""
    name, held = name_of(view, event.seat), event.held
    kind = held.hand.kind(view.rules) if held.in_sight else None
    match event.what:
        case Happening.MUST_HIT:
            least = view.rules.min_stand
            return by_game(
                view.rules,
                say("You have less than {least} points - must twist", least=least),
                say("You have less than {least} points - must hit", least=least),
            )
        case Happening.MOVED:
            return _move_made(event, name, held)
        case Happening.REVEALED | Happening.DEALER_DREW if kind is Kind.BUST:
            return say("{name} is bust with {total}", name=name, total=held.hand.total)
        case Happening.REVEALED if kind is Kind.NATURAL:
            return say("{name} has a pontoon", name=name)
        case Happening.REVEALED:
            return say("{name} turns up {total}", name=name, total=worth(held, view.rules))
    return ""


def announcement(event: Event) -> str:
    view, parts = event.view, [remark(event)]
    if event.what is Happening.BET:
        parts += [round_line(view), say("{name} has the bank", name=name_of(view, view.banker))]
    elif event.what is Happening.SETTLED:
        parts += [*result_lines(view), leader(view)]
    elif event.seat is not None and event.what in DRAWS:
        held = event.held
        if held.cards[-1] or event.what is not Happening.DEALT:
            got = say("{name} gets {card}", name=name_of(view, event.seat), card=card_name(held.cards[-1]))
            parts[:0] = [got, worth(held, view.rules)]
    return ". ".join(filter(None, parts))


def result_lines(view: View) -> tuple[str, str]:
    return results.headline(view), results.summary(view)


def result_in_full(view: View) -> list[str]:
    """Each seat as it is paid, then all together."""
    paid = results.in_order_of_payment(view)
    seats = [
        say(
            "{title}: {why}",
            title=results.seat_title(view.seats[seat]),
            why=". ".join(results.seat_lines(view, seat)),
        )
        for seat in paid
    ]
    # A lone person's headline would only say their seat's line again.
    headline = "" if len(view.people) == 1 and view.people[0] in paid else results.headline(view)
    return [*filter(None, [*seats, headline, results.summary(view), results.why_the_bank_passes(view)])]


def cheer(view: View) -> str:
    winning = [view.seats[seat] for seat in view.people if view.seats[seat].net > 0]
    kinds = {held.hand.kind(view.rules) for seat in winning for held in seat.hands}
    return (
        say("Pontoon!") if Kind.NATURAL in kinds else say("Five card trick!") if Kind.TRICK in kinds else ""
    )


def losses(view: View) -> str:
    return say("The match in play will be given up.")


def _move_made(event: Event, name: str, held: SeatHand) -> str:
    amount = event.amount or 0
    if event.seat == event.view.banker and event.move is Move.STAND:
        if held.hand.total == 21:
            return say("{name}: “Paying pontoons and five card tricks”", name=name)
        return say("{name}: “Paying {total}s”", name=name, total=held.hand.total + 1)
    return {
        None: say("{name} bets {amount:,}", name=name, amount=amount),
        Move.STAND: say("{name} sticks", name=name),
        Move.HIT: say("{name} twists", name=name),
        Move.DOUBLE: say("{name} buys one for {amount:,}", name=name, amount=amount),
        Move.SPLIT: say("{name} splits", name=name),
    }[event.move]


def _number(view: View) -> int:
    """Of the round on the table, or else of the one to come."""
    return view.round_number + (not (view.in_round or view.settled))
