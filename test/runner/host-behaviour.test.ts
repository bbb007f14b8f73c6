import { readWasm, wasmOf } from '../../src/contract/wasm.js';
import { excuseFor } from '../../src/properties/refusal.js';
import { EmbeddedLedger } from '../../src/ledger/embedded/embedded-ledger.js';
import { AS_ASKED } from '../../src/ledger/signing.js';
import { address, integer, VOID } from '../../src/model/value.js';
import { RUNAWAYS, tokenThat } from '../limits/contracts.js';
import { idsWith, REFERENCE_TOKEN, run, scratchFile, undecidedIn } from './runs.js';

// Values as the host packs them into an i64.
const u32 = (value: number) => `(i64.const ${(BigInt(value) << 32n) | 4n})`;
const [TRUE, NOTHING, PERSISTENT] = ['(i64.const 1)', '(i64.const 2)', '(i64.const 1)'];
const text = (length: number) => `(call $string ${u32(0)} ${u32(length)})`;
const smallSymbol = (letters: string) => {
  const packed = [...letters].reduce(
    (bits, letter) => bits * 64n + BigInt(letter.charCodeAt(0) - 59),
    0n,
  );
  return `(i64.const ${(packed << 8n) | 14n})`;
};

const tokenFile = (instructions: string, exports: RegExp) =>
  scratchFile('changed.wasm', tokenThat(instructions, exports));

test.each([
  ['uses a key', `(call $put ${text(300)} ${NOTHING} ${PERSISTENT})`, 250],
  ['writes an entry', `(call $put ${u32(1)} ${text(66_000)} ${PERSISTENT})`, 65_536],
  ['gives events and a returned value', `(call $emit (call $vec_new) ${text(17_000)})`, 16_384],
])('a call that %s too large for a network is no pass', async (what, write, limit) => {
  const result = await run(tokenFile(`(drop ${write})`, /^burn$/), {
    only: ['burn-received-funds'],
  });
  expect(undecidedIn(result)).toContainEqual(
    expect.stringMatching(`${what} of \\d+ bytes, and a network takes at most ${limit}`),
  );
  expect(result.status).toBe('INCONCLUSIVE');
});

test('a token that removes a key that it never read conforms', async () => {
  const result = await run(
    tokenFile(`(drop (call $remove ${u32(1)} ${PERSISTENT}))`, /^transfer$/),
  );
  expect(undecidedIn(result)).toEqual([]);
  expect(result.status).toBe('CONFORMANT');
});

test('a token that files each transfer under a random id is not blamed for a repeat', async () => {
  const fileAtRandom = `
    (local.set $kept (call $u64 (call $random (i64.const 0) (i64.const -1))))
    (if (i64.eq (call $has (local.get $kept) ${PERSISTENT}) ${TRUE}) (then unreachable))
    (drop (call $put (local.get $kept) ${NOTHING} ${PERSISTENT}))`;
  const result = await run(tokenFile(fileAtRandom, /^transfer$/), {
    only: ['transfer-passes-received-funds-on'],
  });
  expect(result.status).toBe('CONFORMANT');
});

test('an allowance that cannot be read at a later ledger is not taken for expired', async () => {
  const loopsLater = `(if (i64.gt_u (call $ledger) ${u32(1010)}) (then ${RUNAWAYS.loops}))`;
  const result = await run(tokenFile(loopsLater, /^allowance$/), {
    only: ['approve-sets-allowance'],
  });
  expect(idsWith('failed', result)).toEqual([]);
  expect(undecidedIn(result)).toContainEqual(expect.stringMatching(/at ledger \d+, .*budget/));
});

describe('a refusal after a call to another contract', () => {
  /** `transfer` first runs these instructions, with the other contract as its second argument. */
  async function excuseAfter(instructions: string, other: string, signing = AS_ASKED) {
    const ledger = EmbeddedLedger.create({ sequence: 1000, timestamp: 0 });
    const alice = address(await ledger.createActor('alice', 'account'));
    await ledger.deploy('token', wasmOf('token', tokenThat(instructions, /^transfer$/)), [
      alice,
      VOID,
    ]);
    await ledger.deploy('wasm', readWasm(REFERENCE_TOKEN), [alice, VOID]);
    const callee =
      other === 'asset' ? await ledger.deployAsset({ code: 'USD' }) : ledger.contractAddress(other);
    const contract = ledger.contractAddress('token');
    const args = [alice, address(callee), integer(0)];
    const result = await ledger.invoke({ contract, name: 'transfer', args }, signing);
    if (result.kind !== 'refused') throw new Error('the call was accepted');
    return excuseFor(result);
  }

  const calling = (how: string, name: string) =>
    `(drop (call ${how} (local.get 1) ${smallSymbol(name)} (call $vec_new)))`;

  test.each([
    ['an asset that lacks the function', calling('$call', 'nothing'), 'asset'],
    ['an asset with too few arguments', calling('$call', 'mint'), 'asset'],
    ['a wasm that lacks it, tried', `${calling('$try_call', 'nothing')} (unreachable)`, 'wasm'],
  ])('is excused for %s', async (_, instructions, other) => {
    expect(await excuseAfter(instructions, other)).toMatch(/collaborators/);
  });

  test('is its own where it did without an absent hook, and lacked a signature', async () => {
    const unsigned = { kind: 'only', signers: [] };
    expect(await excuseAfter(calling('$try_call', 'hook'), 'absent', unsigned)).toBeUndefined();
  });
});
