"""One game's statistics, as the rows of a table."""

from pontoon_qt.model.hand import Kind
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.model.settlement import Outcome
from pontoon_qt.storage.statistics import Statistics
from pontoon_qt.wording.terms import by_game, signed


def figures(report: Statistics) -> list[tuple[str, ...]]:
    rules, rounds, hands = report.latest.rules, report.outcomes.total(), report.kinds.total()

    def of_rounds(name: str, outcome: Outcome) -> tuple[str, ...]:
        count = report.outcomes[outcome]
        share = say_count(
            "{share:.1%} of {count:,} round", "{share:.1%} of {count:,} rounds", rounds, share=count / rounds
        )
        return name, f"{count:,}", share

    def of_hands(name: str, kind: Kind) -> tuple[str, ...]:
        count = report.kinds[kind]
        share = say_count(
            "{share:.1%} of {count:,} hand", "{share:.1%} of {count:,} hands", hands, share=count / hands
        )
        return name, f"{count:,}", share

    tricks = rules.five_card_trick or Kind.TRICK in report.kinds
    average = say_count(
        "{net} a round, over {count:,} round",
        "{net} a round, over {count:,} rounds",
        rounds,
        net=signed(report.net / rounds),
    )
    return [
        (say("Rounds"), f"{rounds:,}"),
        of_rounds(say("Wins"), Outcome.WIN),
        of_rounds(say("Losses"), Outcome.LOSE),
        of_rounds(say("Pushes"), Outcome.PUSH),
        of_hands(by_game(rules, say("Pontoons"), say("Blackjacks")), Kind.NATURAL),
        *[of_hands(say("Five card tricks"), Kind.TRICK)] * tricks,
        of_hands(say("Busts"), Kind.BUST),
        (say("Longest winning streak"), f"{report.longest_wins:,}"),
        (say("Longest losing streak"), f"{report.longest_losses:,}"),
        (say("Present streak"), _streak(report.streak)),
        (say("Net") if rules.stakes else say("Net points"), signed(report.net), average),
    ]


def _streak(wins: int) -> str:
    if wins > 0:
        return say("{rounds:,} won", rounds=wins)
    return say("{rounds:,} lost", rounds=-wins) if wins else "0"
