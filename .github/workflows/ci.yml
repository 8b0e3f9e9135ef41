name: Test and release

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

env:
  PYTHON_VERSION: "3.11"

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        python: ["3.11", "3.12", "3.13"]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ matrix.python }}
      - name: Install a desktop for the tests in a real window
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y xvfb openbox xdotool libgl1 libegl1 libgl1-mesa-dri
      - run: pip install -e ".[dev]"
      - name: Check the code
        if: runner.os == 'Linux'
        run: ruff format --check . && ruff check . && mypy && lint-imports
      - run: pytest -n auto -m ""
        env:
          # With CI set, the lack of an X server fails the tests that need one. Only Linux has it.
          CI: ${{ runner.os == 'Linux' && 'true' || '' }}

  build:
    if: github.ref_type == 'tag'
    needs: test
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: ${{ env.PYTHON_VERSION }}
      - run: pip install -e ".[dev]"
      - name: Check that the tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'from game.version import VERSION; print(VERSION)')"
      - run: .ci/package linux installs add-on windows macos
      - uses: actions/upload-artifact@v4
        with:
          name: downloads
          path: dist/

  start:
    name: Start the download on ${{ matrix.os }}
    needs: build
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: windows-latest
            archive: windows
            program: Tilecade/tilecade.com
          - os: macos-latest
            archive: macos-apple-silicon
            program: Tilecade/Tilecade.app/Contents/MacOS/Tilecade
          - os: macos-15-intel
            archive: macos-intel
            program: Tilecade/Tilecade.app/Contents/MacOS/Tilecade
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
      - shell: bash
        run: |
          unzip -q Tilecade-*-${{ matrix.archive }}.zip
          ./${{ matrix.program }} screenshot menu --out menu.png
          test -s menu.png

  release:
    needs: start
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: downloads
          path: dist
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
