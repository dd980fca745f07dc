"""The pack files that come with the program. Each holds one pack, and its name tells of classic Pontoon."""

from pathlib import Path

from pontoon_qt.model.sentences import say
from pontoon_qt.storage.paths import bundled


def examples() -> dict[str, Path]:
    """By title."""
    titles = {
        "pontoon": say("A pontoon at once"),
        "five-card-trick": say("Twist three times for a five card trick"),
        "sixteen": say("Sixteen: stick or twist?"),
        "computer-bust": say("Stick, and the computer goes bust"),
        "new-pack": say("A new pack, never shuffled"),
    }
    return {title: bundled("resources", "packs", f"{name}.txt") for name, title in titles.items()}


def is_example(path: Path) -> bool:
    """They belong to the program, so nothing offers to save over one."""
    return path.parent == bundled("resources", "packs")
