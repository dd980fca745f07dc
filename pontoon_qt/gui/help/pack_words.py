"""The pages of help on pack files and the classic programs."""

from pontoon_qt.gui.help.dialog import Comparison, Example, Page
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.sentences import say, say_as
from pontoon_qt.packs.text import format_pack


def pack_files_page() -> Page:
    return Page(
        say("Pack files"),
        {
            say("What a pack file is"): [
                say(
                    "A text file that lists the cards in the order they will be dealt, top card first. "
                    "Give a class the same file, and everyone is dealt the same first hand."
                ),
                say(
                    "Game > Make a pack writes one for you, and any text editor can too. This is a whole pack:"
                ),
                Example(format_pack(Pack.new())),
            ],
            say("Writing cards"): [
                [
                    say("A card is a rank (A, 2 to 10, J, Q or K) and a suit (H, C, D or S)."),
                    say("Cards are read across, then down, with any number on a line."),
                    say("Each of the 52 cards must be there once for every pack that the game uses."),
                    say(
                        "In a game with no tens, such as Spanish 21, leave them out: a pack then has 48 cards."
                    ),
                    say("From # to the end of a line is a comment."),
                ],
                say("Each of these starts a pack with the ace of hearts, ten of clubs and king of spades:"),
                Example("# Lesson 1\nAH 10C KS"),
                Example("ace of hearts, ten of clubs, king of spades"),
                Example('pack = ["A♥", "T♣", "K♠"]'),
                say("So does a table, saved from a spreadsheet as CSV:"),
                Example("Rank,Suit\nAce,Hearts\n10,Clubs\nKing,Spades"),
            ],
            say("Playing from one"): [
                [
                    say("Choose Game > Open pack, or drop the file on the window."),
                    say("The file's order lasts until the game's rules call for a shuffle."),
                    say("Game > Restart this pack deals it again from the top, so you can try another move."),
                ]
            ],
            say("If a file is refused"): [
                [
                    say(
                        "The message says which line is not understood, or which cards are doubled or missing."
                    ),
                    say(
                        "If cards are only missing, choose Complete it, and they are added at the end. "
                        "So you need write only the cards that matter."
                    ),
                    say("Jokers, and bare numbers such as 1 to 52, are not cards."),
                ]
            ],
            "cards.txt": [
                say(
                    "If a game has one pack whose order carries over between rounds, leaving the table stores it "
                    "as cards.txt in the data folder. In New table, Read from file offers that file."
                )
            ],
        },
    )


def classic_programs_page() -> Page:
    headings = say("Lines"), say("The pseudocode"), say("This program")
    scoring: list[tuple[str, ...]] = [
        ("125", say("Counts the player's pontoon as a loss"), say("Counts it as a win")),
        ("236", say("Has a test for a pontoon that never succeeds"), say("Finds pontoons")),
        ("249", say("Adds in every card but an ace a second time"), say("Adds each card once")),
        (
            "253",
            say("Adds the extra ten to hands with no ace, and to hands that it busts"),
            say("Adds it only for an ace, and only if the total stays within 21"),
        ),
    ]
    playing: list[tuple[str, ...]] = [
        (
            "029, 041, 104",
            say(
                "Allows a sixth card, lets the computer draw against a pontoon, "
                "and keeps its cards hidden when the player busts"
            ),
            say("Stops at five cards, does not draw against a pontoon, and always shows the cards"),
        ),
        (
            "019–023, 045",
            say(
                "Counts each round twice, shuffles with the cards already dealt, "
                "and from then on does so every round"
            ),
            say("Shuffles after eight rounds, before dealing the next"),
        ),
        (
            "160–163",
            say("Leaves the index of the next card where it was"),
            say("Starts each round from the top of the pack"),
        ),
        ("192–195", say("Can shuffle into only half of the possible orders"), say("Shuffles without bias")),
    ]
    files: list[tuple[str, ...]] = [
        ("178", say("Writes twelve cards to a line"), say("Writes thirteen")),
        (
            "200–218",
            say("Rejects every pack file, and does not count its cards"),
            say("Accepts a file that has each of the 52 cards once"),
        ),
    ]
    return Page(
        say("The classic programs"),
        {
            say_as("title", "Pontoon"): [
                say(
                    "Our Pontoon follows a well-known piece of pseudocode. Followed to the letter, that does not "
                    "play Pontoon, so we have corrected it. If your own program or trace disagrees with this one, "
                    "look here first. The numbers are the pseudocode's own lines."
                ),
                say("To compare the two, put the same cards on top with Game > Make a pack."),
            ],
            say("Scoring a hand"): [Comparison([headings, *scoring])],
            say("Playing and shuffling"): [Comparison([headings, *playing])],
            say("The pack file"): [Comparison([headings, *files])],
            say("Blackjack with an ace and a jack"): [
                say(
                    "This game follows a classic program whose only blackjack is an ace with a jack. "
                    "Its description leaves three things open, and these are our choices:"
                ),
                [
                    say("You start with 1000."),
                    say("A blackjack pays 1 to 1."),
                    say("A tie is a push: you keep your bet."),
                ],
                say("Where it asks yes or no about each move, you press a button or a key."),
            ],
        },
    )
