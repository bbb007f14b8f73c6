import { readFileSync } from 'node:fs';
import { mutantsOf } from '../../scripts/mutation/mutants.js';
import { EXAMPLE_TOKEN, run, scratchFile } from '../runner/runs.js';

const { mutants, unchanged } = mutantsOf(readFileSync(EXAMPLE_TOKEN));
const reached = mutants.filter(({ reachedBy }) => reachedBy.length > 0);

test('the token conforms when it is taken apart and put together with nothing cut', async () => {
  expect((await run(scratchFile('same.wasm', unchanged()))).status).toBe('CONFORMANT');
});

test.each(['authorization', 'event', 'write'])('there are mutants that cut one %s', (effect) => {
  expect(reached.filter(({ name }) => name.startsWith(`${effect},`)).length).toBeGreaterThan(3);
});

// `npm run mutate` runs them all.
test.each(reached.filter((_, i) => i % 5 === 0))(
  'cutting the $name is caught',
  async ({ build }) => {
    expect((await run(scratchFile('mutant.wasm', build()))).status).toBe('NON_CONFORMANT');
  },
);
