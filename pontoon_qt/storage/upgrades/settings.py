"""The settings of formats 1 and 2, which were one flat object with no version."""

import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pontoon_qt.storage.games.catalogue import file_stem
from pontoon_qt.storage.upgrades.counts import count_in, system_in
from pontoon_qt.storage.upgrades.rows import BUILT_IN_BY_TITLE

_USUAL_COUNT, _USUAL_UNIT = "-1,1,1,1,1,1,0,0,0,-1/Hi-Lo", 10
# The keys that moved into each section, with their new names.
_MOVED = {
    "counting": {
        "count_cards": "at_table",
        "perfect_memory": "perfect_memory",
        "count": "count",
        "indices": "indices",
        "ramp": "ramp",
        "unit": "unit",
        "count_checks": "checks",
        "count_hidden": "hidden",
    },
    "drills": {"drill_cards": "cards", "drill_pace": "pace", "drill_tags": "tags"},
}


def upgraded_settings(old: dict[str, Any]) -> dict[str, Any]:
    """A value that cannot be converted is passed on as it is, to be found damaged."""
    readers: dict[str, Callable[[str], object]] = {
        **dict.fromkeys(("tips_given", "folded", "count_hidden"), str.split),
        "seats": lambda text: json.loads(text or "[]"),
        "count": _count,
        "ramp": _ramp,
        "simulator": _simulator,
    }
    # Whoever has played a release that had no tips needs none.
    new: dict[str, Any] = {"tips": not old.get("geometry")} | old
    for key in readers.keys() & old.keys():
        with suppress(ValueError, TypeError, LookupError, AttributeError, RecursionError):
            new[key] = readers[key](old[key])
    sections = {
        name: {to: new[key] for key, to in keys.items() if key in new} for name, keys in _MOVED.items()
    }
    sections["simulator"] = new.get("simulator", {})
    for plan in (sections["counting"], sections["simulator"]):
        _file_ramp(plan)
    return new | {"sections": {name: values for name, values in sections.items() if values}}


def _file_ramp(plan: Any) -> None:
    """The one ramp goes to its count. The simulator's was for its game, and the table's for every game."""
    if isinstance(plan, dict) and (ramp := plan.pop("ramp", None)):
        count, unit = plan.get("count") or count_in(_USUAL_COUNT), plan.get("unit", _USUAL_UNIT)
        plan["bets"] = [{"game": plan.get("game", ""), "count": count, "ramp": ramp, "unit": unit}]


def _count(text: str) -> object:
    return count_in(text) if text else None


def _ramp(text: str | None) -> object:
    return {"steps": [[*map(int, step.split(":"))] for step in text.split(",")]} if text else None


def _simulator(text: str) -> object:
    if not text:
        return {}
    old = json.loads(text)
    system = system_in(old.pop("system"))
    count, indices, ramp, unit = old["counting"]
    counting = {"count": _count(count), "indices": indices, "ramp": _ramp(ramp), "unit": unit}
    _file_ramp(counting)
    # Games went by their titles, and the editor names an own game's file after its title.
    for key in {"game", "table"} & old.keys():
        old[key] = BUILT_IN_BY_TITLE.get(old[key]) or file_stem(old[key])
    return old | {
        "indices": system.pop("indices"),
        "count": system,
        "ramp": _ramp(old["ramp"]),
        "counting": counting,
    }
