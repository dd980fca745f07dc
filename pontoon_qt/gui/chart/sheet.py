"""The strategy chart on paper."""

from dataclasses import dataclass, field
from functools import partial
from html import escape

from PySide6 import QtGui
from PySide6.QtCore import QPoint, Qt, QUrl
from PySide6.QtGui import QColor, QImage, QPainter

from pontoon_qt.gui.chart.differences_words import difference_code, differences_legend
from pontoon_qt.gui.chart.overlay import Overlay
from pontoon_qt.gui.chart.words import chart_title, section_title
from pontoon_qt.gui.toolkit.paper import as_pdf, document_of, fill_page
from pontoon_qt.model.moves import Move
from pontoon_qt.model.rules import Rules
from pontoon_qt.narration.chart import code, legend, scope
from pontoon_qt.narration.distinctions import distinctions
from pontoon_qt.narration.shorthand import with_shorthand
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds.charts import Cell, Chart, Place
from pontoon_qt.training.differences import Difference

# Pale under dark ink, so that one set serves paper and both themes.
FILLS = {
    Move.HIT: "#a9dcb4",
    Move.STAND: "#f6e08c",
    Move.DOUBLE: "#9cc7f2",
    Move.SPLIT: "#e9aed6",
    Move.SURRENDER: "#d9d9d9",
}
INK = "#111111"
NOTE_FILL = "#ffffff"
# The more that cells hold, the wider a sheet must be to fill the page.
_SHEET_WIDTHS = range(780, 1400, 40)
_CORNER = '<img src="corner" width="9" height="9">'


@dataclass(frozen=True)
class Marks:
    """What is added to a chart: an overlay, and how another game differs."""

    overlay: Overlay = field(default_factory=Overlay)
    other: Rules | None = None
    differences: dict[Place, Difference] = field(default_factory=dict)


def legend_html(chart: Chart) -> str:
    entries = (
        f'<span style="background:{FILLS[entry.move]}; color:{INK}">&nbsp;{entry.code}&nbsp;</span>'
        f"&nbsp;{entry.meaning.replace(' ', '&nbsp;')}"
        for entry in legend(chart)
    )
    return f'<p style="margin-top:4px; line-height:115%">{"&nbsp;&nbsp; ".join(entries)}</p>'


def overlay_legend_html(overlay: Overlay) -> str:
    entries = [f"{_note_html(note.code)}&nbsp;{note.meaning}." for note in overlay.legend]
    return " ".join([*entries, overlay.advice]).strip()


def _note_html(letters: str) -> str:
    # Qt would break a line after a slash, even in text that is not to wrap.
    whole = escape(letters).replace("/", "/\N{WORD JOINER}")
    return f'<b style="background:{NOTE_FILL}; color:{INK}; white-space:pre">&nbsp;{whole}&nbsp;</b>'


def pdf_of(chart: Chart, marks: Marks) -> bytes:
    return as_pdf(chart_title(short_title(chart.rules.title)), partial(draw_sheet, chart, marks))


def draw_sheet(chart: Chart, marks: Marks, page: "QtGui.QPagedPaintDevice") -> None:
    """Fits the whole chart on one page of any size."""
    sheet = document_of(_sheet_html(chart, marks))
    sheet.addResource(sheet.ResourceType.ImageResource, QUrl("corner"), _corner())
    fill_page(page, sheet, _SHEET_WIDTHS)


def _corner() -> QImage:
    """A picture, since few fonts have this shape."""
    image = QImage(96, 96, QImage.Format.Format_ARGB32)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        painter.setBrush(QColor(INK))
        painter.drawPolygon([QPoint(), image.rect().topRight(), image.rect().bottomRight()])
    return image


def _sheet_html(chart: Chart, marks: Marks) -> str:
    rules, notes = chart.rules, ""
    overlay = marks.overlay
    added = {place: [_note_html(note.code) for note in own] for place, own in overlay.cells.items()}
    for place, difference in marks.differences.items():
        added.setdefault(place, []).insert(
            0, f"<nobr>{_CORNER}&nbsp;{difference_code(difference, rules)}</nobr>"
        )
    if overlay.summary:
        notes += f"<p><b>{escape(overlay.summary)}</b><br>{overlay_legend_html(overlay)}</p>"
    if marks.other:
        key = escape(differences_legend(len(marks.differences), marks.other))
        notes += f"<p>{_CORNER * bool(marks.differences)} {key}</p>"
    sections = "".join(_section_html(chart, number, added) for number in range(len(chart.sections)))
    return f"""<body style="color:{INK}">
        <h2>{escape(chart_title(with_shorthand(rules)))}</h2>
        <p>{escape(distinctions(rules))}</p>
        <p>{scope(rules)}</p>{legend_html(chart)}{notes}{sections}</body>"""


def _section_html(chart: Chart, number: int, added: dict[Place, list[str]]) -> str:
    def box(cell: Cell | None, place: Place) -> str:
        if cell is None:
            return "<td></td>"
        text = " ".join([code(cell, chart.rules), *added.get(place, [])])
        return f'<td align="center" valign="middle" bgcolor="{FILLS[cell.best]}">{text}</td>'

    section, share = chart.sections[number], 91 // len(chart.columns)
    headings = "".join(f'<th width="{share}%">{label}</th>' for label in chart.columns)
    rows = ""
    for line, row in enumerate(section.rows):
        boxes = "".join(box(cell, (number, line, column)) for column, cell in enumerate(row.cells))
        rows += f'<tr><th valign="middle">{escape(row.label)}</th>{boxes}</tr>'
    return f"""<p style="margin-top:14px; margin-bottom:4px"><b>{section_title(chart, section)}</b></p>
        <table width="100%" cellpadding="3" border="1" style="border-collapse:collapse; border-color:#888888">
        <tr><th width="9%"></th>{headings}</tr>{rows}</table>"""
