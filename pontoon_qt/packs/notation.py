"""Cards as people write them: `10H`, `h10`, `T ♥`, `the ten of hearts`, `🂺`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pontoon_qt.model.cards import FULL_PACK, RANK_NAMES, RANKS, Card
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.sentences import quoted, say, translated

_RANKS = {"t": "10", "0": "10", "14": "A"} | {
    spelling: rank
    for number, (rank, name) in enumerate(RANK_NAMES.items(), 1)
    for spelling in (rank.lower(), name, str(number), f"{number:02}")
}
_SUITS = {
    spelling: name[0].upper()
    for name, symbols in {"heart": "♥♡❤", "club": "♣♧", "diamond": "♦♢", "spade": "♠♤"}.items()
    for spelling in (name[0], name, f"{name}s", *symbols)
}
# Unicode puts a knight between the jack and the queen.
_PICTURES = {
    chr(0x1F0A0 + 16 * row + column): (rank, suit)
    for row, suit in enumerate("SHDC")
    for column, rank in zip((*range(1, 12), 13, 14), RANKS, strict=True)
}
_CARDS = {(card.rank, card.suit): card for card in FULL_PACK}
_OF, _THE, _UNKNOWN = "of", "the", "?"
_PARTS = {
    spelling: (part,) for spelling, part in (_RANKS | _SUITS | {_OF: _OF, _THE: _THE}).items()
} | _PICTURES
_PART = "|".join(
    ["[0-9]+", *sorted((key for key in _PARTS if key[1:].isalpha()), key=len, reverse=True), "."]
)
_RANK_SET, _SUIT_SET = frozenset(_RANKS.values()), frozenset(_SUITS.values())
_FILE_ENDING = re.compile(r"(?i)\.(?:png|jpe?g|gif|svg|bmp|webp)\b/?")

# French and German names are never read. They tell why a file is refused. "As" and "six" are English too.
FOREIGN_RANKS = {
    name: rank
    for names in (
        "- deux trois quatre cinq - sept huit neuf dix valet dame roi",
        "ass zwei drei vier fünf sechs sieben acht neun zehn bube dame könig",
    )
    for name, rank in zip(names.split(), RANKS, strict=True)
    if name != "-"
}


class NotationError(PontoonError, ValueError):
    """Text that does not name cards."""


class Reading(NamedTuple):
    """What some text holds. `strays` are the words that are not all whole cards."""

    cards: tuple[Card, ...]
    words: int
    strays: tuple[str, ...]

    @property
    def stray(self) -> str | None:
        return next(iter(self.strays), None)

    @property
    def is_mostly_cards(self) -> bool:
        return 2 * len(self.strays) < self.words


class Cell(NamedTuple):
    """The rank, the suit or both that are all of a table's cell. A named rank is not in digits."""

    rank: str | None = None
    suit: str | None = None
    named_rank: str | None = None


class _Spacing(dict[int, str]):
    """For `str.translate`: punctuation and bullets become spaces, and invisible characters go."""

    def __missing__(self, code: int) -> str:
        character = chr(code)
        category = unicodedata.category(character)
        if category == "Cf" or character in "\x1a\ufe0e\ufe0f\u20e3\u034f":
            meaning = ""
        elif category[0] == "P" or category in ("Sm", "Sk") or _is_bullet(character):
            meaning = " "
        else:
            meaning = character
        self[code] = meaning
        return meaning


_SPACING = _Spacing()


def words_of(text: str) -> list[str]:
    # Split at its apostrophe, "Jack's" would be the jack of spades.
    return re.sub(r"(?<=[a-z]{2})['’](?=s\b)", "", text, flags=re.IGNORECASE).translate(_SPACING).split()


@lru_cache(maxsize=4096)
def read_cards(text: str) -> Reading:
    """Pair ranks and suits off from the left, passing over what will not pair."""
    words = words_of(_without_file_names(text))
    cards = []
    strays: set[int] = set()
    # The parts of the card being read, and the words that they are in.
    held: list[str] = []
    places: list[int] = []
    for place, word in enumerate(words):
        for part in _parts(word):
            if held and not _may_follow(held[-1], part):
                strays.update(places)
                held, places = [], []
            if part == _UNKNOWN or (part == _OF and not held):
                strays.add(place)
            elif part == _OF or not held or held[-1] == _THE:
                held.append(part)
                places.append(place)
            else:
                other = held[-2] if held[-1] == _OF else held[-1]
                cards.append(_CARDS[(other, part) if part in _SUIT_SET else (part, other)])
                held, places = [], []
    strays.update(places)
    return Reading(tuple(cards), len(words), tuple(words[place] for place in sorted(strays)))


@lru_cache(maxsize=4096)
def read_cell(text: str) -> Cell:
    # Spreadsheets and pandas may write 7 as 7.0.
    text = re.sub(r"(?<=[0-9])[.,]00?$", "", _without_file_names(text.strip()))
    parts = [part for word in words_of(text) for part in _parts(word) if part not in (_OF, _THE)]
    ranks = [part for part in parts if part in _RANK_SET]
    # A suit may be given twice over, as in "♥ Hearts".
    suits = {part for part in parts if part in _SUIT_SET}
    if _UNKNOWN in parts or len(ranks) > 1 or len(suits) > 1:
        return Cell()
    rank = next(iter(ranks), None)
    return Cell(rank, next(iter(suits), None), None if re.search("[0-9]", text) else rank)


def _without_file_names(text: str) -> str:
    """`img/04d.png` stands for `04d`, and `img/hearts/4.png` for `hearts 4`."""
    return re.sub(r"""[^\s,;|"'=()\[\]]+""", _file_stem, text) if _FILE_ENDING.search(text) else text


def _file_stem(word: re.Match[str]) -> str:
    path, *after = _FILE_ENDING.split(word[0])
    if after != [""]:
        return word[0]
    folder, stem = ["", *re.split(r"[/\\]", path)][-2:]
    # The 2 of "king_of_clubs2" marks a second design.
    stem = re.sub(r"(?i)^card|(_of_[a-z]{5,8})2$", r"\1", stem)
    return f"{folder} {stem}" if folder.lower() in _SUITS and stem.lower() in _RANKS else stem


def is_foreign(word: str) -> bool:
    """Whether the word is something other than ranks and suits."""
    return _parts(word) == (_UNKNOWN,)


def parse_loose_cards(text: str) -> list[tuple[str, str | None]]:
    """Ranks, each with its suit if it has one: "8 8", "88", "A,K", "10,5H,A"."""
    if "?" in text:
        raise NotationError(
            say("{text} has an unknown card. Give only the cards that can be seen", text=quoted(text))
        )
    # Each rank and suit, and how it was spelt.
    parts: list[tuple[str, str]] = []
    for word in words_of(text):
        for piece in re.sub(r"[0-9]+", _spaced_ranks, word).split():
            # In a hand, 14 is more likely a total than an ace, and 05 a slip.
            if is_foreign(piece) or re.search("(?<![0-9])(14|0[0-9])", piece):
                raise NotationError(
                    say("{word} is not a card. Write cards as in A, 10, K or 8H", word=quoted(word))
                )
            for spelling in re.findall(_PART, piece.lower()):
                parts += ((part, spelling) for part in _PARTS[spelling] if part not in (_OF, _THE))
    cards: list[tuple[str, str | None]] = []
    while parts:
        pair = parts[:2]
        ranks = [(part, spelling) for part, spelling in pair if part in _RANK_SET]
        suits = [part for part, _ in pair if part in _SUIT_SET]
        if not ranks:
            raise NotationError(say("{text} has a suit without a rank", text=quoted(text)))
        rank, spelling = ranks[0]
        if spelling in ("11", "12", "13") and not suits:
            raise NotationError(_total_or_picture(int(spelling), rank))
        cards.append((rank, suits[0] if suits else None))
        del parts[: 1 + len(suits)]
    return cards


def _total_or_picture(number: int, rank: str) -> str:
    if number == 11:
        return say(
            '11 is not a card. Write A for an ace, J for a jack, or for a total its cards, as in "6 5"'
        )
    return say(
        '{number} is not a card. Write {rank} for a {name}, or for a total its cards, as in "10 {rest}"',
        number=number,
        rank=rank,
        name=translated("rank", RANK_NAMES[rank]),
        rest=number - 10,
    )


def _spaced_ranks(digits: re.Match[str]) -> str:
    """88 is two eights. 16 and 20 stay whole, to be refused: they are more likely totals."""
    run = digits[0]
    return " ".join(re.findall("10|.", run)) if re.fullmatch("(?:10|[2-9])+", run) else run


@lru_cache(maxsize=4096)
def _parts(word: str) -> tuple[str, ...]:
    """The ranks and suits that make up a word, with any "of" and "the"."""
    word = word.lower()
    spellings = re.findall(_PART, word)
    is_plural = word.endswith("s") and word[:-1] in RANK_NAMES.values()
    if is_plural or not all(spelling in _PARTS for spelling in spellings):
        return (_UNKNOWN,)
    return tuple(part for spelling in spellings for part in _PARTS[spelling])


def _may_follow(last: str, part: str) -> bool:
    if last in _RANK_SET:
        return part in _SUIT_SET or part == _OF
    if last == _THE:
        return part in _RANK_SET or part in _SUIT_SET
    return part in (_SUIT_SET if last == _OF else _RANK_SET)


def _is_bullet(character: str) -> bool:
    """Arrows, box lines, shapes, stars and ticks, and the private characters that Word's bullets paste as."""
    ranges = ("←⇿", "─◿", "★☆", "☐☒", "✓❢", "❥❵", "➔➿", "⬀⭕", "\uf0a7\uf0fc", "¦¦", "⚪⚫")
    return any(first <= character <= last for first, last in map(tuple, ranges))
