"""The window on a real X server, played by key."""

import signal
import sqlite3
from contextlib import closing

from tests.desktop.x11 import PATIENCE_SECONDS, wait_for

# Dealt alternately: 11 against 19, and a twist makes 20.
CARDS = "5C 9D 6H 10S 9C"


def assert_twisted_and_won(player):
    (played,) = player.rounds()
    assert (played["dealt"], played["moves"], played["net"]) == (CARDS.split(), ["hit", "stand"], 1)


def test_a_round_by_key(desktop, player):
    window = desktop.launch(player.pack_file(CARDS))
    window.press("t", "s")
    window.quit()
    assert_twisted_and_won(player)
    assert len((player.home / "cards.txt").read_text().split()) == 52


def test_a_sound_opens_the_device_which_does_not_hold_up_the_exit(desktop, player):
    # It settles only when the device has closed again after the deal.
    window = desktop.launch(player.pack_file(CARDS), env={"PONTOON_AUDIO": "null"})
    window.press("shift")
    in_silence = window.thread_count()
    desktop.xdotool("key", "t")
    wait_for(lambda: window.thread_count() > in_silence, "the device's threads")
    desktop.xdotool("key", "s", "ctrl+q")
    assert window.process.wait(PATIENCE_SECONDS) == 0
    assert_twisted_and_won(player)


def test_the_mouse_still_works_after_an_instant_click_has_closed_a_menu(desktop, player):
    def click(x, y):
        place = ("mousemove", "--window", window.find(), str(x), str(y))
        # Stopped, so that the button is surely up again before the program has seen it go down.
        window.process.send_signal(signal.SIGSTOP)
        desktop.xdotool(*place, "click", "1")
        window.process.send_signal(signal.SIGCONT)
        window.settle()

    window = desktop.launch(player.pack_file(CARDS))
    window.press("t")
    game_menu, new_table_button = (20, 10), (60, 37)
    click(*game_menu)
    click(*game_menu)
    click(*new_table_button)
    window.find("New table")


def test_a_first_launch_offers_a_table(desktop, player):
    window = desktop.launch()
    window.press("Return", title="New table")
    window.quit()
    assert (player.home / "cards.txt").exists()


def test_a_second_launch_hands_its_pack_file_to_the_first(desktop, player):
    window = desktop.launch()
    second = desktop.start(player.pack_file(CARDS).name)
    assert second.process.wait(PATIENCE_SECONDS) == 0
    window.press("t", "s")
    assert_twisted_and_won(player)


def test_a_second_launch_switches_players_and_the_first_finds_their_round_waiting(desktop, player):
    window = desktop.launch(player.pack_file(CARDS))
    window.press("t")
    for name in ("Zoë", "player"):
        assert desktop.start("--player", name).process.wait(PATIENCE_SECONDS) == 0
        window.find(f"{name.title()} – Pontoon")
        window.settle()
    window.press("s")
    assert_twisted_and_won(player)
    assert player.cli("history", "--player", "ZOË", "--format", "jsonl") == ""


def test_a_killed_window_comes_back_to_its_round(desktop, player):
    window = desktop.launch(player.pack_file(CARDS))
    window.press("t")
    window.process.kill()
    window.process.wait()
    assert player.rounds() == []
    desktop.launch().press("s")
    assert_twisted_and_won(player)


def test_the_coach_hints_and_grades(desktop, player):
    desktop.launch(player.pack_file(CARDS)).press("F2", "F3", "t", "s")
    assert_twisted_and_won(player)
    with closing(sqlite3.connect(player.home / "history.sqlite3")) as history:
        assert history.execute("SELECT errors FROM rounds").fetchall() == [(0,)]


def test_the_chart_is_saved_as_pdf_and_offered_to_a_printer(desktop, player):
    window = desktop.launch(player.pack_file(CARDS))
    window.press("F4")
    window.press("alt+s", title="Strategy chart")
    window.press("Return", title="Save as PDF")
    assert (player.folder / "pontoon-strategy.pdf").read_bytes().startswith(b"%PDF")
    window.press("alt+p", title="Strategy chart")
    window.find("Print")


def test_dialogs_open(desktop, player):
    window = desktop.launch(player.pack_file(CARDS))
    window.press("t", "s")
    for key, title in (("F1", "Rules.*"), ("ctrl+comma", "Preferences"), ("ctrl+r", "Review")):
        window.press(key, title="^Pontoon")
        window.press("Escape", title=title)


def test_a_held_key_makes_one_move(desktop, player):
    window = desktop.launch("--rules", "ace-jack", player.pack_file("2H 2D KC 9C 2S 2C AH AD"))
    window.press("space")
    desktop.xdotool("keydown", "h", "sleep", "1.5", "keyup", "h")
    window.press("s")
    assert [played["moves"] for played in player.rounds()] == [["hit", "stand"]]
