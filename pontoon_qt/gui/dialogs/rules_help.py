"""F1: the rules in force, in plain words."""

from html import escape

from PySide6.QtWidgets import QDialog, QTextBrowser, QWidget

from pontoon_qt.gui.toolkit.forms import child, load_form
from pontoon_qt.model.rules import Rules
from pontoon_qt.wording.rules import full_rules, rules_title
from pontoon_qt.wording.terms import short_title


class RulesHelp(QDialog):
    def __init__(self, rules: Rules, parent: QWidget) -> None:
        super().__init__(parent)
        load_form(self, "rules_help")
        self.setWindowTitle(rules_title(rules))
        sections = (
            f"<h3>{escape(heading)}</h3><ul>{''.join(f'<li>{escape(point)}</li>' for point in points)}</ul>"
            for heading, points in full_rules(rules).items()
        )
        text = child(self, QTextBrowser, "rulesText")
        text.document().setDocumentMargin(14)
        text.document().setIndentWidth(20)
        text.setHtml(f"<h1>{escape(short_title(rules.title))}</h1>{''.join(sections)}")
