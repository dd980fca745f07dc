"""A player's trophies, as a program that has just started finds them."""

from pontoon_qt.history.queries import History
from pontoon_qt.storage.steps import finish
from pontoon_qt.trophies.keeper import Keeper


def trophies_of(lobby, keeper=None):
    keeper = keeper or Keeper(History(lobby.database))
    finish(keeper.catch_up())
    return {trophy.key: trophy for trophy in keeper.trophies}


def earned(lobby):
    return {key for key, trophy in trophies_of(lobby).items() if trophy.earned}


def reached(lobby, key):
    return trophies_of(lobby)[key].reached
