// The search of a repository for the line that an annotation goes on.
import { Crates } from '../../../src/report/crates.js';
import { outlineOf } from '../../../src/report/rust.js';
import { changeBytes } from '../bytes.js';
import { filesLike } from '../samples.js';

const RUST = [
  ...'"\'\\{};<>[]\n',
  ...['/*', '*/', '//', 'r"', 'r#"', '"#', "'\\", '#[', '#[test]', '#[cfg(test', '#![cfg(test)]'],
  ...['#[contractimpl]', '#[contractimpl] impl ', 'impl', ' for ', 'fn f(', 'fn ', '\r\n', ' '],
];
const TOML = [
  ...'"\'[]{}=.#\n',
  ...['\n[lib]\n', '\n[[package]]\n', '\nlib = 1\n', '\npath = ""\n', '\nname = []\n', '"""'],
];

export function rustSource() {
  const samples = filesLike('contracts/**/*.rs');
  return (random, keep) =>
    outlineOf(keep(changeBytes(random.pick(samples).bytes, random, RUST)).toString()).isContract;
}

export function cargoManifest(scratch) {
  const samples = filesLike('contracts/**/Cargo.toml');
  scratch.write('src/lib.rs', '#[contractimpl]\nimpl Token {\n  pub fn transfer() {}\n}\n');
  return (random, keep) => {
    scratch.write('Cargo.toml', keep(changeBytes(random.pick(samples).bytes, random, TOML)));
    return new Crates(scratch.root, () => true).sourcesOf('token.wasm', ['transfer']).length > 0;
  };
}
