"""The window of the counting drills."""

from random import Random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QPushButton, QRadioButton, QWidget

from pontoon_qt.counting.counts import Count
from pontoon_qt.counting.drills import HELD_BACK, Countdown, Scorer, TrayJudging, TrueCounting
from pontoon_qt.counting.settings import PACES, DrillChoices, TableChoices
from pontoon_qt.counting.words import signed, tags_line
from pontoon_qt.gui.counting import drills_words as words
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.counting.drill_felt import DrillFelt
from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.storage.settings import Settings

_TICK_MILLISECONDS = 1000
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class CountingDrillsDialog(QDialog):
    """A try goes through the phases ready, dealing (only in a countdown), asking and answered."""

    def __init__(
        self, scorer: Scorer, rules: Rules, settings: Settings, source: Random, parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        load_form(self, "counting_drills", Backdrop, CountBox, DrillFelt, NumberBox)
        style_as_sheet(self)
        style_as_table(self, settings.felt)
        self._scorer, self._rules, self._source = scorer, rules, source
        self._choices = choices = settings.section(DrillChoices)
        self._felt = child(self, DrillFelt, "drillFelt")
        self._felt.four_colour = settings.four_colour
        self._counts = child(self, CountBox, "countBox")
        self._cards, self._pace = child(self, QComboBox, "cardsBox"), child(self, QComboBox, "paceBox")
        self._tags = child(self, QCheckBox, "tagsBox")
        self._answer = child(self, NumberBox, "answerBox")
        self._go, self._stop = child(self, QPushButton, "goButton"), child(self, QPushButton, "stopButton")
        self._title, self._detail = child(self, QLabel, "titleLabel"), child(self, QLabel, "detailLabel")
        self._detail.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._ticking = QTimer(self, interval=_TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._dealing = QTimer(self, timerType=Qt.TimerType.PreciseTimer)

        self._counts.choose(settings.section(TableChoices).system_to_study.count)
        self._cards.setCurrentIndex(choices.cards - 1)
        self._pace.addItems([words.pace_name(pace) for pace in PACES])
        self._pace.setCurrentIndex(PACES.index(choices.pace))
        self._tags.setChecked(choices.tags)
        set_style_flag(self._go, "accent", True)
        # The table must not jump sideways when these choices are hidden.
        dealing = child(self, QWidget, "dealingCard")
        policy = dealing.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        dealing.setSizePolicy(policy)

        for radio in self.findChildren(QRadioButton):
            radio.toggled.connect(lambda chosen: self._set_up() if chosen else None)
            # So that Space then starts the drill. Arrow keys still go from one to the next.
            radio.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for signal in (self._counts.changed, self._cards.currentIndexChanged, self._pace.currentIndexChanged):
            signal.connect(self._set_up)
        self._tags.toggled.connect(self._show_tags)
        self._go.clicked.connect(self._go_on)
        self._felt.clicked.connect(self._take_click)
        self._stop.clicked.connect(self._give_up)
        child(self, QPushButton, "closeButton").clicked.connect(self.reject)
        self._ticking.timeout.connect(lambda: self._show_time(self._scorer.seconds))
        self._dealing.timeout.connect(self._deal)
        self._set_up()
        self._go.setFocus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() not in _ENTER:
            super().keyPressEvent(event)
        elif not event.isAutoRepeat():
            focused = self.focusWidget()
            (focused if isinstance(focused, QPushButton) else self._go).click()

    def hideEvent(self, event: QHideEvent) -> None:
        super().hideEvent(event)
        if self._scorer.running:
            self._set_up()

    def _set_up(self) -> None:
        """Make the chosen drill ready. A try that is under way does not count."""
        self._scorer.stop()
        choices, count = self._choices, self._counts.chosen
        choices.cards = self._cards.currentIndex() + 1
        choices.pace = PACES[self._pace.currentIndex()]
        self._drill: Countdown | TrayJudging | TrueCounting
        possible = True
        if child(self, QRadioButton, "countdownRadio").isChecked():
            self._drill = Countdown(count, choices.cards, choices.pace, self._source)
            self._felt.show_deal([None] * choices.cards, self._drill.left, HELD_BACK)
            message = words.countdown_introduction(HELD_BACK)
        elif child(self, QRadioButton, "trayRadio").isChecked():
            self._drill = TrayJudging(self._rules, self._source)
            self._felt.show_tray(0, self._drill.packs, {}, self._drill.step)
            message = words.tray_introduction(self._drill.packs)
        else:
            self._drill, possible = TrueCounting(count, self._rules, self._source), count.balanced
            self._felt.show_tray(0, self._drill.packs, {})
            message = words.true_count_introduction() if possible else words.needs_no_true_count(count)
        child(self, QWidget, "dealingCard").setVisible(isinstance(self._drill, Countdown))
        child(self, QWidget, "countCard").setVisible(not isinstance(self._drill, TrayJudging))
        self._answer.clear()
        self._enter("ready", message)
        self._go.setEnabled(possible)
        self._show_tags()
        self._show_time(0)
        self._show_record()

    def _give_up(self) -> None:
        self._set_up()
        self._go.setFocus()

    def _take_click(self) -> None:
        # A click too many at the end of a pack is not an answer.
        if self._phase != "asking":
            self._go.click()

    def _go_on(self) -> None:
        if self._phase == "asking":
            self._check()
        elif self._phase == "dealing":
            self._deal()
        else:
            self._start()

    def _start(self) -> None:
        drill = self._drill
        self._answer.clear()
        self._scorer.start(drill)
        self._ticking.start()
        self._show_time(0)
        if isinstance(drill, Countdown):
            (self._felt if drill.pace else self._go).setFocus()
            self._enter("dealing", words.countdown_dealing(bool(drill.pace)), spoken=False)
            self._show_deal(drill)
            if drill.pace:
                self._go.setEnabled(False)
                self._dealing.start(drill.pace)
        elif isinstance(drill, TrayJudging):
            self._felt.show_tray(drill.discards, drill.packs, {})
            self._enter(
                "asking", words.tray_question(drill.step), words.tray_spoken(drill.discards, drill.packs)
            )
        else:
            figures = words.true_count_figures(drill.running, drill.unseen)
            self._felt.show_tray(drill.discards, drill.packs, figures)
            self._enter("asking", words.true_count_question(), words.figures_spoken(figures))

    def _deal(self) -> None:
        if isinstance(drill := self._drill, Countdown):
            drill.deal()
            self._show_deal(drill)
            if not drill.showing:
                self._enter("asking", words.countdown_question())

    def _show_deal(self, drill: Countdown) -> None:
        self._felt.show_deal(drill.showing or [None] * drill.at_a_time, drill.left, HELD_BACK)
        self._felt.setAccessibleDescription(words.ranks_spoken(drill.showing))
        announce(self, self._felt.accessibleDescription())

    def _check(self) -> None:
        drill, given, shown = self._drill, self._answer.number, ""
        if given is None:
            self._answer.selectAll()
            self._answer.setFocus()
            self._detail.setText(words.not_a_number(self.locale().toString(1.5)))
            announce(self, self._detail.text())
            return
        verdict = self._scorer.answer(drill, given)
        numbers = signed(drill.answer), signed(given)
        if isinstance(drill, Countdown):
            self._felt.show_held_back(
                drill.held_back, [signed(drill.count.tag(each)) for each in drill.held_back]
            )
            working = words.countdown_working(drill.count, drill.held_back, drill.answer)
            shown = words.held_back_spoken(drill.held_back, drill.count)
        elif isinstance(drill, TrayJudging):
            self._felt.show_tray(drill.discards, drill.packs, {}, drill.step)
            working, numbers = (
                words.tray_working(drill.discards, drill.unseen),
                (f"{drill.answer:g}", f"{given:g}"),
            )
        else:
            working = words.true_count_working(drill.running, drill.unseen, drill.answer)
        title = words.verdict_title(verdict.right, *numbers, verdict.seconds, verdict.record)
        self._go.setFocus()
        self._enter("answered", (title, working), shown)
        set_style_flag(self._title, "right" if verdict.right else "wrong", True)
        self._show_time(verdict.seconds)
        self._show_record()

    def _enter(self, phase: str, message: words.Message, shown: str = "", spoken: bool = True) -> None:
        """`shown` is what lies on the cloth, in words."""
        self._phase = phase
        self._dealing.stop()
        if not self._scorer.running:
            self._ticking.stop()
        self._title.setText(message[0])
        self._detail.setText(message[1])
        for flag in ("right", "wrong"):
            set_style_flag(self._title, flag, False)
        self._go.setText(words.button_text(phase))
        self._go.setEnabled(True)
        self._stop.setEnabled(self._scorer.running)
        self._answer.setEnabled(phase == "asking")
        self._answer.setAccessibleDescription(f"{shown} {message[0]}".strip())
        self._felt.setAccessibleDescription(shown)
        if phase == "asking":
            self._answer.setFocus()
        if spoken and self.isVisible():
            announce(self, "\n".join(filter(None, (*message, shown))))

    def _show_tags(self) -> None:
        self._choices.tags = self._tags.isChecked()
        label = child(self, QLabel, "tagsLabel")
        label.setText(_tags_html(self._counts.chosen))
        label.setAccessibleName(tags_line(self._counts.chosen))
        label.setVisible(self._tags.isChecked() and isinstance(self._drill, Countdown))
        self._tags.setAccessibleDescription(label.accessibleName() * self._tags.isChecked())

    def _show_time(self, seconds: float) -> None:
        child(self, QLabel, "clockLabel").setText(words.clock_text(seconds))

    def _show_record(self) -> None:
        record = words.record(self._scorer.score(self._drill))
        for name, headline in record.items():
            for part, text in zip(("Name", "Figure", "Note"), headline, strict=True):
                child(self, QLabel, name + part).setText(text)
        # Labels take no focus, so a screen reader is told them all when their frame does.
        child(self, QWidget, "recordCard").setAccessibleDescription(
            ". ".join(map(", ".join, record.values()))
        )


def _tags_html(count: Count) -> str:
    names = "".join(f'<td align="center" width="10%">{name}</td>' for name in words.tagged_ranks())
    tags = "".join(f'<th style="color:{GOLD.name()}">{signed(tag)}</th>' for tag in count.tags)
    return f'<table width="100%" cellspacing="0"><tr>{names}</tr><tr>{tags}</tr></table>'
