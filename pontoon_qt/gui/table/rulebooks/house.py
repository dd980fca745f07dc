"""The rules of a game against the house, in plain words."""

from collections.abc import Iterator

from pontoon_qt.gui.table.rulebooks.differences import differences, is_spanish
from pontoon_qt.model.moves import Move, has_rescue, moves_in
from pontoon_qt.model.rules import DOUBLE_TOTALS, Rules, shuffle_due
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.view import View
from pontoon_qt.narration.rule_terms import (
    aces_partner,
    card_values,
    dealer_rule,
    dealer_wins_ties,
    move_key,
    natural_is,
    odds_text,
    packs_text,
)
from pontoon_qt.narration.terms import (
    by_game,
    by_opponent,
    listed,
    move_name,
    moves_listed,
    natural_name,
    rounds_text,
)


def move_tip(move: Move, rules: Rules) -> str:
    return "\n".join([*_effect(move, rules), say("Key: {key}", key=move_key(move, rules))])


def summary(rules: Rules) -> str:
    packs, least, most = packs_text(rules), rules.min_bet, rules.max_bet
    if not rules.stakes:
        table = say("{packs}, no money.", packs=packs)
    elif least < most:
        table = say("{packs}, bets from {least:,} to {most:,}.", packs=packs, least=least, most=most)
    else:
        table = say("{packs}, bets of {bet:,}.", packs=packs, bet=least)
    if further := moves_in(rules)[2:]:
        moves = moves_listed([*further, *[Move.INSURE] * rules.insurance], rules, "and")
    else:
        moves = moves_listed([Move.STAND, Move.HIT], rules, "or")
    return f"{table} {moves}. {natural_is(rules)}."


def lettering(rules: Rules, alone: bool = True) -> tuple[str, str]:
    """The two lines printed on the felt."""
    first = natural_is(rules)
    if rules.natural_pays != "1:1":
        first = say(
            "{natural} is ace and {partner} and pays {odds}",
            natural=natural_name(rules),
            partner=aces_partner(rules),
            odds=odds_text(rules.natural_pays),
        )
    trick = say("Five card trick beats 21")
    if rules.trick_pays != "1:1":
        trick = say("Five card trick pays {odds}", odds=odds_text(rules.trick_pays))
    further = (
        trick if rules.five_card_trick else "",
        say("{cards}-card Charlie wins", cards=rules.charlie) if rules.charlie else "",
        say("21 always wins") if rules.twenty_one_wins else "",
        dealer_rule(rules, alone),
        "" if rules.hole_card else say("No hole card"),
        dealer_wins_ties(rules, alone) if rules.ties == "dealer" else say("Ties push"),
        say("Insurance pays 2 to 1") if rules.insurance else "",
    )
    return first, "  ·  ".join(filter(None, further))


def best_hand(rules: Rules) -> str:
    best = by_game(
        rules,
        say("The best hand is pontoon: ace and {partner}.", partner=aces_partner(rules)),
        say("The best hand is blackjack: ace and {partner}.", partner=aces_partner(rules)),
    )
    if rules.twenty_one_wins:
        wins = (
            say("Your 21 always wins, and some pay a bonus.")
            if rules.bonuses
            else say("Your 21 always wins.")
        )
        return wins if rules.tens else " ".join((say("There are no tens."), wins))
    return " ".join([best, *[say("Next is a five card trick.")] * rules.five_card_trick])


def next_shuffle(view: View, exact: bool = True) -> str:
    """How long it is until the pack is shuffled. If not `exact`, only what a cut card would tell."""
    rules = view.rules
    rounds, cards = rules.shuffle_after_rounds, rules.shuffle_after_cards
    if rounds == 1:
        return say("Shuffled every round")
    if not (rounds or cards):
        return say("Never shuffled")
    if shuffle_due(rules, view.rounds_since_shuffle, view.cards_since_shuffle):
        return say("Shuffle next round")
    left = _span(rounds and rounds - view.rounds_since_shuffle, cards and cards - view.cards_since_shuffle)
    return say("Next shuffle in {span}", span=left) if exact else ""


def tile_line(rules: Rules) -> str:
    if not rules.stakes:
        return say("Simple, with no money")
    # Two unlike games are called Pontoon in casinos.
    if is_spanish(rules):
        return say("No tens, and 21 wins") if rules.hole_card else say("As in Malaysia, Singapore")
    if rules.five_card_trick and rules.words == "pontoon":
        return say("British, bets up to {most:,}", most=rules.max_bet)
    return say_count(
        "{count} pack, bets up to {most:,}",
        "{count} packs, bets up to {most:,}",
        rules.packs,
        most=rules.max_bet,
    )


def aim(rules: Rules, alone: bool = True) -> tuple[str, str, str]:
    moves = by_game(
        rules,
        say("Twist to take a card, or stick to stop. An ace counts 1 or 11."),
        say("Hit to take a card, or stand to stop. An ace counts 1 or 11."),
    )
    if rules.min_stand:
        moves = by_game(
            rules,
            say(
                "Twist to take a card, or stick on {least} or more. An ace counts 1 or 11.",
                least=rules.min_stand,
            ),
            say(
                "Hit to take a card, or stand on {least} or more. An ace counts 1 or 11.",
                least=rules.min_stand,
            ),
        )
    goal = by_opponent(
        rules,
        alone,
        say("Get nearer to 21 than the computer, without going over."),
        say("Get nearer to 21 than the dealer, without going over."),
    )
    return goal, moves, best_hand(rules)


def sections(rules: Rules, alone: bool = True) -> dict[str, list[str]]:
    return {
        say("The aim"): [*_aim(rules, alone)],
        say("The deal"): [*_deal(rules, alone)],
        say("Your moves"): [*_moves(rules)],
        by_opponent(rules, alone, say("Computer's turn"), say("Dealer's turn")): [_dealer(rules, alone)],
        say("Who wins"): [*_settlement(rules, alone)],
    } | differences(rules)


def _span(rounds: int, cards: int) -> str:
    """ "8 rounds or 30 cards", without whichever is 0."""
    spans = ((rounds, rounds_text(rounds)), (cards, say_count("{count} card", "{count} cards", cards)))
    return listed([text for count, text in spans if count], "or")


def _aim(rules: Rules, alone: bool) -> Iterator[str]:
    name, partner = natural_name(rules), aces_partner(rules)
    yield by_opponent(
        rules,
        alone,
        say("Get nearer to 21 than the computer. Over 21 you are bust, and lose."),
        say("Get nearer to 21 than the dealer. Over 21 you are bust, and lose."),
    )
    yield card_values()
    best = [
        say("{name} is ace and {partner}, in two cards. It is the best hand.", name=name, partner=partner)
    ]
    if rules.max_hands > 1:
        counts = rules.natural_after_split
        best.append(say("It counts after a split too.") if counts else say("After a split it is a plain 21."))
    yield " ".join(best)
    if rules.five_card_trick:
        yield say("A five card trick, five cards that are not bust, is the next best. All tricks are equal.")
    if rules.twenty_one_wins:
        yield by_opponent(
            rules,
            alone,
            say("Your 21 always wins, whatever the computer has, and your pontoon beats even another."),
            say("Your 21 always wins, whatever the dealer has, and your pontoon beats even another."),
            say("Your 21 always wins, whatever the dealer has, and your blackjack beats even another."),
        )
    if rules.charlie:
        yield by_opponent(
            rules,
            alone,
            say(
                "A Charlie, {cards} cards that are not bust, ends your hand and beats all but a"
                " pontoon. It pays 1 to 1, and the computer cannot have one.",
                cards=rules.charlie,
            ),
            say(
                "A Charlie, {cards} cards that are not bust, ends your hand and beats all but a"
                " pontoon. It pays 1 to 1, and the dealer cannot have one.",
                cards=rules.charlie,
            ),
            say(
                "A Charlie, {cards} cards that are not bust, ends your hand and beats all but a"
                " blackjack. It pays 1 to 1, and the dealer cannot have one.",
                cards=rules.charlie,
            ),
        )


def _deal(rules: Rules, alone: bool) -> Iterator[str]:
    packs = packs_text(rules)
    if rules.stakes:
        yield say(
            "You start with {cash:,}, and bet {least:,} to {most:,} on each round.",
            cash=rules.starting_cash,
            least=rules.min_bet,
            most=rules.max_bet,
        )
    else:
        yield say("There is no money: each round is played for one point.")
    if rules.shuffle_after_rounds or rules.shuffle_after_cards:
        due = _span(rules.shuffle_after_rounds, rules.shuffle_after_cards)
        pack = say("The game uses {packs}, shuffled between rounds, after {span}.", packs=packs, span=due)
    else:
        pack = say("The game uses {packs}, never shuffled during play.", packs=packs)
    yield " ".join((pack, say("Used cards go to the back.")))
    up = (
        say("One of its cards is face up.") if rules.dealer_shows else say("Both of its cards are face down.")
    )
    if not rules.hole_card:
        order = by_opponent(
            rules,
            alone,
            say("You get two cards, and the computer one, face up."),
            say("You get two cards, and the dealer one, face up."),
        )
        up = say("There is no hole card: its second comes only when you have finished.")
    elif rules.deal == "alternate":
        order = by_opponent(
            rules,
            alone,
            say("You and the computer get two cards each, one at a time."),
            say("You and the dealer get two cards each, one at a time."),
        )
    else:
        order = by_opponent(
            rules,
            alone,
            say("You and the computer get two cards each, two at a time."),
            say("You and the dealer get two cards each, two at a time."),
        )
    yield f"{order} {up}"
    if rules.insurance:
        yield (
            by_opponent(
                rules,
                alone,
                say(
                    "If an ace shows you may insure for half of your bet, paid 2 to 1 if the computer has"
                    " a pontoon."
                ),
                say(
                    "If an ace shows you may insure for half of your bet, paid 2 to 1 if the dealer has a"
                    " pontoon."
                ),
                say(
                    "If an ace shows you may insure for half of your bet, paid 2 to 1 if the dealer has a"
                    " blackjack."
                ),
            )
            if rules.stakes
            else by_game(
                rules,
                say(
                    "If an ace shows you may insure for half of the point, paid 2 to 1 if the computer"
                    " has a pontoon."
                ),
                say(
                    "If an ace shows you may insure for half of the point, paid 2 to 1 if the dealer has"
                    " a blackjack."
                ),
            )
        )
    if rules.dealer_peeks:
        yield by_opponent(
            rules,
            alone,
            say("The computer then looks for a pontoon, which ends the round at once."),
            say("The dealer then looks for a pontoon, which ends the round at once."),
            say("The dealer then looks for a blackjack, which ends the round at once."),
        )


def _moves(rules: Rules) -> Iterator[str]:
    yield from (" ".join(_effect(move, rules)) for move in moves_in(rules) if move is not Move.SURRENDER)
    if rules.surrender:
        yield " ".join(_surrender(rules))
    if has_rescue(rules):
        yield _rescue(rules)
    if rules.five_card_trick:
        yield by_game(
            rules,
            say("A hand ends by itself on a hard 21, a five card trick or a pontoon."),
            say("A hand ends by itself on a hard 21, a five card trick or a blackjack."),
        )
    else:
        yield by_game(
            rules,
            say("A hand ends by itself on 21 or a pontoon."),
            say("A hand ends by itself on 21 or a blackjack."),
        )


def _effect(move: Move, rules: Rules) -> Iterator[str]:
    name = move_name(move, rules)
    match move:
        case Move.HIT:
            yield say("{move}: take another card.", move=name)
        case Move.STAND:
            yield say("{move}: keep your hand.", move=name)
            if rules.min_stand:
                yield say("You need {least} or more.", least=rules.min_stand)
        case Move.DOUBLE:
            yield from _double(rules)
        case Move.SPLIT:
            yield say(
                "Split: play two cards of equal points apart, up to {most} hands.", most=rules.max_hands
            )
            yield (
                say("Each is played for your bet.") if rules.stakes else say("Each is played for the point.")
            )
            if rules.split_aces == "one-card":
                yield say("Split aces get one card each.")
                if rules.resplit_aces:
                    yield say("An ace that gets another ace may be split again.")
        case _:
            if rules.surrender:
                yield from _surrender(rules)
            if has_rescue(rules):
                yield _rescue(rules)


def _rescue(rules: Rules) -> str:
    return (
        by_game(
            rules,
            say("Rescue: after you buy and see your card, give up the hand and lose only your bet."),
            say("Rescue: after you double and see your card, give up the hand and lose only your bet."),
        )
        if rules.stakes
        else by_game(
            rules,
            say("Rescue: after you buy and see your card, give up the hand and lose only the point."),
            say("Rescue: after you double and see your card, give up the hand and lose only the point."),
        )
    )


def _surrender(rules: Rules) -> Iterator[str]:
    yield (
        say("Surrender: give up your first two cards, and lose half of your bet.")
        if rules.stakes
        else say("Surrender: give up your first two cards, and lose half of the point.")
    )
    if not rules.dealer_peeks and rules.natural_takes == "each-hand":
        yield by_game(
            rules,
            say("A pontoon against you still takes all of it."),
            say("A blackjack against you still takes all of it."),
        )
    elif not rules.dealer_peeks:
        yield by_game(
            rules, say("That holds even against a pontoon."), say("That holds even against a blackjack.")
        )
    if rules.dealer_shows and not rules.surrender_against_ace:
        yield say("It is not allowed when an ace shows.")


def _double(rules: Rules) -> Iterator[str]:
    low, *_, high = DOUBLE_TOTALS.get(rules.double_on, (0, 0))
    move, most, after = move_name(Move.DOUBLE, rules), rules.double_max_cards, rules.double_after_split
    cards = {0: say("any number of cards"), 2: say("two cards")}.get(most) or say(
        "up to {most} cards", most=most
    )
    totals = say("a hard {low} to {high}", low=low, high=high) if high else say("any total")
    yield (
        say(
            "{move}: play for twice your bet and take one card, with {cards} and {totals}.",
            move=move,
            cards=cards,
            totals=totals,
        )
        if rules.stakes
        else say(
            "{move}: play for twice the point and take one card, with {cards} and {totals}.",
            move=move,
            cards=cards,
            totals=totals,
        )
    )
    if not rules.rescue:
        yield say("You may then play on.") if rules.draw_after_double else say("That ends the hand.")
    if rules.max_hands > 1:
        yield say("It is allowed after a split.") if after else say("It is not allowed after a split.")
    if rules.rescue:
        yield by_game(
            rules,
            say("After that card you may only stick, on any total, or rescue."),
            say("After that card you may only stand, on any total, or rescue."),
        )


def _dealer(rules: Rules, alone: bool) -> str:
    soft = rules.dealer_hits_soft_to
    draws = {
        16: (
            say("The computer twists under 17."),
            say("The dealer twists under 17."),
            say("The dealer hits under 17."),
        ),
        21: (
            say("The computer twists under 17, and on every soft hand, even a soft 21."),
            say("The dealer twists under 17, and on every soft hand, even a soft 21."),
            say("The dealer hits under 17, and on every soft hand, even a soft 21."),
        ),
    }.get(soft) or (
        say("The computer twists under 17, and on a soft total up to {total}.", total=soft),
        say("The dealer twists under 17, and on a soft total up to {total}.", total=soft),
        say("The dealer hits under 17, and on a soft total up to {total}.", total=soft),
    )
    if rules.five_card_trick:
        stops = by_game(
            rules,
            say("It stops at once on a pontoon or a five card trick."),
            say("It stops at once on a blackjack or a five card trick."),
        )
    else:
        stops = by_game(rules, say("It stops at once on a pontoon."), say("It stops at once on a blackjack."))
    return f"{by_opponent(rules, alone, *draws)} {stops}"


def _settlement(rules: Rules, alone: bool) -> Iterator[str]:
    odds = odds_text(rules.natural_pays)
    yield by_opponent(
        rules,
        alone,
        say("The better hand wins. If you are bust you lose, whatever the computer has."),
        say("The better hand wins. If you are bust you lose, whatever the dealer has."),
    )
    if rules.ties == "push":
        yield say("Equal hands are a push: nobody wins.")
    else:
        yield by_opponent(rules, alone, say("Ties go to the computer."), say("Ties go to the dealer."))
    if rules.five_card_trick and {rules.natural_pays, rules.trick_pays} != {"1:1"}:
        yield by_game(
            rules,
            say(
                "A pontoon pays {odds}, a five card trick {trick_odds}, and any other win 1 to 1.",
                odds=odds,
                trick_odds=odds_text(rules.trick_pays),
            ),
            say(
                "A blackjack pays {odds}, a five card trick {trick_odds}, and any other win 1 to 1.",
                odds=odds,
                trick_odds=odds_text(rules.trick_pays),
            ),
        )
    elif rules.natural_pays != "1:1":
        yield by_game(
            rules,
            say("A pontoon pays {odds}, and any other win 1 to 1.", odds=odds),
            say("A blackjack pays {odds}, and any other win 1 to 1.", odds=odds),
        )
    elif rules.stakes and not rules.bonuses:
        yield say("Every win pays 1 to 1.")
    if rules.bonuses:
        yield say(
            "But these 21s earn a bonus, in any order and after a split too, unless the stake was doubled."
        )
        yield say("3 to 2: five cards, or 6-7-8 or 7-7-7 of mixed suits.")
        yield say("2 to 1: six cards, or 6-7-8 or 7-7-7 all hearts, all clubs or all diamonds.")
        yield say("3 to 1: seven cards or more, or 6-7-8 or 7-7-7 all spades.")
    if rules.dealer_peeks or len(moves_in(rules)) < 3:
        return
    if rules.natural_takes == "original":
        yield by_game(
            rules,
            say("A pontoon against you takes only your first bet, whatever you added and even if you bust."),
            say(
                "A blackjack against you takes only your first bet, whatever you added and even if you bust."
            ),
        )
    elif rules.natural_takes == "each-hand":
        yield by_game(
            rules,
            say(
                "A pontoon against you takes one bet from each hand that it beats, even if you"
                " doubled the stake. A bust hand loses all of its stake."
            ),
            say(
                "A blackjack against you takes one bet from each hand that it beats, even if you"
                " doubled the stake. A bust hand loses all of its stake."
            ),
        )
    elif rules.surrender:
        yield by_game(
            rules,
            say("A pontoon against you takes all that you have staked, unless you surrendered."),
            say("A blackjack against you takes all that you have staked, unless you surrendered."),
        )
    else:
        yield by_game(
            rules,
            say("A pontoon against you takes all that you have staked."),
            say("A blackjack against you takes all that you have staked."),
        )


def other_keys() -> str:
    return say("Space deals. Y and N answer the question on show.")
