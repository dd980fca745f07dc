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
                        "Add the tag of every card that you see to the running count. After a shuffle Hi-Lo "
                        "starts at 0. Some counts start lower: with six packs KO starts at -20, and Red 7 at -12."
                    ),
                    say(
                        "The true count is the running count divided by the packs left, rounded down: "
                        "+7 with 3 packs left is +2. KO, Red 7 and Ace-Five need no dividing."
                    ),
                    say(
                        "Judge the packs left to the nearest half, or in a game of one or two packs to the "
                        "nearest quarter. A bet or a move is right by that, and by the exact number of cards."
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
                    say(
                        "If you have learnt other indices, such as Don Schlesinger's Illustrious 18, "
                        "choose them under My indices, and you are judged by those."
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
