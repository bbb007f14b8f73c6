#!/usr/bin/env bash
# Builds host/host.wasm and its licenses.txt. Needs Rust with the wasm32-unknown-unknown target.
set -euo pipefail
cd "$(dirname "$0")/../host"

# Panic messages hold source paths, which would name the machine and its registry.
flags=("--remap-path-prefix=$(rustc --print sysroot)=rust" "--remap-path-prefix=$PWD=host")
cargo fetch --locked
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=("--remap-path-prefix=$registry=crates")
done
# The host's own limit on nested calls must be reached before its stack runs out.
flags+=(-Clink-arg=-zstack-size=4194304)

RUSTFLAGS="${flags[*]}" cargo build --locked --profile wasm --lib --target wasm32-unknown-unknown
cp "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/wasm/estamora_host.wasm" host.wasm
chmod -x host.wasm
node ../scripts/host-licenses.js
