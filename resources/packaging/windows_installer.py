"""The setup program: the folder build, packed by NSIS as installer.nsi says."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import branding
from archives import stem

from pontoon_qt import __version__


def build(folder: Path) -> Path:
    # NSIS does not put itself on the path.
    usual = Path(os.environ["PROGRAMFILES(X86)"], "NSIS")
    if not (makensis := shutil.which("makensis") or shutil.which("makensis", path=usual)):
        sys.exit("No installer: it needs NSIS 3. To get it, run: winget install NSIS.NSIS")
    path = folder.with_name(f"{stem('windows')}-setup.exe")
    with TemporaryDirectory() as work:
        icon, picture = Path(work, "pontoon.ico"), Path(work, "picture.bmp")
        icon.write_bytes(branding.ico())
        picture.write_bytes(branding.installer_picture())
        values = {"FOLDER": folder, "ICON": icon, "OUTPUT": path, "PICTURE": picture, "VERSION": __version__}
        defined = [f"-D{name}={value}" for name, value in values.items()]
        script = Path(__file__).with_name("installer.nsi")
        subprocess.run([makensis, "-V2", "-WX", *defined, script], check=True)
    return path
