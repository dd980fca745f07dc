"""An index as a row of cells: in a file, in the settings, and with a round."""

import re
from collections.abc import Mapping

from pontoon_qt.counting.counts import CountError
from pontoon_qt.counting.index import ANY_SIZE, Index, sizes_label
from pontoon_qt.counting.ramps import FURTHEST_COUNT
from pontoon_qt.model.cards import RANK_NAMES
from pontoon_qt.model.moves import INSURANCE_MOVES, Move
from pontoon_qt.model.rules import TEN_POINT_RANKS
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.odds.charts import pair_label, rescue_label

COLUMNS = ("section", "hand", "up", "cards", "at", "move", "else")
_TOTALS = {"hard": range(4, 22), "soft": range(12, 22), "rescue": range(4, 21)}
_SECTIONS = {name: name for name in ("insurance", "pairs", *_TOTALS)} | {"pair": "pairs"}
_RANKS = {name: rank for rank, word in RANK_NAMES.items() for name in (rank.lower(), word)}
_RANKS |= {"t": "10", "1": "A", "11": "A"}
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct")
# What people and other programs write for nothing.
_BLANKS = ("-", "any", "na", "n/a", "nan", "none", "null")


def fields_of(index: Index) -> dict[str, object]:
    """As `indices --json` prints them."""
    place: dict[str, object] = {"section": index.section, "hand": index.hand, "up": index.up}
    cards = {} if index.sizes == ANY_SIZE else {"cards": sizes_label(index.sizes)}
    return place | cards | {"at": index.at, "move": index.move, "else": index.otherwise}


def as_stored(index: Index) -> str:
    fields = fields_of(index)
    return ",".join("" if fields.get(name) is None else str(fields[name]) for name in COLUMNS)


def from_stored(row: str) -> Index:
    return index_from(dict(zip(COLUMNS, row.split(","), strict=True)))


def index_from(cells: Mapping[str, str]) -> Index:
    """From cells by their columns' names. Raises CountError for a row that makes no sense in any game."""
    texts = {name: _plain(cells.get(name, "")) for name in COLUMNS}
    if not (section := _SECTIONS.get(texts["section"])):
        raise _refusal(cells, "section", say("It must be hard, soft, pairs, rescue or insurance"))
    move, otherwise = (_move(cells, name, texts[name]) for name in ("move", "else"))
    index = Index(
        section,
        _hand(cells, section, texts["hand"]),
        _up(cells, texts["up"]) or ("A" if section == "insurance" else None),
        _count(cells, texts["at"]),
        move,
        otherwise,
        _sizes(cells, texts["cards"]),
    )
    if fault := _fault(index):
        raise CountError(fault)
    return index


def _fault(index: Index) -> str:
    moves = set(index.moves)
    if len(moves) == 1:
        return say("move and else are both {move}, so the count changes nothing", move=index.move)
    if index.section == "insurance" and (moves != set(INSURANCE_MOVES) or index.up != "A"):
        return say("Insurance is against an A, and its moves are insure and decline")
    if index.section != "insurance" and moves & set(INSURANCE_MOVES):
        return say("insure and decline belong in the section insurance")
    if index.section != "pairs" and Move.SPLIT in moves:
        return say("Only a pair can be split, so split belongs in the section pairs")
    if index.section == "rescue" and moves != {Move.STAND, Move.SURRENDER}:
        return say("The moves of a rescue are stand and surrender")
    if index.section in ("pairs", "insurance") and 2 not in index.sizes:
        return say("This hand has two cards, not {cards}", cards=sizes_label(index.sizes))
    return ""


def _plain(cell: str) -> str:
    """Without a spreadsheet's apostrophe, fine dashes or the decimals of a whole number."""
    text = re.sub("[−–—]", "-", "".join(cell.split()).lower().lstrip("'"))
    return "" if text in _BLANKS else re.sub(r"^([-+]?\d+)[.,]0{1,2}$", r"\1", text)


def _refusal(cells: Mapping[str, str], name: str, rule: str) -> CountError:
    if not cells.get(name, "").strip():
        return CountError(say("{column} is empty. {rule}", column=name, rule=rule))
    return CountError(say("{column} is {cell}. {rule}", column=name, cell=quoted(cells[name]), rule=rule))


def _move(cells: Mapping[str, str], name: str, text: str) -> Move:
    try:
        return Move(text)
    except ValueError:
        raise _refusal(cells, name, say("It must be one of {moves}", moves=", ".join(Move))) from None


def _count(cells: Mapping[str, str], text: str) -> int:
    if re.fullmatch(r"[-+]?\d{1,9}", text) and abs(int(text)) <= FURTHEST_COUNT:
        return int(text)
    rule = say("It must be a whole count such as +3, from -{most} to {most}", most=FURTHEST_COUNT)
    raise _refusal(cells, "at", rule)


def _hand(cells: Mapping[str, str], section: str, text: str) -> str | None:
    if section == "insurance":
        if text:
            raise _refusal(cells, "hand", say("Insurance is for any hand, so leave it empty"))
        return None
    if section == "pairs":
        halves = _day_and_month(text) or re.findall(r"10|[a-z]{3,}|[^-,/]", text)
        points = {_points(_RANKS.get(each)) for each in halves}
        if len(halves) != 2 or len(points) != 1 or 0 in points:
            raise _refusal(cells, "hand", say("It must be a pair, such as 8-8, 10-10 or A-A"))
        return pair_label(points.pop())
    totals = _TOTALS[section]
    if section == "rescue":
        if text not in (labels := list(dict.fromkeys(map(rescue_label, totals)))):
            raise _refusal(cells, "hand", say("It must be one of {hands}", hands=", ".join(labels)))
        return text
    if text.lstrip("0") not in map(str, totals):
        rule = say("It must be a total from {low} to {high}", low=totals[0], high=totals[-1])
        raise _refusal(cells, "hand", rule)
    return text.lstrip("0")


def _points(rank: str | None) -> int:
    return min(list(RANK_NAMES).index(rank) + 1, 10) if rank else 0


def _up(cells: Mapping[str, str], text: str) -> str | None:
    """Where only some ten-point cards make a natural, the chart has columns such as 10/Q/K."""
    ranks = {_RANKS.get(each.lstrip("0")) for each in text.split("/")} if text else {None}
    if not text or (len(ranks) == 1 and None not in ranks):
        return ranks.pop()
    if not ranks <= set(TEN_POINT_RANKS):
        raise _refusal(cells, "up", say("It must be the dealer's card, from 2 to 10 or A"))
    return "/".join(rank for rank in TEN_POINT_RANKS if rank in ranks)


def _sizes(cells: Mapping[str, str], text: str) -> range:
    text = "-".join(_day_and_month(text)) or text
    if found := re.fullmatch(r"(\d\d?)(?:(\+)|-(\d\d?))?", text or "2+"):
        least, most = int(found[1]), ANY_SIZE[-1] if found[2] else int(found[3] or found[1])
        if ANY_SIZE[0] <= least <= most <= ANY_SIZE[-1]:
            return range(least, most + 1)
    raise _refusal(cells, "cards", say("It must be a number of cards from 2 up, such as 3, 2-3 or 4+"))


def _day_and_month(text: str) -> list[str]:
    """A spreadsheet turns 10-10 and 2-3 into dates. The lower number came first, so nothing is lost."""
    parts = re.findall(r"\d+|[a-z]+", text)
    numbers = [
        _MONTHS.index(each) + 1 if each in _MONTHS else int(each[:4]) for each in parts if _dated(each)
    ]
    if len(numbers) != len(parts) or not (len(parts) == 3 or set(parts) & set(_MONTHS)):
        return []
    # Any year is later than these.
    early = sorted(number for number in numbers if number <= 21)
    return [*map(str, early)] if len(early) == 2 else []


def _dated(part: str) -> bool:
    return part.isdecimal() or part in _MONTHS
