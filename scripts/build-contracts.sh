#!/usr/bin/env bash
# Builds the contracts under contracts/ and copies each wasm to where it is committed.
#
# Usage: scripts/build-contracts.sh [NAME...]    (default: every contract)
# Needs Rust 1.96 with the rust-src component.
set -euo pipefail

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)
target_dir=${CARGO_TARGET_DIR:-$root/contracts/target}
[[ $target_dir == /* ]] || target_dir=$PWD/$target_dir
cd "$root/contracts"

destination() {
  case $1 in
    account) echo host/account.wasm ;;
    stand-in-feed) echo host/feed.wasm ;;
    example-token) echo examples/token.wasm ;;
    ticket-queue) echo examples/ticket-queue.wasm ;;
    *) echo "test/contracts/$1.wasm" ;;
  esac
}

# Two are libraries with no contract of their own.
members=$(cargo tree --locked --workspace --depth 0 --prefix none |
  awk 'NF && $1 != "reference-base" && $1 != "repro" { print $1 }')
names=("$@")
if (($# == 0)); then
  for name in $members; do names+=("$name"); done
fi
for name in "${names[@]}"; do
  if ! grep -qxF -- "$name" <<<"$members"; then
    echo "no contract is named \"$name\". The workspace has: ${members//$'\n'/, }" >&2
    exit 2
  fi
done

# Panic locations hold source paths, which would tie a wasm to the machine that built it.
cargo fetch --locked
flags=("--remap-path-prefix=$root=." "--remap-path-prefix=$(rustc --print sysroot)=/rust")
for registry in "${CARGO_HOME:-$HOME/.cargo}"/registry/src/*; do
  flags+=("--remap-path-prefix=$registry=/crates")
done
CARGO_ENCODED_RUSTFLAGS=$(IFS=$'\x1f' && echo "${flags[*]}")
export CARGO_ENCODED_RUSTFLAGS

# Not every Rust distribution ships a standard library for wasm32v1-none, so build one.
export RUSTC_BOOTSTRAP=1
# stellar-tokens expects stellar-cli to trim unused types from the interface. They are harmless.
export SOROBAN_SDK_BUILD_SYSTEM_SUPPORTS_SPEC_SHAKING_V2=1

# One at a time: cargo merges features across the packages of a build, which would make
# each wasm depend on what was built beside it.
build() {
  cargo build --locked --release --target-dir "$target_dir" --target wasm32v1-none \
    -Zbuild-std=core,alloc --package "$@"
}

keep() {
  mkdir -p "$(dirname "$root/$2")"
  install -m 644 "$target_dir/wasm32v1-none/release/$1" "$root/$2"
  echo "$2: $(wc -c <"$root/$2") bytes"
}

for name in "${names[@]}"; do
  if [[ -d $name/examples ]]; then
    # A library whose contracts are its examples.
    build "$name" --examples
    for source in "$name"/examples/*.rs; do
      example=$(basename "$source" .rs)
      keep "examples/$example.wasm" "test/contracts/$name/$example.wasm"
    done
  else
    build "$name"
    keep "${name//-/_}.wasm" "$(destination "$name")"
  fi
  if grep -q '^reference-base' "$name/Cargo.toml"; then
    build "$name" --features reference-base/plain
    keep "${name//-/_}.wasm" "test/contracts/$name-plain.wasm"
  fi
done
