"""Builds the packaged program for the system that this runs on. See docs/packaging.md."""

import argparse
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import debian_package
import windows_installer
from archives import disk_image, tarball, zip_file
from contents import ROOT
from freezing import freeze


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, default=ROOT / "dist", metavar="FOLDER", help="default: dist")
    parser.add_argument("--folder-only", action="store_true", help="make no archive or installer")
    parser.add_argument("--quick", action="store_true", help="compress the Linux packages lightly, for tests")
    arguments = parser.parse_args()
    program = freeze(arguments.output.absolute())
    print(program)
    if arguments.folder_only:
        return
    with ThreadPoolExecutor() as pool:
        if sys.platform == "win32":
            packages = [pool.submit(zip_file, program), pool.submit(windows_installer.build, program)]
        elif sys.platform == "darwin":
            packages = [pool.submit(disk_image, program)]
        else:
            packages = [pool.submit(tarball, program, arguments.quick)]
            if debian_package.can_build():
                packages.append(pool.submit(debian_package.build, program, arguments.quick))
            else:
                print("No .deb: it needs dpkg-dev.")
        for package in packages:
            print(package.result())


if __name__ == "__main__":
    main()
