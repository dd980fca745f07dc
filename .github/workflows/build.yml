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
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - run: bash .ci/run

  package:
    strategy:
      fail-fast: false
      matrix:
        # A Linux build needs a C library as new as its builder's, so that builder is an old one.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install system packages
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sed 's/#.*//' .ci/packages.txt | xargs sudo apt-get install -y --no-install-recommends
      - run: python -m pip install -e ".[dev]"
      - name: Check that the tag is the version
        if: github.ref_type == 'tag'
        run: python -c "import os, pontoon_qt; assert os.environ['GITHUB_REF_NAME'] == 'v' + pontoon_qt.__version__"
      # The tests read their own files as UTF-8.
      - run: python -X utf8 -m pytest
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
        run: python -m pytest tests/desktop
      - uses: actions/upload-artifact@v4
        with:
          name: pontoon-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.tar.gz
            dist/*.deb
            dist/*.zip
            dist/*.dmg

  release:
    if: github.ref_type == 'tag'
    needs: [linux-checks, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: packages
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: gh release create "$GITHUB_REF_NAME" packages/* --verify-tag --generate-notes
