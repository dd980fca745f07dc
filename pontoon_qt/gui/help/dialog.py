"""Pages of help. F1's is the rules in force, in plain words."""

from functools import partial
from html import escape
from typing import NamedTuple

from PySide6.QtWidgets import QDialog, QPushButton, QTextBrowser, QWidget

from pontoon_qt.gui.help.real_cards import draw_rules
from pontoon_qt.gui.table.rulebooks.rulebook import full_rules
from pontoon_qt.gui.toolkit.file_dialogs import ask_where_to_save
from pontoon_qt.gui.toolkit.folders import offer_folder
from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.gui.toolkit.messages import warning_on_error
from pontoon_qt.gui.toolkit.paper import as_pdf, offer_to_print
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.narration.terms import short_title
from pontoon_qt.storage.files import write_atomically
from pontoon_qt.storage.games.catalogue import file_stem

# Grey that is partly clear suits both light and dark themes.
_SHADE = 'bgcolor="#28808080"'
_COLUMN_WIDTHS = (14, 46, 40)


class Example(NamedTuple):
    """Text as it stands in a file."""

    text: str


class Comparison(NamedTuple):
    """A table, whose first row is its headings."""

    rows: list[tuple[str, ...]]


# A string is a paragraph, and a list is a list of points.
Block = str | list[str] | Example | Comparison


class Page(NamedTuple):
    title: str
    sections: dict[str, list[Block]]


class HelpPage(QDialog):
    def __init__(self, page: Page, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "rules_help")
        self.setWindowTitle(page.title)
        sections = (
            f"<h3>{escape(heading)}</h3>{''.join(map(_html, blocks))}"
            for heading, blocks in page.sections.items()
        )
        text = child(self, QTextBrowser, "rulesText")
        text.setAccessibleName(page.title)
        text.document().setDocumentMargin(14)
        text.document().setIndentWidth(20)
        text.setHtml(f"<h1>{escape(page.title)}</h1>{''.join(sections)}")


class RulesHelp(HelpPage):
    def __init__(self, rules: Rules, parent: QWidget, alone: bool = True) -> None:
        sections: dict[str, list[Block]] = {
            name: [list(points)] for name, points in full_rules(rules, alone).items()
        }
        super().__init__(Page(short_title(rules.title), sections), parent)
        self.setWindowTitle(say("Rules of {game}", game=short_title(rules.title)))
        self._title, self._draw = rules.title, partial(draw_rules, rules)
        for name, command in (("printButton", self._print), ("saveButton", self._save)):
            button = child(self, QPushButton, name)
            button.setVisible(abilities(rules).several_seats)
            button.clicked.connect(command)

    def _print(self) -> None:
        with warning_on_error(self, say("The rules could not be printed.")):
            offer_to_print(self, self._draw)

    def _save(self) -> None:
        suggested = f"{file_stem(self._title)}-rules.pdf"
        if path := ask_where_to_save(self, say("Save as PDF"), suggested, {".pdf": say("PDF files")}):
            with warning_on_error(self, say("The rules could not be saved.")):
                write_atomically(path, as_pdf(self.windowTitle(), self._draw))
                offer_folder(self, path)


def _html(block: Block) -> str:
    match block:
        case Example(text):
            cell = f'<td {_SHADE} style="white-space: pre-wrap"><tt>{escape(text.strip())}</tt></td>'
            return f'<table width="100%" cellpadding="8"><tr>{cell}</tr></table>'
        case Comparison(rows):
            head = "".join(
                f'<th align="left" width="{width}%" {_SHADE}>{escape(name)}</th>'
                for name, width in zip(rows[0], _COLUMN_WIDTHS, strict=True)
            )
            body = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows[1:])
            lines = "".join(f"<tr>{row}</tr>" for row in (head, *body))
            return f'<table width="100%" cellspacing="0" cellpadding="5">{lines}</table>'
        case list():
            return f"<ul>{''.join(f'<li>{escape(point)}</li>' for point in block)}</ul>"
    return f"<p>{escape(block)}</p>"
