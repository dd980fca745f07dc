"""The installer's view of Windows: the real one, or Wine."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile

ENTRY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Pontoon"
START_MENU = "Microsoft/Windows/Start Menu/Programs"


class Windows:
    def __init__(self, application_data):
        self.start_menu = Path(application_data, START_MENU)

    def spelt(self, path):
        return str(path)

    def run(self, *command, last=""):
        # NSIS wants a folder last, and not in quotes.
        return _run(f"{subprocess.list2cmdline(command)} {last}")

    def install(self, installer, folder):
        return self.run(installer, "/S", last=f"/D={self.spelt(folder)}").returncode

    def uninstall(self, folder):
        """From a copy, as the uninstaller does by itself, but waiting for the end."""
        copy = shutil.copy(folder / "uninstall.exe", folder.parent / "uninstalling.exe")
        return self.run(copy, "/S", last=f"_?={self.spelt(folder)}").returncode

    def entry(self):
        found = self.run("reg", "query", ENTRY)
        return "" if found.returncode else found.stdout

    def register(self, key=ENTRY, **values):
        for name, value in values.items():
            self.run("reg", "add", key, "/f", "/v", name, "/d", value).check_returncode()

    def shortcuts(self):
        return sorted(path.name for path in self.start_menu.glob("Pontoon*.lnk"))

    def forget_pontoon(self):
        self.run("reg", "delete", ENTRY, "/f")
        for name in ("Pontoon.lnk", "Pontoon (2).lnk"):
            (self.start_menu / name).unlink(missing_ok=True)


class Wine(Windows):
    """Its folders' names can hold no spaces, since it would put them in quotes."""

    def __init__(self, prefix, environment):
        super().__init__(next(prefix.glob("drive_c/users/*/AppData/Roaming")))
        self._environment = environment

    def spelt(self, path):
        return f"Z:{path}".replace("/", "\\")

    def run(self, *command, last=""):
        return _run(["wine", *command, *filter(None, [last])], self._environment)


@contextmanager
def wine(prefix):
    environment = {name: os.environ[name] for name in ("HOME", "PATH")} | {
        "LANG": "C.UTF-8",
        "WINEPREFIX": str(prefix),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=",
    }

    def run(*command):
        _run(command, environment).check_returncode()

    # Or each command would start Wine anew.
    run("wineserver", "-p")
    try:
        run("wineboot", "-i")
        run("wine", "winecfg", "-v", "win10")
        yield Wine(prefix, environment)
    finally:
        run("wineserver", "-k")
        shutil.rmtree(prefix)


def _run(command, environment=None):
    # Wine's services would hold a pipe open for many seconds.
    with TemporaryFile("w+", errors="replace") as output:
        done = subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=output, stderr=output
        )
        output.seek(0)
        done.stdout = output.read()
    return done
