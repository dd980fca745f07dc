"""How a match's best moments are told."""

from decimal import Decimal

from pontoon_qt.history.moments import Feat, Moment
from pontoon_qt.model.sentences import say, say_count
from pontoon_qt.narration.terms import money, short_name


def told(moment: Moment, name: str) -> tuple[str, str]:
    """A title, and a line under it."""
    name, number, amount = short_name(name), moment.number, money(Decimal(moment.amount))
    won = say("{name} won {amount} in round {number:,}", name=name, amount=amount, number=number)
    match moment.feat:
        case Feat.BIGGEST_WIN:
            return say("The biggest win"), won
        case Feat.TRICK:
            return say("A five card trick"), won
        case Feat.COMEBACK:
            return say("Back from {amount} behind", amount=amount), say(
                "{name} led from round {number:,} on", name=name, number=number
            )
        case Feat.HIGHEST_STAKE:
            return say("The boldest win"), say(
                "{name} staked {amount} in round {number:,}", name=name, amount=amount, number=number
            )
    count = int(moment.amount)
    return say_count("A pontoon", "{count:,} pontoons", count), say_count(
        "{name} had one in round {number:,}",
        "{name} had the first in round {number:,}",
        count,
        name=name,
        number=number,
    )
