import fc from 'fast-check';
import { survivingMutations } from '../../src/kay/frames.js';
import { reordered } from '../../src/kay/harness/reorder.js';
import {
  encodeRecord,
  normalize,
  recordFromJson,
  recordToJson,
  transactionOf,
} from '../../src/kay/index.js';
import {
  A,
  B,
  balance,
  journals,
  nonce,
  preState,
  revert,
  store,
  tstore,
  vector,
  word,
} from './vectors.js';

const recordOf = (events, fields = {}) => normalize(transactionOf(vector(events, fields)));
const slots = (events) =>
  recordOf(events).accounts.flatMap(({ storage }) => storage.map(({ slot }) => Number(slot)));
const write = (depth, slot) => store(depth, A, slot, 1);

test.each([
  [
    'a revert undoes the children that returned',
    [write(1, 1), write(2, 2), write(3, 3), write(2, 4), revert(2)],
    [1],
  ],
  ['a revert takes deeper frames that are still open', [write(1, 1), write(3, 2), revert(2)], [1]],
  ['a revert at an unopened depth undoes nothing', [write(1, 1), write(2, 2), revert(3)], [1, 2]],
  [
    'an event at the parent parts two siblings',
    [write(2, 1), write(1, 2), write(2, 3), revert(2)],
    [1, 2],
  ],
  ['siblings with nothing between them are one frame', [write(2, 1), write(2, 2), revert(2)], []],
  ['billing after a revert at depth 1 stays', [write(1, 1), revert(1), write(1, 2)], [2]],
  [
    'a huge depth is exact',
    [write(2n ** 80n, 1), write(2n ** 80n + 1n, 2), revert(2n ** 80n + 1n)],
    [1],
  ],
  [
    'a round trip and a transient write leave nothing',
    [write(1, 1), store(1, A, 1, 0), tstore(1, A, 2, 1)],
    [],
  ],
  ['slots ascend', [write(1, 0xa0), write(1, 0x0b), write(1, 0x100)], [0x0b, 0xa0, 0x100]],
])('%s', (_, events, expected) => {
  expect(slots(events)).toEqual(expected);
});

test('a rejected transaction has no accounts', () => {
  expect(recordOf([write(1, 1)], { outcomes: { consensus_outcome: 'Rejected' } }).accounts).toEqual(
    [],
  );
});

test('the survivors are those of a plain stack with a frame for each depth', () => {
  const property = fc.property(journals, (events) => {
    const { journal } = transactionOf(vector(events));
    const frames = [[]];
    for (const event of journal) {
      while (frames.length <= event.depth) frames.push([]);
      while (frames.length - 1 > event.depth) frames.at(-2).push(...frames.pop());
      if (event.kind === 'revert') frames.pop();
      else frames.at(-1).push(event);
    }
    expect(survivingMutations(journal)).toEqual(frames.flat());
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
});

test('reordering keeps the reference record, and renumbers the steps', () => {
  let moved = 0;
  const property = fc.property(journals, (events) => {
    const json = vector(events, { pre_state: preState });
    const journal = reordered(json.journal_mutation_sequence, new Set());
    if (journal === undefined) return;
    moved++;
    expect(journal).not.toEqual(json.journal_mutation_sequence);
    expect(journal.map(({ step }) => step)).toEqual(events.map((_, index) => index + 1));
    expect(vector(journal, { pre_state: preState }).expected_normalized_ssr).toEqual(
      json.expected_normalized_ssr,
    );
  });
  fc.assert(property, { seed: 7, numRuns: 500 });
  expect(moved).toBeGreaterThan(250);
});

test('the largest nonce and balance reach the JSON form and the bytes exactly', () => {
  const record = recordOf([nonce(1, B, 2n ** 64n - 1n), balance(1, B, 2n ** 256n - 1n)]);
  expect(recordFromJson(recordToJson(record))).toEqual(record);
  const hex = Buffer.from(encodeRecord(record).bytes).toString('hex');
  expect(hex).toContain(
    `${B.slice(2)}${'00'.repeat(8)}${'ff'.repeat(8)}${'00'.repeat(32)}${'ff'.repeat(32)}`,
  );
});

test('a record that SSZ-V1 cannot hold is refused', () => {
  const record = recordOf([write(1, 1)]);
  const [delta] = record.accounts;
  const storage = Array(65_537).fill({ slot: word(0), original: word(0), current: word(1) });
  for (const accounts of [
    Array(16_385).fill(delta),
    [{ ...delta, storage }],
    [{ ...delta, nonce: { original: 0n, current: 2n ** 64n } }],
  ]) {
    expect(() => encodeRecord({ ...record, accounts })).toThrow(RangeError);
  }
});
