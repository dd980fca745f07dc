"""The rules in force, in plain words."""

from pontoon_qt.model.cards import RANK_NAMES
from pontoon_qt.model.events import View
from pontoon_qt.model.moves import Move, moves_in
from pontoon_qt.model.rules import TEN_POINT_RANKS, Rules
from pontoon_qt.wording.terms import (
    counted,
    listed,
    move_name,
    opponent,
    sentence_case,
    the_opponent,
)

MOVE_KEYS = {Move.HIT: "TH", Move.STAND: "S", Move.DOUBLE: "DB", Move.SPLIT: "P", Move.SURRENDER: "R"}


def move_key(move: Move, rules: Rules) -> str:
    """Of a move's keys, the one that its name in this game starts with."""
    keys = MOVE_KEYS[move]
    return next((key for key in keys if move_name(move, rules).startswith(key)), keys[0])


def summary(rules: Rules) -> str:
    """One line that tells a game from the others."""
    further = [move.word(rules) for move in moves_in(rules)[2:]]
    basic = f"{Move.STAND.word(rules)} or {Move.HIT.word(rules)}"
    moves = listed(further + ["insure"] * rules.insurance, "and") if further else basic
    bets = (
        f"from {rules.min_bet:,} to {rules.max_bet:,}"
        if rules.min_bet < rules.max_bet
        else f"of {rules.min_bet:,}"
    )
    money = f"bets {bets}" if rules.stakes else "no money"
    return f"{counted(rules.packs, 'pack')}, {money}. {sentence_case(moves)}. {_natural(rules)}."


def lettering(rules: Rules) -> tuple[str, str]:
    """The two lines printed on the felt."""
    first = _natural(rules)
    if rules.natural_pays != "1:1":
        first += f" and pays {_odds(rules.natural_pays)}"
    dealer = {
        16: f"{Move.STAND.word(rules)}s on all 17s",
        17: f"{Move.HIT.word(rules)}s on soft 17",
        21: f"{Move.HIT.word(rules)}s on every soft hand",
    }.get(rules.dealer_hits_soft_to, f"{Move.HIT.word(rules)}s to soft {rules.dealer_hits_soft_to}")
    trick = "beats 21" if rules.trick_pays == "1:1" else f"pays {_odds(rules.trick_pays)}"
    further = (
        f"Five card trick {trick}" if rules.five_card_trick else "",
        f"{opponent(rules)} {dealer}",
        f"{opponent(rules)} wins ties" if rules.ties == "dealer" else "Ties push",
        "Insurance pays 2 to 1" if rules.insurance else "",
    )
    return first, "  ·  ".join(filter(None, further))


def next_shuffle(view: View) -> str:
    """How long it is until the pack is shuffled."""
    rules = view.rules
    if rules.shuffle_after_rounds == 1:
        return "Shuffled every round"
    limits = (
        (rules.shuffle_after_rounds, view.rounds_since_shuffle, "round"),
        (rules.shuffle_after_cards, view.cards_since_shuffle, "card"),
    )
    left = [(limit - used, unit) for limit, used, unit in limits if limit]
    if not left:
        return "Never shuffled"
    if min(left)[0] <= 0:
        return "Shuffle next round"
    return "Shuffle in " + " or ".join(counted(*remaining) for remaining in left)


def full_rules(rules: Rules) -> dict[str, list[str]]:
    """Headings, each with its points."""
    sections = {
        "The aim": _aim(rules),
        "The deal": _deal(rules),
        "Your moves": _moves(rules),
        f"{opponent(rules)}'s turn": _dealer(rules),
        "Who wins": _settlement(rules),
        "Keys": _keys(rules),
    }
    return {heading: [point for point in points if point] for heading, points in sections.items()}


def _stake(rules: Rules) -> str:
    return "your bet" if rules.stakes else "the point"


def _odds(payout: str) -> str:
    return payout.replace(":", " to ")


def _natural(rules: Rules) -> str:
    partners = {TEN_POINT_RANKS: "any ten-point card", ("J", "Q", "K"): "a court card"}
    partner = partners.get(rules.natural_with) or listed(
        [RANK_NAMES[rank] for rank in rules.natural_with], "or"
    )
    return f"{rules.words.capitalize()} is ace and {partner}"


def _aim(rules: Rules) -> list[str]:
    natural = f"{_natural(rules)}, in two cards. It is the best hand."
    if rules.max_hands > 1:
        natural += (
            " It counts after a split too."
            if rules.natural_after_split
            else " After a split it is a plain 21."
        )
    return [
        f"Get nearer to 21 than {the_opponent(rules)}. Over 21 you are bust, and lose.",
        "A jack, queen or king counts 10. An ace counts 11 if that fits, and the hand is then soft; otherwise 1.",
        natural,
        "A five card trick, five cards that are not bust, is the next best. All tricks are equal."
        if rules.five_card_trick
        else "",
    ]


def _deal(rules: Rules) -> list[str]:
    dealer = the_opponent(rules)
    limits = ((rules.shuffle_after_rounds, "round"), (rules.shuffle_after_cards, "card"))
    due = " or ".join(counted(limit, unit) for limit, unit in limits if limit)
    shuffled = f"shuffled between rounds, after {due}" if due else "never shuffled during play"
    order = "one at a time" if rules.deal == "alternate" else "two at a time"
    hidden = "One of its cards is face up" if rules.dealer_shows else "Both of its cards are face down"
    return [
        f"You start with {rules.starting_cash:,}, and bet {rules.min_bet:,} to {rules.max_bet:,} on each round."
        if rules.stakes
        else "There is no money: each round is played for one point.",
        f"The game uses {counted(rules.packs, 'pack')}, {shuffled}. Used cards go to the back.",
        f"You and {dealer} get two cards each, {order}. {hidden}.",
        f"If an ace shows you may insure for half of {_stake(rules)}, paid 2 to 1 if {dealer} has a {rules.words}."
        if rules.insurance
        else "",
        f"{sentence_case(dealer)} then looks for a {rules.words}, which ends the round at once."
        if rules.dealer_peeks
        else "",
    ]


def _moves(rules: Rules) -> list[str]:
    least = f" You need {rules.min_stand} or more." if rules.min_stand else ""
    totals = "any total" if rules.double_on == "any" else f"a hard {rules.double_on.replace('-', ' to ')}"
    cards = "two cards" if rules.double_max_cards == 2 else f"up to {rules.double_max_cards} cards"
    double = f"play for twice {_stake(rules)} and take one card, with {cards} and {totals}. "
    double += "You may then play on." if rules.draw_after_double else "That ends the hand."
    if rules.max_hands > 1:
        double += (
            " It is allowed after a split."
            if rules.double_after_split
            else " It is not allowed after a split."
        )
    stake = f" Each is played for {_stake(rules)}."
    aces = " Split aces get one card each." if rules.split_aces == "one-card" else ""
    effects = {
        Move.HIT: "take another card.",
        Move.STAND: f"keep your hand.{least}",
        Move.DOUBLE: double,
        Move.SPLIT: f"play two cards of equal points apart, up to {rules.max_hands} hands.{stake}{aces}",
        Move.SURRENDER: f"give up your first two cards, and lose half of {_stake(rules)}.",
    }
    ending = "a hard 21, a five card trick" if rules.five_card_trick else "21"
    return [
        *(f"{move_name(move, rules)}: {effects[move]}" for move in moves_in(rules)),
        f"A hand ends by itself on {ending} or a {rules.words}.",
    ]


def _dealer(rules: Rules) -> list[str]:
    soft = {16: "", 21: ", and on every soft hand, even a soft 21"}.get(
        rules.dealer_hits_soft_to, f", and on a soft total up to {rules.dealer_hits_soft_to}"
    )
    stops = f"a {rules.words}" + (" or a five card trick" if rules.five_card_trick else "")
    return [
        f"{sentence_case(the_opponent(rules))} {Move.HIT.word(rules)}s under 17{soft}. It stops at once on {stops}."
    ]


def _settlement(rules: Rules) -> list[str]:
    ties = (
        "Equal hands are a push: nobody wins."
        if rules.ties == "push"
        else f"Ties go to {the_opponent(rules)}."
    )
    trick = f", a five card trick {_odds(rules.trick_pays)}" if rules.five_card_trick else ""
    even = rules.natural_pays == "1:1" and (rules.trick_pays == "1:1" or not trick)
    return [
        f"The better hand wins. If you are bust you lose, whatever {the_opponent(rules)} has.",
        ties,
        ("Every win pays 1 to 1." if rules.stakes else "")
        if even
        else f"A {rules.words} pays {_odds(rules.natural_pays)}{trick}, and any other win 1 to 1.",
    ]


def _keys(rules: Rules) -> list[str]:
    return [
        ", ".join(f"{' or '.join(MOVE_KEYS[move])}: {move.word(rules)}" for move in moves_in(rules)) + ".",
        "Space deals. Y and N answer the question on show. Any of these keys, or Esc, skips an animation.",
    ]
