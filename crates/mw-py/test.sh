#!/bin/sh
# Tests the package on Linux, in the checkout's .venv. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/../.."

[ -x .venv/bin/pip ] || python3 -m venv .venv
.venv/bin/python - >.venv/requirements.txt <<'PYTHON'
import tomllib

with open("crates/mw-py/pyproject.toml", "rb") as file:
    project = tomllib.load(file)["project"]
extras = project["optional-dependencies"]
print(*project["dependencies"], *extras["dask"], *extras["test"], sep="\n")
PYTHON
.venv/bin/pip install --quiet --requirement .venv/requirements.txt

# The extension, and the command that the tests compare it with. With --tests, the dependencies
# have the features of `cargo test --workspace`; maturin would build them all again.
cargo build --quiet --workspace --lib --bins --tests
built=$(cd "${CARGO_TARGET_DIR:-target}/debug" && pwd)

# Outside the source folder, so that no wheel can pick up a debug build.
rm -rf "$built/python"
cp -R crates/mw-py/python "$built/python"
cp "$built/lib_native.so" "$built/python/multiwords/_native.abi3.so"
MW="$built/mw" PYTHONPATH="$built/python" exec .venv/bin/pytest crates/mw-py "$@"
