#!/usr/bin/env bash
# Installs the .deb in a bare Debian and plays a round there, which proves its dependencies.
# Run it as root, with debootstrap, Xvfb and xdotool installed.
set -euo pipefail

deb=${1:?usage: play_in_chroot.sh PACKAGE.deb [MIRROR [SUITE]]}
# shellcheck disable=SC2016 # apt fills in these fields
read -r own_mirror own_suite < <(apt-get indextargets --format '$(REPO_URI) $(CODENAME)' 'Label: Debian') || true
mirror=${2:-${own_mirror:?apt knows no Debian mirror here, so give one}}
suite=${3:-${own_suite:-stable}}

root=$(mktemp -d)
trap 'jobs -p | xargs -r kill; wait; rm -rf --one-file-system "$root"' EXIT
chmod 755 "$root"

# Each command has mounts of its own, so that none is left behind.
inside=(unshare --mount-proc="$root/proc" chroot "$root")
as_player=("${inside[@]}" setpriv --reuid=1000 --regid=1000 --clear-groups env -i HOME=/home/player PATH=/usr/bin)

wait_for() {
    for _ in $(seq 120); do
        "$@" && return
        sleep 0.5
    done
    echo "Gave up waiting for: $*" >&2
    exit 1
}

debootstrap --variant=minbase "$suite" "$root" "$mirror" >/dev/null
cp "$deb" "$root/tmp/pontoon.deb"
"${inside[@]}" env DEBIAN_FRONTEND=noninteractive LC_ALL=C \
    apt-get install -qq --no-install-recommends /tmp/pontoon.deb >/dev/null
test ! -e "$root/usr/bin/python3"
"${inside[@]}" useradd --create-home --uid 1000 player

# The server runs outside, so that its libraries cannot stand in for any that the package forgot.
Xvfb -displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset >"$root/tmp/display" &
wait_for test -s "$root/tmp/display"
DISPLAY=:$(<"$root/tmp/display")
export DISPLAY

# From this pack, the first hand may stick.
"${as_player[@]}" pontoon-cli pack new --seed 1 >"$root/home/player/pack.txt"
"${as_player[@]}" LANG=C.UTF-8 DISPLAY="$DISPLAY" pontoon /home/player/pack.txt &
wait_for xdotool search --onlyvisible --name '^Pontoon$' windowfocus --sync

stuck() { xdotool key s && "${as_player[@]}" pontoon-cli history --format jsonl | grep '"moves": \["stand"\]'; }
wait_for stuck
test ! -e "$root/home/player/.local/share/pontoon/pontoon.log"
echo "Played a round in a bare $suite."
