"""The rules of the family game, in plain words."""

from pontoon_qt.model.family.choice import MOST_HANDS_ON_THE_TABLE
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import FEWEST_SEATS, MOST_SEATS
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.rule_terms import aces_partner, card_values, odds_text, packs_text
from pontoon_qt.narration.terms import rounds_text


def lettering(rules: Rules, alone: bool = False) -> tuple[str, str]:
    return say("The bank wins ties"), say("A pontoon beats a five card trick, which beats 21")


def move_tip(move: Move, rules: Rules) -> str:
    return {
        Move.STAND: say("Stick: keep your hand.\nKey: S"),
        Move.HIT: say("Twist: take a free card, face up. You may not buy after that.\nKey: T"),
        Move.DOUBLE: say(
            "Buy: add the price to your stake, and take a card face down.\nKeys: B, and + or - for the price"
        ),
        Move.SPLIT: say("Split: play a pair as two hands, each for your bet.\nKey: P"),
    }[move]


def tile_line(rules: Rules) -> str:
    return say("{fewest} to {most} round a table", fewest=FEWEST_SEATS, most=MOST_SEATS)


def summary(rules: Rules) -> str:
    return say(
        "{fewest} to {most} seats, and the bank passes. Bet on your first card, and buy more."
        " Pontoon is ace and {partner}.",
        fewest=FEWEST_SEATS,
        most=MOST_SEATS,
        partner=aces_partner(rules),
    )


def aim(rules: Rules, alone: bool = False) -> tuple[str, str, str]:
    moves = say("Bet on your first card. Then twist, buy a card, or stick.")
    if rules.min_stand:
        moves = say(
            "Bet on your first card. Then twist, buy a card, or stick on {least} or more.",
            least=rules.min_stand,
        )
    return (
        say("Get nearer to 21 than the banker, and end with the most cash."),
        moves,
        say("The best hand is pontoon: ace and {partner}. It takes the bank.", partner=aces_partner(rules)),
    )


def other_keys() -> str:
    return say("Digits, + and − set a bet or a card's price. Space deals, bets, or turns your cards up.")


def sections(rules: Rules, alone: bool = False) -> dict[str, list[str]]:
    return {
        say("The aim"): _aim(rules),
        say("The deal"): _deal(rules),
        say("Your moves"): _moves(rules),
        say("The banker's turn"): _bankers_turn(),
        say("Who wins"): _settlement(rules),
        say("Who sees what"): [
            say("You see your own cards; as banker, only once both are dealt."),
            say(
                "Everyone sees twisted cards, a split pair, a pontoon, a bust hand, and at the end every hand."
            ),
            say("People at one screen uncover their cards in turn, unless they have chosen to play open."),
        ],
        say("The bank and the pack"): [say("The last seat banks first."), *_bank(rules)],
        say("The match"): _match(rules),
        say("Computer players"): [
            say("Each sees only what a person in its seat would see."),
            say("An easy one bets the least, never buys or splits, and sticks on 16 or more where it may."),
            say("A sharp one bets by its first card, and weighs each move by the cards that it can see."),
            say("A bold one bets high, splits every pair, and buys at the top price."),
            say("A careful one bets little without an ace, seldom buys, and sticks early."),
            say("A lucky one bets more on a red card, and chases five card tricks."),
        ],
    }


def setting_up(rules: Rules) -> str:
    return say(
        "Take {packs}, with no jokers, and give everyone {cash:,} in counters or matchsticks."
        " Shuffle, and cut for the bank: the highest card takes it.",
        packs=packs_text(rules),
        cash=rules.starting_cash,
    )


def with_real_cards(rules: Rules) -> dict[str, list[str]]:
    """The same game, with no computer to deal or keep the cash."""
    return {
        say("The aim"): _aim(rules),
        say("The deal"): _deal(rules),
        say("Your moves"): [
            say("Play in turn, from the banker's left."),
            *_moves(rules),
            say("Show a pontoon or a bust hand at once."),
        ],
        say("The banker's turn"): _bankers_turn(),
        say("Who wins"): _settlement(rules),
        say("The bank and the pack"): _bank(rules),
        say("The match"): [
            say("Anyone with less than {least:,} is out.", least=rules.min_bet),
            _length(rules),
            say("The most cash wins, and equals share a place."),
        ],
    }


def _aim(rules: Rules) -> list[str]:
    return [
        say(
            "{fewest} to {most} play, and one of them holds the bank."
            " The others each try to get nearer to 21 than the banker. Over 21 you are bust.",
            fewest=FEWEST_SEATS,
            most=MOST_SEATS,
        ),
        card_values(),
        say("Pontoon is ace and {partner}, in two cards. It is the best hand.", partner=aces_partner(rules)),
        say("A five card trick, five cards that are not bust, is the next best. All tricks are equal."),
    ]


def _deal(rules: Rules) -> list[str]:
    return [
        say("Everyone gets one card face down, from the banker's left, and the banker last."),
        say(
            "Each player looks at that card and bets {least:,} to {most:,}, within their cash.",
            least=rules.min_bet,
            most=rules.max_bet,
        ),
        say("Everyone gets a second card. A banker's pontoon is shown, and ends the round at once."),
    ]


def _moves(rules: Rules) -> list[str]:
    stick = say("Stick: keep your hand.")
    if rules.min_stand:
        stick = say("Stick: keep your hand. You need {least} or more.", least=rules.min_stand)
    split = say(
        "Split: play two cards of the same rank apart, each for your bet. You may have up to {most} hands,"
        " and the table {table}. A split hand can be a pontoon.",
        most=rules.max_hands,
        table=MOST_HANDS_ON_THE_TABLE,
    )
    return [
        stick,
        say("Twist: take a card face up, for nothing. That hand may not buy afterwards."),
        say(
            "Buy: add to your stake, and take a card face down. Pay from your bet to twice your bet,"
            " and no more than for that hand's last card."
            " You may not buy a fifth card on a hard 11 or less, since it is sure to make a trick."
        ),
        split if rules.max_hands > 1 else "",
        say("You may never stake more than your cash."),
        say("A hand ends by itself on a hard 21, a five card trick or a pontoon."),
    ]


def _bankers_turn() -> list[str]:
    return [
        say(
            "The banker's cards are turned up. Unless every hand is a pontoon or bust,"
            " the banker twists or sticks at will, on any total."
        ),
        say("The banker never bets, buys or splits."),
    ]


def _settlement(rules: Rules) -> list[str]:
    return [
        say("A bust hand loses its stake, whatever the banker has."),
        say(
            "A hand better than the banker's wins: a pontoon {odds}, a five card trick {trick_odds},"
            " and any other 1 to 1.",
            odds=odds_text(rules.natural_pays),
            trick_odds=odds_text(rules.trick_pays),
        ),
        say("Any other hand loses, a tie too. A banker's pontoon or trick is paid at those same odds."),
        say(
            "Losers pay first, and no more than they have."
            " The banker then pays the winners from the left, as far as the cash goes."
        ),
    ]


def _bank(rules: Rules) -> list[str]:
    limit = say_count(
        "Otherwise it passes to the left after {count:,} round, or when the banker is out.",
        "Otherwise it passes to the left after {count:,} rounds running, or when the banker is out.",
        rules.bank_rounds,
    )
    return [
        say("The first player with an unsplit pontoon takes the bank, unless the banker has a pontoon too."),
        limit if rules.bank_rounds else say("Otherwise it passes to the left only when the banker is out."),
        say(
            "The game uses {packs}, shuffled only after a pontoon or when the bank passes."
            " Used cards go to the back.",
            packs=packs_text(rules),
        ),
    ]


def _length(rules: Rules) -> str:
    if rules.match_rounds:
        return say("A match is {rounds}.", rounds=rounds_text(rules.match_rounds))
    return say("A match has no set number of rounds.")


def _match(rules: Rules) -> list[str]:
    return [
        say(
            "Everyone starts with {cash:,}, and is out with less than {least:,}.",
            cash=rules.starting_cash,
            least=rules.min_bet,
        ),
        _length(rules),
        say("It ends at once when only one seat is left in, or when every person is out."),
        say("The most cash wins, and equals share a place."),
    ]
