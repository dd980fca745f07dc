"""Pack files. docs/pack-files.md says what is read and what is refused."""

import re
from collections.abc import Sequence

from pontoon_qt.model.cards import Card, MakeUp
from pontoon_qt.model.pack import Pack
from pontoon_qt.model.sentences import say
from pontoon_qt.packs.json_lists import read_json
from pontoon_qt.packs.notation import Reading, read_cards, words_of
from pontoon_qt.packs.refusals import (
    MOST_FAULTS,
    Attempt,
    Fault,
    Line,
    PackError,
    Wanted,
    joker_or_knight,
    not_a_card,
    refusal,
)
from pontoon_qt.packs.tables import read_tables
from pontoon_qt.storage.reading import NotTextError, decode

_CARDS_A_LINE, _MOST_CARDS = 13, 5000
_PLAINLY_A_PACK = r"(?i)(?:pack|deck|cards|shoe|order)\W*[:=]|[:=]\s*[\[({]"
# A # starts a comment, except in a colour such as #ff0000, in &#9829; or in a header such as #,Rank,Suit.
_COMMENT = re.compile(
    r"""(?i)#(?!(?<=[,;"\t]#)[0-9a-f]{6}[,;"\t]|(?<=&#)\w+;| *([,;|\t][a-z _]*+){0,9}[,;|\t] *suit *([,;|\t]|$)).*"""
)


def format_pack(pack: Pack) -> str:
    codes = [str(card) for card in pack.cards]
    starts = range(0, len(codes), _CARDS_A_LINE)
    return "".join(" ".join(codes[start : start + _CARDS_A_LINE]) + "\n" for start in starts)


def parse_pack(data: bytes, packs: int, tens: bool = True) -> Pack:
    """The pack that `data` spells out, holding each card exactly `packs` times."""
    wanted = Wanted(packs, MakeUp.of(tens))
    try:
        text = decode(data)
    except NotTextError as error:
        raise PackError(str(error)) from None
    lists = read_json(text)
    if whole := [attempt for attempt in lists if attempt.holds(wanted)]:
        if other := next((attempt for attempt in whole if attempt.cards != whole[0].cards), None):
            cause = say("a second list holds a whole pack, in another order. Keep only one of them")
            raise refusal(Attempt((), [Fault(other.found[0][1], cause)]), wanted)
        return Pack(whole[0].cards)
    attempts = [*lists, *_read_text(_lines(text))]
    for attempt in attempts:
        if attempt.holds(wanted):
            return Pack(attempt.cards)
        # Read across, a table that gives each card's code and its name would pass for two packs.
        is_whole_table = (
            attempt.has_headings
            and attempt not in lists
            and attempt.holds(Wanted(packs // 2, wanted.make_up))
        )
        if is_whole_table or (_is_ambiguous(attempt) and 2 * attempt.progress(wanted) > wanted.size):
            raise refusal(attempt, wanted)
    if lists and not lists[0].found:
        raise refusal(lists[0], wanted)
    # Explain the reading that got furthest. A stray card or two does not outweigh headings.
    raise refusal(max(attempts, key=lambda a: a.reach(wanted) * (1.1 if a.has_headings else 1)), wanted)


def _is_ambiguous(attempt: Attempt) -> bool:
    return bool(attempt.faults) and attempt.faults[0].is_ambiguous


def _read_text(lines: Sequence[Line]) -> list[Attempt]:
    """In order of trust: columns under headings or in doubt, cards read across, then other columns."""
    across = [_read_across(lines)]
    if any(map(_opens_list, {title.text for title in across[0].titles})):
        across.append(_read_across(lines, trust_labels=True))
    attempts = sorted([*across, *read_tables(lines)], key=lambda a: not (a.has_headings or _is_ambiguous(a)))
    if not (jokers := {joker.line.number: joker for line in lines if (joker := joker_or_knight(line))}):
        return attempts

    def with_jokers(attempt: Attempt) -> Attempt:
        others = (fault for fault in attempt.faults if fault.line.number not in jokers)
        return attempt._replace(
            faults=sorted([*jokers.values(), *others], key=lambda fault: fault.line.number)
        )

    return [*map(with_jokers, attempts)]


def _lines(text: str) -> list[Line]:
    """The lines that say something, without their comments."""
    texts = text.splitlines()
    said = {line: bare for line in set(texts) if words_of(bare := _COMMENT.sub("", line))}
    return [Line(number, said[line]) for number, line in enumerate(texts, 1) if line in said]


def _read_across(lines: Sequence[Line], trust_labels: bool = False) -> Attempt:
    found: list[tuple[Card, Line]] = []
    titles: list[Line] = []
    faults: list[Fault] = []
    beside_faults: list[Card] = []
    for line in lines:
        reading = read_cards(line.text)
        is_above_cards = not found and not faults and not reading.is_mostly_cards
        if is_above_cards and not (trust_labels and _opens_list(line.text)):
            titles.append(line)
            continue
        if reading.strays:
            reading = _after_label(line.text) or reading
        if len(found) + len(reading.cards) > _MOST_CARDS:
            faults.append(Fault(line, say("the file has over {most:,} cards", most=_MOST_CARDS)))
            break
        if not reading.strays:
            found += ((card, line) for card in reading.cards)
            continue
        beside_faults += reading.cards[: _MOST_CARDS - len(beside_faults)]
        if len(faults) <= MOST_FAULTS:
            # A line of prose is one fault, and not one for each word.
            faults += (
                _stray(line, word)
                for word in reading.strays[: MOST_FAULTS + 1 if reading.is_mostly_cards else 1]
            )
    return Attempt(found, faults, titles, beside_faults=beside_faults)


def _stray(line: Line, word: str) -> Fault:
    fault = not_a_card(line, word)
    if word.isdigit():
        return Fault(line, say("{cause}. A bare number needs a suit, as in 7H", cause=fault.cause))
    return fault


def _opens_list(text: str) -> bool:
    """Whether the cards start on a line that looks like a title: true of `pack = ["AH",`, not of `Missing: QD`."""
    reading = _after_label(text)
    if reading is None or reading.stray:
        return False
    return len(reading.cards) > 1 or bool(re.search(_PLAINLY_A_PACK, text))


def _after_label(text: str) -> Reading | None:
    """The cards after `Pack:` or `pack =`, if the text has such a label and cards after it."""
    label, *pieces = re.split("[:=]", text)
    if not pieces or read_cards(label).is_mostly_cards:
        return None
    # A label may hold colons of its own, as a time of day does.
    for index, piece in enumerate(pieces):
        if read_cards(piece).is_mostly_cards:
            return read_cards(" ".join(pieces[index:]))
    return None
