import { EmbeddedLedger } from '../../src/ledger/embedded/embedded-ledger.js';
import { keyNamed } from '../../src/ledger/keys.js';
import { clockAt } from '../../src/ledger/ledger.js';
import { AS_ASKED } from '../../src/ledger/signing.js';
import { NETWORK } from '../../src/ledger/network.js';
import { PAST_A_NETWORK_LIMIT } from '../../src/model/call.js';
import { address } from '../../src/model/value.js';
import { deployStorage, PERSISTENT, STORAGE_WASM, TEMPORARY, u32 } from './storage-contract.js';

const START = { sequence: 1000, timestamp: 0 };
const RETURNED = { kind: 'returned' };
const OUT_OF_BUDGET = { error: { type: 'Budget', code: 'ExceededLimit' } };

const past = (words: string) => ({
  error: PAST_A_NETWORK_LIMIT,
  messages: [expect.stringContaining(words)],
});
const text = (length: number) => ({ kind: 'string', value: 'k'.repeat(length) });

async function storage(settings = {}) {
  const ledger = EmbeddedLedger.create(START, { ...NETWORK, ...settings });
  return { ledger, call: await deployStorage(ledger) };
}

describe.each([
  ['a transaction', (ledger, call) => ledger.invoke(call, AS_ASKED)],
  ['a getter', (ledger, call) => ledger.read(call)],
])('%s', (_, send) => {
  // The instance and the code are in every footprint. Around a string, a key has 52 bytes, an
  // entry 72 and an event 60. The greatest key that XDR's padding allows has 248.
  test.each([
    ['look', [398], [399], 'has 401 entries in its footprint, and a network takes at most 400'],
    ['write', [200, 0], [201, 0], 'writes 201 entries, and a network takes at most 200'],
    ['clear', [200], [201], 'writes 201 entries'],
    ['write', [3, 43_960], [3, 43_964], 'writes 132108 bytes in all'],
    ['write', [1, 65_464], [1, 65_468], 'writes an entry of 65540 bytes'],
    ['has', [text(196), PERSISTENT], [text(200), PERSISTENT], 'uses a key of 252 bytes'],
    ['text', [16_376], [16_380], 'a returned value of 16388 bytes'],
    ['emit', [8000, 8316], [8000, 8320], 'a returned value of 16388 bytes'],
  ])('may %s up to the limit, and no further (%#)', async (name, within, beyond, words) => {
    const { ledger, call } = await storage();
    expect(await send(ledger, call(name, ...beyond))).toMatchObject(past(words));
    expect(await send(ledger, call(name, ...within))).toMatchObject(RETURNED);
  });

  test('is not charged as writing what it only reads', async () => {
    const { ledger, call } = await storage({ maxWrittenEntries: 2 });
    await ledger.invoke(call('write', 2, 60_000), AS_ASKED);
    expect(await send(ledger, call('look', 300))).toMatchObject(RETURNED);
  });

  test('has 400 million instructions', async () => {
    const { ledger, call } = await storage();
    const { cost } = await send(ledger, call('spin', 1_000_000));
    const turns = (instructions: number) =>
      Math.round((instructions * 1e6) / cost.cpu_instructions);
    expect(await send(ledger, call('spin', turns(390e6)))).toMatchObject(RETURNED);
    expect(await send(ledger, call('spin', turns(410e6)))).toMatchObject(OUT_OF_BUDGET);
  });

  test.each([
    [{ maxInstructions: 5_000_000 }, 'spin', [1_000_000], OUT_OF_BUDGET],
    [{ maxMemoryBytes: 1_000_000 }, 'write', [20, 60_000], OUT_OF_BUDGET],
    [{ maxFootprintEntries: 10 }, 'look', [9], past('at most 10')],
  ])('is held to the setting %j of another network', async (settings, name, args, refusal) => {
    const { ledger, call } = await storage(settings);
    expect(await send(await ledger.fork(), call(name, ...args))).toMatchObject(refusal);
  });
});

test.each([
  ['whose key we hold', (ledger) => ledger.createActor('alice', 'account')],
  ['whose word is taken', () => keyNamed('a stranger').account],
])('the nonce of a signer %s is one written entry', async (_, signerOn) => {
  const { ledger, call } = await storage();
  const signer = address(await signerOn(ledger));
  const write = (count: number) => ledger.invoke(call('write_as', count, signer), AS_ASKED);
  expect(await write(200)).toMatchObject(past('writes 201 entries'));
  expect(await write(199)).toMatchObject(RETURNED);
});

test('an entry counts as written though it stays the same, and a refused call keeps nothing', async () => {
  const { ledger, call } = await storage();
  await ledger.invoke(call('write', 200, 0), AS_ASKED);
  expect(await ledger.invoke(call('write', 201, 0), AS_ASKED)).toMatchObject(past('201 entries'));
  expect(await ledger.read(call('has', 200, PERSISTENT))).toMatchObject({
    value: { value: false },
  });
});

test('a deployment counts its instance and its removals with what its constructor writes', async () => {
  const ledger = EmbeddedLedger.create(START);
  expect(await ledger.deploy('a', STORAGE_WASM, [u32(199)])).toMatchObject(past('201 entries'));
  expect(await ledger.deploy('a', STORAGE_WASM, [u32(198)])).toMatchObject(RETURNED);
});

test.each([
  [{}, 17_280],
  [{ minTemporaryTtl: 16 }, 16],
])('under %j a temporary entry lives for %i ledgers', async (settings, lifetime) => {
  const { ledger, call } = await storage(settings);
  await ledger.invoke(call('put', 1, TEMPORARY), AS_ASKED);
  for (const [age, isThere] of [
    [lifetime - 1, true],
    [lifetime, false],
  ]) {
    await ledger.moveClock(clockAt(START, START.sequence + age));
    expect((await ledger.read(call('has', 1, TEMPORARY))).value.value).toBe(isThere);
  }
});
