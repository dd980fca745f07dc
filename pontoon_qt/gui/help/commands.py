"""The Help menu."""

from pontoon_qt.gui.help import pack_words
from pontoon_qt.gui.help.about import AboutDialog
from pontoon_qt.gui.help.dialog import HelpPage, RulesHelp
from pontoon_qt.gui.room import Room
from pontoon_qt.gui.toolkit.forms import open_dialog


class HelpRoom(Room):
    def show_rules(self) -> None:
        open_dialog(RulesHelp(self.rules_on_felt, self.window))

    def explain_pack_files(self) -> None:
        open_dialog(HelpPage(pack_words.pack_files_page(), self.window))

    def explain_classics(self) -> None:
        open_dialog(HelpPage(pack_words.classic_programs_page(), self.window))

    def show_about(self) -> None:
        open_dialog(AboutDialog(self.window))
