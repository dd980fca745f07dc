"""What is said as a round is played. It is all made from the player's view."""

from pontoon_qt.model.events import Event, Happening, View
from pontoon_qt.model.hand import Hand, Kind
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.settlement import HandResult, Outcome, Reason, Round, insurance_stake
from pontoon_qt.wording.terms import (
    card_name,
    kind_name,
    listed,
    money,
    opponent,
    sentence_case,
    signed,
    the_opponent,
    total_text,
)

ANOTHER_GAME = "Play another game?"
CANNOT_READ_PACK = "Cannot read pack of cards from file."
RANDOM_PACK_INSTEAD = "Pack of cards will be generated randomly."
CANNOT_STORE_PACK = "Unable to store pack of cards on file"
OUTCOME_NAMES = {Outcome.WIN: "Won", Outcome.LOSE: "Lost", Outcome.PUSH: "Push"}


def hand_caption(view: View, index: int) -> str:
    return "Your hand" if len(view.hands) < 2 else f"Your {('1st', '2nd', '3rd', '4th')[index]} hand"


def dealer_caption(view: View) -> str:
    return f"{opponent(view.rules)} held:" if view.result else opponent(view.rules)


def dealer_total(view: View) -> str:
    """The total of the cards that are face up; empty if none is."""
    shown = tuple(card for card in view.dealer if card)
    if len(shown) == 1:
        return "shows an ace" if shown[0].rank == "A" else f"shows {shown[0].points}"
    return total_text(Hand(shown), view.rules) if shown else ""


def spoken_hand(view: View, index: int) -> str:
    """The text equivalent of one of the player's hands."""
    hand = view.hands[index]
    parts = [*map(card_name, hand.cards), total_text(hand, view.rules)]
    if view.result:
        parts.append(hand_result(view.result.hands[index], view.rules).lower())
    elif index == view.active and len(view.hands) > 1:
        parts.append("being played")
    return f"{hand_caption(view, index)}: {', '.join(parts)}"


def spoken_dealer(view: View) -> str:
    parts = filter(None, (*map(card_name, view.dealer), dealer_total(view)))
    return f"{dealer_caption(view).removesuffix(':')}: {', '.join(parts)}"


def overview(view: View) -> str:
    """The whole table, for a screen reader that has not followed the round."""
    if not view.dealer:
        return ""
    parts = [*(spoken_hand(view, index) for index in range(len(view.hands))), spoken_dealer(view)]
    return ". ".join(filter(None, [*parts, headline(view.result) if view.result else question(view)]))


def question(view: View) -> str:
    """What the player is being asked, if anything."""
    rules, position = view.rules, view.position
    if position is None:
        return ""
    if position.insurance_offered:
        return "Insurance?" if view.cash is None else f"Insurance for {money(insurance_stake(view.bet))}?"
    moves = position.offered_moves
    if rules.words == "pontoon":
        moves = tuple(sorted(moves, key=lambda move: move is not Move.STAND))
    return sentence_case(listed([move.word(rules) for move in moves], "or")) + "?"


def remark(event: Event) -> str:
    """A line for what the cards alone do not show; empty for most events."""
    view, rules = event.view, event.view.rules
    match event.what:
        case Happening.SHUFFLED:
            return "The pack is shuffled"
        case Happening.MUST_HIT:
            return f"You have less than {rules.min_stand} points - must {Move.HIT.word(rules)}"
        case Happening.PLAYER_DREW if view.hands[event.hand or 0].kind(rules) is Kind.BUST:
            return "You are bust"
        case Happening.PEEKED if _could_be_natural(view):
            lost = ": the insurance is lost" if view.insured else ""
            return f"{opponent(rules)} has no {rules.words}{lost}"
        case Happening.DEALER_DREW:
            return f"{opponent(rules)} {Move.HIT.word(rules)}s"
    return ""


def announcement(event: Event) -> str:
    """The event in full, for a screen reader."""
    view, rules = event.view, event.view.rules
    parts = [remark(event)]
    match event.what:
        case Happening.BET if rules.stakes:
            parts.append(f"You bet {view.bet:,}")
        case Happening.MOVED if event.move:
            parts.append(f"You {event.move.word(rules)}")
        case Happening.DEALT | Happening.DEALER_DREW if event.hand is None:
            total = dealer_total(view) if all(view.dealer[1:]) and len(view.dealer) > 1 else ""
            parts += [f"{opponent(rules)} gets {card_name(view.dealer[-1])}", total]
        case Happening.DEALT | Happening.PLAYER_DREW:
            hand = view.hands[event.hand or 0]
            parts[:0] = [f"You get {card_name(hand.cards[-1])}, {total_text(hand, rules)}"]
        case Happening.REVEALED:
            parts.append(spoken_dealer(view))
        case Happening.ASKED:
            parts += [spoken_hand(view, view.active or 0), question(view)]
        case Happening.SETTLED if view.result:
            parts += [headline(view.result), explanation(view.result), takings(view.result)]
    return ". ".join(filter(None, parts))


def headline(played: Round) -> str:
    if played.outcome is Outcome.LOSE:
        return "You lose"
    if played.outcome is Outcome.PUSH:
        return "Push" if all(result.outcome is Outcome.PUSH for result in played.hands) else "You break even"
    dealer_bust = played.dealer.kind(played.rules) is Kind.BUST
    return f"You win – {opponent(played.rules)} is bust" if dealer_bust else "You win – congratulations"


def explanation(played: Round) -> str:
    """Why the round ended as it did."""
    reasons = [_reason(result, played) for result in played.hands]
    if played.insurance:
        verb = "wins" if played.insurance > 0 else "loses"
        reasons.append(f"Insurance {verb} {money(abs(played.insurance))}")
    return ". ".join(dict.fromkeys(reasons))


def takings(played: Round) -> str:
    return "" if played.cash is None else f"Net {signed(played.net)}, cash {money(played.cash)}"


def hand_result(result: HandResult, rules: Rules) -> str:
    amount = f" {money(abs(result.net))}" if rules.stakes and result.net else ""
    return OUTCOME_NAMES[result.outcome] + amount


def broke(view: View, between: str = " ") -> str:
    news = f"Your cash, {money(view.cash or 0)}, is less than the least bet, {view.rules.min_bet:,}."
    return f"{news}{between}New table with {view.rules.starting_cash:,}?"


def _reason(result: HandResult, played: Round) -> str:
    rules = played.rules
    match result.reason:
        case Reason.BUST:
            return f"You are bust with {result.hand.total}"
        case Reason.SURRENDERED:
            return f"A surrender costs half {'the bet' if rules.stakes else 'a point'}"
        case Reason.DEALER_BUST:
            return f"{opponent(rules)} went over 21, with {played.dealer.total}"
        case Reason.TIE:
            tie = "Equal hands are a push" if rules.ties == "push" else f"Ties go to {the_opponent(rules)}"
            return f"All five card tricks are equal. {tie}" if result.kind is Kind.TRICK else tie
    mine, theirs = _named(result.hand, rules), _named(played.dealer, rules)
    if len(played.hands) > 1:
        return f"Your {mine.removeprefix('a ')} {'beats' if result.outcome is Outcome.WIN else 'loses to'} {theirs}"
    return sentence_case(
        f"{mine} beats {theirs}" if result.outcome is Outcome.WIN else f"{theirs} beats {mine}"
    )


def _named(hand: Hand, rules: Rules) -> str:
    kind = hand.kind(rules)
    return str(hand.total) if kind is Kind.TOTAL else f"a {kind_name(kind, rules)}"


def _could_be_natural(view: View) -> bool:
    up = view.dealer[0]
    return up is None or up.rank == "A" or up.rank in view.rules.natural_with
