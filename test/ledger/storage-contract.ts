// A contract that uses as much storage, and as many instructions, as its caller asks for.
import wabt from 'wabt';
import { wasmOf } from '../../src/contract/wasm.js';
import type { Ledger } from '../../src/ledger/ledger.js';
import { integer, type Value } from '../../src/model/value.js';

export const [TEMPORARY, PERSISTENT, INSTANCE] = [0, 1, 2];

/** Runs the body for each u32 `$key` below `$count`. */
const forEachKey = (body: string) => `
  (local.set $key (i64.const 4))
  (block $done (loop $next
    (br_if $done (i64.ge_u (local.get $key) (local.get $count)))
    ${body}
    (local.set $key (i64.add (local.get $key) (i64.const 0x100000000)))
    (br $next)))`;

// A u32 is its number in the upper half of an i64, over the tag 4. Void is 2.
const TEXT = `(module
  (import "a" "0" (func $require_auth (param i64) (result i64)))
  (import "b" "i" (func $string (param i64 i64) (result i64)))
  (import "d" "_" (func $call (param i64 i64 i64) (result i64)))
  (import "d" "0" (func $try_call (param i64 i64 i64) (result i64)))
  (import "l" "_" (func $put (param i64 i64 i64) (result i64)))
  (import "l" "0" (func $has (param i64 i64) (result i64)))
  (import "l" "2" (func $del (param i64 i64) (result i64)))
  (import "l" "7" (func $extend (param i64 i64 i64 i64) (result i64)))
  (import "v" "_" (func $vec_new (result i64)))
  (import "x" "1" (func $emit (param i64 i64) (result i64)))
  (memory (export "memory") 2)
  (func $number (param i64) (result i64) (i64.shr_u (local.get 0) (i64.const 32)))
  (func $text (export "text") (param $size i64) (result i64)
    (call $string (i64.const 4) (local.get $size)))

  (func (export "put") (param i64 i64) (result i64)
    (call $put (local.get 0) (i64.const 2) (call $number (local.get 1))))
  (func (export "has") (param i64 i64) (result i64)
    (call $has (local.get 0) (call $number (local.get 1))))
  (func $remove (export "remove") (param i64 i64) (result i64)
    (call $del (local.get 0) (call $number (local.get 1))))
  (func (export "extend") (param i64 i64 i64) (result i64)
    (call $extend (local.get 0) (call $number (local.get 1)) (local.get 2) (local.get 2)))
  (func (export "remove_as") (param i64 i64 i64) (result i64)
    (drop (call $remove (local.get 0) (local.get 1)))
    (call $require_auth (local.get 2)))
  (func (export "remove_and_fail") (param i64 i64) (result i64)
    (drop (call $has (local.get 0) (call $number (local.get 1))))
    (drop (call $remove (local.get 0) (local.get 1)))
    (unreachable))

  (func $write (export "write") (param $count i64) (param $size i64) (result i64) (local $key i64)
    ${forEachKey('(drop (call $put (local.get $key) (call $text (local.get $size)) (i64.const 1)))')}
    (i64.const 2))
  (func (export "write_as") (param i64 i64) (result i64)
    (drop (call $require_auth (local.get 1)))
    (call $write (local.get 0) (i64.const 4)))
  (func (export "look") (param $count i64) (result i64) (local $key i64)
    ${forEachKey('(drop (call $has (local.get $key) (i64.const 1)))')}
    (i64.const 2))
  (func (export "clear") (param $count i64) (result i64) (local $key i64)
    ${forEachKey('(drop (call $del (local.get $key) (i64.const 1)))')}
    (i64.const 2))
  (func (export "spin") (param $count i64) (result i64) (local $key i64)
    ${forEachKey('')}
    (i64.const 2))
  (func (export "emit") (param i64 i64) (result i64)
    (drop (call $emit (call $vec_new) (call $text (local.get 0))))
    (call $text (local.get 1)))

  (func (export "relay") (param i64 i64 i64) (result i64)
    (call $call (local.get 0) (local.get 1) (local.get 2)))
  (func (export "attempt_as") (param i64 i64 i64 i64) (result i64)
    (drop (call $try_call (local.get 0) (local.get 1) (local.get 2)))
    (call $require_auth (local.get 3)))

  ;; Every deployment removes a key that it has not read.
  (func (export "__constructor") (param i64) (result i64)
    (drop (call $del (i64.const 2) (i64.const 0)))
    (call $write (local.get 0) (i64.const 4)))

  (@custom "contractenvmetav0" "\\00\\00\\00\\00\\00\\00\\00\\1a\\00\\00\\00\\00"))`;

const { buffer } = (await wabt()).parseWat('storage', TEXT, { annotations: true }).toBinary({});

export const STORAGE_WASM = wasmOf('storage', Buffer.from(buffer));

export const u32 = (value: number): Value => integer(value, 'u32');

/** Deploys it, and gives a maker of calls to it, in which a number is a u32. */
export async function deployStorage(ledger: Ledger, label = 'storage') {
  expect(await ledger.deploy(label, STORAGE_WASM, [u32(0)])).toMatchObject({ kind: 'returned' });
  const contract = ledger.contractAddress(label);
  return (name: string, ...args: (Value | number)[]) => ({
    contract,
    name,
    args: args.map((arg) => (typeof arg === 'number' ? u32(arg) : arg)),
  });
}
