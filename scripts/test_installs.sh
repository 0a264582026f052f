#!/usr/bin/env bash
# Installs a wheel, an sdist and a git URL into fresh environments, and solves a sample in each.
# The one wheel is tried on every Python named as an argument, with the README's examples and the tracer's
# tests. The last also goes through scripts/smoke.py, and the tests of NumPy, functions and recursion.
#
#     scripts/test_installs.sh python3.12 python3.13     (needs maturin on PATH)
set -euo pipefail
cd "$(dirname "$0")/.."
root=$PWD
scratch=$(mktemp -d)
trap 'wait; rm -rf "$scratch"' EXIT

maturin build --quiet --out "$scratch"
[ "$(uname)" != Linux ] || ls "$scratch"/*manylinux*.whl
maturin sdist --out "$scratch"
# The source installs reuse the compiled dependencies.
export CARGO_TARGET_DIR=$root/target
cd "$scratch"

# One pip serves every environment, and compiles no bytecode: both take most of an install's time.
# It is the latest, as the one that came with an older Python does not run on the newest.
python3 -m pip install --quiet --disable-pip-version-check --target "$scratch/pip" pip
install() { python3 "$scratch/pip/pip" --python env install --quiet --disable-pip-version-check --no-compile "$@"; }
install_fresh() {
    "$1" -m venv --clear --without-pip env
    install "$2"
    test "$(env/bin/teen-shark solve "$root/examples/sample1.txt")" = 33
    echo "installs and solves: $2 on $(env/bin/python --version)"
}
run_tests() { env/bin/pytest --quiet -p no:cacheprovider --numprocesses auto --dist worksteal "$@"; }

# A build from source keeps one core busy, so these go beside the rest.
(
    cd "$(mktemp -d "$scratch/source.XXXXXX")"
    install_fresh python3 "$scratch"/*.tar.gz
    install_fresh python3 "git+file://$root"
) &
from_source=$!

set -- "${@:-python3}"
for python in "$@"; do
    install_fresh "$python" ./*.whl
    install pytest pytest-xdist
    run_tests "$root"/tests/end_to_end/test_{docs,tracer}.py -k 'README or tracer'
done
env/bin/python "$root/scripts/smoke.py"
install numpy
run_tests "$root/tests/unit/test_arrays.py" "$root"/tests/end_to_end/test_{functions,recursion}.py
wait "$from_source"
