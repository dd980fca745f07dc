"""What `rules.py` declares a key with: the values that it may take, and how it leans on other keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple, TypeVar

from pontoon_qt.model.cards import MakeUp

Value = TypeVar("Value")
Values = Mapping[str, Any]
Condition = Callable[[Values], bool]


class Kind(ABC):
    """The values that a key may take. `described` completes "packs must be"."""

    described: str
    # Whether a rules file writes them without quotes.
    bare = False

    @abstractmethod
    def accepts(self, value: object) -> bool: ...


class Text(Kind):
    described = "some text"

    def accepts(self, value: object) -> bool:
        return isinstance(value, str) and bool(value.strip())


class Flag(Kind):
    described = "true or false"
    bare = True

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)


class Number(Kind):
    bare = True

    def __init__(self, low: int, high: int | None = None) -> None:
        self.low, self.high = low, high
        self.described = f"a whole number from {low} " + ("up" if high is None else f"to {high:,}")

    def accepts(self, value: object) -> bool:
        return type(value) is int and value >= self.low and (self.high is None or value <= self.high)


class OneOf(Kind):
    """All words, or all whole numbers."""

    def __init__(self, *choices: str | int) -> None:
        self.choices = choices
        self.bare = isinstance(choices[0], int)
        self.described = "one of " + ", ".join(map(str, choices))

    def accepts(self, value: object) -> bool:
        # To Python, False is 0 and 5.0 is 5.
        return value in self.choices and (not self.bare or type(value) is int)


class SomeOf(Kind):
    def __init__(self, *choices: str) -> None:
        self.choices = choices
        self.described = "one or more of " + ", ".join(choices)

    def accepts(self, value: object) -> bool:
        return isinstance(value, tuple | list) and bool(value) and all(each in self.choices for each in value)


class Need(ABC):
    """What a key demands of `other`. Rules that do not meet it are refused."""

    def __init__(self, other: str) -> None:
        self.other = other

    @abstractmethod
    def fault(self, name: str, key: "Key", values: Values) -> str | None: ...


class Requires(Need):
    """The key may leave its default only while `other` has this value."""

    def __init__(self, other: str, value: object) -> None:
        super().__init__(other)
        self.value = value

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] == key.default or values[self.other] == self.value:
            return None
        setting = name if values[name] is True else f"{name} = {shown(values[name])}"
        return f"{setting} needs {self.other} = {shown(self.value)}"


class Forbids(Need):
    """The key may not leave its default while `other` has this value and the flag `unless` is false."""

    def __init__(self, other: str, value: object, unless: str) -> None:
        super().__init__(other)
        self.value, self.flag = value, unless

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] == key.default or values[self.other] != self.value or values[self.flag]:
            return None
        return f"{name} cannot go with {self.other} = {shown(self.value)} unless {self.flag} = true"


class RequiresSome(Need):
    """The key may leave its default only while the list `other` holds one of these."""

    def __init__(self, other: str, *wanted: str) -> None:
        super().__init__(other)
        self.wanted = wanted

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] == key.default or set(self.wanted) & set(values[self.other]):
            return None
        *others, last = self.wanted
        return f"{name} = {shown(values[name])} needs {', '.join(others)} or {last} in {self.other}"


class NotAbove(Need):
    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] <= values[self.other]:
            return None
        return f"{name} ({values[name]:,}) must not be above {self.other} ({values[self.other]:,})"


class WithinCardsOf(Need):
    """No more cards than there are in `other` packs."""

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        cards = card_count(values)
        if values[name] <= cards:
            return None
        fault = f"{name} ({values[name]}) must be from 0 to {cards} with {self.other} = {values[self.other]}"
        return fault if values["tens"] else f"{fault} and tens = false"


def card_count(values: Values) -> int:
    """How many cards a game with these values is played with."""
    packs: int = values["packs"]
    return packs * MakeUp.of(values["tens"]).size


def has(other: str, value: object) -> Condition:
    return lambda values: values[other] == value


def has_not(other: str, value: object) -> Condition:
    return lambda values: values[other] != value


class Key(NamedTuple):
    default: Any
    kind: Kind
    needs: Sequence[Need]
    when: Sequence[Condition]
    odds: bool

    def matters(self, values: Values) -> bool:
        return all(condition(values) for condition in self.when)


def key(
    default: Value,
    kind: Kind,
    *,
    needs: Sequence[Need] = (),
    when: Sequence[Condition] = (),
    odds: bool = True,
) -> Value:
    """A field of `Rules`. It matters only `when` every condition holds; `odds` is whether it changes them."""
    return field(default=default, metadata={"key": Key(default, kind, needs, when, odds)})


def shown(value: object) -> str:
    """A value as a message gives it."""
    if isinstance(value, bool):
        return str(value).lower()
    return (
        repr(value) if isinstance(value, str) else str(list(value) if isinstance(value, tuple) else value)
    )[:60]
