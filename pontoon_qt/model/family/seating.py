"""Who sits where, as `--seats` writes it: `person:Name,easy,sharp`."""

from collections.abc import Sequence

from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.seats import FEWEST_SEATS, MOST_SEATS, UNNAMED, Player, Role
from pontoon_qt.model.sentences import quoted, say, without_direction_marks

DEFAULT_SEATS = "person,easy,sharp,easy"
# The window's, where the computers have faces and voices.
LIVELY_SEATS = "person,bold,lucky,careful"
LONGEST_NAME = 40
_NAMES = {
    Role.PERSON: (UNNAMED,),
    Role.EASY: ("Rabbit", "Duck", "Mole", "Lamb", "Newt", "Wren"),
    Role.SHARP: ("Fox", "Owl", "Hawk", "Stoat", "Raven", "Lynx"),
    Role.BOLD: ("Tiger", "Lion", "Bear"),
    Role.CAREFUL: ("Tortoise", "Penguin", "Panda"),
    Role.LUCKY: ("Monkey", "Frog", "Pig"),
}


class SeatingError(PontoonError):
    """A list of seats that cannot be played."""


def parse_seats(text: str) -> tuple[Player, ...]:
    wanted = []
    for item in text.split(","):
        role, colon, name = (part.strip() for part in item.partition(":"))
        if role.lower() not in tuple(Role) or (colon and role.lower() != Role.PERSON):
            raise SeatingError(
                say(
                    "{item} is not a seat. Write person, person:NAME, easy, sharp, bold, careful or lucky",
                    item=quoted(item),
                )
            )
        wanted.append(Player(name, Role(role.lower())))
    return seated(wanted)


def seated(wanted: Sequence[Player]) -> tuple[Player, ...]:
    """Checked, and with a name for each who has none."""
    if not FEWEST_SEATS <= len(wanted) <= MOST_SEATS:
        raise SeatingError(
            say(
                "A table has {fewest} to {most} seats, not {count}",
                fewest=FEWEST_SEATS,
                most=MOST_SEATS,
                count=len(wanted),
            )
        )
    typed = (without_direction_marks(player.name).encode(errors="replace").decode() for player in wanted)
    names = [" ".join(name.split()) for name in typed]
    taken: set[str] = set()
    for name in filter(None, names):
        if len(name) > LONGEST_NAME or any(letter < " " or "\x7f" <= letter <= "\x9f" for letter in name):
            raise SeatingError(
                say(
                    "A name is plain text of up to {most} letters, not {name}",
                    most=LONGEST_NAME,
                    name=quoted(name),
                )
            )
        if name.casefold() in taken:
            raise SeatingError(say("Two seats are both called {name}", name=quoted(name)))
        taken.add(name.casefold())
    players = []
    for name, (_, role) in zip(names, wanted, strict=True):
        players.append(
            Player(name or next(each for each in names_for(role) if each.casefold() not in taken), role)
        )
        taken.add(players[-1].name.casefold())
    return tuple(players)


def animal(computer: Player) -> str:
    """Which it is, in lower case, as its face's file is named."""
    animals, called = _NAMES[computer.role], computer.name.partition(" ")[0]
    return (called if called in animals else animals[0]).lower()


def is_stand_in(name: str) -> bool:
    """Whether a person who gave no name might be called this."""
    return name in names_for(Role.PERSON)


def names_for(role: Role) -> list[str]:
    return [*_NAMES[role], *(f"{_NAMES[role][0]} {number}" for number in range(2, MOST_SEATS + 1))]
