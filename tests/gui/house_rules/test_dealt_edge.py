import threading

from PySide6.QtWidgets import QSpinBox

from pontoon_qt.gui.house_rules.dialog import HouseRulesDialog
from pontoon_qt.storage.games.catalogue import Games


def test_house_rules_offers_the_edge_as_dealt(desk):
    dialog = HouseRulesDialog(Games(desk.home), desk.window.jobs, "double-deck", desk.window)
    dialog.show()
    desk.click("dealt_button", dialog)
    desk.wait_for(lambda: desk.text("dealt_edge", dialog).startswith("By the chart, as dealt"))
    desk.find("shuffle_after_cards", QSpinBox, dialog).setValue(0)
    assert not desk.text("dealt_edge", dialog)
    assert not desk.find("dealt_button", within=dialog).isVisible()
    desk.wait_for(lambda: not any(each.name.startswith("simulation") for each in threading.enumerate()))
    dialog.done(0)
