#!/usr/bin/env bash
# Builds the package for Windows, and runs scripts/smoke.py with a Windows CPython under Wine.
#
# Needs wine, wine64, gcc-mingw-w64-x86-64, micromamba, and a Rust that has rust-src.
set -euo pipefail
cd "$(dirname "$0")/.."
work=${WORK:-$PWD/target/wine}
python=$work/python
export WINEPREFIX=$work/prefix WINEDEBUG=-all CARGO_TARGET_DIR=$work/build

if [ ! -e "$python/python.exe" ]; then
    micromamba create -y -q -p "$python" --platform win-64 -c conda-forge python=3.11 m2w64-gcc openjdk=17 nodejs=20
    python3 - >"$work/requirements.txt" <<'PYTHON'
import tomllib
with open("pyproject.toml", "rb") as file:
    print(*tomllib.load(file)["project"]["dependencies"], sep="\n")
PYTHON
    python3 -m pip install --quiet --target "$python/Lib/site-packages" \
        --platform win_amd64 --python-version 3.11 --only-binary :all: --requirement "$work/requirements.txt"
fi

# Building the standard library leaves out two start-up objects, which a DLL does not need.
for object in rsbegin rsend; do x86_64-w64-mingw32-gcc -c -x c /dev/null -o "$work/$object.o"; done
RUSTC_BOOTSTRAP=1 RUSTFLAGS="-L $work -L $python/libs" PYO3_NO_PYTHON=1 PYO3_CROSS_LIB_DIR=$python/libs \
    PYO3_BUILD_EXTENSION_MODULE=1 \
    cargo build --quiet --release -Zbuild-std --target x86_64-pc-windows-gnu --features python

# Wine 8 lacks the DLL from which Rust takes random bytes.
x86_64-w64-mingw32-gcc -shared -x c -o "$python/bcryptprimitives.dll" - -ladvapi32 <<'C'
#include <windows.h>
BOOLEAN NTAPI SystemFunction036(PVOID, ULONG);
__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, size); }
C

package=$python/Lib/site-packages/teen_shark
rm -rf "$package"
cp -r python/teen_shark "$package"
cp "$CARGO_TARGET_DIR/x86_64-pc-windows-gnu/release/teen_shark.dll" "$package/_core.pyd"
wine winecfg -v win10 # or Node.js refuses to start
# Pipes on all three streams: Python under Wine refuses some other kinds of handle.
export LC_ALL=C.UTF-8 JAVA_HOME=Z:$python/Library/lib/jvm
export WINEPATH="$python;$python/Library/bin;$python/Library/mingw-w64/bin"
: | wine "$python/python.exe" scripts/smoke.py --compilers 2>&1 | cat
