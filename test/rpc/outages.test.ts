import fc from 'fast-check';
import { ExecutionError } from '../../src/model/errors.js';
import { EXAMPLE_TOKEN, idsWith, run, runFault } from '../runner/runs.js';
import { IS_THOROUGH, sampled } from '../thorough.js';
import { on, startNode } from './nodes.js';
import { FAULTS, inject } from './stand-in/faults.js';

/** How many requests in a row a fault strikes. The last is a node that never recovers. */
const LENGTHS = IS_THOROUGH ? [1, 1, 2, 2, 3, 3, Infinity] : [1, 3, Infinity];
const HASTY = { patienceMs: 150, requestMs: 100 };

/** A vector, and a fault of the reference token that it catches. */
const PAIRS = [
  ['transfer-moves-exact-amount', 'transfer_credits_short'],
  ['transfer-unsigned', 'transfer_no_auth'],
  ['transfer-beyond-balance', 'transfer_allows_overdraft'],
  ['burn-unsigned', 'burn_no_auth'],
];

function resultOf(running) {
  return running.catch((error) => {
    if (!(error instanceof ExecutionError)) throw error;
    return { status: error.ending, vectors: [] };
  });
}

test.each(sampled(2, Object.keys(FAULTS)))(
  'with %s, no correct token fails and no broken token passes',
  async (name) => {
    const node = await startNode();
    const trial = fc.record({
      pair: fc.constantFrom(...PAIRS),
      from: fc.nat(FAULTS[name].on === 'sendTransaction' ? 2 : 12),
    });
    const statuses = new Set();
    const trials = fc.sample(trial, { seed: 5, numRuns: 2 * LENGTHS.length });
    for (const [i, { pair, from }] of trials.entries()) {
      const [length, isBroken] = [LENGTHS[Math.floor(i / 2)], i % 2 === 1];
      const tally = inject(node, name, (count) => count >= from && count < from + length);
      const options = {
        only: [pair[0]],
        network: on(node, length > 3 ? HASTY : { requestMs: 300 }),
      };
      const result = await resultOf(
        isBroken ? runFault(pair[1], options) : run(EXAMPLE_TOKEN, options),
      );

      expect(tally.struck).toBeGreaterThan(0);
      expect(result.status).not.toBe(isBroken ? 'CONFORMANT' : 'NON_CONFORMANT');
      if (!isBroken) expect(idsWith('failed', result)).toEqual([]);
      statuses.add(result.status);
    }
    // A passing fault is ridden out, and a lasting one is reported as the node's.
    expect([...statuses].sort()).toEqual(['CONFORMANT', 'EXECUTION_ERROR', 'NON_CONFORMANT']);
  },
);

test('a lost reply to every first send applies no call twice', async () => {
  const calm = await startNode();
  const lossy = await startNode();
  inject(lossy, 'a lost reply to a send', (count) => count % 2 === 0);
  for (const node of [calm, lossy]) {
    const { status } = await run(EXAMPLE_TOKEN, { only: [PAIRS[0][0]], network: on(node) });
    expect(status).toBe('CONFORMANT');
  }
  expect(lossy.queue.included.size).toBe(calm.queue.included.size);
});

test.each([
  ['a vector that gates', 'transfer-from-spends-part'],
  ['a vector that only warns', 'transfer-from-back-to-holder'],
])('a node that dies half-way through %s leaves the run inconclusive', async (_, slower) => {
  const node = await startNode();
  const result = await run(EXAMPLE_TOKEN, {
    only: ['decimals-is-readable', slower],
    network: on(node, { patienceMs: 1000 }),
    onProgress: (done) => done > 0 && node.stop(),
  });
  expect(result.status).toBe('INCONCLUSIVE');
  expect(result.vectors.find(({ id }) => id === slower)).toMatchObject({
    outcome: 'execution_error',
    verdict: 'undecided',
    reason: expect.stringContaining('The node at http://127.0.0.1'),
  });
});

test('a node that is down gives no run, and its URL gives away no key', async () => {
  const node = await startNode();
  node.stop();
  const url = `${node.url.replace('//', '//me:hunter2@')}/hunter2?key=hunter2`;
  const error = await run(EXAMPLE_TOKEN, { network: { url, pace: HASTY } }).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ExecutionError);
  expect(error.message).toContain('failed getHealth for 0.15 s');
  expect(error.message).not.toContain('hunter2');
});
