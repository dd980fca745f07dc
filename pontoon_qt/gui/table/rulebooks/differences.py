"""For those who come to a game like Spanish 21 from Blackjack, or from British Pontoon."""

from collections.abc import Iterator

from pontoon_qt.model.moves import has_rescue
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say


def is_spanish(rules: Rules) -> bool:
    return rules.twenty_one_wins and not rules.tens


def differences(rules: Rules) -> dict[str, list[str]]:
    if not is_spanish(rules):
        return {}
    return {
        say("How it differs from Blackjack"): [*_from_blackjack(rules)],
        say("How it differs from British Pontoon"): [*_from_british_pontoon(rules)],
    }


def _from_blackjack(rules: Rules) -> Iterator[str]:
    yield say(
        "The four tens are taken out of each pack, though the jacks, queens and kings stay."
        " That helps the dealer, so take a card more often than you would at Blackjack."
    )
    yield say("In return, your 21 always wins. It is never a push.")
    if rules.bonuses:
        yield say(
            "Some 21s pay a bonus, so the number of your cards and their suits can change the best move."
        )
    if rules.double_on != "none" and not rules.double_max_cards:
        yield say("You may double with any number of cards.")
    if has_rescue(rules):
        yield say("You may rescue a doubled hand, which some tables call a forfeit.")
    if rules.natural_takes == "each-hand" and not rules.dealer_peeks:
        yield say(
            "If the dealer turns out to have the best hand, you lose “original bets and busted bets only”."
        )


def _from_british_pontoon(rules: Rules) -> Iterator[str]:
    yield say(
        "In the casinos of Australia, Malaysia and Singapore, “Pontoon” means a game like this one,"
        " and an ace with a court card is called a pontoon. In America it is Spanish 21."
    )
    if rules.dealer_shows:
        yield say("You see one of the dealer’s cards. In British Pontoon both are hidden.")
    if rules.ties == "push":
        yield say("Equal hands under 21 are a push. In British Pontoon the banker wins them.")
    yield say("There is no five card trick: five cards that make less than 21 count only as their total.")
    if rules.words == "blackjack":
        yield say("You hit, stand and double, where the British twist, stick and buy.")
