name: Test, build and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  linux-checks:
    runs-on: ubuntu-24.04
    # Three times what .ci/run may take on two cores.
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - uses: actions/setup-python@v7
        with:
          python-version: "3.11"
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A Linux build needs a C library as new as its builder's, so that builder is an old one.
          - { os: ubuntu-24.04, container: "debian:12" }
          - { os: windows-latest }
          - { os: macos-latest }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    # It runs all the tests on one core, and Windows is slow to start processes and sync files.
    timeout-minutes: 90
    defaults:
      run:
        # micromamba's environment is activated by a login shell, and Debian's would reset the path.
        shell: ${{ matrix.container && 'bash' || 'bash -leo pipefail {0}' }}
    steps:
      - uses: actions/checkout@v7
      - name: Install Debian's Python and libraries
        if: runner.os == 'Linux'
        run: |
          apt-get update
          sed 's/#.*//' .ci/packages.txt | xargs apt-get install -y --no-install-recommends
          python3 -m venv /opt/venv
          echo /opt/venv/bin >>"$GITHUB_PATH"
      # The Python with which the Windows package has been tried, under Wine.
      - name: Install conda-forge's Python
        if: runner.os != 'Linux'
        uses: mamba-org/setup-micromamba@v3
        with:
          environment-name: pontoon
          create-args: python=3.13 pip
      - if: runner.os == 'Windows'
        run: choco install nsis --yes --no-progress
      - run: python -m pip install -c resources/packaging/constraints.txt -e ".[dev]"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: python -c "import os, pontoon_qt; assert os.environ['GITHUB_REF_NAME'] == 'v' + pontoon_qt.__version__"
      # The tests read their own files as UTF-8, and parallel workers would not inherit that.
      - run: python -X utf8 -m pytest -n0
      - run: python resources/packaging/build.py
      - name: Unpack what a player would download
        run: |
          mkdir unpacked
          case "$RUNNER_OS" in
            Linux) tar -xf dist/*.tar.gz -C unpacked ;;
            Windows) python -m zipfile -e dist/*.zip unpacked ;;
            macOS) hdiutil attach -nobrowse -readonly -mountpoint unpacked dist/*.dmg ;;
          esac
      - name: Smoke-test it
        env:
          PONTOON_PROGRAMS: ${{ runner.os == 'macOS' && 'unpacked/Pontoon.app/Contents/MacOS' || 'unpacked/pontoon' }}
        run: |
          if [ "$RUNNER_OS" = Windows ]; then
            PONTOON_INSTALLER=$(echo dist/*-setup.exe)
            export PONTOON_INSTALLER
          fi
          python -m pytest -n0 tests/desktop
      - uses: actions/upload-artifact@v7
        with:
          name: pontoon-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.zip
            dist/*-setup.exe
            dist/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [linux-checks, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          path: packages
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
