"""The .deb: the folder build, with a menu entry, icons, AppStream data, a changelog and its dependencies."""

import gzip
import shutil
import subprocess
from datetime import UTC, datetime
from email.utils import format_datetime
from pathlib import Path
from tempfile import TemporaryDirectory

import branding

from pontoon_qt import __version__

_HERE = Path(__file__).resolve().parent
# Debian's formats need an address, and the project has none.
_MAINTAINER = "The Pontoon project <nobody@pontoon.invalid>"
_CONTROL = """\
Package: pontoon
Version: {version}
Architecture: {architecture}
Maintainer: {maintainer}
Installed-Size: {kilobytes}
Depends: {libraries}, fonts-dejavu-core | fonts-liberation | fonts-noto-core, hicolor-icon-theme, xkb-data
Recommends: libcups2, libpulse0 | libasound2
Suggests: xdg-desktop-portal
Section: games
Priority: optional
Description: Pontoon and Blackjack, with the exact value of every move
 Play in a window or a terminal, from a random pack or a pack file.
 It is play money, offline, with no accounts.
"""
_CHANGELOG = """\
pontoon ({version}) stable; urgency=medium

  * Release {version}. NEWS.gz says what has changed, and how to upgrade.

 -- {maintainer}  {date}
"""


def can_build() -> bool:
    return shutil.which("dpkg-shlibdeps") is not None


def build(folder: Path, quick: bool) -> Path:
    architecture = _output("dpkg", "--print-architecture")
    path = folder.with_name(f"pontoon_{__version__}_{architecture}.deb")
    with TemporaryDirectory() as work:
        # The layout in which dpkg-shlibdeps tells our libraries from the system's.
        root = Path(work, "debian", "pontoon")
        _lay_out(folder, root)
        _write(root / "DEBIAN" / "control", b"")
        _write(root.parent / "control", b"")
        control = _CONTROL.format(
            version=__version__,
            architecture=architecture,
            maintainer=_MAINTAINER,
            kilobytes=_output("du", "-sk", root).split()[0],
            libraries=_libraries_needed(root),
        )
        _write(root / "DEBIAN" / "control", control.encode())
        # Whatever the builder's umask.
        _output("chmod", "-R", "u=rwX,go=rX", root)
        compression = ["-Zgzip", "-z1"] if quick else ["-Zxz"]
        _output("dpkg-deb", "--root-owner-group", *compression, "--build", root, path)
    return path


def _lay_out(folder: Path, root: Path) -> None:
    shutil.copytree(folder, root / "usr/lib/pontoon", symlinks=True)
    # Here apt supplies these, and keeps them up to date.
    for name in ("xcb", "xkbcommon", "ffi", "sqlite3"):
        for library in root.glob(f"usr/lib/pontoon/_internal/lib{name}*"):
            library.unlink()
    (root / "usr/bin").mkdir()
    for program in ("pontoon", "pontoon-cli"):
        (root / "usr/bin" / program).symlink_to(f"../lib/pontoon/{program}")
    now = datetime.now(UTC)
    changelog = _CHANGELOG.format(version=__version__, maintainer=_MAINTAINER, date=format_datetime(now))
    metainfo = (_HERE / "pontoon.metainfo.xml").read_text().format(version=__version__, date=now.date())
    shared = {
        "applications/pontoon.desktop": (_HERE / "pontoon.desktop").read_bytes(),
        "metainfo/games.pontoon_qt.pontoon.metainfo.xml": metainfo.encode(),
        "doc/pontoon/changelog.gz": gzip.compress(changelog.encode(), mtime=0),
        "doc/pontoon/NEWS.gz": gzip.compress((_HERE.parents[1] / "docs/changelog.md").read_bytes(), mtime=0),
        "doc/pontoon/copyright": (folder / "NOTICES.txt").read_bytes(),
        "icons/hicolor/scalable/apps/pontoon.svg": branding.ICON.read_bytes(),
        **{
            f"icons/hicolor/{size}x{size}/apps/pontoon.png": branding.png(size)
            for size in branding.ICON_SIZES
        },
    }
    for name, data in shared.items():
        _write(root / "usr/share" / name, data)


def _libraries_needed(root: Path) -> str:
    """Read from the binaries, so that the list cannot fall behind them."""
    program = root / "usr/lib/pontoon"
    # Without CUPS, Qt still prints to a file.
    libraries = [file for file in program.rglob("*.so*") if not file.is_symlink() and "cups" not in file.name]
    ours = {f"-l{file.parent}" for file in libraries}
    options = ["-O", "--warnings=0", "--ignore-missing-info", *ours]
    found = _output("dpkg-shlibdeps", *options, program / "pontoon", *libraries, cwd=root.parents[1])
    return found.removeprefix("shlibs:Depends=")


def _write(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(data)


def _output(*command: str | Path, cwd: Path | None = None) -> str:
    return subprocess.check_output(command, cwd=cwd, text=True).strip()
