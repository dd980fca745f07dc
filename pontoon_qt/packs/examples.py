"""The pack files that come with the program."""

from pathlib import Path

from pontoon_qt.model.moves import has_rescue
from pontoon_qt.model.rules import Rules
from pontoon_qt.model.sentences import say
from pontoon_qt.storage.paths import bundled

# The shoes with no tens, by their packs and whether they are stacked for a hole card.
_SHOES = {(6, True): "six-packs", (8, False): "eight-packs"}


def examples(rules: Rules) -> dict[str, Path]:
    """Those that the game can be dealt from, by title. The title of a single pack tells of classic Pontoon."""
    titles = {}
    if rules.tens and rules.packs == 1:
        titles = {
            "pontoon": say("A pontoon at once"),
            "five-card-trick": say("Twist three times for a five card trick"),
            "sixteen": say("Sixteen: stick or twist?"),
            "computer-bust": say("Stick, and the computer goes bust"),
            "new-pack": say("A new pack, never shuffled"),
        }
    elif (
        not rules.tens and rules.deal == "alternate" and (shoe := _SHOES.get((rules.packs, rules.hole_card)))
    ):
        if rules.bonuses:
            titles[f"bonuses-{shoe}"] = say("Draw to 21 for each bonus in turn")
        if has_rescue(rules):
            titles[f"rescue-{shoe}"] = say("A poor card on a doubled 11: rescue it?")
    return {title: bundled("resources", "packs", f"{name}.txt") for name, title in titles.items()}


def is_example(path: Path) -> bool:
    """They belong to the program, so nothing offers to save over one."""
    return path.parent == bundled("resources", "packs")
