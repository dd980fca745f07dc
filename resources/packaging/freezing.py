"""The folder build: both programs, and one copy of what they share."""

import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import branding
import contents
import licence_texts
import mac_libraries
import pruning
import windows_libraries
from PySide6.QtCore import qVersion

from pontoon_qt.storage.notices import notices

HERE = Path(__file__).resolve().parent
_WINDOW = HERE / "start_window.py"
_CONSOLE = HERE / "start_console.py"
_PORTAL = HERE / "use_portal.py"
_BEFORE_QT = HERE / "before_qt.py"


def freeze(output: Path, window: Path = _WINDOW) -> Path:
    """Run PyInstaller, and return the folder or the .app. The benchmark gives another `window` script."""
    with TemporaryDirectory() as work:
        options = ["--noconfirm", "--log-level=WARN", f"--distpath={output}", f"--workpath={work}"]
        spec = HERE / "pontoon.spec"
        subprocess.run([sys.executable, "-m", "PyInstaller", *options, spec, "--", window], check=True)
    if sys.platform == "darwin":
        mac_libraries.check(output / "Pontoon.app")
        return output / "Pontoon.app"
    folder = output / "pontoon"
    shutil.copy(folder / "_internal/pontoon_qt/resources/NOTICES.txt", folder)
    (folder / "_internal" / "licences").rename(folder / "licences")
    if sys.platform == "linux":
        # Not NumPy's libraries, which do not survive being stripped.
        python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/**/lib-dynload/*.so")]
        sound = [*folder.glob("_internal/_miniaudio*.so"), *folder.glob("_internal/_cffi_backend*.so")]
        subprocess.run(["strip", "--strip-unneeded", *python, *sound], check=True)
    if sys.platform == "win32":
        windows_libraries.check(folder)
    return folder


def assemble(window: Path, work: Path) -> None:
    """What the spec file does. These classes work only inside a run of PyInstaller."""
    from PyInstaller.building.api import COLLECT, EXE, PYZ
    from PyInstaller.building.build_main import Analysis
    from PyInstaller.building.osx import BUNDLE

    found = Analysis(
        [str(script) for script in (_PORTAL, window, _CONSOLE)],
        pathex=[str(contents.ROOT)],
        datas=[(str(source), folder) for source, folder in (*_own_files(work), *licence_texts.gather())],
        # NumPy's compiled random numbers want `secrets`.
        hiddenimports=[*contents.own_modules(), *contents.library_modules(), "secrets"],
        excludes=pruning.UNUSED_MODULES,
        runtime_hooks=[str(_BEFORE_QT)] if window == _WINDOW else [],
    )
    modules, icon = PYZ(found.pure), branding.program_icon(work)

    def program(name: str, scripts: tuple[str, ...], console: bool) -> object:
        # Naming the scripts leaves out PyInstaller's other start-up hooks, which only cost time.
        chosen = [script for script in found.scripts if script[0] in scripts]
        version = branding.windows_version(name) if sys.platform == "win32" else None
        return EXE(
            modules, chosen, exclude_binaries=True, name=name, console=console, icon=icon, version=version
        )

    folder = COLLECT(
        program("pontoon-cli", (_CONSOLE.stem,), console=True),
        program("pontoon", (_BEFORE_QT.stem, "pyi_rth_pyside6", _PORTAL.stem, window.stem), console=False),
        [entry for entry in (*found.binaries, *found.datas) if pruning.is_wanted(*entry)],
        name="pontoon",
    )
    if sys.platform == "darwin":
        BUNDLE(folder, name="Pontoon.app", icon=icon, info_plist=branding.MAC_PROPERTIES)


def _own_files(work: Path) -> list[tuple[Path, str]]:
    """The notices are given the versions that this build holds."""
    exact = work / "NOTICES.txt"
    exact.write_text(notices(qVersion()), encoding="utf-8")
    return [(exact if file.name == exact.name else file, folder) for file, folder in contents.own_data()]
