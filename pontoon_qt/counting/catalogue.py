"""The counts on offer: the built-in ones, and any count file."""

import os
import tomllib
from functools import cache
from pathlib import Path

from pontoon_qt.counting.count_text import check_balance, check_order, count_from
from pontoon_qt.counting.counts import Count, CountError
from pontoon_qt.model.cards import MakeUp
from pontoon_qt.model.rules import Rules, RulesError
from pontoon_qt.model.sentences import quoted, say
from pontoon_qt.storage.games.catalogue import file_stem
from pontoon_qt.storage.games.rules_text import parse_toml, with_guess
from pontoon_qt.storage.paths import bundled
from pontoon_qt.storage.reading import read_limited

DEFAULT_COUNT = "hi-lo"
_BUILT_IN = (DEFAULT_COUNT, "ko", "hi-opt-1", "hi-opt-2", "omega-2", "zen", "halves", "red-7", "ace-five")


@cache
def built_in_counts() -> dict[str, Count]:
    texts = {name: bundled("resources", "counts", f"{name}.toml").read_text("utf-8") for name in _BUILT_IN}
    return {name: count_from(tomllib.loads(text), untitled=name) for name, text in texts.items()}


def usual_count() -> Count:
    return built_in_counts()[DEFAULT_COUNT]


def count_for(name_or_path: str, rules: Rules) -> Count:
    """As `load_count`, and one that asks to be divided must be balanced in this game."""
    check_balance(count := load_count(name_or_path), [rules.make_up])
    return count


def load_count(name_or_path: str) -> Count:
    """A built-in count by name or title, or a file. Raises CountError or StorageError."""
    path = Path(os.path.expanduser(name_or_path))  # noqa: PTH111 (Path.expanduser can raise)
    is_path = path.suffix.lower() == ".toml" or path.name != name_or_path
    if not is_path:
        # Hyphens may be left out, as in HiOpt2, unless that is the name of a file.
        spelt = file_stem if os.path.isfile(path) else _letters  # noqa: PTH113 (Path.is_file can raise)
        for name, count in built_in_counts().items():
            if spelt(name_or_path) in (spelt(name), spelt(count.title)):
                return count
    if name_or_path.strip() and (is_path or os.path.lexists(path)):
        return read_count_file(path)
    problem = with_guess(
        say("There is no count called {name}.", name=quoted(name_or_path)), name_or_path, _BUILT_IN
    )
    raise CountError(
        say("{problem} Give a .toml file or one of {names}", problem=problem, names=", ".join(_BUILT_IN))
    )


def read_count_file(path: Path) -> Count:
    try:
        values = parse_toml(read_limited(path))
        count = count_from(values, untitled=path.stem)
        if isinstance(values["tags"], list):
            check_order(count)
        check_balance(count, MakeUp)
    except (CountError, RulesError) as error:
        raise CountError(f"{path}: {error}") from None
    return count


def _letters(name: str) -> str:
    return file_stem(name).replace("-", "")
