"""What a player who counts knows at a table, and should bet there."""

from collections.abc import Callable, Sequence
from functools import partial

from pontoon_qt.counting.method import Counting
from pontoon_qt.counting.ramps import Ramp, usual_ramp
from pontoon_qt.counting.settings import TableChoices
from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.cards import Card
from pontoon_qt.model.games import AnyGame
from pontoon_qt.model.house.bets import may_sit_out
from pontoon_qt.model.rules import shuffle_due
from pontoon_qt.model.view import View


def shuffles_next(view: View) -> bool:
    """Whether the round is over, and the pack will be shuffled before another."""
    return not view.in_round and shuffle_due(view.rules, view.rounds_since_shuffle, view.cards_since_shuffle)


def has_come_round(game: AnyGame) -> bool:
    """Whether the cards to come have been dealt before, so that there is no count to go by."""
    return game.view.cards_since_shuffle >= game.rules.card_count and not shuffles_next(game.view)


def counting_at(game: AnyGame, choices: TableChoices, name: str | None = None) -> Counting | None:
    """For the round in play, or else the next bet. None if the player does not count.

    Only with the game's `name` is there a ramp to go by.
    """
    if not (choices.at_table and abilities(game.rules).exact_odds):
        return None
    rules, position = game.rules, game.view.position
    system = choices.system and choices.in_game(choices.system, rules)
    bets = {} if position or name is None else _ramp_bets(game, choices, name)
    exact = bets.get(system.count.after(_seen(game), rules)) if system else None
    right = tuple(bets.values())
    # Cash that is short for every box may cover the ramp's bet on fewer.
    for boxes in range(1, len(game.view.people)) if bets else ():
        right += tuple(
            bet for bet in _ramp_bets(game, choices, name or "", boxes).values() if bet not in right
        )
    right = right if len(right) > 1 else ()
    return Counting(_seen(game), system, exact, right, not system and _suits_matter(game), rules, position)


def ramp_to_work_out(game: AnyGame, choices: TableChoices, name: str) -> Callable[[], Ramp] | None:
    """The work that a bet would otherwise wait for, if there is any."""
    system = choices.system
    if not system or choices.has_bets_ready(name, system.count, game.rules):
        return None
    return partial(usual_ramp, system.count, game.rules)


def ramp_bet(game: AnyGame, choices: TableChoices, name: str) -> int | None:
    """For the count as a player estimates it."""
    return next(iter(_ramp_bets(game, choices, name).values()), None)


def _ramp_bets(game: AnyGame, choices: TableChoices, name: str, boxes: int = 0) -> dict[int, int]:
    """For each count that may be gone by: as near to the ramp as the table's limits and the cash allow."""
    system, rules = choices.system, game.rules
    if not system or (cash := game.view.cash) is None or has_come_round(game):
        return {}
    bets, sits_out = choices.bets_for(name, system.count, rules), may_sit_out(game.view)
    # The same bet goes on each of your boxes, or on so many of them. With too little for one, you can only sit out.
    most = (
        0
        if sits_out and cash < rules.min_bet
        else max(rules.min_bet, int(cash) // (boxes or len(game.view.people)))
    )
    possible = system.count.possible(_seen(game), rules)
    return {each: min(bets.at(each, rules, sits_out), most) for each in possible}


def _suits_matter(game: AnyGame) -> bool:
    """To a side bet, unless so few cards are left that the deal would come round to those that were seen."""
    view = game.view
    return bool(view.side_bets) and game.rules.card_count - len(_seen(game)) >= 2 * (len(view.seats) + 1)


def _seen(game: AnyGame) -> Sequence[Card]:
    return () if shuffles_next(game.view) else game.cards_seen


def shown_since_shuffle(view: View, game: AnyGame) -> Sequence[Card]:
    """`view` is of the game's latest round, and may lag behind it. Its face-down cards are left out."""
    on_felt = [*(card for seat in view.seats for held in seat.hands for card in held.cards), *view.dealer]
    return [*game.cards_seen[: view.cards_since_shuffle - len(on_felt)], *filter(None, on_felt)]
