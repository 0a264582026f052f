#!/usr/bin/env bash
# Repeats the tests marked `toolchain` on the oldest and newest tools that learners have.
#
#     scripts/test_toolchains.sh             (needs micromamba, clang with libc++, and the test tools in .venv)
#     scripts/test_toolchains.sh --download  (only gets the tools)
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${TOOLS:-$PWD/target/tools}

# Without one of these tools the run is skipped, except under .ci/run, which provides everything.
require() {
    command -v "$1" >/dev/null && return
    echo "Other toolchains are not tested: $1 is not on PATH."
    if [ -n "${TEEN_SHARK_REQUIRE_ALL:-}" ]; then exit 1; else exit 0; fi
}

require micromamba
[ -e "$tools/old/bin/javac" ] || micromamba create -y -q -p "$tools/old" -c conda-forge openjdk=8
[ -e "$tools/new/bin/javac" ] ||
    micromamba create -y -q -p "$tools/new" -c conda-forge 'openjdk>=25' 'gxx>=14' 'nodejs>=24'
[ "${1:-}" != --download ] || exit 0
for tool in clang++ javac node patch; do require "$tool"; done

# As on macOS, where `g++` is Clang, its library has no <bits/stdc++.h>, and no real GCC is on PATH.
rm -rf "$tools/clang" && mkdir -p "$tools/clang"
printf '#!/bin/sh\nexec clang "$@"\n' >"$tools/clang/gcc"
printf '#!/bin/sh\nexec clang++ -stdlib=libc++ "$@"\n' >"$tools/clang/g++"
chmod +x "$tools/clang"/*
for tool in clang clang++ javac ld node patch; do ln -s "$(command -v "$tool")" "$tools/clang"; done

repeat() { .venv/bin/python -m pytest --quiet --numprocesses auto --dist worksteal -m toolchain tests/end_to_end; }
PATH=$tools/clang JAVA_HOME=$tools/old repeat
PATH=$tools/new/bin:$PATH JAVA_HOME='' repeat
