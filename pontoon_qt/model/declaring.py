"""What `rules.py` declares a key with: the values that it may take, and how it leans on other keys."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import field
from typing import Any, NamedTuple, TypeVar

from pontoon_qt.model.cards import MakeUp
from pontoon_qt.model.sentences import say

Value = TypeVar("Value")
Values = Mapping[str, Any]
Condition = Callable[[Values], bool]


class Kind(ABC):
    """The values that a key may take. `described` completes "packs must be"."""

    # Whether a rules file writes them without quotes.
    bare = False

    @property
    @abstractmethod
    def described(self) -> str:
        """What follows "must be"."""

    @abstractmethod
    def accepts(self, value: object) -> bool: ...


class Text(Kind):
    @property
    def described(self) -> str:
        return say("some text")

    def accepts(self, value: object) -> bool:
        return isinstance(value, str) and bool(value.strip())


class Flag(Kind):
    bare = True

    @property
    def described(self) -> str:
        # Translators: Both words are typed in a file, so they stay as they are.
        return say("true or false")

    def accepts(self, value: object) -> bool:
        return isinstance(value, bool)


class Number(Kind):
    bare = True

    def __init__(self, low: int, high: int | None = None) -> None:
        self.low, self.high = low, high

    @property
    def described(self) -> str:
        if self.high is None:
            return say("a whole number from {low} up", low=self.low)
        return say("a whole number from {low} to {high:,}", low=self.low, high=self.high)

    def accepts(self, value: object) -> bool:
        return type(value) is int and value >= self.low and (self.high is None or value <= self.high)


class OneOf(Kind):
    """All words, or all whole numbers."""

    def __init__(self, *choices: str | int) -> None:
        self.choices = choices
        self.bare = isinstance(choices[0], int)

    @property
    def described(self) -> str:
        return say("one of {choices}", choices=", ".join(map(str, self.choices)))

    def accepts(self, value: object) -> bool:
        # To Python, False is 0 and 5.0 is 5.
        return value in self.choices and (not self.bare or type(value) is int)


class SomeOf(Kind):
    def __init__(self, *choices: str) -> None:
        self.choices = choices

    @property
    def described(self) -> str:
        return say("one or more of {choices}", choices=", ".join(self.choices))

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
        return say(
            "{setting} needs {key} = {value}", setting=setting, key=self.other, value=shown(self.value)
        )


class Forbids(Need):
    """The key may not leave its default while `other` has this value and the flag `unless` is false."""

    def __init__(self, other: str, value: object, unless: str) -> None:
        super().__init__(other)
        self.value, self.flag = value, unless

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] == key.default or values[self.other] != self.value or values[self.flag]:
            return None
        return say(
            "{key} cannot go with {other_key} = {value} unless {flag} = true",
            key=name,
            other_key=self.other,
            value=shown(self.value),
            flag=self.flag,
        )


class RequiresSome(Need):
    """The key may leave its default only while the list `other` holds one of these."""

    def __init__(self, other: str, *wanted: str) -> None:
        super().__init__(other)
        self.wanted = wanted

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] == key.default or set(self.wanted) & set(values[self.other]):
            return None
        *others, last = self.wanted
        return say(
            "{key} = {value} needs {others} or {last} in {other_key}",
            key=name,
            value=shown(values[name]),
            others=", ".join(others),
            last=last,
            other_key=self.other,
        )


class NotAbove(Need):
    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        if values[name] <= values[self.other]:
            return None
        return say(
            "{key} ({value:,}) must not be above {other_key} ({most:,})",
            key=name,
            value=values[name],
            other_key=self.other,
            most=values[self.other],
        )


class WithinCardsOf(Need):
    """No more cards than there are in `other` packs."""

    def fault(self, name: str, key: "Key", values: Values) -> str | None:
        cards = card_count(values)
        if values[name] <= cards:
            return None
        fault = say(
            "{key} ({value}) must be from 0 to {most} with {other_key} = {packs}",
            key=name,
            value=values[name],
            most=cards,
            other_key=self.other,
            packs=values[self.other],
        )
        return fault if values["tens"] else say("{problem} and tens = false", problem=fault)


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
