"""The window of the counting drills."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QHideEvent, QKeyEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialog,
    QFormLayout,
    QLabel,
    QPushButton,
    QRadioButton,
    QSpinBox,
    QWidget,
)

from pontoon_qt.counting.counts import TAGGED_RANKS, Count
from pontoon_qt.counting.drills import DealingDrill, Scorer
from pontoon_qt.counting.ramps import Bets, Ramp
from pontoon_qt.counting.settings import PACES, DrillChoices, TableChoices
from pontoon_qt.counting.words import signed, tags_line
from pontoon_qt.gui.counting.count_box import CountBox
from pontoon_qt.gui.counting.drill_felt import DrillFelt
from pontoon_qt.gui.counting.drill_scenes import (
    BetScene,
    CountdownScene,
    RoundsScene,
    Scene,
    TrayScene,
    TrueCountScene,
    Words,
)
from pontoon_qt.gui.table.felt.backdrop import Backdrop, style_as_table
from pontoon_qt.gui.table.felt.paint import GOLD
from pontoon_qt.gui.toolkit.forms import child, load_form, set_style_flag
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.gui.toolkit.number_box import NumberBox
from pontoon_qt.gui.toolkit.sheet import style_as_sheet
from pontoon_qt.gui.toolkit.spoken import announce
from pontoon_qt.model.sentences import figure, say, say_as, say_count
from pontoon_qt.narration.terms import money
from pontoon_qt.storage.games.catalogue import NamedGame
from pontoon_qt.storage.settings import Settings

_JOB = "drilled ramp"
_TICK_MILLISECONDS = 1000
_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
# Any other answer is a count, which has its sign.
_WRITTEN: dict[type, Callable[[float], str]] = {TrayScene: lambda packs: figure(packs, "g"), BetScene: money}


class CountingDrillsDialog(QDialog):
    """A try goes through the phases ready, dealing (only where cards go by), asking and answered."""

    def __init__(
        self,
        scorer: Scorer,
        game: NamedGame,
        settings: Settings,
        jobs: Jobs,
        source: Random,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        load_form(self, "counting_drills", Backdrop, CountBox, DrillFelt, NumberBox)
        style_as_sheet(self)
        style_as_table(self, settings.felt)
        self._scorer, self._game, self._jobs, self._source = scorer, game, jobs, source
        self._plan = settings.section(TableChoices)
        self._choices = choices = settings.section(DrillChoices)
        self._felt = child(self, DrillFelt, "drillFelt")
        self._felt.four_colour, self._felt.back = settings.four_colour, settings.card_back
        self._counts = child(self, CountBox, "countBox")
        self._cards, self._pace = child(self, QComboBox, "cardsBox"), child(self, QComboBox, "paceBox")
        self._hands, self._tags = child(self, QSpinBox, "handsBox"), child(self, QCheckBox, "tagsBox")
        self._answer = child(self, NumberBox, "answerBox")
        self._go, self._stop = child(self, QPushButton, "goButton"), child(self, QPushButton, "stopButton")
        self._title, self._detail = child(self, QLabel, "titleLabel"), child(self, QLabel, "detailLabel")
        self._detail.setMinimumHeight(2 * self.fontMetrics().lineSpacing())
        self._ticking = QTimer(self, interval=_TICK_MILLISECONDS, timerType=Qt.TimerType.PreciseTimer)
        self._dealing = QTimer(self, timerType=Qt.TimerType.PreciseTimer)

        self._counts.choose(self._plan.system_to_study.count)
        self._cards.setCurrentIndex(choices.cards - 1)
        self._hands.setValue(choices.hands)
        self._pace.addItems([say("My own")] * len(PACES))
        self._pace.setCurrentIndex(PACES.index(choices.pace))
        self._tags.setChecked(choices.tags)
        set_style_flag(self._go, "accent", True)
        # The table must not jump sideways when these choices are hidden.
        dealing = child(self, QWidget, "dealingCard")
        policy = dealing.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        dealing.setSizePolicy(policy)
        dealing.setMinimumWidth(dealing.sizeHint().width())

        for radio in self.findChildren(QRadioButton):
            radio.toggled.connect(lambda chosen: self._set_up() if chosen else None)
            # So that Space then starts the drill. Arrow keys still go from one to the next.
            radio.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        for signal in (self._counts.changed, self._cards.currentIndexChanged, self._pace.currentIndexChanged):
            signal.connect(self._set_up)
        self._hands.valueChanged.connect(self._set_up)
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
        self._jobs.cancel(_JOB)

    def _set_up(self) -> None:
        """Make the chosen drill ready. A try that is under way does not count."""
        self._scorer.stop()
        self._jobs.cancel(_JOB)
        choices, count, game = self._choices, self._counts.chosen, self._game
        choices.cards, choices.hands = self._cards.currentIndex() + 1, self._hands.value()
        choices.pace = PACES[self._pace.currentIndex()]
        self._drill = drill = self._chosen_drill()
        self._offer_choices()
        self._answer.clear()
        words = drill.introduce(self._felt)
        if isinstance(drill, BetScene) and not self._plan.has_bets_ready(game.name, count, game.rules):
            words = Words(say("Size the bet"), say("Working out the usual ramp for this game…"))
            work = partial(self._plan.bets_for, game.name, count, game.rules)
            self._jobs.run(_JOB, work, lambda _: self._set_up(), self._detail.setText)
        self._enter("ready", words)
        self._go.setEnabled(drill.possible)
        self._show_tags()
        self._show_time(0)
        self._show_record()

    def _chosen_drill(self) -> Scene:
        choices, count, source = self._choices, self._counts.chosen, self._source
        name, rules = self._game.name, self._game.rules
        match next(radio for radio in self.findChildren(QRadioButton) if radio.isChecked()).objectName():
            case "countdownRadio":
                return CountdownScene(count, rules, choices.cards, choices.pace, source)
            case "roundsRadio":
                return RoundsScene(count, rules, choices.hands, choices.pace * (choices.hands + 1), source)
            case "trayRadio":
                return TrayScene(rules, source)
            case "trueRadio":
                return TrueCountScene(count, rules, source)
        ready = self._plan.has_bets_ready(name, count, rules)
        return BetScene(
            count, rules, self._plan.bets_for(name, count, rules) if ready else Bets(Ramp(), 1), source
        )

    def _offer_choices(self) -> None:
        """A whole round is given a pace's time for each hand, and for the dealer's."""
        rounds, form = isinstance(self._drill, RoundsScene), child(self, QFormLayout, "dealingForm")
        form.setRowVisible(self._cards, not rounds)
        form.setRowVisible(self._hands, rounds)
        for place, pace in enumerate(PACES[1:], 1):
            seconds = pace * (self._choices.hands + 1 if rounds else 1) / 1000
            self._pace.setItemText(place, say("Every {seconds:g} s", seconds=seconds))
        child(self, QWidget, "dealingCard").setVisible(isinstance(self._drill, DealingDrill))
        child(self, QWidget, "countCard").setVisible(not isinstance(self._drill, TrayScene))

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
        if not isinstance(drill, DealingDrill):
            self._enter("asking", drill.pose(self._felt))
            return
        (self._felt if drill.pace else self._go).setFocus()
        self._enter("dealing", drill.pose(self._felt), spoken=False)
        announce(self, self._felt.accessibleDescription())
        if drill.pace:
            self._go.setEnabled(False)
            self._dealing.start(drill.pace)

    def _deal(self) -> None:
        if isinstance(drill := self._drill, DealingDrill):
            drill.deal()
            words = drill.pose(self._felt)
            if drill.showing:
                self._felt.setAccessibleDescription(words.shown)
                announce(self, words.shown)
            else:
                self._enter("asking", words)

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
        written = _WRITTEN.get(type(drill), signed)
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
            "dealing": say_as("verb", "Deal"),
            "asking": say_as("verb", "Check"),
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
        label.setText(_tags_html(self._counts.chosen, self._game.rules.tens))
        label.setAccessibleName(tags_line(self._counts.chosen))
        label.setVisible(self._tags.isChecked() and isinstance(self._drill, DealingDrill))
        self._tags.setAccessibleDescription(label.accessibleName() * self._tags.isChecked())

    def _show_time(self, seconds: float) -> None:
        child(self, QLabel, "clockLabel").setText("{}:{:02}".format(*divmod(round(seconds), 60)))

    def _show_record(self) -> None:
        score = self._scorer.score(self._drill)
        share = figure(score.correct / score.tries, ".0%") if score.tries else "\N{EN DASH}"
        timed = say_count("of {count:,} try", "of {count:,} tries", score.timed)
        record = {
            "right": (
                say_as("correct answers", "Right"),
                share,
                say("{right:,} of {tries:,}", right=score.correct, tries=score.tries),
            ),
            "streak": (say("Streak"), figure(score.streak), say("best {best:,}", best=score.best_streak)),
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


def _tags_html(count: Count, tens: bool) -> str:
    ranks = [*TAGGED_RANKS[:-1], "10\N{EN DASH}K" if tens else "J\N{EN DASH}K"]
    names = "".join(f'<td align="center" width="10%">{name}</td>' for name in ranks)
    tags = "".join(f'<th style="color:{GOLD.name()}">{signed(tag)}</th>' for tag in count.tags)
    return f'<table width="100%" cellspacing="0"><tr>{names}</tr><tr>{tags}</tr></table>'
