import { EmbeddedLedger } from '../../src/ledger/embedded/embedded-ledger.js';
import { keyNamed } from '../../src/ledger/keys.js';
import { clockAt } from '../../src/ledger/ledger.js';
import { AS_ASKED } from '../../src/ledger/signing.js';
import { NETWORK } from '../../src/ledger/network.js';
import { RpcLedger } from '../../src/ledger/rpc/rpc-ledger.js';
import { address, symbol } from '../../src/model/value.js';
import { sessionOn, startNode } from '../rpc/nodes.js';
import { deployStorage, INSTANCE, PERSISTENT, TEMPORARY, u32 } from './storage-contract.js';

const START = { sequence: 1000, timestamp: 0 };
const RETURNED = { kind: 'returned' };
const KEY = 7;
const STRANGER = address(keyNamed('a stranger').account);

const embedded = () => EmbeddedLedger.create(START);

async function onNode() {
  const standIn = await startNode();
  return new RpcLedger(await sessionOn(standIn));
}

/** A contract that holds KEY. On a fork, the entry is the network's, and has not been fetched. */
async function holding(durability: number, create, isFork = false) {
  const first = await create();
  const call = await deployStorage(first);
  const outer = await deployStorage(first, 'outer');
  await first.invoke(call('put', KEY, durability), AS_ASKED);
  const ledger = isFork ? await first.fork() : first;
  const isHeld = async () => (await ledger.read(call('has', KEY, durability))).value.value;
  const through = (how: string, name: string, ...rest) =>
    outer(
      how,
      address(call(name).contract),
      symbol(name),
      { kind: 'vec', items: [u32(KEY), u32(durability)] },
      ...rest,
    );
  return { ledger, call, through, isHeld };
}

describe.each([
  ['the embedded host', embedded, false],
  ['a node', onNode, false],
  ["a node's fork", onNode, true],
])('a key that is removed without being read, on %s,', (_, create, isFork) => {
  test.each([
    ['temporary', TEMPORARY],
    ['persistent', PERSISTENT],
    ['instance', INSTANCE],
  ])('is gone from %s storage, and can be removed again', async (_, durability) => {
    const { ledger, call, isHeld } = await holding(durability, create, isFork);
    for (let round = 0; round < 2; round += 1) {
      expect(await ledger.invoke(call('remove', KEY, durability), AS_ASKED)).toMatchObject(
        RETURNED,
      );
      expect(await isHeld()).toBe(false);
    }
  });

  test('is gone after an inner call, though a read of it was remembered', async () => {
    const { ledger, through, isHeld } = await holding(PERSISTENT, create, isFork);
    expect(await isHeld()).toBe(true);
    expect(await ledger.invoke(through('relay', 'remove'), AS_ASKED)).toMatchObject(RETURNED);
    expect(await isHeld()).toBe(false);
  });

  test('stays after a getter, and after a call that is then refused for want of a signature', async () => {
    const { ledger, call, isHeld } = await holding(PERSISTENT, create, isFork);
    const alice = address(await ledger.createActor('alice', 'account'));
    const removal = call('remove_as', KEY, PERSISTENT, alice);
    expect(await ledger.read(removal)).toMatchObject(RETURNED);
    expect(await ledger.invoke(removal, { kind: 'only', signers: [] })).toMatchObject({
      error: { type: 'Auth' },
    });
    expect(await isHeld()).toBe(true);
    expect(await ledger.invoke(removal, AS_ASKED)).toMatchObject(RETURNED);
    expect(await isHeld()).toBe(false);
  });
});

test("a fork loses a network's entry to a call whose signer's word is taken", async () => {
  const { ledger, call, isHeld } = await holding(PERSISTENT, onNode, true);
  await ledger.invoke(call('remove_as', KEY, PERSISTENT, STRANGER), AS_ASKED);
  expect(await isHeld()).toBe(false);
});

test.each([
  ['whose key we hold', async (ledger) => address(await ledger.createActor('alice', 'account'))],
  ['whose word is taken', () => STRANGER],
])('a removal that is rolled back keeps the entry, for a signer %s', async (_, signerOn) => {
  const { ledger, through, isHeld } = await holding(PERSISTENT, embedded);
  const attempt = through('attempt_as', 'remove_and_fail', await signerOn(ledger));
  expect(await ledger.invoke(attempt, AS_ASKED)).toMatchObject(RETURNED);
  expect(await isHeld()).toBe(true);
});

test("a fork extends a network's entry that it has not read", async () => {
  const { ledger, call, isHeld } = await holding(TEMPORARY, onNode, true);
  const now = await ledger.clock();
  await ledger.invoke(call('extend', KEY, TEMPORARY, 2 * NETWORK.minTemporaryTtl), AS_ASKED);
  await ledger.moveClock(clockAt(now, now.sequence + 2 * NETWORK.minTemporaryTtl));
  expect(await isHeld()).toBe(true);
});
