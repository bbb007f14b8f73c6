import { join } from 'node:path';
import fc from 'fast-check';
import { runVector } from '../../src/kay/harness/run.js';
import { toHex } from '../../src/kay/hex.js';
import {
  encodeRecord,
  kayVectorOf,
  loadKayCorpus,
  normalize,
  transactionOfRequest,
} from '../../src/kay/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import {
  A,
  B,
  balance,
  blamed,
  journals,
  nonce,
  preState,
  revert,
  store,
  vector,
  word,
} from './vectors.js';

/** A right extractor, but for a change to what it reads, to its record or to its answer. */
function extractor({ read = (journal) => journal, write = () => undefined, answer = {} } = {}) {
  return async (request) => {
    const transaction = transactionOfRequest(request);
    const record = normalize({ ...transaction, journal: read(transaction.journal, transaction) });
    write(record, transaction);
    const { bytes, root } = encodeRecord(record);
    return { kind: 'answer', record, ssz: toHex(bytes), root, ...answer };
  };
}
const without = (drops) => ({
  read: (journal, transaction) => journal.filter((event) => !drops(event, transaction)),
});
const mapping = (kind, change) => ({
  read: (journal) =>
    journal.map((event) => (event.kind === kind ? { ...event, ...change } : event)),
});
const judge = (json, faults) => runVector(kayVectorOf(json), extractor(faults));

const FAULTS = [
  ['rollback', 'ignores reverts', without(({ kind }) => kind === 'revert')],
  ['rollback', 'reverts the whole transaction', mapping('revert', { depth: 1 })],
  ['isolation', 'stores transient writes', mapping('transient', { kind: 'storage' })],
  ['ordering', 'sorts downwards', { write: (record) => record.accounts.reverse() }],
  [
    'ordering',
    'keeps slots as they came',
    {
      write(record, { journal }) {
        for (const { address, storage } of record.accounts) {
          const arrival = ({ slot }) =>
            journal.findIndex((event) => event.address === address && event.slot === slot);
          storage.sort((a, b) => arrival(a) - arrival(b));
        }
      },
    },
  ],
  [
    'minimality',
    'lists an unchanged slot',
    {
      write: (record) =>
        record.accounts[0]?.storage.push({
          slot: `0x${'f'.repeat(63)}e`,
          original: word(0),
          current: word(0),
        }) && record.accounts[0].storage.sort((a, b) => (a.slot < b.slot ? -1 : 1)),
    },
  ],
  ['fork', 'never removes code', without(({ kind, value }) => kind === 'code' && value === '0x')],
  [
    'fork',
    'is wrong before CANCUN alone',
    {
      write(record, { fork }) {
        if (['LONDON', 'SHANGHAI'].includes(fork))
          record.execution = record.execution === 'Success' ? 'Revert' : 'Success';
      },
    },
  ],
  [
    'record',
    'miscounts balances',
    { write: (record) => record.accounts.forEach(({ balance }) => (balance.current ^= 0x777n)) },
  ],
  ['ssz-bytes', 'gives other bytes', { answer: { ssz: '0x00' } }],
  ['ssz-root', 'gives another root', { answer: { root: word(0) } }],
];

test.each(FAULTS)(
  '%s alone is blamed, on every built-in vector, where an extractor %s',
  async (check, _, faults) => {
    const { vectors } = loadKayCorpus(join(PACKAGE_ROOT, 'vectors/kay'));
    const results = await Promise.all(vectors.map((one) => runVector(one, extractor(faults))));
    expect(
      results.flatMap((result) =>
        blamed([result])
          .filter((id) => id !== check)
          .map((id) => `${result.id} ${id}`),
      ),
    ).toEqual([]);
    expect(blamed(results)).toEqual([check]);
  },
);

test.each([FAULTS[0], FAULTS[3], FAULTS[4]])(
  '%s alone is blamed, on random journals, where an extractor %s',
  async (check, _, faults) => {
    const results = await Promise.all(
      fc
        .sample(journals, { seed: 7, numRuns: 100 })
        .map((events) => judge(vector(events, { pre_state: preState }), faults)),
    );
    expect(blamed(results)).toEqual([check]);
  },
);

const simple = vector([nonce(1, A, 1), balance(1, B, 2)]);

test('an answer that follows the order of independent mutations breaks Determinism alone', async () => {
  expect(blamed([await judge(simple, { read: (journal) => journal.slice(1) })])).toEqual([
    'determinism',
  ]);
});

test('an empty record is not laid at the door of an invariant', async () => {
  const json = vector([store(1, B, 1, 1), store(2, B, 1, 0), revert(2), nonce(1, A, 1)]);
  expect(
    blamed([
      await judge(
        json,
        without(() => true),
      ),
    ]),
  ).toEqual(['record']);
});

test('a failed check gives the account, the slot and both values', async () => {
  const { checks } = await judge(
    vector([store(1, A, 1, 1), store(2, A, 1, 2), revert(2)]),
    FAULTS[0][2],
  );
  expect(checks.find(({ id }) => id === 'rollback')).toMatchObject({
    subject: `account ${A}, slot 0x01`,
    expected: '0x00 -> 0x01',
    actual: '0x00 -> 0x02',
  });
  expect(checks.find(({ id }) => id === 'ssz-root').result).toBe('not_applicable');
});

test.each([
  ['MUST', 'spec', 'failed'],
  ['SHOULD', 'interop', 'failed'],
  ['OPTIONAL', 'interop', 'waived'],
  ['INFORMATIONAL', 'interop', 'waived'],
])('a wrong answer to a %s vector is %s and %s', async (compliance_level, tier, verdict) => {
  const result = await judge({ ...simple, compliance_level }, { answer: { root: word(0) } });
  expect(result).toMatchObject({ tier, verdict });
  expect(result.checks.at(-1)).toMatchObject({ tier, result: verdict });
});

test.each([
  ['wrong', without(() => true), 'failed'],
  ['right', {}, 'undecided'],
])('a crash, then a %s answer', async (_, faults, verdict) => {
  const replies = [{ kind: 'failure', reason: 'It crashed.' }];
  const result = await runVector(
    kayVectorOf(simple),
    async (request) => replies.pop() ?? extractor(faults)(request),
  );
  expect(result).toMatchObject({ verdict, reason: 'In the first run: It crashed.' });
});
