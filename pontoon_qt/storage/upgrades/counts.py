"""Counts, which format 2 wrote as one word. Each function raises ValueError for a damaged one."""

from typing import Any
from urllib.parse import unquote


def count_in(text: str) -> dict[str, Any]:
    """From `-1,1,1,1,1,1,0,0,0,-1/Hi-Lo`."""
    tags, title = text.split("/", 1)
    return {"title": unquote(title), "tags": [float(tag) for tag in tags.split(",")]}


def system_in(text: str) -> dict[str, Any]:
    """From the number of indices, a stroke and a count."""
    indices, count = text.split("/", 1)
    return count_in(count) | {"indices": int(indices)}
