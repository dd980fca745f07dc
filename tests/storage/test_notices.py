import sys
from importlib import metadata
from types import SimpleNamespace

from pontoon_qt.storage.notices import notices


def test_they_name_the_versions_in_use_and_none_for_what_is_absent(monkeypatch):
    installed = {"NumPy": [SimpleNamespace(version="9.8.7")]}
    monkeypatch.setattr(metadata, "distributions", lambda name: installed.get(name, []))
    text = notices("6.99.1")
    assert "Qt 6.99.1, PySide6-Essentials and Shiboken6\n" in text
    assert "NumPy 9.8.7\n" in text and "LGPL-2.1" in text


def test_a_package_keeps_the_versions_that_it_was_built_with(monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert "6.99.1" not in notices("6.99.1")
