"""The strategy chart on paper."""

from html import escape

from PySide6 import QtGui
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QFont, QPainter

from pontoon_qt.analysis.results import Cell, Chart, Section
from pontoon_qt.model.errors import PontoonError
from pontoon_qt.model.moves import Move
from pontoon_qt.model.sentences import say
from pontoon_qt.wording.chart import chart_title, code, legend, scope, section_title
from pontoon_qt.wording.distinctions import distinctions

# Pale under dark ink, so that one set serves paper and both themes.
FILLS = {
    Move.HIT: "#a9dcb4",
    Move.STAND: "#f6e08c",
    Move.DOUBLE: "#9cc7f2",
    Move.SPLIT: "#e9aed6",
    Move.SURRENDER: "#d9d9d9",
}
INK = "#111111"
_SHEET_WIDTH = 780
_MARGIN = 0.07


def legend_html(chart: Chart) -> str:
    entries = (
        f'<span style="background:{FILLS[entry.move]}; color:{INK}">&nbsp;{entry.code}&nbsp;</span>'
        f"&nbsp;{entry.meaning.replace(' ', '&nbsp;')}"
        for entry in legend(chart)
    )
    return f'<p style="margin-top:4px; line-height:115%">{"&nbsp;&nbsp; ".join(entries)}</p>'


def pdf_of(chart: Chart) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QtGui.QPdfWriter(buffer)
    writer.setTitle(chart_title(chart.rules.title))
    writer.setPageSize(QtGui.QPageSize(QtGui.QPageSize.PageSizeId.A4))
    draw_sheet(chart, writer)
    return bytes(buffer.data().data())


def draw_sheet(chart: Chart, page: "QtGui.QPagedPaintDevice") -> None:
    """Fits the whole chart on one page of any size."""
    font = QFont()
    font.setPixelSize(13)
    sheet = QtGui.QTextDocument()
    sheet.setDefaultFont(font)
    sheet.setUseDesignMetrics(True)
    sheet.setHtml(_sheet_html(chart))
    sheet.setTextWidth(_SHEET_WIDTH)
    painter = QPainter()
    if not painter.begin(page):
        raise PontoonError(say("The printer did not take the page."))
    margin = _MARGIN * min(page.width(), page.height())
    size = sheet.size()
    scale = min((page.width() - 2 * margin) / size.width(), (page.height() - 2 * margin) / size.height())
    painter.translate((page.width() - scale * size.width()) / 2, margin)
    painter.scale(scale, scale)
    sheet.drawContents(painter)
    painter.end()


def _sheet_html(chart: Chart) -> str:
    sections = "".join(_section_html(chart, section) for section in chart.sections)
    return f"""<body style="color:{INK}">
        <h2>{escape(chart_title(chart.rules.title))}</h2>
        <p>{escape(distinctions(chart.rules))}</p>
        <p>{scope(chart.rules)}</p>{legend_html(chart)}{sections}</body>"""


def _section_html(chart: Chart, section: Section) -> str:
    def box(cell: Cell | None) -> str:
        if cell is None:
            return "<td></td>"
        return f'<td align="center" bgcolor="{FILLS[cell.best]}">{code(cell, chart.rules)}</td>'

    share = 91 // len(chart.columns)
    headings = "".join(f'<th width="{share}%">{label}</th>' for label in chart.columns)
    rows = "".join(f"<tr><th>{row.label}</th>{''.join(map(box, row.cells))}</tr>" for row in section.rows)
    return f"""<p style="margin-top:14px; margin-bottom:4px"><b>{section_title(chart, section)}</b></p>
        <table width="100%" cellpadding="3" border="1" style="border-collapse:collapse; border-color:#888888">
        <tr><th width="9%"></th>{headings}</tr>{rows}</table>"""
