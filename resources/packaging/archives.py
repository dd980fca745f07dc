"""The one file that a player downloads, for each system."""

import platform
import shutil
import subprocess
import tarfile
from pathlib import Path
from tempfile import TemporaryDirectory

from pontoon_qt import __version__


def tarball(folder: Path) -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid = member.gid = 0
        member.uname = member.gname = "root"
        return member

    path = folder.with_name(f"{stem('linux')}.tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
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
        subprocess.run(["hdiutil", "create", *options, path], check=True)
    return path


def stem(system: str) -> str:
    return f"pontoon-{__version__}-{system}-{platform.machine().lower()}"
