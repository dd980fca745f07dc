"""What is said while a pack is made or completed."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import Card
from pontoon_qt.model.hand import Hand
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import (
    by_game,
    card_name,
    card_symbols,
    listed,
    rounds_text,
    short_title,
    total_text,
)


def untitled() -> str:
    return say("My pack")


def editor_title(name: str, rules: Rules, unsaved: bool) -> str:
    fields = short_title(name), short_title(rules.title)
    if unsaved:
        return say("{name} (not saved) – Make a pack for {game}", name=fields[0], game=fields[1])
    return say("{name} – Make a pack for {game}", name=fields[0], game=fields[1])


def first_deal(yours: Sequence[Card], theirs: Sequence[Card], rules: Rules, spoken: bool = False) -> str:
    def hand(cards: Sequence[Card]) -> str:
        names = listed([card_name(card) for card in cards], "and") if spoken else card_symbols(cards)
        return say("{cards} ({total})", cards=names, total=total_text(Hand(tuple(cards)), rules))

    return by_game(
        rules,
        say("You get {yours}. The computer gets {theirs}.", yours=hand(yours), theirs=hand(theirs)),
        say("You get {yours}. The dealer gets {theirs}.", yours=hand(yours), theirs=hand(theirs)),
    )


def first_family_deal(hands: Mapping[str, Sequence[Card]], spoken: bool = False) -> str:
    def names(cards: Sequence[Card]) -> str:
        return listed([card_name(card) for card in cards], "and") if spoken else card_symbols(cards)

    return " ".join(
        say("{name} gets {cards}.", name=name, cards=names(cards)) for name, cards in hands.items()
    )


def after_the_deal(dealt: int, rules: Rules) -> str:
    """Where play goes on, and how long the order lasts."""
    rounds, cards = rules.shuffle_after_rounds, rules.shuffle_after_cards
    if abilities(rules).matches:
        lasts = say("This game shuffles after a pontoon, or when the bank passes.")
    elif rounds == 1 or 0 < cards <= dealt:
        lasts = say("This game shuffles after the first round.")
    elif rounds and cards:
        lasts = say(
            "This game shuffles after {rounds}, or sooner once {cards} cards are used.",
            rounds=rounds_text(rounds),
            cards=cards,
        )
    elif rounds:
        lasts = say("This game shuffles after {rounds}.", rounds=rounds_text(rounds))
    elif cards:
        lasts = say("This game shuffles between rounds, once {cards} cards are used.", cards=cards)
    else:
        lasts = say("This game never shuffles.")
    return " ".join((say("Whoever draws first gets card {place}.", place=dealt + 1), lasts))


def spoken_card(place: int, card: Card, marks: Sequence[str]) -> str:
    return ", ".join((str(place + 1), card_name(card), *marks))


def how_to_move() -> str:
    return say("Drag cards, or move them with Ctrl and an arrow. Shift or Ctrl with a click chooses several.")


def found(count: int) -> str:
    return say_count(
        "Enter puts this card on top.", "Enter puts these {count} cards on top, in the order typed.", count
    )


def too_many(card: Card, packs: int) -> str:
    return say_count(
        "The pack holds the {card} only once.",
        "The pack holds the {card} only {count} times.",
        packs,
        card=card_name(card),
    )


def moved(card: Card, place: int, count: int) -> str:
    return say_count(
        "The {card} is now card {place}.",
        "{count} cards moved. The first, the {card}, is now card {place}.",
        count,
        card=card_name(card),
        place=place + 1,
    )


def completed(count: int) -> str:
    return say_count(
        "The file lacked {count} card. It has been added at the end, and marked.",
        "The file lacked {count} cards. They have been added at the end, and marked.",
        count,
    )


def unsaved_question() -> tuple[str, str, tuple[str, str]]:
    """The question, its detail, and the buttons that save and discard."""
    return (
        say("Save this pack first?"),
        say("If you do not, the changes to its order will be lost."),
        (say("&Save…"), say("&Discard")),
    )


def stored_pack_is_hidden(path: Path) -> tuple[str, str]:
    return (
        say("That pack stays face down."),
        say("{path} holds the cards still to come at your table, so the editor does not show it.", path=path),
    )
