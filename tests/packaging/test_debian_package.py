import gzip
import shutil
import subprocess
from pathlib import Path
from xml.etree import ElementTree

from pontoon_qt import __version__
from tests.desktop.x11 import require


def test_it_has_a_valid_changelog_menu_entry_and_appstream_data(script, tmp_path):
    require("dpkg-shlibdeps", "appstreamcli", "desktop-file-validate")
    program = tmp_path / "pontoon"
    program.mkdir()
    for name in ("pontoon", "pontoon-cli"):
        shutil.copy(shutil.which("true"), program / name)
    (program / "NOTICES.txt").write_text("notices")
    deb = script("debian_package").build(program, quick=True)
    subprocess.run(["dpkg-deb", "--extract", deb, tmp_path / "root"], check=True)
    shared = tmp_path / "root/usr/share"

    changelog = gzip.decompress((shared / "doc/pontoon/changelog.gz").read_bytes())
    read = subprocess.run(["dpkg-parsechangelog", "-l-", "-SVersion"], input=changelog, capture_output=True)
    assert (read.stdout.decode().strip(), read.stderr) == (__version__, b"")
    news = gzip.decompress((shared / "doc/pontoon/NEWS.gz").read_bytes())
    assert news == (Path(__file__).parents[2] / "docs/changelog.md").read_bytes()

    (metainfo,) = shared.glob("metainfo/*")
    subprocess.run(["appstreamcli", "validate", "--no-net", metainfo], check=True)
    component = ElementTree.parse(metainfo)
    assert component.find("releases/release").get("version") == __version__
    subprocess.run(
        ["desktop-file-validate", shared / "applications" / component.findtext("launchable")], check=True
    )
