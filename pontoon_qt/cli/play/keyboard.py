"""What is typed at a table in the terminal, and the prompts for it. A person at a keyboard has shortcuts."""

from collections.abc import Iterator

from pontoon_qt.model.abilities import abilities
from pontoon_qt.model.house.bets import Bets, may_sit_out
from pontoon_qt.model.house.side_bets import side_bets_in
from pontoon_qt.model.moves import PONTOON_WORDS, RESCUE, Move, has_rescue, moves_in
from pontoon_qt.model.questions import Choice, Question
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say, voice
from pontoon_qt.model.view import View
from pontoon_qt.narration import side_bets
from pontoon_qt.narration.boxes import bets_text
from pontoon_qt.narration.rule_terms import MOVE_KEYS, move_key, with_key
from pontoon_qt.narration.terms import by_game, move_name
from pontoon_qt.odds.side_bets import side_bet_edge

MOVES = {move.value: move for move in Move} | {word: move for move, word in PONTOON_WORDS.items()}
MOVES[RESCUE] = Move.SURRENDER
ANSWERS = {"y": True, "yes": True, "n": False, "no": False}
_KEYS = {key.lower(): move for move, keys in MOVE_KEYS.items() for key in keys}


def commands(rules: Rules) -> str:
    """They are typed, so they are never translated."""
    if abilities(rules).priced_cards:
        moves = ["twist", "stick", "buy N", *["split"] * (rules.max_hands > 1)]
    else:
        moves = [by_game(rules, PONTOON_WORDS.get(move, move), move) for move in moves_in(rules)]
        moves = [move for move in moves if move != Move.SURRENDER or rules.surrender]
        moves += [RESCUE] * has_rescue(rules)
    typed = ["deal", *["bet N"] * rules.stakes, *moves, *["insure", "decline"] * rules.insurance, "quit"]
    return say("Commands: {commands}", commands=", ".join(typed))


def betting_help(view: View) -> Iterator[str]:
    if view.against_house and len(view.people) > 1:
        yield say(
            "bet takes an amount for each of your boxes, or one for them all. A box with 0 gets no cards."
        )
    if may_sit_out(view):
        yield say("bet 0 sits out.")
    for bet in side_bets_in(view.rules):
        pays = "; ".join(say("{win}: {pays}", win=win, pays=pays) for win, pays in side_bets.pay_lines(bet))
        edge = side_bets.edge_line(side_bet_edge(bet, view.rules))
        yield say("bet N {bet}=N adds a side bet. {edge}. {pays}", bet=bet.value, edge=edge, pays=pays)
    if side_bets_in(view.rules):
        yield side_bets.edge_meaning()


def prompt(choice: Choice) -> str:
    if choice.question.is_yes_or_no:
        return "[y/n]"
    if choice.question is Question.GO_ON:
        return say("[Enter to deal, or quit]")
    if choice.turn.betting:
        return say("[Enter to bet {least:,}, or an amount]", least=choice.amounts[0])
    if choice.question is Question.BET and choice.view.sitting_out:
        return say("[Enter to sit out, bet N or quit]")
    if choice.question is Question.BET and not choice.view.plain_box:
        return say("[Enter to bet {bets}, bet N or quit]", bets=bets_text(Bets.of(choice.view)))
    if choice.question is Question.BET:
        return say("[Enter to bet {bet:,}, bet N or quit]", bet=choice.seat.bet)
    return f"[{'/'.join(_key_for(move, choice) for move in choice.legal_moves)}]"


def _key_for(move: Move, choice: Choice) -> str:
    rules, position = choice.view.rules, choice.view.position
    hand = position.hand if position else None
    key = move_key(move, rules).lower() + " N" * bool(move is Move.DOUBLE and choice.amounts)
    # Only in English does a key tell which move it is.
    return with_key(move_name(move, rules, hand), key) if voice().translation else key


def spelt_out(typed: str, choice: Choice) -> str:
    """The command that Enter, a key, a yes or a no stands for just now."""
    verb, _, amount = typed.partition(" ")
    if typed == "q":
        return "quit"
    if choice.turn.betting and (not typed or typed[0].isdigit()):
        return f"bet {typed or choice.amounts[0]}"
    if choice.turn.betting and verb == "b":
        return f"bet {amount}".strip()
    if (
        typed in ANSWERS
        and not choice.turn.betting
        and (meaning := choice.question.meaning_of(ANSWERS[typed]))
    ):
        return meaning
    if _KEYS.get(verb, MOVES.get(verb)) is Move.DOUBLE and abilities(choice.view.rules).priced_cards:
        least = choice.amounts[0] if Move.DOUBLE in choice.legal_moves else ""
        return f"buy {amount or least}".strip()
    return _KEYS.get(typed, typed) or (
        "deal" if choice.view.against_house or not choice.view.in_round else ""
    )
