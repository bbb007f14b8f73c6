import wabt from 'wabt';
import { wasmOf } from '../../src/contract/wasm.js';
import { AS_ASKED } from '../../src/ledger/signing.js';
import { RpcLedger } from '../../src/ledger/rpc/rpc-ledger.js';
import { sessionOn, startNode } from './nodes.js';
import { TESTNET_LIMITS } from './stand-in/settings.js';

// A u32 is its number in the upper half of an i64, over the tag 4. Storage 1 is persistent.
const CONTRACT = `(module
  (import "x" "3" (func $ledger (result i64)))
  (import "l" "_" (func $put (param i64 i64 i64) (result i64)))
  (import "l" "0" (func $has (param i64 i64) (result i64)))
  (import "l" "1" (func $get (param i64 i64) (result i64)))
  (func $next (param i64) (result i64) (i64.add (local.get 0) (i64.const 0x100000000)))
  (func $stamp (param i64) (drop (call $put (local.get 0) (call $ledger) (i64.const 1))))

  ;; Overwrites this ledger's checkpoint or appends one, as a voting token does. Gives its index.
  (func (export "checkpoint") (result i64) (local $index i64)
    (local.set $index (i64.const 4))
    (block $found (loop $search
      (br_if $found (i64.eqz (call $has (local.get $index) (i64.const 1))))
      (br_if $found (i64.eq (call $get (local.get $index) (i64.const 1)) (call $ledger)))
      (local.set $index (call $next (local.get $index)))
      (br $search)))
    (call $stamp (local.get $index))
    (local.get $index))

  (func (export "key_by_ledger") (result i64) (call $stamp (call $ledger)) (i64.const 2))

  (func (export "write_sixty") (result i64) (local $index i64)
    (local.set $index (i64.const 4))
    (loop $write
      (call $stamp (local.get $index))
      (local.set $index (call $next (local.get $index)))
      (br_if $write (i64.lt_u (local.get $index) (i64.const 0x3c00000000))))
    (i64.const 2))

  (@custom "contractenvmetav0" "\\00\\00\\00\\00\\00\\00\\00\\1a\\00\\00\\00\\00"))`;

const { buffer } = (await wabt()).parseWat('test', CONTRACT, { annotations: true }).toBinary({});

async function deployed() {
  const standIn = await startNode({ settings: TESTNET_LIMITS });
  const ledger = new RpcLedger(await sessionOn(standIn));
  await ledger.deploy('contract', wasmOf('contract', Buffer.from(buffer)), []);
  const contract = ledger.contractAddress('contract');
  return { standIn, call: (name) => ledger.invoke({ contract, name, args: [] }, AS_ASKED) };
}

test('a call that is simulated in the ledger of the call before it still applies, and only once', async () => {
  const { call } = await deployed();
  for (const index of [0n, 1n, 2n])
    expect(await call('checkpoint')).toMatchObject({ kind: 'returned', value: { value: index } });
});

test('a call whose footprint is never the simulated one is an error, and no refusal', async () => {
  const { standIn, call } = await deployed();
  const before = standIn.queue.included.size;
  await expect(call('key_by_ledger')).rejects.toThrow(/did not apply a transaction: .* trapped/);
  expect(standIn.queue.included.size - before).toBe(2);
});

test("a transaction that is over a network's limit is turned away with the node's reason", async () => {
  const { call } = await deployed();
  await expect(call('write_sixty')).rejects.toThrow(
    'tx_soroban_invalid (too many written entries 60 50)',
  );
});
