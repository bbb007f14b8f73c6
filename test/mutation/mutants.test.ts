import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import wabt from 'wabt';
import { EFFECTS, mutantsOf } from '../../scripts/mutation/mutants.js';
import { vectorsMatching } from '../runner/quirky-tokens.js';
import { EXAMPLE_TOKEN, run, scratchFile } from '../runner/runs.js';

const SEED = 41;
const PER_EFFECT = 2;

const token = readFileSync(EXAMPLE_TOKEN);
const { mutants, unchanged } = mutantsOf(token);
const toolkit = await wabt();

const mutantsIn = (functions: string) => {
  const text = `(module (import "x" "1" (func $event (param i64 i64) (result i64))) ${functions})`;
  return mutantsOf(Buffer.from(toolkit.parseWat('test', text).toBinary({}).buffer)).mutants;
};
const EMIT = '(drop (call $event (i64.const 2) (i64.const 2)))';

test('the token conforms when it is taken apart and put together with nothing cut', async () => {
  expect((await run(scratchFile('same.wasm', unchanged()))).status).toBe('CONFORMANT');
});

test.each(['contractspecv0', 'contractenvmetav0', 'contractmetav0'])(
  'a mutant keeps the section %s',
  (name) => {
    const sections = (wasm) =>
      WebAssembly.Module.customSections(new WebAssembly.Module(wasm), name).map((content) =>
        Buffer.from(content).toString('hex'),
      );
    expect(sections(token)).not.toEqual([]);
    expect(sections(mutants[0].build())).toEqual(sections(token));
  },
);

test('each caller of a shared wrapper has a mutant, and only token functions make one reachable', () => {
  const found = mutantsIn(`
    (func $wrapper ${EMIT})
    (func (export "burn") (call $wrapper))
    (func (export "upgrade") (call $wrapper))
    (func ${EMIT})`);
  expect(found.map(({ reachedBy, isReachable }) => [reachedBy, isReachable])).toEqual([
    [['burn', 'upgrade'], true],
    [['burn'], true],
    [['upgrade'], false],
    [[], false],
  ]);
});

test('a wasm with an indirect call is refused, since its call graph would be incomplete', () => {
  expect(() => mutantsIn('(table 1 funcref) (func (call_indirect (i32.const 0)))')).toThrow(
    'call_indirect',
  );
});

// `npm run mutate` runs them all.
describe.each(EFFECTS)('a seeded sample of the %s mutants', (effect) => {
  const pool = mutants.filter(({ isReachable, effects }) => isReachable && effects[0] === effect);
  const size = { minLength: PER_EFFECT, maxLength: PER_EFFECT };
  const [sample] = fc.sample(fc.subarray(pool, size), { seed: SEED, numRuns: 1 });

  test.each(sample)('cutting the $name is caught', async ({ build, reachedBy }) => {
    const mutant = scratchFile('mutant.wasm', build());
    // A failure among the likeliest vectors is a failure of the whole run, which can then be spared.
    const only = reachedBy.flatMap((name) =>
      vectorsMatching(new RegExp(`^${name.replaceAll('_', '-')}-(?!from)`)),
    );
    let { status } = await run(mutant, { only });
    if (status !== 'NON_CONFORMANT') ({ status } = await run(mutant));
    expect(status).toBe('NON_CONFORMANT');
  });
});
