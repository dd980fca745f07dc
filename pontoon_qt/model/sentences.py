"""The two doors that every sentence goes through, and where a translation would be looked up.

A template is a literal, whole sentence or label with named fields. What comes out is never taken apart.
"""

from decimal import Decimal


def say(template: str, /, **fields: object) -> str:
    return template.format(**fields)


def say_count(one: str, many: str, /, count: int | Decimal, **fields: object) -> str:
    """The form that suits `count`, which is a field too."""
    return say(one if count == 1 else many, count=count, **fields)
