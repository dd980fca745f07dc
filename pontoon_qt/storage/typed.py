"""Checked values from JSON, by their annotations. msgspec would do this, but adds 15 ms to a launch."""

from dataclasses import fields, is_dataclass
from types import UnionType
from typing import Annotated, Any, Union, get_args, get_origin


def typed(kind: Any, value: Any) -> Any:
    """`value` as a `kind`, or else ValueError or TypeError. `Annotated[int, range(9)]` limits the choice."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        if (result := typed(parts[0], value)) not in parts[1]:
            raise ValueError(value)
        return result
    if origin in (Union, UnionType):
        return None if value is None else typed(parts[0], value)
    if origin in (list, set, frozenset) or (origin is tuple and parts[-1] is ...):
        return origin(typed(parts[0], item) for item in typed(list, value))
    if origin is tuple:
        return tuple(typed(*pair) for pair in zip(parts, typed(list, value), strict=True))
    if isinstance(kind, type) and is_dataclass(kind):
        given = [field for field in fields(kind) if field.name in typed(dict, value)]
        return kind(**{field.name: typed(field.type, value[field.name]) for field in given})
    if hasattr(kind, "_make"):
        return kind._make(typed(tuple[*kind.__annotations__.values()], value))  # type: ignore[misc]
    if hasattr(kind, "__members__") or (kind is float and type(value) is int and abs(value) <= 2**53):
        return kind(value)
    if type(value) is not (origin or kind):
        raise TypeError(value)
    return value


def plain(value: Any) -> Any:
    """What `json.dumps` needs as its `default` to write all that `typed` reads."""
    if isinstance(value, set | frozenset):
        return sorted(value)
    return {field.name: getattr(value, field.name) for field in fields(value)}
