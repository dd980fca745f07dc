"""The History menu: statistics, export, backups and clearing, and replaying a round."""

import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from pontoon_qt.gui.history.replay import Replay
from pontoon_qt.gui.history.statistics import StatisticsDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.toolkit.file_dialogs import LastFolder, ask_what_to_open, ask_where_to_save
from pontoon_qt.gui.toolkit.forms import open_dialog, with_no_mnemonic
from pontoon_qt.gui.toolkit.messages import choose, confirm
from pontoon_qt.gui.toolkit.progress import ProgressDialog
from pontoon_qt.history.export import export_to_file
from pontoon_qt.history.queries import EVERYTHING, Selection
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration import backups as words
from pontoon_qt.storage.database.backups import back_up
from pontoon_qt.storage.database.everyone import (
    Restored,
    names_its_players,
    replace_rival_tables,
    report,
    restore_everyone,
)
from pontoon_qt.storage.database.rows import StoredRound
from pontoon_qt.storage.players import Profile
from pontoon_qt.storage.steps import in_one_step

_SUFFIX = ".sqlite3"


class HistoryRoom(Room):
    def replay(self, row: StoredRound) -> None:
        self.table_view.set_mode(Replay(self.table_view, self.coach, row))

    def show_statistics(self) -> None:
        table_id = self.table_view.reported_table_id
        open_dialog(StatisticsDialog(self.history, self.jobs, table_id, self.lobby.faces, self.window))

    def export(self, selection: Selection) -> None:
        whole = selection == EVERYTHING
        title = say("Export history") if whole else say("Export the rounds that the history panel lists")
        kinds = {".csv": say("CSV for spreadsheets"), ".jsonl": say("JSON Lines")}
        if path := ask_where_to_save(self.window, title, "pontoon-history", kinds):
            dialog = ProgressDialog(self.window, self.jobs, say("Exporting…"), say("Exporting failed."))
            unsaved = selection.among(self.lobby.store.waiting_rounds)
            dialog.run(export_to_file(self.history, selection, path, unsaved), self._exported)

    def _exported(self, paths: list[Path]) -> None:
        news = say("Exported to {path}", path=paths[0])
        if len(paths) > 1:
            news = say(
                "Exported to {path}, and the family rounds to {family}", path=paths[0], family=paths[1]
            )
        self.table_view.saved.emit(news, paths[0])

    def back_up(self) -> None:
        suggested = f"pontoon-backup-{time.strftime('%Y-%m-%d')}{_SUFFIX}"
        kinds = {_SUFFIX: say("Pontoon history")}
        if path := ask_where_to_save(self.window, say("Back up"), suggested, kinds):
            self.lobby.save_settings()
            (store := self.lobby.store).flush()
            waiting = list(store.waiting_rounds), store.waiting_tables
            ProgressDialog(self.window, self.jobs, say("Backing up…"), say("Backing up failed.")).run(
                in_one_step(partial(back_up, self.lobby.database, path, *waiting)),
                lambda rounds: self.table_view.notify(words.backed_up(rounds, path), words.TOPIC, path),
            )

    def restore(self) -> None:
        kinds = {f"*{_SUFFIX}": say("Pontoon history")}
        if not (
            path := ask_what_to_open(self.window, say("Restore"), kinds, _where_to_look(self.lobby.home))
        ):
            return
        first = self.lobby.players.named(None)
        if first.folder == self.lobby.player.folder:
            self._restore(path, first)
        else:
            ProgressDialog(self.window, self.jobs, words.restoring(), say("Restoring failed.")).run(
                in_one_step(partial(names_its_players, self.lobby.database, path)),
                lambda named: self._restore(path, first) if named else self._ask_whose(path, first),
            )

    def _ask_whose(self, path: Path, first: Profile) -> None:
        own = self.lobby.player
        first_name = first.name if first.called == own.called else first.called
        players = {with_no_mnemonic(first_name): first, with_no_mnemonic(own.called): own}
        question = say("Whose history is this?")
        detail = say(
            "The file names no player. All that was stored before there were players is the first player’s."
        )
        if chosen := choose(self.window, question, detail, tuple(players)):
            self._restore(path, players[chosen])

    def _restore(self, path: Path, otherwise: Profile) -> None:
        self.lobby.store.flush()
        dialog = ProgressDialog(self.window, self.jobs, words.restoring(), say("Restoring failed."))
        dialog.finished.connect(lambda: self.lobby.rounds_added.announce())
        dialog.finished.connect(lambda: self.lobby.look_at_players())
        stopped = say("Restoring was stopped. What it had added stays, and restoring again adds the rest.")
        dialog.rejected.connect(lambda: self.table_view.notify(stopped, words.TOPIC))
        dialog.run(restore_everyone(self.lobby.database, path, otherwise), self._restored)

    def _restored(self, everyone: list[Restored]) -> None:
        for each in everyone:
            if each.player.folder == self.lobby.player.folder:
                self.lobby.settings.take_up(each.merged.settings)
        self.lobby.settings_changed.announce()
        self.lobby.games_edited.announce()
        self.table_view.notify(report(everyone), words.TOPIC)
        rivals = words.rival_tables(everyone)
        question = say_count(
            "The file also has a table at a game where you have one. Replace yours with it?",
            "The file also has tables at {count:,} games where you have one. Replace yours with them?",
            len(rivals),
        )
        loss = say("Your own cash and any round in play there would go. Finished rounds stay either way.")
        detail = "\n".join([*rivals, "", loss])
        if rivals and choose(self.window, question, detail, (say("&Replace"),), say("&Keep mine")):
            self.lobby.store.flush()
            replace_rival_tables(self.lobby.database, everyone)
            self.table_view.notify(say("Your tables have been replaced by the file's."))
        self.lobby.catch_up()

    def clear(self, then: Callable[[], None]) -> None:
        detail = say(
            "Every finished round is removed, in all games, and with them your trophies, stars and daily results."
            " Your tables stay, and a backup is kept."
        )
        question = say("Clear the history?")
        if len(self.lobby.players.all()) > 1:
            question = say(
                "Clear {name}’s history? The other players keep theirs.", name=self.lobby.player.called
            )
        if confirm(self.window, question, detail, say("C&lear history")):
            task, failure = say("Clearing the history…"), say("Clearing the history failed.")
            dialog = ProgressDialog(self.window, self.jobs, task, failure, cancellable=False)
            dialog.finished.connect(then)
            dialog.run(self.history.clear(), self._cleared)

    def _cleared(self, backup: Path) -> None:
        self.table_view.notify(
            say("The history is cleared. Its backup is {path}", path=backup), words.TOPIC, backup
        )


def _where_to_look(home: Path) -> Path | None:
    """The backups that Pontoon makes itself are in a folder that few would find."""
    files = [*LastFolder.get().glob(f"*{_SUFFIX}")]
    # Beside a backup of the player's own, only one made on clearing or removing may be what they want.
    kinds = ("backup-", "removed-") if files else ("",)
    files += (path for kind in kinds for path in home.glob(f"history-{kind}*{_SUFFIX}"))
    with suppress(OSError, ValueError):
        return max(files, key=lambda path: path.stat().st_mtime).parent
    return None
