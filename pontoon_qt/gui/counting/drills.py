"""The window of the counting drills."""

from random import Random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QDialog, QLabel, QPushButton, QRadioButton, QWidget

from pontoon_qt.counting.counts import TAGGED_RANKS, Count
from pontoon_qt.counting.drills import Countdown, Scorer
from pontoon_qt.counting.settings import PACES, DrillChoices, TableChoices
from pontoon_qt.counting.words import signed, tags_line
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.counting.drill_felt import DrillFelt
from pontoon_qt.gui.counting.drill_scenes import CountdownScene, TrayScene, TrueCountScene, Words
from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import rank_name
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
        self._felt.four_colour, self._felt.back = settings.four_colour, settings.card_back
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
        self._pace.addItems(
            [say("My own"), *(say("Every {seconds:g} s", seconds=pace / 1000) for pace in PACES[1:])]
        )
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
        self._drill: CountdownScene | TrayScene | TrueCountScene
        if child(self, QRadioButton, "countdownRadio").isChecked():
            self._drill = CountdownScene(count, choices.cards, choices.pace, self._source)
        elif child(self, QRadioButton, "trayRadio").isChecked():
            self._drill = TrayScene(self._rules, self._source)
        else:
            self._drill = TrueCountScene(count, self._rules, self._source)
        child(self, QWidget, "dealingCard").setVisible(isinstance(self._drill, Countdown))
        child(self, QWidget, "countCard").setVisible(not isinstance(self._drill, TrayScene))
        self._answer.clear()
        self._enter("ready", self._drill.introduce(self._felt))
        self._go.setEnabled(count.divided(self._rules) or not isinstance(self._drill, TrueCountScene))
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
        if not isinstance(drill, Countdown):
            self._enter("asking", drill.pose(self._felt))
            return
        (self._felt if drill.pace else self._go).setFocus()
        self._enter("dealing", drill.pose(self._felt), spoken=False)
        self._name_cards(drill)
        if drill.pace:
            self._go.setEnabled(False)
            self._dealing.start(drill.pace)

    def _deal(self) -> None:
        if isinstance(drill := self._drill, Countdown):
            drill.deal()
            words = drill.pose(self._felt)
            self._name_cards(drill)
            if not drill.showing:
                self._enter("asking", words)

    def _name_cards(self, drill: Countdown) -> None:
        """Suits would only slow a count down."""
        self._felt.setAccessibleDescription(", ".join(rank_name(card.rank) for card in drill.showing))
        announce(self, self._felt.accessibleDescription())

    def _check(self) -> None:
        drill, given = self._drill, self._answer.number
        if given is None:
            self._answer.selectAll()
            self._answer.setFocus()
            self._detail.setText(
                say("Type a number, such as {example}.", example=self.locale().toString(1.5))
            )
            announce(self, self._detail.text())
            return
        verdict = self._scorer.answer(drill, given)
        written = "{:g}".format if isinstance(drill, TrayScene) else signed
        answer, time = written(drill.answer), _time_text(verdict.seconds)
        if not verdict.right:
            title = say("It is {answer}, not {given}", answer=answer, given=written(given))
        elif verdict.record:
            title = say("Right: {answer}, in {time}. A new best!", answer=answer, time=time)
        else:
            title = say("Right: {answer}, in {time}", answer=answer, time=time)
        self._go.setFocus()
        self._enter("answered", drill.explain(self._felt)._replace(title=title))
        set_style_flag(self._title, "right" if verdict.right else "wrong", True)
        self._show_time(verdict.seconds)
        self._show_record()

    def _enter(self, phase: str, words: Words, spoken: bool = True) -> None:
        self._phase = phase
        self._dealing.stop()
        if not self._scorer.running:
            self._ticking.stop()
        self._title.setText(words.title)
        self._detail.setText(words.detail)
        for flag in ("right", "wrong"):
            set_style_flag(self._title, flag, False)
        buttons = {
            "ready": say("Start"),
            "dealing": say("Deal"),
            "asking": say("Check"),
            "answered": say("Again"),
        }
        self._go.setText(buttons[phase])
        self._go.setEnabled(True)
        self._stop.setEnabled(self._scorer.running)
        self._answer.setEnabled(phase == "asking")
        self._answer.setAccessibleDescription(f"{words.shown} {words.title}".strip())
        self._felt.setAccessibleDescription(words.shown)
        if phase == "asking":
            self._answer.setFocus()
        if spoken and self.isVisible():
            announce(self, "\n".join(filter(None, words)))

    def _show_tags(self) -> None:
        self._choices.tags = self._tags.isChecked()
        label = child(self, QLabel, "tagsLabel")
        label.setText(_tags_html(self._counts.chosen))
        label.setAccessibleName(tags_line(self._counts.chosen))
        label.setVisible(self._tags.isChecked() and isinstance(self._drill, Countdown))
        self._tags.setAccessibleDescription(label.accessibleName() * self._tags.isChecked())

    def _show_time(self, seconds: float) -> None:
        child(self, QLabel, "clockLabel").setText("{}:{:02}".format(*divmod(round(seconds), 60)))

    def _show_record(self) -> None:
        score = self._scorer.score(self._drill)
        share = f"{score.correct / score.tries:.0%}" if score.tries else "\N{EN DASH}"
        timed = say_count("of {count:,} try", "of {count:,} tries", score.timed)
        record = {
            "right": (
                say("Right"),
                share,
                say("{right:,} of {tries:,}", right=score.correct, tries=score.tries),
            ),
            "streak": (say("Streak"), f"{score.streak:,}", say("best {best:,}", best=score.best_streak)),
            "mean": (say("Average time"), _time_text(score.mean_seconds), timed),
            "best": (say("Best time"), _time_text(score.best_seconds), say("when right")),
        }
        for name, headline in record.items():
            for part, text in zip(("Name", "Figure", "Note"), headline, strict=True):
                child(self, QLabel, name + part).setText(text)
        # Labels take no focus, so a screen reader is told them all when their frame does.
        child(self, QWidget, "recordCard").setAccessibleDescription(
            ". ".join(map(", ".join, record.values()))
        )


def _time_text(seconds: float | None) -> str:
    return "\N{EN DASH}" if seconds is None else say("{seconds:,.1f} s", seconds=seconds)


def _tags_html(count: Count) -> str:
    ranks = [*TAGGED_RANKS[:-1], "10\N{EN DASH}K"]
    names = "".join(f'<td align="center" width="10%">{name}</td>' for name in ranks)
    tags = "".join(f'<th style="color:{GOLD.name()}">{signed(tag)}</th>' for tag in count.tags)
    return f'<table width="100%" cellspacing="0"><tr>{names}</tr><tr>{tags}</tr></table>'
