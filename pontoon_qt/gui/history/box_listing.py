"""A stored round of several boxes, or with side bets, as the panel lists it."""

from decimal import Decimal

from pontoon_qt.gui.history.listing import ListedHand, listed_hand
from pontoon_qt.model.played import PlayedRound, PlayedSeat
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import Role
from pontoon_qt.model.sentences import say
from pontoon_qt.model.settlement import outcome_of
from pontoon_qt.narration.boxes import name_of_hand, own_box_name
from pontoon_qt.narration.side_bets import title
from pontoon_qt.narration.terms import opponent, signed


def listed_boxes(played: PlayedRound, rules: Rules) -> list[ListedHand]:
    """Your boxes come first, then the dealer, your side bets and the other players."""
    own = [box for box in played.boxes if box.player.role is Role.PERSON]
    hands = []
    for place, box in enumerate(own):
        hands += _hands(own_box_name(place, len(own)) if len(own) > 1 else say("You"), box, rules)
    if played.house:
        hands.append(listed_hand(opponent(rules, len(played.boxes) == 1), played.house, rules))
    for bet in dict.fromkeys(side.bet for box in own for side in box.side_bets):
        net = sum((side.net for box in own for side in box.side_bets if side.bet is bet), Decimal(0))
        hands.append(ListedHand(say("{bet}: {net}", bet=title(bet), net=signed(net)), (), outcome_of(net)))
    others = (box for box in played.boxes if box.player.role is not Role.PERSON)
    return hands + [hand for box in others for hand in _hands(box.player.called, box, rules)]


def _hands(name: str, box: PlayedSeat, rules: Rules) -> list[ListedHand]:
    return [
        listed_hand(name_of_hand(name, index, len(box.hands)), hand, rules)
        for index, hand in enumerate(box.hands)
    ]
