"""The player's guide: one Markdown file, shown a chapter at a time."""

import re
from functools import partial

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QListWidget, QPushButton, QWidget

from pontoon_qt.gui.help.guide_page import GuidePage
from pontoon_qt.gui.toolkit.first_paint import when_seen
from pontoon_qt.gui.toolkit.forms import child, keep_on_screen, load_form
from pontoon_qt.storage.paths import bundled

# The width of the contents, and the most of the window's that they may take.
_CONTENTS_LETTERS, _CONTENTS_SHARE = 24, 0.3


def chapters() -> dict[str, str]:
    """By title. What comes before the first is for those who read the file."""
    text = bundled("resources", "guide", "guide.md").read_text(encoding="utf-8")
    return {part.partition("\n")[0]: f"# {part}" for part in text.split("\n## ")[1:]}


def anchor(heading: str) -> str:
    """As GitHub makes it, so that a link works there too."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


class GuideDialog(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "guide", GuidePage)
        # A dialog would be kept on top of the table.
        self.setWindowFlags(Qt.WindowType.Window)
        self.setAttribute(Qt.WidgetAttribute.WA_QuitOnClose, False)
        self._chapters = chapters()
        self._contents, self._page = child(self, QListWidget, "contents"), child(self, GuidePage, "page")
        self._previous, self._next = (
            child(self, QPushButton, f"{name}Button") for name in ("previous", "next")
        )
        self._previous.clicked.connect(lambda: self._turn_to(self._contents.currentRow() - 1))
        self._next.clicked.connect(lambda: self._turn_to(self._contents.currentRow() + 1))
        # Enter in the contents opens a chapter, and must not close the guide.
        child(self, QDialogButtonBox, "buttons").buttons()[0].setProperty("autoDefault", False)
        self._page.anchorClicked.connect(self._follow)
        self._contents.addItems(list(self._chapters))
        self._contents.currentTextChanged.connect(self._show_chapter)
        self._contents.itemActivated.connect(lambda: self._page.setFocus())
        self._contents.setCurrentRow(0)
        # Qt centres it before its frame is known, which can put the title bar above the screen.
        when_seen(self, partial(keep_on_screen, self))

    def come_forward(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        # Parted from the main window, it can be read beside any dialog that it describes.
        self.create()
        self.windowHandle().setTransientParent(None)  # type: ignore[arg-type]
        self.show()
        self.raise_()
        self.activateWindow()

    def _follow(self, link: QUrl) -> None:
        self._turn_to([anchor(title) for title in self._chapters].index(link.fragment()))

    def _turn_to(self, row: int) -> None:
        self._page.setFocus()
        self._contents.setCurrentRow(row)

    def _show_chapter(self, title: str) -> None:
        self._page.setAccessibleName(title)
        self._page.show_markdown(self._chapters[title])
        self._previous.setEnabled(self._contents.currentRow() > 0)
        self._next.setEnabled(self._contents.currentRow() < self._contents.count() - 1)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.LayoutRequest):
            contents = child(self, QListWidget, "contents")
            wanted = contents.fontMetrics().averageCharWidth() * _CONTENTS_LETTERS
            contents.setFixedWidth(min(wanted, round(self.width() * _CONTENTS_SHARE)))
        return super().event(event)
