import re
import tomllib
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
CONSTRAINTS = "resources/packaging/constraints.txt"


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def pins():
    return dict(re.findall(r"(?m)^([\w-]+)==(\S+)", read(CONSTRAINTS)))


def test_every_dependency_is_pinned_to_a_version_that_it_allows():
    project = tomllib.loads(read("pyproject.toml"))["project"]
    for wanted in map(Requirement, project["dependencies"] + project["optional-dependencies"]["dev"]):
        assert pins()[canonicalize_name(wanted.name)] in wanted.specifier


def test_the_notices_give_the_pinned_version_of_all_that_is_bundled(script):
    stated = re.findall(r"([\w-]+) (\d+(?:\.\d+)+)", read("resources/NOTICES.txt"))
    bundled = {name: pins()[name] for name in (*script("contents").libraries(), "pyinstaller")}
    qt = ".".join(pins()["pyside6-essentials"].split(".")[:3])
    assert {canonicalize_name(name): version for name, version in stated} == bundled | {"qt": qt}


def test_releases_are_built_from_the_constraints():
    installs = re.findall(r"pip install.*", read(".github/workflows/build.yml"))
    assert installs and all(f"-c {CONSTRAINTS}" in command for command in installs)


def test_the_least_systems_are_those_of_the_pinned_qt_wherever_they_are_stated(script):
    # For a new Qt, look up its supported platforms and add them here.
    supported = {"6.12": ("14.4", "1809", 17763)}
    macos, windows, build = supported[".".join(pins()["pyside6-essentials"].split(".")[:2])]
    assert script("branding").MAC_PROPERTIES["LSMinimumSystemVersion"] == macos
    assert f"!define WINDOWS_10_{windows} {build}" in read("resources/packaging/installer.nsi")
    for page in ("README.md", "docs/packaging.md"):
        assert f"| macOS {macos} or later" in read(page)
        assert f"| Windows 10 ({windows} or later) or 11" in read(page)
