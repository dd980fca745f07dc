"""What is said of a family match as a whole: who plays it, and how it stands."""

from collections.abc import Sequence
from decimal import Decimal

from pontoon_qt.model.seats import Player, Role
from pontoon_qt.model.sentences import say
from pontoon_qt.model.view import View
from pontoon_qt.narration.terms import listed, round_of_match, short_name


def name_and_role(player: Player) -> str:
    return {
        Role.PERSON: player.called,
        Role.EASY: say("{name} (easy)", name=player.called),
        Role.SHARP: say("{name} (sharp)", name=player.called),
        Role.BOLD: say("{name} (bold)", name=player.called),
        Role.CAREFUL: say("{name} (careful)", name=player.called),
        Role.LUCKY: say("{name} (lucky)", name=player.called),
    }[player.role]


def who_is_playing(players: Sequence[Player], open_play: bool, replaces_a_match: bool) -> str:
    names = listed([name_and_role(each._replace(name=short_name(each.name))) for each in players], "and")
    if open_play and sum(player.role is Role.PERSON for player in players) > 1:
        names = say("{names}, with open cards", names=names)
    if replaces_a_match:
        return say("In a fresh match: {names}", names=names)
    return names


def progress(view: View) -> str:
    """The round in play, or else the one to come."""
    number = view.round_number + (not view.in_round)
    return say("Match over") if view.over else round_of_match(number, view.rules)


def who_leads(cash: dict[Player, Decimal], over: bool) -> str:
    leaders = [short_name(player.called) for player, amount in cash.items() if amount == max(cash.values())]
    if len(leaders) == len(cash):
        return say("The match is drawn") if over else say("All level")
    names = listed(leaders, "and")
    if len(leaders) > 1:
        return say("{names} share the match", names=names) if over else say("{names} lead", names=names)
    return say("{name} wins the match", name=names) if over else say("{name} leads", name=names)
