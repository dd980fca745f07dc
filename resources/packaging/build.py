"""Builds the packaged program for the system that this runs on. See docs/packaging.md."""

import argparse
import sys
from pathlib import Path

import debian_package
import windows_installer
from archives import disk_image, tarball, zip_file
from freezing import ROOT, freeze


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist")
    parser.add_argument("--folder-only", action="store_true", help="make no archive or installer")
    arguments = parser.parse_args()
    program = freeze(arguments.output.absolute())
    print(program)
    if arguments.folder_only:
        return
    print({"win32": zip_file, "darwin": disk_image}.get(sys.platform, tarball)(program))
    if sys.platform == "linux":
        print(debian_package.build(program) if debian_package.can_build() else "No .deb: it needs dpkg-dev.")
    if sys.platform == "win32":
        print(windows_installer.build(program))


if __name__ == "__main__":
    main()
