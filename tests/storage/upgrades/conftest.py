import io
import shutil
import tarfile

import pytest

from pontoon_qt.cli.main import main
from tests.helpers import DATA


@pytest.fixture
def made_by(tmp_path, home):
    def unpack(release):
        with tarfile.open(DATA / "releases" / f"{release}.tar.xz") as archive:
            archive.extractall(tmp_path / release, filter="data")
        shutil.copytree(tmp_path / release / "home", home)
        return tmp_path / release

    return unpack


@pytest.fixture
def run(capsys, monkeypatch):
    def run(arguments, typed=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(typed))
        return main(arguments), *capsys.readouterr()

    return run
