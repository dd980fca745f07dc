import os
import tempfile
from pathlib import Path

import pytest


@pytest.fixture
def home(home, monkeypatch):
    """Outside pytest's own folder, which other users may not enter."""
    with tempfile.TemporaryDirectory(dir=os.environ.get("PYTEST_DEBUG_TEMPROOT")) as folder:
        Path(folder).chmod(0o755)
        monkeypatch.setenv("PONTOON_HOME", str(Path(folder, home.name)))
        yield Path(folder, home.name)
