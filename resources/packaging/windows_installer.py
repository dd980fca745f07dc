"""The setup program: the folder build, packed by NSIS as installer.nsi says."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath
from tempfile import TemporaryDirectory

import branding
from archives import stem

from pontoon_qt import __version__

_LIST = "pontoon-files.ini"


def build(folder: Path) -> Path:
    # NSIS does not put itself on the path.
    usual = os.path.expandvars(r"%PROGRAMFILES(X86)%\NSIS")
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=usual)):
        sys.exit("No installer: it needs NSIS 3. To get it, run: winget install NSIS.NSIS")
    path = folder.with_name(f"{stem('windows')}-setup.exe")
    with TemporaryDirectory() as work:
        icon, picture, listed = Path(work, "pontoon.ico"), Path(work, "picture.bmp"), Path(work, _LIST)
        icon.write_bytes(branding.ico())
        picture.write_bytes(branding.installer_picture())
        listed.write_text(_file_list(folder), encoding="utf-16", newline="\r\n")
        values = {"FOLDER": folder, "ICON": icon, "OUTPUT": path, "PICTURE": picture, "FILE_LIST": listed}
        defined = [f"-D{name}={value}" for name, value in (values | {"VERSION": __version__}).items()]
        script = Path(__file__).with_name("installer.nsi")
        subprocess.run([makensis, "-V2", "-WX", *defined, script], check=True)
    return path


def _file_list(folder: Path) -> str:
    """All that is installed, in an order in which it can be removed: a folder follows what it holds."""
    paths = [PureWindowsPath(path.relative_to(folder)) for path in sorted(folder.rglob("*"), reverse=True)]
    return "[installed]\n" + "".join(f"{path}=1\n" for path in (*paths, "uninstall.exe", _LIST))
