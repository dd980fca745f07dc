"""Who sits at a table against the house, and which side bets it offers. These are the table's, not the rules'."""

from typing import NamedTuple

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.family.seating import SeatingError, names_for
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.seats import YOU, Player, Role
from pontoon_qt.model.sentences import quoted, say, say_count

MOST_BOXES, MOST_OWN_BOXES = 7, 3
BOX_ROLES = (Role.PERSON, Role.EASY, Role.SHARP)
# A hand takes 30 points at most and the dealer 26, and even a pack without tens holds 300.
_HANDS_TO_A_PACK = 9


class Boxes(NamedTuple):
    # In the order that they are dealt.
    roles: tuple[Role, ...] = (Role.PERSON,)
    # Those that have a circle on the felt. Any that the game allows can be made.
    side_bets: tuple[SideBet, ...] = ()

    @classmethod
    def parse(cls, text: str) -> "Boxes":
        """As `--seats` writes them: `sharp,person,easy`."""
        items = [item.strip() for item in text.split(",")]
        if stranger := [item for item in items if item.lower() not in BOX_ROLES]:
            raise SeatingError(_not_a_seat(stranger[0]))
        return cls(tuple(Role(item.lower()) for item in items))

    @property
    def players(self) -> tuple[Player, ...]:
        return tuple(
            YOU if role is Role.PERSON else Player(names_for(role)[self.roles[:seat].count(role)], role)
            for seat, role in enumerate(self.roles)
        )

    def why_not(self, rules: Rules) -> str | None:
        """The reason that this game cannot be played so, or None."""
        if self == ONE_BOX:
            return None
        count, own = len(self.roles), self.roles.count(Role.PERSON)
        if not abilities(rules).boxes:
            return say("Other boxes and side bets need a game with stakes that is played against the house")
        if stranger := [role for role in self.roles if role not in BOX_ROLES]:
            return _not_a_seat(stranger[0])
        if not 1 <= count <= MOST_BOXES:
            return say("A table has 1 to {most} boxes, not {count:,}", most=MOST_BOXES, count=count)
        if not 1 <= own <= MOST_OWN_BOXES:
            return say("1 to {most} of the boxes must be yours, not {own}", most=MOST_OWN_BOXES, own=own)
        if count > most_boxes(rules):
            return say_count(
                "The pack could run out: with {count} pack and max_hands = {hands},"
                " a table has at most {most} boxes, not {boxes}",
                "The pack could run out: with {count} packs and max_hands = {hands},"
                " a table has at most {most} boxes, not {boxes}",
                rules.packs,
                hands=rules.max_hands,
                most=most_boxes(rules),
                boxes=count,
            )
        return next(filter(None, (bet.why_not(rules) for bet in self.side_bets)), None)


ONE_BOX = Boxes()


def most_boxes(rules: Rules) -> int:
    return min(MOST_BOXES, _HANDS_TO_A_PACK * rules.packs // rules.max_hands)


def _not_a_seat(item: str) -> str:
    return say("{item} is not a seat against the house. Write person, easy or sharp", item=quoted(item))
