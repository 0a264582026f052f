#!/usr/bin/env bash
# Runs the Rust tests on CPUs that this x86-64 Linux machine is not: Arm with NEON, x86 without
# AVX-512, and x86 without AVX2. Emulation shows that the answers are right, and nothing about speed.
#
# Needs qemu-user, gcc-aarch64-linux-gnu and libc6-dev-arm64-cross, and Rust's Arm library:
# `rustup target add aarch64-unknown-linux-gnu`, or conda-forge's rust and
# rust-std-aarch64-unknown-linux-gnu, of one version, first on PATH.
set -euo pipefail
cd "$(dirname "$0")/.."
export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-target/emulated}

expect() {
    local backends=$1 output
    shift
    output=$("$@" --quiet -- --nocapture 2>&1) || { echo "$output"; exit 1; }
    grep -E "back ends under test|^test result" <<<"$output"
    grep -q "back ends under test: $backends\$" <<<"$output"
}

echo "== Arm"
CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc \
    CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu" \
    expect "neon, scalar" cargo test --target aarch64-unknown-linux-gnu --test search --test parse

for pair in "Haswell:avx2, scalar" "Nehalem:scalar"; do
    echo "== ${pair%%:*}"
    CARGO_TARGET_X86_64_UNKNOWN_LINUX_GNU_RUNNER="qemu-x86_64 -cpu ${pair%%:*}" \
        expect "${pair#*:}" cargo test --test search
done
