"""What goes into the package. PyInstaller by itself would miss whatever is loaded by name."""

import tomllib
from collections.abc import Iterable, Iterator
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from pruning import UNUSED_MODULES

_HERE = Path(__file__).resolve().parent
ROOT = _HERE.parents[1]
_SOURCES = (".py", ".pyc", ".po", ".pot")


def own_modules() -> list[str]:
    files = (file.relative_to(ROOT) for file in sorted(ROOT.glob("pontoon_qt/**/*.py")))
    return [".".join(file.with_suffix("").parts).removesuffix(".__init__") for file in files]


def own_data() -> Iterator[tuple[Path, str]]:
    """Each file, and its folder as in the wheel."""
    for top in ("pontoon_qt", "ui", "resources"):
        for file in (ROOT / top).rglob("*"):
            if file.is_file() and not file.is_relative_to(_HERE) and file.suffix not in _SOURCES:
                folder = file.parent.relative_to(ROOT).as_posix()
                yield file, folder if top == "pontoon_qt" else f"pontoon_qt/{folder}"


def libraries() -> set[str]:
    """The dependencies in pyproject.toml, and theirs, but for those of which nothing is used."""
    return set().union(*library_modules().values())


def library_modules() -> dict[str, set[str]]:
    """The top-level modules of the libraries, each with the libraries that supply it."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needed = set(required_by(project["dependencies"]))
    return {
        module: suppliers
        for module, names in metadata.packages_distributions().items()
        if module not in (*UNUSED_MODULES, "__pycache__")
        if (suppliers := needed.intersection(map(canonicalize_name, names))) and find_spec(module)
    }


def required_by(requirements: Iterable[str]) -> Iterator[str]:
    """The names of the distributions that pip installs for these, on this system."""
    for wanted in map(Requirement, requirements):
        if not wanted.marker or wanted.marker.evaluate({"extra": ""}):
            yield canonicalize_name(wanted.name)
            yield from required_by(metadata.requires(wanted.name) or ())
