"""A try at reading a pack, and what to say when it falls short."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import quoted, say, say_count
from pontoon_qt.packs.notation import FOREIGN_RANKS, words_of

_CARDS_LISTED = 6
_FOREIGN_SUITS = "(?:c(?:oe|œ)ur|carreau|tr[eè]fle|pique)[sx]?|herz|karo|kreuz|pik"
_FOREIGN = re.compile(rf"(?i)(?<![^\W\d_])(?:{'|'.join(FOREIGN_RANKS)}|{_FOREIGN_SUITS})(?![^\W\d_])")
_JOKER_OR_KNIGHT = re.compile("(?i)(jokers?|[🃏🂿🃟])|[🂬🂼🃌🃜]")


class PackError(PontoonError, ValueError):
    """Something that cannot be read as a pack."""


class IncompletePackError(PackError):
    """A file whose only fault is that it lacks cards. `cards` are those it has, top card first."""

    def __init__(self, message: str, cards: Sequence[Card] = ()) -> None:
        super().__init__(message)
        self.cards = tuple(cards)


class Line(NamedTuple):
    number: int
    text: str


class Fault(NamedTuple):
    """If it is ambiguous, no other way of reading the file may be used instead: that would be a guess."""

    line: Line
    cause: str
    is_ambiguous: bool = False


class Attempt(NamedTuple):
    """The cards found, each with its line, the first thing in the way, and the lines skipped as titles."""

    found: Sequence[tuple[Card, Line]]
    fault: Fault | None = None
    titles: Sequence[Line] = ()
    has_headings: bool = False

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card, _ in self.found)

    def holds(self, packs: int) -> bool:
        return not self.fault and len(self.found) == len(FULL_PACK) * packs == self.progress(packs)

    def progress(self, packs: int) -> int:
        """How many of the cards wanted it found."""
        return sum(min(copies, packs) for copies in Counter(self.cards).values())


def not_a_card(line: Line, word: str) -> Fault:
    if word == line.text.strip():
        return Fault(line, say("{word} is not a card", word=quoted(word)))
    return Fault(line, say("{word} is not a card, in {text}", word=quoted(word), text=quoted(line.text)))


def not_one_card(line: Line) -> Fault:
    return Fault(line, say("{text} does not hold one card, as the other rows do", text=quoted(line.text)))


def joker_or_knight(line: Line) -> Fault | None:
    if not (found := _JOKER_OR_KNIGHT.search(line.text)):
        return None
    if found[1]:
        return Fault(line, say("{word} names a joker, and a pack has none", word=quoted(found[0])))
    return Fault(line, say("{word} names a knight, and a pack has none", word=quoted(found[0])))


def refusal(attempt: Attempt, packs: int) -> PackError:
    cards, titles, fault = attempt.cards, attempt.titles, attempt.fault
    # A title may be in any language, so it is blamed only with a later line, or if there are no cards.
    foreign = _not_english(fault.line) if fault and not fault.is_ambiguous else None
    if foreign or not cards:
        fault = next(filter(None, map(_not_english, titles)), foreign or fault)
    if fault:
        sentences = [say("Line {line}: {cause}", line=fault.line.number, cause=fault.cause)]
    else:
        sentences = _wrong_cards(attempt, packs)
    if titles and (not fault or titles[0].number < fault.line.number):
        first, last = titles[0], titles[-1]
        sentences.append(
            say("Line {line} was skipped as a title: {text}", line=first.number, text=quoted(first.text))
        )
        # The line just above the cards may be a first card that was mistyped.
        if cards and not fault and last != first:
            sentences.append(say("So was line {line}: {text}", line=last.number, text=quoted(last.text)))
        if not cards and not fault and all(word.isdigit() for word in words_of(first.text)):
            sentences.append(say("Bare numbers are not cards, because programs disagree on what they mean"))
    if cards and not fault and attempt.progress(packs) == len(cards):
        return IncompletePackError(". ".join(sentences), cards)
    return PackError(". ".join(sentences))


def _not_english(line: Line) -> Fault | None:
    if not (found := _FOREIGN.search(line.text)):
        return None
    cause = say("{word} is not English. Names must be English, as in Jack of Clubs", word=quoted(found[0]))
    return Fault(line, cause)


def _wrong_cards(attempt: Attempt, packs: int) -> list[str]:
    if not (cards := attempt.cards):
        return [
            say("No cards found: the file is empty, or no line is mostly cards. Cards look like AH 10C KS"),
            say("Each needs a rank, and a suit that is not a number"),
        ]
    counts = Counter(cards)
    wanted, held = len(FULL_PACK) * packs, len(cards) // len(FULL_PACK)
    if attempt.holds(held):
        return [
            say("The file holds {held}, but should hold {wanted}", held=_packs(held), wanted=_packs(packs))
        ]
    sentences = []
    if len(cards) != wanted:
        sentences.append(
            say("The file should hold {wanted} cards, but has {held:,}", wanted=wanted, held=len(cards))
        )
    if doubled := [card for card in counts if counts[card] > packs]:
        listed = _first_few(doubled)
        sentences.append(say_count("Doubled: {cards}", "Too many of: {cards}", packs, cards=listed))
    if missing := [card for card in FULL_PACK if counts[card] < packs]:
        sentences.append(say("Missing: {cards}", cards=_first_few(missing)))
    return [*sentences, _why_too_many(attempt, doubled[0], packs)] if doubled else sentences


def _why_too_many(attempt: Attempt, doubled: Card, packs: int) -> str:
    top = attempt.found[0][1]
    if Attempt([(card, line) for card, line in attempt.found if line != top]).holds(packs):
        return say(
            "Line {line} was read as cards: {text}. If it is a heading, put # in front of it",
            line=top.number,
            text=quoted(top.text),
        )
    ranks = Counter(card.rank for card in attempt.cards)
    if ranks["10"] >= 8 * packs and not ranks["K"]:
        return say(
            "The numbers from line {line} on seem to be points, or to count from 0. Write A, J, Q and K",
            line=top.number,
        )
    lines = [line.number for card, line in attempt.found if card == doubled]
    return say(
        "{card} is on line {first}, and once too often on line {last}",
        card=doubled,
        first=lines[0],
        last=lines[packs],
    )


def _packs(number: int) -> str:
    cards = len(FULL_PACK) * number
    return say_count("{count} pack ({cards:,} cards)", "{count} packs ({cards:,} cards)", number, cards=cards)


def _first_few(cards: Sequence[Card]) -> str:
    listed, more = " ".join(map(str, cards[:_CARDS_LISTED])), len(cards) - _CARDS_LISTED
    return say("{cards} and {more} more", cards=listed, more=more) if more > 0 else listed
