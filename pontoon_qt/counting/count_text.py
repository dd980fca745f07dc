"""Counts and ramps as text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import fields
from typing import Any

from pontoon_qt.counting.counts import TAGGED_RANKS, Count, CountError
from pontoon_qt.counting.ramps import MOST_UNITS, Ramp
from pontoon_qt.model.amounts import AmountError, whole_amount
from pontoon_qt.model.cards import MakeUp
from pontoon_qt.model.rules import TEN_POINT_RANKS
from pontoon_qt.model.sentences import quoted, say

_KEYS = [field.name for field in fields(Count)]
_LONGEST_TITLE = 100
_RANK_NAMES = {"ACE": "A", "1": "A", "T": "10", "TEN": "10", "TENS": "10"} | dict.fromkeys(
    TEN_POINT_RANKS, "10"
)


def count_from(values: Mapping[str, Any], untitled: str) -> Count:
    """From a count file's keys. `tags` is a list, or a table by rank."""
    if unknown := next((key for key in values if key not in _KEYS), None):
        raise CountError(
            say("Unknown key {text}. The keys are {keys}", text=quoted(unknown), keys=", ".join(_KEYS))
        )
    title, tags = values.get("title", untitled[:_LONGEST_TITLE]), values.get("tags")
    if not isinstance(title, str) or not 0 < len(title.strip()) <= _LONGEST_TITLE:
        raise CountError(
            say("title must be some text, of at most {longest_title} letters", longest_title=_LONGEST_TITLE)
        )
    if isinstance(tags, dict):
        tags = _in_order(tags)
    if not isinstance(tags, list) or len(tags) != len(TAGGED_RANKS):
        problem = say(
            "tags must be ten numbers, for ace, 2 to 9 and ten, as in {example}",
            example="tags = [-1, 1, 1, 1, 1, 1, 0, 0, 0, -1]",
        )
        if isinstance(tags, list):
            problem = say("{problem}; there are {number}", problem=problem, number=len(tags))
        raise CountError(problem)
    return Count(**{**values, "title": " ".join(title.split()), "tags": tuple(tags)})


def check_order(count: Count) -> None:
    """For tags that were given as a list. Books list them from 2 to ace, which puts the tens' tag on the nine."""
    ace, *_, nine, tens = count.tags
    if nine < 0 and (nine < tens or (nine == tens and ace > 0)):
        meant = ", ".join(f"{tag:g}" for tag in (tens, *count.tags[:-1]))
        pairs = (f"{rank} = {tag:g}" for rank, tag in zip(TAGGED_RANKS, count.tags, strict=True))
        by_rank = "{" + ", ".join(pairs) + "}"
        raise CountError(
            say(
                "The tags seem to run from 2 to ace, but a list starts with the ace. Did you mean"
                " tags = [{meant}]? If they are right as they are, give them by rank: tags ="
                " {by_rank}",
                meant=meant,
                by_rank=by_rank,
            )
        )


def check_balance(count: Count, make_ups: Iterable[MakeUp]) -> None:
    """A count that asks to be divided must be balanced on one of these packs."""
    sums = {each.size: sum(map(count.tag, each.cards)) for each in make_ups}
    if count.true_count and all(sums.values()):
        size = max(sums)
        raise CountError(
            say(
                "true_count = true needs a balanced count, but the tags of a pack of {size} cards add"
                " up to {sums:+g}",
                size=size,
                sums=sums[size],
            )
        )


def _in_order(by_rank: dict[str, object]) -> list[object]:
    tags: dict[str, object] = {}
    for name, tag in by_rank.items():
        rank = _RANK_NAMES.get(name.upper(), name.upper())
        if rank not in TAGGED_RANKS:
            raise CountError(
                say(
                    "{text} is not a rank. The ranks are {tagged_ranks}",
                    text=quoted(name),
                    tagged_ranks=", ".join(TAGGED_RANKS),
                )
            )
        if tags.setdefault(rank, tag) != tag:
            raise CountError(say("{rank} has two different tags", rank=rank))
    if missing := [rank for rank in TAGGED_RANKS if rank not in tags]:
        raise CountError(say("There is no tag for {missing}", missing=", ".join(missing)))
    return [tags[rank] for rank in TAGGED_RANKS]


def parse_ramp(text: str) -> Ramp:
    """Such as `0:1,1:2,2:4`, in any order."""
    steps: dict[int, int] = {}
    text = re.sub(r"\s+", " ", text).replace(" :", ":").replace(": ", ":")
    # A comma parts thousands, and not pairs, where three digits follow it that are no count.
    for pair in re.findall(r"[^\s,;]+(?:,\d{3}(?![^\s,;]))*", text):
        found = re.fullmatch(r"([-+]?\d{1,4}):(\d[^:]*)", pair.replace("−", "-"))
        if not found:
            raise CountError(
                say("{text} must be COUNT:UNITS in whole numbers, as in 0:1,1:2,2:4", text=quoted(pair))
            )
        count, units = int(found[1]), _units(found[2])
        if units > MOST_UNITS:
            raise CountError(
                say(
                    "A ramp bets at most {most_units:,} units, not {units:,}",
                    most_units=MOST_UNITS,
                    units=units,
                )
            )
        if steps.setdefault(count, units) != units:
            raise CountError(say("The ramp has two bets for the count {number}", number=count))
    ramp = Ramp(tuple(sorted(steps.items())))
    # One pair is a flat bet whatever its count, which whoever types 1:12 does not mean.
    (count, units), *others = ramp.steps
    if count and not others:
        meant = [
            say(
                "{ramp} to bet {units} from the count {start} up",
                ramp=f"{min(count - 1, 0)}:{int(units > 1)},{count}:{units}",
                units=units,
                start=count,
            )
        ]
        if 0 < count < units:
            meant.insert(0, say("best:{low}-{high} for a spread of {low} to {high}", low=count, high=units))
        raise CountError(
            say(
                "The ramp {start}:{units} has one pair, so it would bet {units} at every count."
                " Did you mean {others}, or 0:{units} for a flat bet?",
                start=count,
                units=units,
                others=", ".join(meant),
            )
        )
    return ramp


def _units(text: str) -> int:
    try:
        return whole_amount(text)
    except AmountError as error:
        raise CountError(say("A ramp bets whole units: {error}", error=error)) from None


def parse_best(text: str) -> tuple[int, int] | None:
    """The least and most units in `best:1-12`. None for what may be a ramp."""
    if not text.strip().lower().startswith("best"):
        return None
    found = re.fullmatch(r"best:(\d[^-–]*)[-–](\d[^-–]*)", "".join(text.lower().split()))
    if not found:
        raise CountError(
            say("{text} must be best:LOW-HIGH in whole units, as in best:1-12", text=quoted(text))
        )
    low, high = map(_units, found.groups())
    if not 1 <= high <= MOST_UNITS:
        raise CountError(
            say(
                "The best ramp's highest bet must be from 1 to {most_units:,} units, not {high:,}",
                most_units=MOST_UNITS,
                high=high,
            )
        )
    if low > high:
        raise CountError(
            say("The best ramp's lowest bet, {low:,}, is above its highest, {high:,}", low=low, high=high)
        )
    return low, high


def ramp_to_text(ramp: Ramp) -> str:
    return ",".join(f"{count}:{units}" for count, units in ramp.steps)
