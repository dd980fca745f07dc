"""The Help menu."""

from functools import cached_property

from pontoon_qt.gui.help import pack_words
from pontoon_qt.gui.help.about import AboutDialog
from pontoon_qt.gui.help.dialog import HelpPage, RulesHelp
from pontoon_qt.gui.help.guide import GuideDialog
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.toolkit.forms import open_dialog


class HelpRoom(Room):
    @cached_property
    def _guide(self) -> GuideDialog:
        return GuideDialog(self.window)

    def show_guide(self) -> None:
        """It keeps its place, and the game can be played beside it."""
        self._guide.come_forward()

    def show_rules(self) -> None:
        view = self.table_view.view
        open_dialog(RulesHelp(self.rules_on_felt, self.window, view is None or view.alone))

    def explain_pack_files(self) -> None:
        open_dialog(HelpPage(pack_words.pack_files_page(), self.window))

    def explain_classics(self) -> None:
        open_dialog(HelpPage(pack_words.classic_programs_page(), self.window))

    def show_about(self) -> None:
        open_dialog(AboutDialog(self.window))
