"""A table with words on the left and figures on the right."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QHeaderView, QTreeWidget, QTreeWidgetItem


def fill_table(table: QTreeWidget, rows: Iterable[list[str]], first_figure: int, least_letters: int) -> None:
    """The first column takes the spare room, and no column is narrower than `least_letters`."""
    header = table.header()
    header.setStretchLastSection(False)
    header.setMinimumSectionSize(table.fontMetrics().averageCharWidth() * least_letters)
    header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
    header.setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    table.clear()
    for row in (table.headerItem(), *(QTreeWidgetItem(table, cells) for cells in rows)):
        for column in range(first_figure, row.columnCount()):
            row.setTextAlignment(column, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
    table.updateGeometry()
