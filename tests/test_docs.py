"""The README, the manual and the guide lead only to what exists."""

import re
from pathlib import Path

import pytest

from pontoon_qt.gui.help.guide import anchor

ROOT = Path(__file__).parents[1]
GUIDE = ROOT / "resources" / "guide"
PAGES = [ROOT / "README.md", GUIDE / "guide.md", *sorted(ROOT.glob("docs/*.md"))]


def prose(page):
    return re.sub(r"(?s)```.*?```", "", page.read_text(encoding="utf-8"))


def links(page):
    """Each one's file, and any heading there."""
    found = (link.partition("#") for link in re.findall(r"\]\((?!https?:)([^)\s]+)\)", prose(page)))
    return [((page.parent / name).resolve() if name else page, heading) for name, _, heading in found]


def exists(file, heading):
    return file.is_file() and (
        not heading or heading in map(anchor, re.findall(r"(?m)^#+ (.+)", prose(file)))
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_and_picture_exists(page):
    assert [link for link in links(page) if not exists(*link)] == []


def test_the_readme_lists_every_page():
    assert set(PAGES[1:]) <= {file for file, _ in links(PAGES[0])}


def test_every_picture_is_used_and_together_they_are_small():
    pictures = set(GUIDE.glob("*.png"))
    assert pictures == {file for file, _ in links(GUIDE / "guide.md") if file.suffix == ".png"}
    assert sum(picture.stat().st_size for picture in pictures) < 1_700_000
