"""A seat's face and colour."""

from pontoon_qt.gui.table.seat_looks import looks
from pontoon_qt.model.family.seating import parse_seats
from pontoon_qt.model.seats import Player, Role


def test_players_keep_their_faces_computers_have_their_own_and_guests_get_free_ones():
    players = (*parse_seats("person:North,person:East,person:South,easy,sharp"), Player("Zebra", Role.EASY))
    found = looks(players, {"East": "cat", "West": "dog"})
    assert [look.face for look in found] == ["penguin", "cat", "pig", "rabbit", "fox", "rabbit"]


def test_every_seat_has_a_colour_and_a_picture_of_its_own(qapp):
    found = looks(parse_seats("person,person,person,person,person,person"))
    for on_dark in (False, True):
        assert len({look.colour(on_dark).name() for look in found}) == 6
    pictures = [look.icon(32).pixmap(32).toImage() for look in found]
    assert all(pictures.count(each) == 1 for each in pictures)


def test_every_computer_has_a_face(qapp):
    for kind in ("easy", "sharp", "bold", "careful", "lucky"):
        found = looks(parse_seats(",".join([kind] * 6)))
        assert len({look.face for look in found}) >= 3
        assert not any(look.icon(32).isNull() for look in found)
