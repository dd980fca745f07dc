"""Keeps the count panel in step with the cards that have landed on the player's table."""

from contextlib import suppress
from random import Random

from PySide6.QtCore import QObject

from pontoon_qt.counting import words
from pontoon_qt.counting.at_table import (
    counting_at,
    has_come_round,
    ramp_bet,
    ramp_to_work_out,
    shown_since_shuffle,
    shuffles_next,
)
from pontoon_qt.counting.counts import estimate_step, packs_left
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.gui.counting.panel import FIGURES, CountPanel
from pontoon_qt.gui.table.cues import Cue
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.events import Happening
from pontoon_qt.model.house.game import Game
from pontoon_qt.model.sentences import figure, say
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import short_title
from pontoon_qt.odds import solver
from pontoon_qt.odds.results import enough_left
from pontoon_qt.play.lobby import Lobby
from pontoon_qt.storage.files import StorageError
from pontoon_qt.training.memory import Learning

_JOB, _RAMP_JOB = "edge", "usual ramp"
_SCORE_KEY = ("count_checks",)
_ROUNDS_BETWEEN_CHECKS = (3, 8)
_UNKNOWN, _WORKING = "–", "…"


class CountKeeper(QObject):
    def __init__(self, table_view: TableView, lobby: Lobby, jobs: Jobs) -> None:
        super().__init__(table_view)
        self.panel = CountPanel()
        self._table_view = table_view
        self._lobby = lobby
        self._learning = Learning(lobby.database)
        self._choices = lobby.settings.section(TableChoices)
        self._jobs = jobs
        self._chance = Random()
        self._rounds_to_check = _ROUNDS_BETWEEN_CHECKS[0]
        self._edge_of: object = None
        table_view.add_bar(self.panel)
        self.panel.hide()
        table_view.playback.began.connect(self.panel.stop_asking)
        table_view.playback.landed.connect(self._land)
        table_view.rested.connect(self.refresh)
        self.panel.answered.connect(self._check)
        self.panel.skipped.connect(self._end_check)

    @property
    def _game(self) -> Game | None:
        """The one that is being counted."""
        table = self._lobby.table
        counted = self._choices.at_table and self._table_view.mode.live
        return table.game if counted and table and isinstance(table.game, Game) else None

    def refresh(self) -> None:
        """The bet and the edge change only at rest, or they would give away cards that are in the air."""
        game, choices = self._game, self._choices
        counting = game and counting_at(game, choices)
        self.panel.setVisible(bool(counting))
        self.panel.stop_asking()
        if not game or not counting:
            return
        system, rules = counting.system, game.rules
        has_bet = system and rules.stakes and not has_come_round(game)
        lacking = {
            "running": not system,
            "count": not (system and system.count.divided(rules)),
            "bet": not has_bet,
        }
        shown = {name for name in FIGURES if not lacking.get(name)} - choices.hidden
        self.panel.offer(short_title(system.count.title) if system else say("Perfect memory"), shown)
        self._show_bet(game)
        self._show_count(game.view, game)
        if "edge" in shown and self._edge_of != (rules, counting.seen):
            self._edge_of = (rules, counting.seen)
            self.panel.show_figures(edge=_WORKING)
            seen = counting.seen
            self._jobs.run(
                _JOB, lambda: solver.edge(rules, seen) if enough_left(seen, rules) else None, self._show_edge
            )
        due = self._rounds_to_check <= 0 and not (game.view.position or game.broke or has_come_round(game))
        if due and choices.checks and system and counting.seen:
            self._rounds_to_check = self._chance.randint(*_ROUNDS_BETWEEN_CHECKS)
            self.panel.ask()

    def _show_bet(self, game: Game) -> None:
        name = self._lobby.game.name
        self._jobs.cancel(_RAMP_JOB)
        if work := ramp_to_work_out(game, self._choices, name):
            self.panel.show_figures(bet=_WORKING)
            self._jobs.run(_RAMP_JOB, work, self._take_ramp)
        else:
            bet = ramp_bet(game, self._choices, name)
            self.panel.show_figures(bet=say("Sit out") if bet == 0 else figure(bet or 0))

    def _take_ramp(self, _: object) -> None:
        if (game := self._game) and not self._table_view.playback.busy:
            self._show_bet(game)

    def _land(self, cue: Cue) -> None:
        if game := self._game:
            self._rounds_to_check -= cue.event.what is Happening.SETTLED
            self._show_count(cue.event.view, game)

    def _show_count(self, view: View, game: Game) -> None:
        rules, system = view.rules, self._choices.system
        seen = () if shuffles_next(view) else shown_since_shuffle(view, game)
        if seen and game.view.cards_since_shuffle > rules.card_count:
            # The pack has come round again.
            self.panel.show_figures(running=_UNKNOWN, packs=_UNKNOWN, count=_UNKNOWN)
            return
        left = packs_left(rules.card_count - len(seen), rules)
        self.panel.show_figures(packs=figure(left, ".1f" if estimate_step(rules) == 0.5 else ".2f"))
        if system:
            running, value = system.count.running(seen, rules), system.count.as_estimated(seen, rules)
            self.panel.show_figures(running=words.signed(running), count=words.signed(value))

    def _show_edge(self, edge: float | None) -> None:
        self.panel.show_figures(edge=_UNKNOWN if edge is None else figure(edge, "+z.2%"))

    def _check(self, answer: float) -> None:
        self._end_check()
        if (game := self._game) and (system := self._choices.system):
            count, seen, rules = system.count, game.cards_seen, game.rules
            running = count.running(seen, rules)
            score = self._learning.score(_SCORE_KEY).after(answer == running)
            # Play goes on when the disk is full.
            with suppress(StorageError):
                self._learning.keep_score(_SCORE_KEY, score)
            standing = say("{right:,} of {tries:,} checks right.", right=score.correct, tries=score.tries)
            if count.divided(rules):
                standing = f"{words.count_now(count, seen, rules)}. {standing}"
            right, given = words.signed(running), words.signed(answer)
            if answer == running:
                self._table_view.speak(Banner(say("Right: {running}", running=right), standing, "win"))
            else:
                title = say("The running count is {running}, not {answer}", running=right, answer=given)
                self._table_view.speak(Banner(title, standing, "lose"))

    def _end_check(self) -> None:
        self._table_view.felt.setFocus()
        self.panel.stop_asking()
