# shellcheck shell=bash disable=SC2154
# Part of build_under_wine.sh: makes a Windows, with Python and NSIS, in $work. What is there already is kept.

# Each command has mounts of its own, so that none is left behind.
cat >inside <<END
#!/bin/bash
exec unshare -m bash -c 'mount -t proc proc $root/proc; mount --rbind /dev $root/dev; mount --bind $work $root$work
  exec chroot $root env -i -C "\$PWD" HOME=/root PATH=/usr/bin:/usr/sbin LANG=C.UTF-8 DISPLAY="\$DISPLAY" \
  WINEPREFIX=$work/prefix WINEDEBUG=-all "WINEPATH=C:/Python;C:/Python/Library/bin;C:/tools" \
  "WINEDLLOVERRIDES=mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase,mscms=n,b" "\$@"' - "\$@"
END
chmod +x inside

# A step that was cut short is done again.
once() { if [ ! -e "$work/.$1" ]; then "$1"; touch "$work/.$1"; fi; }

debian_13() {
    rm -rf --one-file-system "$root"
    apt-get download -qq debootstrap debian-archive-keyring
    for deb in *.deb; do dpkg-deb -x "$deb" tools; done
    # shellcheck disable=SC2016 # apt fills in this field
    read -r mirror < <(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian')
    DEBOOTSTRAP_DIR=$work/tools/usr/share/debootstrap tools/usr/sbin/debootstrap --variant=minbase \
        --keyring="$work/tools/usr/share/keyrings/debian-archive-keyring.gpg" trixie "$root" "$mirror" >/dev/null
}

wine_10() {
    mkdir -p "$root$work"
    # An NSIS installer is a 32-bit program.
    ./inside dpkg --add-architecture i386
    ./inside apt-get update -qq
    ./inside DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends nsis wine wine64 wine32:i386 \
        fonts-{wine,liberation,dejavu-core} libx{render1,randr2,i6,cursor1,fixes3,composite1} >/dev/null
    ./inside wineboot -i </dev/null >/dev/null 2>&1
    ./inside wine winecfg -v win11 </dev/null >/dev/null 2>&1
    ./inside wineserver -w
}

windows_python() {
    rm -rf "$c/Python" icu uv
    conda_forge() { MAMBA_ROOT_PREFIX=$work/mamba micromamba create -yq -c conda-forge "$@" >/dev/null; }
    conda_forge -p "$c/Python" --platform win-64 "python=$python_version"
    conda_forge -p "$work/icu" --platform win-64 --no-deps icu=78
    conda_forge -p "$work/uv" uv
    rm -rf "${c:?}"/Python/{lib,bin} # laid out for Linux, and lib hides Lib
}

# Unlike pip, uv can read a dependency's markers as another system would.
wheels() {
    uv/bin/uv pip install -q --cache-dir "$work/uv/cache" --target "$c/Python/Lib/site-packages" --only-binary :all: \
        --python-platform x86_64-pc-windows-msvc --python-version "$python_version" \
        -c "$tree/resources/packaging/constraints.txt" -r "$tree/pyproject.toml" --extra dev pip hatchling editables
}

# What Windows has and Wine 10 lacks. None of it goes into the package.
system_libraries() {
    local system=$c/windows/system32
    # NumPy needs crealf.
    cp --remove-destination "$c/Python/ucrtbase.dll" "$system"
    # Qt needs ICU's functions without their version numbers.
    { printf 'LIBRARY icuuc.dll\nEXPORTS\n'
      objdump -p "$c/Python/Lib/site-packages/PySide6/Qt6Core.dll" | grep -oE '\b(ucnv|UCNV)_\w+' | sort -u |
          sed 's/.*/& = icuuc78.&_78/'; } >icuuc.def
    ld -m i386pep --shared -e 0 -o "$system/icuuc.dll" icuuc.def
    cp icu/Library/bin/icu{uc,dt}78.dll "$system"
    # Qt asks for the screen's colour profile. Here there is none.
    printf '.globl none\nnone: xor %%eax,%%eax\nret\n' | as -o none.o -
    objcopy -O pe-x86-64 none.o none.obj
    { printf 'LIBRARY mscms.dll\nEXPORTS\n'
      printf '%s = none\n' OpenColorProfileW CloseColorProfile GetColorProfileFromHandle WcsCreateIccProfile; } >mscms.def
    rm -f "$system/mscms.dll"
    ld -m i386pep --shared -e 0 -o "$system/mscms.dll" mscms.def none.obj
    # Wine keeps its fonts outside the folder where Windows has them.
    cp "$root"/usr/share/fonts/truetype/dejavu/*.ttf "$c/windows/Fonts"
}

# Debian's NSIS is a Linux program. Wine can start one but not wait for it, so its status comes back in a file.
makensis_for_windows() {
    mkdir -p "$c/tools"
    cat >"$c/tools/makensis.sh" <<END
#!/bin/bash
makensis "\${@//C:\//$c/}" >$c/tools/log 2>&1
echo \$? >$c/tools/ended && mv $c/tools/ended $c/tools/status
END
    chmod +x "$c/tools/makensis.sh"
    printf '@python C:/tools/makensis.py %%*\r\n' >"$c/tools/makensis.cmd"
    cat >"$c/tools/makensis.py" <<END
import pathlib, subprocess, sys, time
status = pathlib.Path("C:/tools/status")
status.unlink(missing_ok=True)
arguments = [pathlib.Path(argument).as_posix() for argument in sys.argv[1:]]
subprocess.run(["start.exe", "/unix", "$c/tools/makensis.sh", *arguments], check=True)
while not status.exists():
    time.sleep(0.5)
print(status.with_name("log").read_text(), end="")
sys.exit(int(status.read_text()))
END
}

once debian_13
once wine_10
once windows_python
wheels
system_libraries
makensis_for_windows
