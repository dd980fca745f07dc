"""Why each seat won or lost a settled round, what was paid, and why the bank passes."""

from decimal import Decimal

from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Seat
from pontoon_qt.model.sentences import say, say_as, say_count
from pontoon_qt.model.settlement import is_broke, strength
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import listed, money, short_name, signed


def in_order_of_payment(view: View) -> list[int]:
    """Those who owe come first, as the bank may need their cash to pay the rest."""
    round_the_table = ((view.banker + step) % len(view.seats) for step in range(1, len(view.seats)))
    players = [seat for seat in round_the_table if view.seats[seat].hands]
    return sorted(players, key=lambda seat: _owed(view.seats[seat]) >= 0)


def reason(view: View, seat: int, index: int = 0) -> str:
    """What a player's hand beat, or what beat it."""
    rules, hand, bank = view.rules, view.seats[seat].hands[index].hand, _bank(view)
    bank_bust = bank.kind(rules) is Kind.BUST
    if hand.kind(rules) is Kind.BUST:
        if bank_bust:
            return say("Bust with {total} before the bank was", total=hand.total)
        return say("Bust with {total}", total=hand.total)
    own, banks = _worth(hand, rules)[0], _worth(bank, rules)[1]
    if bank_bust:
        return say("{hand} beats the bank’s bust {total}", hand=own, total=bank.total)
    if strength(hand, rules) == strength(bank, rules):
        return say("{hand} ties, and the bank wins ties", hand=own)
    if strength(hand, rules) > strength(bank, rules):
        return say("{hand} beats the bank’s {bank}", hand=own, bank=banks)
    return say("{hand} loses to the bank’s {bank}", hand=own, bank=banks)


def brief_reason(view: View, seat: int, index: int = 0) -> str:
    """The same, for a small mat."""
    rules, hand, bank = view.rules, view.seats[seat].hands[index].hand, _bank(view)
    if hand.kind(rules) is Kind.BUST:
        return say("Bust with {total}", total=hand.total)
    own = (
        say_as("five card trick, in short", "Trick")
        if hand.kind(rules) is Kind.TRICK
        else _worth(hand, rules)[0]
    )
    banks = say("trick") if bank.kind(rules) is Kind.TRICK else _worth(bank, rules)[1]
    if bank.kind(rules) is Kind.BUST or strength(hand, rules) > strength(bank, rules):
        return say("{hand} beats {other}", hand=own, other=banks)
    if strength(hand, rules) == strength(bank, rules):
        return say("{hand} loses a tie", hand=own)
    return say("{hand} loses to {other}", hand=own, other=banks)


def hand_lines(view: View, seat: int, index: int = 0) -> tuple[str, str, str]:
    """One hand's result at three lengths, the fullest first."""
    held, brief = view.seats[seat].hands[index], brief_reason(view, seat, index)
    net = held.net or Decimal(0)
    stake, times, amount = held.stake, float(abs(net) / held.stake), signed(net)
    full, shorter = (
        say("{reason} (stake {stake:,} × {times:g}): {net}", reason=why, stake=stake, times=times, net=amount)
        for why in (reason(view, seat, index), brief)
    )
    return (
        full,
        shorter,
        say("{reason} ({stake:,} × {times:g}): {net}", reason=brief, stake=stake, times=times, net=amount),
    )


def score(view: View, seat: int, index: int) -> str:
    """For the smallest mat, where a star is a pontoon or a five card trick, as it is on a tag."""
    held = view.seats[seat].hands[index]
    own, bank = (
        "★" if hand.kind(view.rules) in (Kind.NATURAL, Kind.TRICK) else hand.total
        for hand in (held.hand, _bank(view))
    )
    return say("{hand} v {bank}: {net}", hand=own, bank=bank, net=signed(held.net or Decimal(0)))


def seat_lines(view: View, seat: int) -> list[str]:
    """One for each hand, and one more if the seat or the bank ran short."""
    if seat == view.banker:
        return [_bankers_hand(view)]
    lines = [hand_lines(view, seat, index)[0] for index in range(len(view.seats[seat].hands))]
    return [*filter(None, [*lines, shortfall(view.seats[seat])])]


def seat_reason(view: View, seat: int) -> str:
    """In one phrase, however many hands there are."""
    rules, hands, bank = view.rules, view.seats[seat].hands, _bank(view)
    if seat == view.banker:
        return _bankers_reason(view)
    if len(hands) == 1:
        return reason(view, seat)
    own = listed([_worth(held.hand, rules)[index > 0] for index, held in enumerate(hands)], "and")
    return say("{hands} against the bank’s {bank}", hands=own, bank=_worth(bank, rules)[1])


def seat_title(seat: Seat) -> str:
    name, amount = short_name(seat.player.called), money(abs(seat.net))
    if seat.net > 0:
        return say("{name} wins {amount}", name=name, amount=amount)
    if seat.net < 0:
        return say("{name} loses {amount}", name=name, amount=amount)
    return say("{name} is not paid", name=name) if _owed(seat) else say("{name} breaks even", name=name)


def shortfall(seat: Seat) -> str:
    """Of a seat that is not the banker's."""
    owed = _owed(seat)
    if seat.net == owed:
        return ""
    paid, due = money(abs(seat.net)), money(abs(owed))
    if owed < 0:
        return say(
            "{name} could pay only {paid} of {due}", name=short_name(seat.player.called), paid=paid, due=due
        )
    if seat.net:
        return say("The bank could pay only {paid} of {due}", paid=paid, due=due)
    return say("The bank had no cash left to pay {due}", due=due)


def headline(view: View) -> str:
    """One person is spoken to. Among several, all who gained are named."""
    playing = [seat for seat in view.people if view.seats[seat].hands]
    if len(view.people) == 1 and playing:
        return _for_one_person(view, playing[0])
    names = [short_name(seat.player.called) for seat in _best_first(view) if seat.net > 0]
    if len(names) > 1:
        return say("{names} win the round", names=listed(names, "and"))
    return say("{name} wins the round", name=names[0]) if names else say("Nobody gains or loses")


def summary(view: View) -> str:
    """Every seat that played, so the amounts add up to 0."""
    nets = ", ".join(
        say("{name} {net}", name=short_name(seat.player.called), net=signed(seat.net))
        for seat in _best_first(view)
    )
    if any(_owed(seat) > max(seat.net, Decimal(0)) for seat in view.seats):
        return say("{nets}. The bank could not pay in full", nets=nets)
    return nets


def why_the_bank_passes(view: View) -> str:
    """Empty if it stays, or the match is over."""
    if not view.settled or view.over or view.next_banker == view.banker:
        return ""
    rules, banker, taker = view.rules, view.seats[view.banker], view.seats[view.next_banker]
    name, old, hand = short_name(taker.player.called), short_name(banker.player.called), taker.hands[0].hand
    if (
        hand.kind(rules) is Kind.NATURAL
        and not hand.from_split
        and _bank(view).kind(rules) is not Kind.NATURAL
    ):
        return say("{name} takes the bank with a pontoon", name=name)
    if is_broke(banker.cash, rules):
        return say("{old} is out, so {name} takes the bank", old=old, name=name)
    return say_count(
        "{name} takes the bank, which passes every round",
        "{name} takes the bank, which passes after {count:,} rounds",
        rules.bank_rounds,
        name=name,
    )


def why_a_pontoon_took_no_bank(view: View) -> str:
    """Empty unless a player had one, and the bank stays."""
    if not view.settled or view.next_banker != view.banker:
        return ""
    hands = (held.hand for seat in view.seats for held in seat.hands if held.stake)
    if not any(hand.kind(view.rules) is Kind.NATURAL for hand in hands):
        return ""
    name = short_name(view.seats[view.banker].player.called)
    if _bank(view).kind(view.rules) is Kind.NATURAL:
        return say("{name} had a pontoon too, and keeps the bank", name=name)
    return say("{name} keeps the bank: a split pontoon does not take it", name=name)


def _for_one_person(view: View, number: int) -> str:
    seat = view.seats[number]
    amount, why = money(abs(seat.net)), seat_reason(view, number)
    if number == view.banker:
        if seat.net < 0:
            return say("Your bank loses {amount}: {why}", amount=amount, why=why)
        if seat.net > 0:
            return say("Your bank wins {amount}: {why}", amount=amount, why=why)
        return say("Your bank breaks even: {why}", why=why)
    if seat.net < 0:
        return say("You lose {amount}: {why}", amount=amount, why=why)
    if seat.net > 0:
        return say("You win {amount}: {why}", amount=amount, why=why)
    return say("You are not paid: {why}", why=why) if _owed(seat) else say("You break even: {why}", why=why)


def _best_first(view: View) -> list[Seat]:
    return sorted((seat for seat in view.seats if seat.hands), key=lambda seat: -seat.net)


def _owed(seat: Seat) -> Decimal:
    return sum((held.net or Decimal(0) for held in seat.hands), Decimal(0))


def _bank(view: View) -> Hand:
    return view.seats[view.banker].hands[0].hand


def _worth(hand: Hand, rules: Rules) -> tuple[str, str]:
    """To begin a sentence, and within one."""
    return {
        Kind.NATURAL: (say("Pontoon"), say("pontoon")),
        Kind.TRICK: (say("Five card trick"), say("five card trick")),
        Kind.BUST: (say("Bust {total}", total=hand.total), say("bust {total}", total=hand.total)),
    }.get(hand.kind(rules)) or (str(hand.total), str(hand.total))


def _bankers_hand(view: View) -> str:
    hand = _bank(view)
    return {
        Kind.NATURAL: say("The bank has a pontoon"),
        Kind.TRICK: say("The bank has a five card trick"),
        Kind.BUST: say("The bank is bust with {total}", total=hand.total),
    }.get(hand.kind(view.rules)) or say("The bank has {total}", total=hand.total)


def _bankers_reason(view: View) -> str:
    rules, bank = view.rules, _bank(view)
    against = [held.net or 0 for other in view.seats for held in other.hands if held.stake]
    own, beaten = _worth(bank, rules)[0], sum(net < 0 for net in against)
    if bank.kind(rules) is Kind.BUST:
        if not beaten:
            return say("Bust with {total}", total=bank.total)
        return say_count(
            "Bust with {total}, but {count:,} hand was bust first",
            "Bust with {total}, but {count:,} hands were bust first",
            beaten,
            total=bank.total,
        )
    if len(against) > 1:
        return say("{hand} beats {beaten} of {count} hands", hand=own, beaten=beaten, count=len(against))
    other = view.seats[in_order_of_payment(view)[0]].hands[0].hand
    if not beaten:
        return say("{hand} loses to {other}", hand=own, other=_worth(other, rules)[1])
    if other.kind(rules) is not Kind.BUST and strength(other, rules) == strength(bank, rules):
        return say("{hand} ties, and the bank wins ties", hand=own)
    return say("{hand} beats {other}", hand=own, other=_worth(other, rules)[1])
