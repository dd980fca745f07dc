import pytest
from PySide6.QtCore import QStandardPaths
from PySide6.QtGui import QFont, QFontDatabase, QTextDocument
from PySide6.QtWidgets import QLabel

from pontoon_qt.gui.toolkit.file_dialogs import LastFolder
from pontoon_qt.storage.settings import Settings
from tests.desktop.x11 import lacking


@pytest.fixture(autouse=True)
def documents(tmp_path, monkeypatch):
    """So that no file dialog starts among the developer's own files."""
    monkeypatch.setattr(QStandardPaths, "writableLocation", lambda _: str(tmp_path))
    monkeypatch.setattr(LastFolder, "keeper", Settings())


@pytest.fixture(params=[("DejaVu Sans", 9), ("Noto Sans", 9), ("Noto Sans", 10)], ids="{0[0]} {0[1]}".format)
def font(request, qapp):
    """Each of Linux's usual fonts: the first is wide, and the second tall. Ask for it before any window."""
    family, points = request.param
    if not QFontDatabase.hasFamily(family):
        lacking(f"the font {family}")
    usual = qapp.font()
    qapp.setFont(QFont(family, points))
    assert QLabel().fontInfo().family() == family
    yield
    qapp.setFont(usual)


@pytest.fixture
def pages(monkeypatch):
    """The HTML of each page that is given to Qt to print."""
    given, set_html = [], QTextDocument.setHtml
    monkeypatch.setattr(
        QTextDocument, "setHtml", lambda page, html: given.append(html) or set_html(page, html)
    )
    return given
