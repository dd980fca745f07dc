"""The page of help on counting."""

from pontoon_qt.gui.help.dialog import Page
from pontoon_qt.model.sentences import say


def counting_page() -> Page:
    return Page(
        say("How counting works"),
        {
            say("The idea"): [
                say(
                    "Cards that have been dealt stay out until the shuffle. When many low ones have gone, the "
                    "tens and aces that are left favour you. A counter notices, and bets more."
                ),
                say("It needs a game that is dealt deep between shuffles, such as Casino Blackjack."),
            ],
            say("Keeping the count"): [
                [
                    say(
                        "Each rank has a tag. In Hi-Lo, 2 to 6 are +1, 7 to 9 are 0, and tens, court cards "
                        "and aces are -1."
                    ),
                    say(
                        "The running count starts at 0 after a shuffle. Add the tag of every card that you see."
                    ),
                    say(
                        "The true count is the running count divided by the packs left, rounded down: "
                        "+7 with 3 packs left is +2. KO is made so that it needs no dividing."
                    ),
                ]
            ],
            say("Using it"): [
                [
                    say("A bet ramp says how many units to bet at each count."),
                    say(
                        "An index is the count at which a move changes, such as: insure at +3 or more. "
                        "Where you know none, play the strategy chart."
                    ),
                ]
            ],
            say("Learning it here"): [
                [
                    say("Start with the drills, until you can count down a pack without a slip."),
                    say("Then count at the table, and hide the figures one by one as you stop needing them."),
                    say(
                        "The simulator shows what it is worth. The edge is small, and luck outweighs it "
                        "for hundreds of hours."
                    ),
                ]
            ],
        },
    )
