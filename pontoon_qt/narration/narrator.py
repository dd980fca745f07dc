"""Each kind of game has its own words for the same occasions. This is the one place that chooses."""

from typing import Protocol

from pontoon_qt.model.events import Event
from pontoon_qt.model.questions import Choice
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.view import View
from pontoon_qt.narration import rounds


class Narrator(Protocol):
    """It speaks from a view, so it tells no card that the view hides."""

    def prompt(self, choice: Choice) -> str:
        """What a table that is waiting asks."""

    def remark(self, event: Event) -> str:
        """A line for what the cards alone do not show; empty for most events."""

    def announcement(self, event: Event) -> str:
        """The event in full, for a screen reader."""

    def overview(self, view: View) -> str:
        """The whole table, for a screen reader that has not followed the round."""

    def result_lines(self, view: View) -> tuple[str, str]:
        """A settled round's headline, and the rest."""

    def cheer(self, view: View) -> str:
        """The name of a person's winning hand that deserves a celebration; empty for most views."""

    def losses(self, view: View) -> str:
        """What starting afresh would cost."""


class _House:
    """A lone box's words, or else a full table's."""

    def prompt(self, choice: Choice) -> str:
        return _at(choice.view).prompt(choice)

    def remark(self, event: Event) -> str:
        return _at(event.view).remark(event)

    def announcement(self, event: Event) -> str:
        return _at(event.view).announcement(event)

    def overview(self, view: View) -> str:
        return _at(view).overview(view)

    def result_lines(self, view: View) -> tuple[str, str]:
        return _at(view).result_lines(view)

    def cheer(self, view: View) -> str:
        return rounds.cheer(view)

    def losses(self, view: View) -> str:
        return _at(view).losses(view)


def _at(view: View) -> Narrator:
    if view.plain_box:
        return rounds
    from pontoon_qt.narration import boxes

    return boxes


def narrator(rules: Rules) -> Narrator:
    if rules.bank == "house":
        return _House()
    from pontoon_qt.narration import family

    return family
