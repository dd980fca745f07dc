"""Running the real programs on a real X server, as a player would."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import time
from contextlib import ExitStack, contextmanager, suppress
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy
import pytest

# The folder that holds `pontoon` and `pontoon-cli`.
PROGRAMS = Path(os.environ.get("PONTOON_PROGRAMS") or sysconfig.get_path("scripts")).absolute()
PATIENCE_SECONDS = 60


def lacking(what):
    """Skip the test, except where everything is meant to be installed."""
    in_ci = os.environ.get("CI") == "true" and sys.platform == "linux"
    (pytest.fail if in_ci else pytest.skip)(f"needs {what}")


def require(*tools):
    if sys.platform != "linux":
        lacking("Linux")
    if missing := [tool for tool in tools if not shutil.which(tool)]:
        lacking(", ".join(missing))


def wait_for(condition, what):
    """The first true value of `condition()`."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.05)
    return value


@contextmanager
def x_server(folder):
    """An Xvfb process, and its display name once it takes connections."""
    require("Xvfb", "xdotool")
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"]
    # The smart scheduler's timer sometimes never stops, and the server would then never seem idle.
    command += ["-dumbSched", "-nocursor", "-fbdir", folder]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield server, f":{int(server.stdout.readline())}"
        finally:
            server.terminate()


class Player:
    """Someone with no Python on PATH, no desktop session and a working folder of their own."""

    def __init__(self, home, folder, programs=PROGRAMS):
        self.home, self.folder, self.programs = home, folder, programs
        self.environment = {
            # No device: one that is open keeps the program awake for seconds after each sound.
            "PONTOON_AUDIO": "none",
            "PONTOON_HOME": str(home),
            "HOME": str(folder),
            "PATH": str(folder),
            "LANG": "C.UTF-8",
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
        }
        if programs == Path(sysconfig.get_path("scripts")):
            # The code beside these tests, even if the environment was installed from another clone.
            self.environment["PYTHONPATH"] = str(Path(__file__).parents[2])
        if sys.platform == "win32":
            self.environment |= {"SYSTEMROOT": os.environ["SYSTEMROOT"], "USERPROFILE": str(folder)}
        home.mkdir(exist_ok=True)
        # During an animation, a key would only finish it.
        (home / "settings.json").write_text('{"speed": "instant"}')

    def start(self, program, *arguments, env=None, **options):
        command = [self.programs / program, *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=self.environment | (env or {}), **options)

    def run(self, program, *arguments, env=None, typed=""):
        """The exit status, standard output and standard error."""
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with self.start(program, *arguments, env=env, encoding="utf-8", errors="replace", **pipes) as process:
            try:
                printed = process.communicate(typed, timeout=PATIENCE_SECONDS)
            finally:
                process.kill()
        return process.returncode, *printed

    def cli(self, *arguments, typed=""):
        status, output, errors = self.run("pontoon-cli", *arguments, typed=typed)
        assert (status, errors) == (0, "")
        return output

    def rounds(self):
        return [json.loads(line) for line in self.cli("history", "--format", "jsonl").splitlines()]

    def pack_file(self, top_cards):
        """A whole pack that begins with these cards."""
        cards = [rank + suit for suit in "HCDS" for rank in ("A", *map(str, range(2, 11)), *"JQK")]
        path = self.folder / f"jeu mêlé {top_cards}.txt"
        path.write_text(" ".join(dict.fromkeys([*top_cards.split(), *cards])))
        return path


class Desktop(ExitStack):
    """An X display, with no window manager unless one is asked for. Nothing launched on it outlives it."""

    def __init__(self, player):
        super().__init__()
        self.player = player
        self._folder = self.enter_context(TemporaryDirectory(dir=player.folder.parent))
        self.server, self.display = self.enter_context(x_server(self._folder))
        self.manager = None
        player.environment["DISPLAY"] = self.display

    @cached_property
    def screen(self):
        """The live pixels, as rows of blue, green, red and a spare byte."""
        # They end the file, after a header of varying size.
        return numpy.memmap(f"{self._folder}/Xvfb_screen0", "u1", "r")[-1000 * 1600 * 4 :].reshape(
            1000, 1600, 4
        )

    def manage_windows(self):
        require("openbox", "wmctrl")
        manager = subprocess.Popen(["openbox"], env=self._environment, stderr=subprocess.DEVNULL)
        self.enter_context(manager)
        self.callback(manager.kill)
        wait_for(lambda: self.tool("wmctrl", "-m", check=False), "the window manager")
        self.manager = manager
        return manager

    def start(self, *arguments, env=None, **options):
        process = self.enter_context(self.player.start("pontoon", *arguments, env=env, **options))
        self.callback(process.kill)
        return Window(self, process)

    def launch(self, *arguments, env=None):
        """Start `pontoon`, and wait until its window is ready for keys."""
        window = self.start(*arguments, env=env)
        window.find()
        window.settle()
        return window

    def xdotool(self, *arguments, check=True):
        return self.tool("xdotool", *arguments, check=check)

    def tool(self, *command, check=True):
        command = list(map(str, command))
        return subprocess.run(
            command, env=self._environment, check=check, capture_output=True, text=True
        ).stdout

    @property
    def _environment(self):
        return os.environ | {"DISPLAY": self.display, "HOME": self._folder}


class Window:
    def __init__(self, desktop, process):
        self.desktop, self.process = desktop, process

    def find(self, title="Pontoon"):
        """The X window whose title ends so, once it is on screen."""

        def search():
            assert self.process.poll() is None, "the program has ended"
            return self.desktop.xdotool("search", "--onlyvisible", "--name", f"{title}$", check=False).split()

        return wait_for(search, f"a window called {title}")[0]

    def press(self, *keys, title="Pontoon"):
        """Press each key, by xdotool's name for it, and let the program do all that follows from it."""
        for key in keys:
            self.desktop.xdotool("windowfocus", "--sync", self.find(title))
            self.settle()
            self.desktop.xdotool("key", key)
            self.settle()

    def thread_count(self):
        return len(_threads(self.process))

    def settle(self):
        """Wait until program, server and window manager have no work. A busy machine cannot fake this:
        a thread that waits for a processor or the disk is not asleep."""
        looks, processes = [], [*filter(None, (self.process, self.desktop.server, self.desktop.manager))]

        def asleep():
            looks.append([thread for process in processes for thread in _threads(process)])
            return looks[-3:] == [looks[-1]] * 3 and all(state in "STZ" for state, _ in looks[-1])

        wait_for(asleep, "the program to go idle")

    def quit(self):
        self.press("ctrl+q")
        assert self.process.wait(PATIENCE_SECONDS) == 0


def _threads(process):
    """The state of each thread, and how often it has gone to sleep."""
    found = []
    for status in Path(f"/proc/{process.pid}/task").glob("*/status"):
        with suppress(FileNotFoundError, ProcessLookupError):
            fields = dict(re.findall(r"(\w+):\t(\w+)", status.read_text()))
            found.append((fields["State"], fields["voluntary_ctxt_switches"]))
    return found
