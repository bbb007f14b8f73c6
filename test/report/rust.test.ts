import { outlineOf } from '../../src/report/rust.js';

const CONTRACT = '#[contractimpl]\nimpl Token {\n  pub fn burn() {}\n}\n';

// A pattern that backtracks would take hours on each of these.
test.each([
  ['unclosed test attributes', `${'#[cfg(test'.repeat(5000)}${' '.repeat(100_000)}`],
  ['unclosed contract attributes', '#[contractimpl '.repeat(20_000)],
  ['an endless header', `#[contractimpl] impl ${'a<'.repeat(10_000)}${'a'.repeat(100_000)}`],
])('a function is found before %s', (_, rest) => {
  expect(outlineOf(CONTRACT + rest).exported).toEqual([{ name: 'burn', line: 3, column: 10 }]);
});
