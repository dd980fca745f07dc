"""A try at reading a pack, and what to say when it falls short."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pontoon_qt.model.cards import SUITS, Card, MakeUp
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import quoted, say, say_count
from pontoon_qt.packs.notation import FOREIGN_RANKS, words_of

MOST_FAULTS = 10
_FOREIGN_SUITS = "(?:c(?:oe|œ)ur|carreau|tr[eè]fle|pique)[sx]?|herz|karo|kreuz|pik"
_FOREIGN = re.compile(rf"(?i)(?<![^\W\d_])(?:{'|'.join(FOREIGN_RANKS)}|{_FOREIGN_SUITS})(?![^\W\d_])")
_JOKER_OR_KNIGHT = re.compile("(?i)(jokers?|[🃏🂿🃟])|[🂬🂼🃌🃜]")


class PackError(PontoonError, ValueError):
    """Something that cannot be read as a pack. `lines` is the message with a line for each of several faults."""

    def __init__(self, message: str, lines: Sequence[str] = ()) -> None:
        super().__init__(message)
        self.lines = tuple(lines) or (message,)


class IncompletePackError(PackError):
    """A file whose only fault is that it lacks cards. `cards` are those it has, top card first."""

    def __init__(self, message: str, cards: Sequence[Card] = ()) -> None:
        super().__init__(message)
        self.cards = tuple(cards)


class Wanted(NamedTuple):
    """What the file should hold."""

    packs: int
    make_up: MakeUp

    @property
    def size(self) -> int:
        return self.packs * self.make_up.size

    def met_by(self, cards: Sequence[Card]) -> int:
        ranks = self.make_up.ranks
        return sum(min(copies, self.packs) for card, copies in Counter(cards).items() if card.rank in ranks)


class Line(NamedTuple):
    number: int
    text: str


class Fault(NamedTuple):
    """If it is ambiguous, no other way of reading the file may be used instead: that would be a guess."""

    line: Line
    cause: str
    is_ambiguous: bool = False


class Attempt(NamedTuple):
    """The cards found, each with its line, what is in the way, and the lines skipped as titles."""

    found: Sequence[tuple[Card, Line]]
    faults: Sequence[Fault] = ()
    titles: Sequence[Line] = ()
    has_headings: bool = False
    # The cards that share their line with a fault.
    beside_faults: Sequence[Card] = ()

    @property
    def cards(self) -> tuple[Card, ...]:
        return tuple(card for card, _ in self.found)

    def holds(self, wanted: Wanted) -> bool:
        return not self.faults and len(self.found) == wanted.size == self.progress(wanted)

    def progress(self, wanted: Wanted) -> int:
        """How many of the cards wanted it found."""
        return wanted.met_by(self.cards)

    def reach(self, wanted: Wanted) -> float:
        """The same, with those on faulty lines at half their worth: a table read across has a stray in every row."""
        return (self.progress(wanted) + wanted.met_by([*self.cards, *self.beside_faults])) / 2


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


def refusal(attempt: Attempt, wanted: Wanted) -> PackError:
    cards, titles, faults = attempt.cards, attempt.titles, attempt.faults
    fault = next(iter(faults), None)
    # A title may be in any language, so it is blamed only with a later line, or if there are no cards.
    foreign = _not_english(fault.line) if fault and not fault.is_ambiguous else None
    if (foreign or not cards) and (foreign := next(filter(None, map(_not_english, titles)), foreign)):
        fault = foreign
        # Where most of the file is foreign, the other lines would only say the same.
        faults = [foreign, *faults[1:]] if len(faults) < len(cards) else [foreign]
    sentences = _faulty_lines(faults, attempt, wanted) if fault else _wrong_cards(attempt, wanted)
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
    if cards and not fault and attempt.progress(wanted) == len(cards):
        return IncompletePackError(". ".join(sentences), cards)
    return PackError(". ".join(sentences), sentences if faults[1:] else ())


def _faulty_lines(faults: Sequence[Fault], attempt: Attempt, wanted: Wanted) -> list[str]:
    # A doubt about a whole column is the same in every row.
    distinct: dict[object, Fault] = {}
    for fault in faults:
        distinct.setdefault(fault.cause if fault.is_ambiguous else fault, fault)
    sentences = [
        say("Line {line}: {cause}", line=line.number, cause=cause) for line, cause, _ in distinct.values()
    ]
    if len(sentences) > MOST_FAULTS:
        return [*sentences[:MOST_FAULTS], say("There are more faults after these")]
    counts = Counter([*attempt.cards, *attempt.beside_faults])
    nearly_whole = abs(counts.total() - wanted.size) <= MOST_FAULTS
    if nearly_whole and not any(each.is_ambiguous for each in faults):
        sentences += [*_unwanted_tens(attempt, wanted), *_doubled_and_missing(counts, wanted)]
    return sentences


def _unwanted_tens(attempt: Attempt, wanted: Wanted) -> Iterator[str]:
    if tens := [(card, line) for card, line in attempt.found if card.rank not in wanted.make_up.ranks]:
        yield say_count(
            "This game has no tens, but the file has {card} on line {line}",
            "This game has no tens, but the file has {count}. The first is {card}, on line {line}",
            len(tens),
            card=tens[0][0],
            line=tens[0][1].number,
        )
        if len(tens) >= len(SUITS) * wanted.packs and all(card.rank != "K" for card in attempt.cards):
            yield say("If the numbers from 10 up stand for court cards, write J, Q and K")


def _doubled_and_missing(counts: Counter[Card], wanted: Wanted) -> Iterator[str]:
    if doubled := _doubled(counts, wanted):
        yield say_count("Doubled: {cards}", "Too many of: {cards}", wanted.packs, cards=_first_few(doubled))
    if missing := [card for card in wanted.make_up.cards if counts[card] < wanted.packs]:
        yield say("Missing: {cards}", cards=_first_few(missing))


def _doubled(counts: Counter[Card], wanted: Wanted) -> list[Card]:
    return [card for card in counts if counts[card] > wanted.packs and card.rank in wanted.make_up.ranks]


def _not_english(line: Line) -> Fault | None:
    if not (found := _FOREIGN.search(line.text)):
        return None
    cause = say("{word} is not English. Names must be English, as in Jack of Clubs", word=quoted(found[0]))
    return Fault(line, cause)


def _wrong_cards(attempt: Attempt, wanted: Wanted) -> list[str]:
    if not (cards := attempt.cards):
        return [
            say("No cards found: the file is empty, or no line is mostly cards. Cards look like AH 10C KS"),
            say("Each needs a rank, and a suit that is not a number"),
        ]
    counts, sentences = Counter(cards), [*_unwanted_tens(attempt, wanted)]
    for make_up in MakeUp:
        held = Wanted(len(cards) // make_up.size, make_up)
        # The right number of packs without their tens only lack cards, which are then named.
        if attempt.holds(held) and (held.packs != wanted.packs or sentences):
            whole = say(
                "The file holds {held}, but should hold {wanted}", held=_packs(held), wanted=_packs(wanted)
            )
            return [*sentences, whole]
    if len(cards) != wanted.size:
        sentences.append(
            say("The file should hold {wanted} cards, but has {held:,}", wanted=wanted.size, held=len(cards))
        )
    sentences += _doubled_and_missing(counts, wanted)
    doubled = next(iter(_doubled(counts, wanted)), None)
    return [*sentences, _why_too_many(attempt, doubled, wanted)] if doubled else sentences


def _why_too_many(attempt: Attempt, doubled: Card, wanted: Wanted) -> str:
    top = attempt.found[0][1]
    if Attempt([(card, line) for card, line in attempt.found if line != top]).holds(wanted):
        return say(
            "Line {line} was read as cards: {text}. If it is a heading, put # in front of it",
            line=top.number,
            text=quoted(top.text),
        )
    ranks = Counter(card.rank for card in attempt.cards)
    if ranks["10"] >= 8 * wanted.packs and not ranks["K"]:
        return say(
            "The numbers from line {line} on seem to be points, or to count from 0. Write A, J, Q and K",
            line=top.number,
        )
    lines = [line.number for card, line in attempt.found if card == doubled]
    return say(
        "{card} is on line {first}, and once too often on line {last}",
        card=doubled,
        first=lines[0],
        last=lines[wanted.packs],
    )


def _packs(packs: Wanted) -> str:
    number, cards = packs.packs, packs.size
    if packs.make_up is MakeUp.NO_TENS:
        return say_count(
            "{count} pack with no tens ({cards:,} cards)",
            "{count} packs with no tens ({cards:,} cards)",
            number,
            cards=cards,
        )
    return say_count("{count} pack ({cards:,} cards)", "{count} packs ({cards:,} cards)", number, cards=cards)


def _first_few(cards: Sequence[Card]) -> str:
    listed, more = " ".join(map(str, cards[:MOST_FAULTS])), len(cards) - MOST_FAULTS
    return say("{cards} and {more} more", cards=listed, more=more) if more > 0 else listed
