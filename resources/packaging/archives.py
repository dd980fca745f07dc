"""The one file that a player downloads, for each system."""

import platform
import shutil
import subprocess
import tarfile
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from pontoon_qt import __version__

_HDIUTIL_TRIES, _HDIUTIL_PAUSE_SECONDS = 10, 10


def tarball(folder: Path, quick: bool) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    path = folder.with_name(f"{stem('linux')}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=1 if quick else 6) as archive:
        archive.add(folder, folder.name, filter=anonymous)
    return path


def zip_file(folder: Path) -> Path:
    return Path(
        shutil.make_archive(str(folder.with_name(stem("windows"))), "zip", folder.parent, folder.name)
    )


def disk_image(app: Path) -> Path:
    path = app.with_name(f"{stem('macos')}.dmg")
    with TemporaryDirectory() as volume:
        # Unlike Python's copying, ditto keeps all that the signature covers.
        subprocess.run(["ditto", app, Path(volume, app.name)], check=True)
        Path(volume, "Applications").symlink_to("/Applications")
        options = ["-ov", "-volname", "Pontoon", "-fs", "HFS+", "-format", "UDZO", "-srcfolder", volume]
        _hdiutil("create", *options, path)
    return path


def _hdiutil(*arguments: str | Path) -> None:
    """It fails with "Resource busy" while macOS is scanning the new volume."""
    for _ in range(_HDIUTIL_TRIES - 1):
        if subprocess.run(["hdiutil", *arguments]).returncode == 0:
            return
        time.sleep(_HDIUTIL_PAUSE_SECONDS)
    subprocess.run(["hdiutil", *arguments], check=True)


def stem(system: str) -> str:
    return f"pontoon-{__version__}-{system}-{platform.machine().lower()}"
