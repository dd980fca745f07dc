"""Pack files. docs/pack-files.md says what is read and what is refused."""

import re
from collections.abc import Sequence
from json import JSONDecodeError

from pontoon_qt.formats.notation import Reading, read_cards, words_of
from pontoon_qt.formats.pack_json import read_json
from pontoon_qt.formats.pack_refusals import (
    Attempt,
    Fault,
    IncompletePackError,
    Line,
    PackError,
    joker_or_knight,
    refusal,
)
from pontoon_qt.formats.pack_tables import read_tables
from pontoon_qt.formats.plain_text import NotTextError, decode, quoted
from pontoon_qt.model.cards import FULL_PACK, Card
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.sentences import say

__all__ = ["IncompletePackError", "PackError", "format_pack", "parse_pack"]

_CARDS_A_LINE = 13
_PLAINLY_A_PACK = r"(?i)(?:pack|deck|cards|shoe|order)\W*[:=]|[:=]\s*[\[({]"
# The # of a colour in a cell, or of &#9829;, starts no comment.
_COMMENT = re.compile(r"""(?!(?<=[,;"\t])#[0-9a-fA-F]{6}[,;"\t]|(?<=&)#\w+;)#.*""")


def format_pack(pack: Pack) -> str:
    codes = [str(card) for card in pack.cards]
    starts = range(0, len(codes), _CARDS_A_LINE)
    return "".join(" ".join(codes[start : start + _CARDS_A_LINE]) + "\n" for start in starts)


def parse_pack(data: bytes, packs: int) -> Pack:
    """The pack that `data` spells out, holding each card exactly `packs` times."""
    try:
        text = decode(data)
    except NotTextError as error:
        raise PackError(str(error)) from None
    lists, broken_json = _read_json(text)
    whole = [attempt for attempt in lists if attempt.holds(packs)]
    if other := next((attempt for attempt in whole if attempt.cards != whole[0].cards), None):
        cause = say("a second list holds a whole pack, in another order. Keep only one of them")
        raise refusal(Attempt((), Fault(other.found[0][1], cause)), packs)
    if whole:
        return Pack(whole[0].cards)

    lines = _lines(text)
    joker = next(filter(None, map(joker_or_knight, lines)), None)
    attempts = _in_order_of_trust(lists, lines)
    for place, attempt in enumerate(attempts, 1):
        if attempt.holds(packs) and not joker:
            return Pack(attempt.cards)
        is_most_of_the_pack = 2 * attempt.progress(packs) > len(FULL_PACK) * packs
        if attempt.fault and attempt.fault.is_ambiguous and is_most_of_the_pack:
            attempts = attempts[:place]
            break
    # Explain the reading that got furthest. A stray card or two does not put another one ahead.
    furthest = max(attempt.progress(packs) for attempt in attempts)
    best = next(a for a in attempts if a.progress(packs) >= furthest * (0.9 if a.is_plainly_a_table else 1))
    if broken_json and 2 * furthest < len(FULL_PACK):
        best = Attempt((), broken_json)
    elif joker and best not in lists and not (best.fault and best.fault.line.number < joker.line.number):
        best = Attempt((), joker, [title for title in best.titles if title.number < joker.line.number])
    raise refusal(best, packs)


def _read_json(text: str) -> tuple[list[Attempt], Fault | None]:
    try:
        return read_json(text), None
    except JSONDecodeError as error:
        cause = say("the JSON is broken at column {column}: {error}", column=error.colno, error=error.msg)
        fault = Fault(Line(error.lineno, ""), cause)
    except RecursionError:
        fault = Fault(Line(1, ""), say("the JSON is nested too deeply"))
    return [], fault if re.match(r'\s*(\{\s*"|\[\s*[\[{])', text) else None


def _in_order_of_trust(lists: Sequence[Attempt], lines: Sequence[Line]) -> list[Attempt]:
    """Keys and headers, then cards read across, then columns with no header."""
    tables = [*lists, *read_tables(lines)]
    plain = [table for table in tables if table.is_plainly_a_table]
    across = [_read_across(lines)]
    if across[0].titles:
        across.append(_read_across(lines, trust_labels=True))
    # Read across, a table that gives each card's code and its name would pass for two packs.
    if any(
        not table.fault and 2 * len(table.found) == len(across[0].found)
        for table in plain
        if table not in lists
    ):
        across = []
    # A card or two in a column can be chance.
    return [*plain, *across, *(t for t in tables if not t.is_plainly_a_table and len(t.found) > 2)]


def _lines(text: str) -> list[Line]:
    """The lines that say something, without their comments."""
    texts = [_COMMENT.sub("", line) for line in text.splitlines()]
    worded = {text for text in set(texts) if words_of(text)}
    return [Line(number, text) for number, text in enumerate(texts, 1) if text in worded]


def _read_across(lines: Sequence[Line], trust_labels: bool = False) -> Attempt:
    found: list[tuple[Card, Line]] = []
    titles: list[Line] = []
    fault = None
    for line in lines:
        reading = read_cards(line.text)
        is_above_cards = not found and not fault and not reading.is_mostly_cards
        if is_above_cards and not (trust_labels and _opens_list(line.text)):
            titles.append(line)
            continue
        if reading.stray:
            reading = _after_label(line.text) or reading
        if reading.stray is None:
            found += ((card, line) for card in reading.cards)
        elif fault is None:
            fault = Fault(line, _not_a_card(line.text, reading.stray))
    return Attempt(found, fault, titles)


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


def _not_a_card(text: str, word: str) -> str:
    if word == text.strip():
        cause = say("{word} is not a card", word=quoted(word))
    else:
        cause = say("{word} is not a card, in {text}", word=quoted(word), text=quoted(text))
    return say("{cause}. A bare number needs a suit, as in 7H", cause=cause) if word.isdigit() else cause
