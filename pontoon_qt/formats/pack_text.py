"""Pack files. docs/pack-files.md says what is read and what is refused."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pontoon_qt.formats.notation import Reading, read_cards, words_of
from pontoon_qt.formats.pack_columns import Column, card_columns
from pontoon_qt.formats.plain_text import NotTextError, decode, quoted
from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.pack import Pack

_CARDS_A_LINE = 13
_CARDS_LISTED = 6
_JOKER_OR_KNIGHT = "(?i)(jokers?|[🃏🂿🃟])|[🂬🂼🃌🃜]"
_PLAINLY_A_PACK = r"(?i)(?:pack|deck|cards|shoe|order)\W*[:=]|[:=]\s*[\[({]"


class PackError(PontoonError, ValueError):
    """Something that cannot be read as a pack."""


class _Line(NamedTuple):
    number: int
    text: str


class _Attempt(NamedTuple):
    """One way to read a file: the cards found, the first thing in the way, and the lines skipped."""

    cards: Sequence[Card]
    fault: str | None
    titles: Sequence[_Line]

    def holds(self, packs: int) -> bool:
        return self.fault is None and Counter(self.cards) == dict.fromkeys(FULL_PACK, packs)

    def progress(self, packs: int) -> int:
        """How many of the cards wanted it found."""
        return sum(min(copies, packs) for copies in Counter(self.cards).values())


def format_pack(pack: Pack) -> str:
    codes = [str(card) for card in pack.cards]
    starts = range(0, len(codes), _CARDS_A_LINE)
    return "".join(" ".join(codes[start : start + _CARDS_A_LINE]) + "\n" for start in starts)


def parse_pack(data: bytes, packs: int) -> Pack:
    """The pack that `data` spells out, holding each card exactly `packs` times."""
    lines = _lines(data)
    across = _read_across(lines)
    if found := _joker_or_knight(lines):
        line, fault = found
        # A line that has a card in it is more likely a row of a table than a title.
        titles = [t for t in across.titles if t.number < line.number and not read_cards(t.text).cards]
        raise PackError(_explain(_Attempt((), fault, titles), packs))
    if across.holds(packs):
        return Pack(across.cards)
    if across.titles and (labelled := _read_across(lines, trust_labels=True)).holds(packs):
        return Pack(labelled.cards)
    columns = [_read_column(lines, column) for column in card_columns([line.text for line in lines])]
    orders = {tuple(column.cards) for column in columns if column.holds(packs)}
    if len(orders) > 1:
        raise PackError("Two columns each hold a whole pack, in different orders. Keep only one of them")
    if orders:
        return Pack(orders.pop())
    # Explain the reading that got furthest. A card or two in a column can be chance.
    tables = (column for column in columns if len(column.cards) > 2)
    raise PackError(_explain(max([across, *tables], key=lambda attempt: attempt.progress(packs)), packs))


def _lines(data: bytes) -> list[_Line]:
    """The lines that say something, without their comments."""
    try:
        texts = [line.partition("#")[0] for line in decode(data).splitlines()]
    except NotTextError as error:
        raise PackError(str(error)) from None
    worded = {text for text in set(texts) if words_of(text)}
    return [_Line(number, text) for number, text in enumerate(texts, 1) if text in worded]


def _read_across(lines: Sequence[_Line], trust_labels: bool = False) -> _Attempt:
    cards: list[Card] = []
    titles: list[_Line] = []
    fault = None
    for line in lines:
        reading = read_cards(line.text)
        is_above_cards = not cards and not fault and not reading.is_mostly_cards
        if is_above_cards and not (trust_labels and _opens_list(line.text)):
            titles.append(line)
            continue
        if reading.stray:
            reading = _after_label(line.text) or reading
        if reading.stray is None:
            cards += reading.cards
        elif fault is None:
            fault = _not_a_card(line, reading.stray)
    return _Attempt(cards, fault, titles)


def _opens_list(text: str) -> bool:
    """By its words `pack = ["AH",` is a title, yet the cards start there. They do not at `Missing: QD`."""
    reading = _after_label(text)
    if reading is None or reading.stray:
        return False
    return len(reading.cards) > 1 or bool(re.search(_PLAINLY_A_PACK, text))


def _after_label(text: str) -> Reading | None:
    """The cards after `Pack:` or `pack =`, if the text has such a label and cards after it."""
    label, *pieces = re.split("[:=]", text)
    if read_cards(label).is_mostly_cards:
        return None
    # A label may hold colons of its own, as a time of day does.
    for index, piece in enumerate(pieces):
        if read_cards(piece).is_mostly_cards:
            return read_cards(" ".join(pieces[index:]))
    return None


def _read_column(lines: Sequence[_Line], column: Column) -> _Attempt:
    rows = zip(lines[column.first :], column.cards, strict=False)
    bad = next((line for line, card in rows if card is None), None)
    fault = bad and f"Line {bad.number}: {quoted(bad.text)} does not hold one card, as the other rows do"
    cards = [card for card in column.cards if card]
    return _Attempt(cards, fault, lines[: column.first])


def _joker_or_knight(lines: Iterable[_Line]) -> tuple[_Line, str] | None:
    search = re.compile(_JOKER_OR_KNIGHT).search
    for line in lines:
        if found := search(line.text):
            kind = "joker" if found[1] else "knight"
            return line, f"Line {line.number}: {quoted(found[0])} names a {kind}, and a pack has none"
    return None


def _not_a_card(line: _Line, word: str) -> str:
    message = f"Line {line.number}: {quoted(word)} is not a card"
    if word != line.text.strip():
        message += f", in {quoted(line.text)}"
    return message + (". A bare number needs a suit, as in 7H" if word.isdigit() else "")


def _explain(attempt: _Attempt, packs: int) -> str:
    sentences = [attempt.fault or _wrong_cards(attempt.cards, packs)]
    if attempt.titles:
        title, last = attempt.titles[0], attempt.titles[-1]
        sentences.append(f"Line {title.number} was skipped as a title: {quoted(title.text)}")
        # The line just above the cards may be a first card that was mistyped.
        if attempt.cards and not attempt.fault and last != title:
            sentences.append(f"So was line {last.number}: {quoted(last.text)}")
        if not attempt.cards and not attempt.fault and all(word.isdigit() for word in words_of(title.text)):
            sentences.append("Bare numbers are not cards, because programs disagree on what they mean")
    return ". ".join(sentences)


def _wrong_cards(cards: Sequence[Card], packs: int) -> str:
    if not cards:
        return "No cards found: the file is empty, or no line is mostly cards. Cards look like AH 10C KS"
    counts = Counter(cards)
    wanted = len(FULL_PACK) * packs
    held = len(cards) // len(FULL_PACK)
    if counts == dict.fromkeys(FULL_PACK, held):
        return f"The file holds {_packs(held)}, but should hold {_packs(packs)}"
    sentences = (
        [] if len(cards) == wanted else [f"The file should hold {wanted} cards, but has {len(cards):,}"]
    )
    if doubled := [card for card in counts if counts[card] > packs]:
        sentences.append(f"{'Doubled' if packs == 1 else 'Too many of'}: {_first_few(doubled)}")
    if missing := [card for card in FULL_PACK if counts[card] < packs]:
        sentences.append(f"Missing: {_first_few(missing)}")
    return ". ".join(sentences)


def _packs(number: int) -> str:
    return f"{number} {'pack' if number == 1 else 'packs'} ({len(FULL_PACK) * number:,} cards)"


def _first_few(cards: Sequence[Card]) -> str:
    more = len(cards) - _CARDS_LISTED
    return " ".join(map(str, cards[:_CARDS_LISTED])) + (f" and {more} more" if more > 0 else "")
