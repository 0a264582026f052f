name: Wheels

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, ubuntu-24.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: cargo test -- --nocapture
      - uses: PyO3/maturin-action@v1
        with:
          args: --release --locked --out dist
          manylinux: auto
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: "21"
      - name: Test on 3.11, without NumPy, and check programs in C++, Java and JavaScript
        run: |
          python -m pip install dist/*.whl
          python scripts/smoke.py --compilers
      - name: Check C and C++ with Apple's Clang, which Homebrew's GCC would be preferred to
        if: runner.os == 'macOS'
        run: |
          python=$(command -v python)
          PATH=/usr/bin:/bin "$python" scripts/smoke.py --clang
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - name: Test the same wheel on 3.13, with NumPy
        run: |
          python -m pip install dist/*.whl numpy pytest
          python scripts/smoke.py
          python -m pytest tests/unit/test_{solve,arrays,input,trace}.py
      - uses: actions/upload-artifact@v6
        with:
          name: wheel-${{ matrix.os }}
          path: dist/*.whl

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: wheel
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/*.whl --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
