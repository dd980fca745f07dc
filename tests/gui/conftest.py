import pytest
from PySide6.QtCore import QStandardPaths

from pontoon_qt.gui.toolkit.file_dialogs import LastFolder


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """So that no file dialog starts among the developer's own files."""
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(LastFolder, "path", "")
