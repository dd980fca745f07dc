#!/usr/bin/env bash
# Tests, builds, installs and plays the Windows program under Wine, from the tree that holds this script.
# Run it as root on Debian, with micromamba, git, binutils, Xvfb and xdotool. It writes only to WORK.
set -euo pipefail

tree=$(realpath "$(dirname "$0")/../..")
mkdir -p "${1:?usage: build_under_wine.sh WORK}"
work=$(realpath "$1")
root=$work/trixie c=$work/prefix/drive_c python_version=3.13
cd "$work"

fail() { echo "$*" >&2; exit 1; }
step() { printf '\n== %s (%ds)\n' "$1" "$SECONDS"; }
# Through pipes, since Windows Python does not take every Unix file for a standard stream.
windows() { timeout 3600 "$work/inside" "$@" </dev/null 2>&1 | cat; }
wait_for() {
    for _ in $(seq 120); do
        "$@" && return
        sleep 0.5
    done
    fail "Gave up waiting for: $*"
}

[ "$(id -u)" = 0 ] || fail "Run this as root: it makes a chroot."
[[ $work =~ ^[[:alnum:]/._-]+$ ]] || fail "WORK may hold only letters, digits and / . _ - but is: $work"
[[ $work/ != "$tree"/* ]] || fail "WORK must be outside $tree"
for tool in micromamba git objdump Xvfb xdotool; do command -v $tool >/dev/null || fail "This needs $tool."; done

step "Wine, Python and the wheels"
rm -rf display dist
Xvfb -displayfd 1 -screen 0 1600x1000x24 -nolisten tcp -noreset >display 2>/dev/null &
trap '"$work/inside" wineserver -k 2>/dev/null || true; jobs -p | xargs -r kill 2>/dev/null || true; wait' EXIT
wait_for test -s display
DISPLAY=:$(<display)
export DISPLAY
# shellcheck source=resources/packaging/wine_setup.sh
source "$tree/resources/packaging/wine_setup.sh"
# Started apart, so that Wine's services hold no pipe open.
./inside wineserver -p </dev/null >/dev/null 2>&1
./inside wineboot </dev/null >/dev/null 2>&1

step "The project, with any changes that are not yet committed"
local_data=$c/users/root/AppData/Local
rm -rf "$c/pontoon" "$c/Jeux de société" "$local_data/pontoon"
mkdir "$c/pontoon"
git -C "$tree" ls-files -z --cached --others --exclude-standard |
    tar -C "$tree" -c --null --ignore-failed-read -T - | tar -C "$c/pontoon" -x
cd "$c/pontoon"
windows wine python -m pip install -q --no-index --no-build-isolation --no-warn-script-location -e .

step "The tests"
windows wine python -X utf8 -m pytest -q -n0

step "The zip and the installer"
windows wine python resources/packaging/build.py
mkdir "$work/dist"
cp dist/*.zip dist/*-setup.exe "$work/dist"
setup=$(echo dist/*-setup.exe)

step "The tests of a build"
windows wine python -m zipfile -e dist/*.zip "C:/Jeux de société"
windows PONTOON_PROGRAMS="C:/Jeux de société/pontoon" PONTOON_INSTALLER="$setup" wine python -m pytest -q -n0 tests/desktop

step "Installing, and a round by key with no Python on the path"
player() { windows WINEPATH= wine "$@"; }
installed=$local_data/Programs/Pontoon
player "$setup" /S
cd "$c"
# From this pack, the first hand may stick.
player "$installed/pontoon-cli.exe" pack new --seed 1 >pack.txt
player "$installed/pontoon.exe" C:/pack.txt &
window=$!
press() { timeout 10 xdotool search --onlyvisible --name 'Pontoon$' windowfocus --sync key "$1"; }
stuck() { press s && player "$installed/pontoon-cli.exe" history --format jsonl | grep '"moves": \["stand"\]'; }
wait_for stuck
press ctrl+q
wait $window
[ ! -e "$local_data/pontoon/pontoon.log" ] || fail "$(<"$local_data/pontoon/pontoon.log")"

step "Uninstalling"
player "$installed/uninstall.exe" /S
wait_for test ! -e "$installed"
[ -s "$local_data/pontoon/history.sqlite3" ] || fail "The uninstaller removed the history."

step "All passed"
ls "$work"/dist/*
