"""Playing at a table with several boxes, or with side bets."""

from collections.abc import Sequence
from functools import partial

from pontoon_qt.gui.table import box_words
from pontoon_qt.gui.table.coach import Coach
from pontoon_qt.gui.table.felt.plaques import Banner
from pontoon_qt.gui.table.felt.scene import Edges
from pontoon_qt.gui.table.mode import Offer
from pontoon_qt.gui.table.modes.live import Exits, Live
from pontoon_qt.gui.table.view import TableView
from pontoon_qt.gui.toolkit.jobs import Jobs
from pontoon_qt.model.cards import Card
from pontoon_qt.model.house.bets import Bets, may_sit_out
from pontoon_qt.model.house.side_bets import SideBet
from pontoon_qt.odds import solver
from pontoon_qt.odds.results import enough_left
from pontoon_qt.odds.side_bets import side_bet_edge
from pontoon_qt.play.boxes import prepare
from pontoon_qt.play.table import Table
from pontoon_qt.storage.settings import Settings

_EDGE_JOB, _CHART_JOB = "table's edge", "computers' chart"


class FullTable(Live):
    def __init__(
        self, table_view: TableView, coach: Coach, settings: Settings, table: Table, exits: Exits, jobs: Jobs
    ) -> None:
        super().__init__(table_view, coach, settings, table, exits)
        self._jobs = jobs
        self._edges = Edges()
        # The cards that the edges leave out of the pack.
        self._known: Sequence[Card] | None = None

    def enter(self) -> None:
        self._jobs.run(_CHART_JOB, partial(prepare, self._table.view), lambda _: None)
        super().enter()

    def leave(self) -> None:
        self._jobs.cancel(_EDGE_JOB)
        self._known = None
        self._table_view.felt.set_edges(Edges())

    def rest(self) -> None:
        super().rest()
        # Bets are made before the deal, so the figures stay as they were until the round is over.
        if self._table.view.side_bets and (self._known is None or not self._table.in_round):
            self._price_bets()

    def offer(self) -> Offer:
        offer = super().offer()
        return offer._replace(stakes=offer.stakes and offer.stakes._replace(kept=self._table.kept_bets))

    def deal(self, bet: int | None) -> None:
        """The rail has no bets on show, so it is in mid-round or there is too little cash."""
        if not self._table.in_round:
            self.place(Bets((self._table.rules.min_bet,) * len(self._table.view.people)))

    def place(self, bets: Bets) -> None:
        if reason := bets.why_not(self._table.view):
            self._table_view.refuse(reason)
        else:
            self._deal_or_warn(bets, bets.dealt or (0,))

    def sit_out(self) -> None:
        view = self._table.view
        if may_sit_out(view) and not view.in_round:
            self.place(Bets((0,) * len(view.people)))

    def explain(self, bet: SideBet) -> None:
        # Each win stays on one line with its odds.
        pays = box_words.pays(bet, "\n").replace(" ", "\N{NO-BREAK SPACE}").replace("\n", "  ·  ")
        self._table_view.speak(Banner(box_words.heading(bet, self._edges), pays))

    def _price_bets(self) -> None:
        view, method = self._table.view, self._coach.method_without_bets(self._game)
        known = tuple(method.cards_known) if method else ()
        if known != self._known:
            self._known = known
            side = tuple((bet, side_bet_edge(bet, view.rules, known)) for bet in view.side_bets)
            self._show_edges(Edges(side, None, bool(known)))
            self._jobs.run(
                _EDGE_JOB,
                lambda: solver.edge(view.rules, known) if enough_left(known, view.rules) else None,
                lambda main: self._show_edges(self._edges._replace(main=main)),
            )

    def _show_edges(self, edges: Edges) -> None:
        self._edges = edges
        self._table_view.felt.set_edges(edges)
