#!/usr/bin/env bash
# Builds host/host.wasm, its licenses.txt and build.sha256.
# Needs Rust with the wasm32-unknown-unknown target.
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

# Before the build, so that an edit made while it runs is not recorded as built.
sources=$(node ../scripts/host-hashes.js sources)
RUSTFLAGS="${flags[*]}" cargo build --locked --profile wasm --lib --target wasm32-unknown-unknown
cp "${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/wasm/estamora_host.wasm" host.wasm
chmod -x host.wasm
node ../scripts/host-licenses.js
wasm=$(node ../scripts/host-hashes.js wasm)
printf '%s\n' "$sources" "$wasm" >build.sha256
