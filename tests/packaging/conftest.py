from importlib import import_module
from pathlib import Path

import pytest


@pytest.fixture
def script(monkeypatch):
    """Imports a module of resources/packaging by name."""
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "resources" / "packaging")
    return import_module
