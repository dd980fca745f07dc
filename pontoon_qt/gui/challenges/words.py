"""What is said while a challenge is chosen, played and summed up."""

from collections.abc import Sequence
from datetime import date

from pontoon_qt.challenges.progress import DAILY_ROUNDS, DayResult, Progress
from pontoon_qt.challenges.puzzles import NUMBERS, Puzzle
from pontoon_qt.challenges.words import day_score, wins_text
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import rounds_text


def long_date(day: date) -> str:
    return say("{date:%A} {day} {date:%B %Y}", day=day.day, date=day)


def against_par(wins: int, par: int) -> str:
    if wins == par:
        return say("You matched the coach. A good day!")
    if wins > par:
        return say("You beat the coach by {wins}!", wins=wins_text(wins - par))
    return say_count("So close! The coach won one more.", "The coach won {count} more.", par - wins)


def short_against_par(result: DayResult) -> str:
    if not result.finished:
        return say("{done}/{rounds}", done=result.rounds, rounds=DAILY_ROUNDS)
    lead = result.wins - result.par
    return say("Par") if not lead else f"+{lead}" if lead > 0 else f"−{-lead}"


def day_standing(result: DayResult | None) -> str:
    if not result:
        return say("Not played yet")
    if result.finished:
        return day_score(result.wins, result.par)
    return say("{done} of {rounds} rounds played", done=result.rounds, rounds=DAILY_ROUNDS)


def streak(days: int) -> str:
    return say_count("Streak: {count} day", "Streak: {count:,} days", days) if days else ""


def about_day(day: date, today: date, result: DayResult | None) -> str:
    if result and result.finished:
        return against_par(result.wins, result.par)
    if day < today:
        return say("An earlier day can be played, but does not add to your streak.")
    return say("You have one try, with no hints.")


def result_to_send(day: date, won: Sequence[bool], par: int) -> str:
    pattern = "".join("●" if each else "○" for each in won)
    return say(
        "Pontoon daily deal {day}: {wins} of {rounds}, par {par} {pattern}",
        day=day.isoformat(),
        wins=sum(won),
        rounds=DAILY_ROUNDS,
        par=par,
        pattern=pattern,
    )


def goal(puzzle: Puzzle) -> str:
    if puzzle.rounds == 1:
        return say("Win the round")
    if puzzle.goal == puzzle.rounds == 2:
        return say("Win both rounds")
    if puzzle.goal == puzzle.rounds:
        return say("Win all {rounds}", rounds=rounds_text(puzzle.rounds))
    return say("Win {goal} of {rounds}", goal=puzzle.goal, rounds=rounds_text(puzzle.rounds))


def lesson(puzzle: Puzzle) -> tuple[str, str]:
    """What to aim for, and a word of help."""
    lessons = {
        1: (say("Take a peek"), say("You can see the pack. The card in gold comes next.")),
        2: (say("Leave it for the computer"), say("It must twist on 16 or less.")),
        3: (say("Make a five card trick"), say("Five cards that are not bust beat even 21.")),
        4: (say("The ace that shrinks"), say("An ace counts 1 when 11 would be too much.")),
        5: (say("Take one, leave one"), say("A card that you take is one that the computer cannot have.")),
        6: (say("Think a round ahead"), say("Each deal goes to you, the computer, you, the computer.")),
        7: (say("Watch its aces"), say("The computer also twists while it counts an ace as 11.")),
    }
    if puzzle.number in lessons:
        return lessons[puzzle.number]
    if puzzle.solver.best(puzzle.rounds, greedy=True).wins < puzzle.goal:
        return goal(puzzle), say("You will have to lose a round on purpose.")
    if puzzle.rounds == 1:
        return goal(puzzle), say("You can see the pack. The card in gold comes next.")
    return goal(puzzle), say("Each card that you take changes the rounds that follow.")


def stars_earned(progress: Progress) -> str:
    return say("{count} of {most} stars", count=sum(progress.stars.values()), most=2 * len(NUMBERS))


def matches_record(progress: Progress) -> str:
    if not progress.matches_won + progress.matches_lost:
        return say("Race the computer")
    return say("Won {won:,}, lost {lost:,}", won=progress.matches_won, lost=progress.matches_lost)
