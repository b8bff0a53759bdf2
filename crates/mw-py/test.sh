#!/bin/sh
# Installs the package into the checkout's .venv and tests it. Arguments go to pytest.
set -eu
cd "$(dirname "$0")/../.."

python3 -m venv .venv
.venv/bin/pip install --quiet './crates/mw-py[test]'
# The tests compare each result with the command's.
cargo build --quiet --package mw-cli
exec .venv/bin/pytest crates/mw-py "$@"
