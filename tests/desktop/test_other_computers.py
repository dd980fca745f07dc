"""Other languages' keyboards and digits, and small screens, on a real X server."""

import pytest

from tests.desktop.x11 import require
from tests.helpers import on_request

CARDS = "5C 9D 6H 10S 9C"
# X11's codes for the places where a US keyboard has these letters.
PLACES = {"Q": 24, "T": 28, "A": 38, "S": 39, "Ctrl": 37}


@pytest.mark.parametrize(
    ("layout", "q"), [("ru", "Q"), ("gr", None), ("fr", "A"), *on_request([("ara", "Q")])]
)
def test_the_game_keys_work_on_every_layout(desktop, player, layout, q):
    require("setxkbmap")
    # The server takes the layout of whichever keyboard typed last.
    desktop.xdotool("key", "shift")
    desktop.tool("setxkbmap", layout)
    window = desktop.launch(player.pack_file(CARDS))
    window.press(PLACES["T"], PLACES["S"])
    assert [played["moves"] for played in player.rounds()] == [["hit", "stand"]]
    # Greek has a semicolon there, as Dvorak has a quote, so nothing says that Q was meant.
    if q:
        window.press(f"{PLACES['Ctrl']}+{PLACES[q]}")
        assert window.process.wait(20) == 0


@pytest.mark.parametrize("language", ["ar_EG", "de_DE", *on_request(["fa_IR", "bn_BD"])])
def test_a_game_with_stakes_deals_in_every_locale(desktop, player, language):
    pack = player.pack_file("KH QH 10C 9C")
    window = desktop.launch("--rules", "ace-jack", pack, env={"LC_ALL": f"{language}.UTF-8"})
    window.press("space", "s")
    assert [played["net"] for played in player.rounds()] == [1]
