"""A shortened option means what it meant in the first release, whatever options have come since."""

import pytest

from pontoon_qt.gui.startup.request import Request

# As the first release's --help listed them. Those that take no value end in "=".
RELEASED = {
    "": "help= version=",
    "play": "help= rules set pack seed cash save-pack resume= json=",
    "pack": "help=",
    "pack check": "help= packs",
    "pack new": "help= seed packs",
    "rules": "help= rules set",
    "history": "help= format last game",
    "odds": "help= rules set hand up seen json=",
    "edge": "help= rules set json=",
    "chart": "help= rules set csv=",
    "review": "help= last json=",
}


def misuses(options):
    """Each prefix that named one option, with a value too few or too many, so that the refusal names it."""
    names = [option.rstrip("=") for option in options.split()]
    for name, option in zip(names, options.split(), strict=True):
        for prefix in (name[:length] for length in range(1, len(name) + 1)):
            if prefix == name or sum(other.startswith(prefix) for other in names) == 1:
                yield f"--{prefix}" + "=x" * option.endswith("="), f"--{name}: "


@pytest.mark.parametrize("command", RELEASED)
def test_every_released_prefix_names_the_same_option(cli, command):
    for typed, named in misuses(RELEASED[command]):
        assert named in cli(f"{command} {typed}").err


def test_and_so_for_the_window(capsys):
    for typed, named in misuses("help= version= rules set seed"):
        with pytest.raises(SystemExit):
            Request.parse([typed])
        assert named in capsys.readouterr().err


def test_later_options_have_the_prefixes_that_are_left(cli):
    assert cli("history --f csv").out.startswith("round,time,game,bet,")
    assert cli("history --fa --f=csv").out.startswith("round,time,game,match_round,")
    assert "--seats: " in cli("play --sea").err
    assert "ambiguous" in cli("play --se 1").err
