import { readWasm } from '../../src/contract/wasm.js';
import { EmbeddedLedger } from '../../src/ledger/embedded/embedded-ledger.js';
import { hostVersion } from '../../src/ledger/embedded/host.js';
import { clockAt, type SignedResult } from '../../src/ledger/ledger.js';
import { AS_ASKED, type Signing } from '../../src/ledger/signing.js';
import { NETWORK } from '../../src/ledger/network.js';
import { address, integer, symbol, VOID, type Value } from '../../src/model/value.js';
import type { ActorKind } from '../../src/model/vector.js';

const START = { sequence: 1000, timestamp: 1_768_478_400 };
const WASM = readWasm('test/contracts/reference-token.wasm');
const UNAUTHORIZED = { kind: 'refused', error: { type: 'Auth', code: 'InvalidAction' } };

/** A token of which alice holds 1000. */
async function token({
  kind = 'account',
  fault,
  asset,
}: { kind?: ActorKind; fault?: string; asset?: boolean } = {}) {
  const ledger = EmbeddedLedger.create(START);
  const alice = address(await ledger.createActor('alice', kind));
  const bob = address(await ledger.createActor('bob', kind));
  const admin = address(await ledger.createActor('admin', 'account'));
  if (!asset) await ledger.deploy('token', WASM, [admin, fault ? symbol(fault) : VOID]);
  const contract = asset
    ? await ledger.deployAsset({ code: 'USD' })
    : ledger.contractAddress('token');
  const call = (name: string, ...args: Value[]) => ({ contract, name, args });
  const transfer = (amount: number) => call('transfer', alice, bob, integer(amount));
  const read = async (on: EmbeddedLedger, name: string, ...args: Value[]) => {
    const result = await on.read(call(name, ...args));
    return result.kind === 'returned' && result.value.kind === 'integer'
      ? result.value.value
      : result;
  };
  const held = (on = ledger) => read(on, 'balance', alice);
  expect(await ledger.invoke(call('mint', alice, integer(1000)), AS_ASKED)).toMatchObject({
    kind: 'returned',
  });
  return { ledger, alice, bob, contract, call, transfer, read, held };
}

function presenting(result: SignedResult): Signing {
  if (result.kind === 'refused') throw new Error('the call was refused');
  return { kind: 'presented', signatures: result.signatures };
}

describe.each(['account', 'contract'] as const)('an actor of the kind %s', (kind) => {
  test('signs a call, which reports who was asked and what was emitted', async () => {
    const { ledger, alice, bob, contract, transfer, held } = await token({ kind });
    expect(alice.value[0]).toBe(kind === 'account' ? 'G' : 'C');
    expect(
      await ledger.invoke(transfer(250), { kind: 'only', signers: [alice.value] }),
    ).toMatchObject({
      asked: [{ address: alice.value, calls: [transfer(250)] }],
      events: [{ contract, topics: [symbol('transfer'), alice, bob] }],
      innerCalls: [],
    });
    expect(await held()).toBe(750n);
  });

  test('is not debited without a signature, or by that of another', async () => {
    const { ledger, alice, bob, transfer, held } = await token({ kind });
    expect(await ledger.invoke(transfer(1), { kind: 'only', signers: [] })).toMatchObject(
      UNAUTHORIZED,
    );
    expect(await ledger.invoke(transfer(1), { kind: 'only', signers: [bob.value] })).toMatchObject(
      UNAUTHORIZED,
    );
    expect(
      await ledger.invoke(transfer(1), {
        kind: 'only',
        signers: [bob.value],
        forged: [alice.value],
      }),
    ).toMatchObject(UNAUTHORIZED);
    expect(await held()).toBe(1000n);
  });

  test('signs for one use', async () => {
    const { ledger, transfer, held } = await token({ kind });
    const signatures = presenting(await ledger.invoke(transfer(250), AS_ASKED));
    expect(await ledger.invoke(transfer(250), signatures)).toMatchObject({
      error: { type: 'Auth', code: 'ExistingValue' },
    });
    expect(await held()).toBe(750n);
  });

  test('signs for these arguments alone', async () => {
    const { ledger, transfer, held } = await token({ kind });
    const signatures = presenting(await ledger.rehearse(transfer(1), AS_ASKED));
    expect(await ledger.invoke(transfer(2), signatures)).toMatchObject(UNAUTHORIZED);
    await ledger.invoke(transfer(1), signatures);
    expect(await held()).toBe(999n);
  });
});

describe('the embedded ledger', () => {
  test('keeps forks apart in state and time', async () => {
    const { ledger, transfer, held } = await token();
    const fork = await ledger.fork();
    await ledger.invoke(transfer(1), AS_ASKED);
    await fork.invoke(transfer(2), AS_ASKED);
    expect([await held(), await held(fork)]).toEqual([999n, 998n]);
    await fork.moveClock(clockAt(START, 1010));
    expect([await ledger.clock(), await fork.clock()]).toEqual([
      START,
      { sequence: 1010, timestamp: START.timestamp + 50 },
    ]);
  });

  test('keeps nothing of a read or a rehearsal', async () => {
    const { ledger, transfer, held } = await token();
    expect((await ledger.read(transfer(1))).kind).toBe('returned');
    expect((await ledger.rehearse(transfer(1), AS_ASKED)).kind).toBe('returned');
    expect(await held()).toBe(1000n);
  });

  test('undoes what a refused call had written', async () => {
    const { ledger, alice, bob, call, read } = await token();
    await ledger.invoke(call('approve', alice, bob, integer(5000), integer(2000, 'u32')), AS_ASKED);
    // The allowance is spent before the balance is found short.
    expect(
      await ledger.invoke(call('transfer_from', bob, alice, bob, integer(1001)), AS_ASKED),
    ).toMatchObject({ error: { type: 'Contract', code: '#4' } });
    expect(await read(ledger, 'allowance', alice, bob)).toBe(5000n);
  });

  test('remembers a read until what it read is written', async () => {
    const { ledger, alice, call, transfer, held } = await token();
    expect(await ledger.read(call('balance', alice))).toBe(
      await ledger.read(call('balance', alice)),
    );
    await ledger.invoke(transfer(250), AS_ASKED);
    expect(await held()).toBe(750n);
  });

  test.each([
    ['shows the contract its clock, also in a remembered read', undefined, 1010, 1010],
    [
      'drops a temporary entry after its last ledger',
      'allowance_ttl_not_extended',
      START.sequence + 2 * NETWORK.minTemporaryTtl,
      START.sequence + NETWORK.minTemporaryTtl - 1,
    ],
  ])('%s', async (_, fault, expiry, last) => {
    const { ledger, alice, bob, call, read } = await token({ fault });
    await ledger.invoke(call('approve', alice, bob, integer(5), integer(expiry, 'u32')), AS_ASKED);
    await ledger.moveClock(clockAt(START, last));
    expect(await read(ledger, 'allowance', alice, bob)).toBe(5n);
    await ledger.moveClock(clockAt(START, last + 1));
    expect(await read(ledger, 'allowance', alice, bob)).toBe(0n);
  });

  test('restores persistent entries that have been archived', async () => {
    const { ledger, transfer, held } = await token({ kind: 'contract' });
    await ledger.moveClock(clockAt(START, 2 * NETWORK.maxTtl));
    expect((await ledger.invoke(transfer(250), AS_ASKED)).kind).toBe('returned');
    expect(await held()).toBe(750n);
  });

  test('runs the asset contract', async () => {
    const { ledger, transfer, held } = await token({ kind: 'contract', asset: true });
    await ledger.invoke(transfer(250), AS_ASKED);
    expect(await held()).toBe(750n);
    expect(await ledger.invoke(transfer(751), AS_ASKED)).toMatchObject({
      error: { type: 'Contract', code: '#10' },
    });
  });

  test('refuses a deployment whose constructor refuses', async () => {
    const { ledger, alice } = await token();
    expect((await ledger.deploy('other', WASM, [alice, symbol('no_such_fault')])).kind).toBe(
      'refused',
    );
    expect(
      await ledger.read({ contract: ledger.contractAddress('other'), name: 'name', args: [] }),
    ).toMatchObject({
      messages: expect.arrayContaining([
        expect.stringContaining('non-existing value for contract instance'),
      ]),
    });
  });

  test('names a host whose version is of its protocol', () => {
    const { version, protocol } = hostVersion();
    expect(protocol).toBeGreaterThanOrEqual(27);
    expect(version).toMatch(new RegExp(`^${protocol}\\.\\d+\\.\\d+`));
  });
});
