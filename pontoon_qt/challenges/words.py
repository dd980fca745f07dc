"""What the terminal and the history panel say of challenges. The window's own room has the rest."""

from datetime import date

from pontoon_qt.challenges.progress import DAILY_ROUNDS, MATCH_WINS, stars_for
from pontoon_qt.challenges.solving import Solution
from pontoon_qt.model.records import Record
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import rounds_text, short_title
from pontoon_qt.storage.database.challenges import DAILY, FIRST_TO_FIVE


def wins_text(wins: int) -> str:
    return say_count("{count} win", "{count} wins", wins)


def best_line(best: Solution) -> str:
    rounds = rounds_text(len(best.line))
    if not best.wins:
        return say("No win can be had in {rounds}.", rounds=rounds)
    return say_count(
        "The goal is {wins} in {rounds}. There is one way to do it.",
        "The goal is {wins} in {rounds}. There are {count:,} ways to do it.",
        best.ways,
        wins=wins_text(best.wins),
        rounds=rounds,
    )


def daily_title(day: date) -> str:
    return say("Daily deal, {day} {date:%b}", day=day.day, date=day)


def puzzle_title(number: int, name: str) -> str:
    return say("Puzzle {number}", number=number) if number else say("Puzzle: {name}", name=short_title(name))


def match_score(won: int, lost: int) -> str:
    if won >= MATCH_WINS:
        return say("You won {won}–{lost}", won=won, lost=lost)
    if lost >= MATCH_WINS:
        return say("The computer won {lost}–{won}", won=won, lost=lost)
    return say("You {won} – Computer {lost}", won=won, lost=lost)


def day_score(wins: int, par: int) -> str:
    return say("{wins}, par {par}", wins=wins_text(wins), par=par)


def stars_text(stars: int) -> str:
    return (say("Not solved yet"), say("Solved with a hint"), say("Solved with no hint"))[stars]


def heading(game: str, note: Record) -> tuple[str, str]:
    """A challenge's name, and how it stood after the round that has this note."""
    rounds, wins = note["round"], note["wins"]
    if game == FIRST_TO_FIVE:
        return say("First to five"), match_score(wins, rounds - wins)
    if game == DAILY:
        score = day_score(wins, note["par"])
        if rounds < DAILY_ROUNDS:
            score = say("{wins} so far, par {par}", wins=wins_text(wins), par=note["par"])
        return daily_title(date.fromisoformat(note["day"])), score
    score = say("{wins}, goal {goal}", wins=wins_text(wins), goal=note["goal"])
    return puzzle_title(note["number"], note["name"]), stars_text(stars) if (
        stars := stars_for(note)
    ) else score
