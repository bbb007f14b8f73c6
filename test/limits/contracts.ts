import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { xdr } from '@stellar/stellar-sdk/base';
import wabt from 'wabt';
import { joinModule, splitModule } from '../../scripts/fuzz/wasm-sections.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';

const toolkit = await wabt();
const SPEC = 'contractspecv0';

export const TOKEN = readFileSync(join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm'));

export const RUNAWAYS = {
  loops: '(loop (br 0))',
  recurses: '(drop (call $recurse))',
  'grows its memory': '(loop (drop (memory.grow (i32.const 16))) (br 0))',
  'makes host objects': '(loop (drop (call $vec_new)) (br 0))',
};

const HOST_FUNCTIONS = `
  (import "v" "_" (func $vec_new (result i64)))
  (import "b" "i" (func $string (param i64 i64) (result i64)))
  (import "d" "_" (func $call (param i64 i64 i64) (result i64)))
  (import "d" "0" (func $try_call (param i64 i64 i64) (result i64)))
  (import "i" "_" (func $u64 (param i64) (result i64)))
  (import "l" "_" (func $put (param i64 i64 i64) (result i64)))
  (import "l" "0" (func $has (param i64 i64) (result i64)))
  (import "l" "2" (func $remove (param i64 i64) (result i64)))
  (import "p" "1" (func $random (param i64 i64) (result i64)))
  (import "x" "1" (func $emit (param i64 i64) (result i64)))
  (import "x" "3" (func $ledger (result i64)))`;

/** The reference token, where these exports run these instructions first. */
export function tokenThat(instructions: string, exports: RegExp): Buffer {
  const module = toolkit.readWasm(new Uint8Array(TOKEN), {});
  module.generateNames();
  module.applyNames();
  const original = module.toText({});
  const added = ['(func $recurse (result i64) (call $recurse))'];
  const text = original
    .replace('(import ', () => `${HOST_FUNCTIONS} (import `)
    .replace(/\(export "(\w+)" \(func (\S+)\)\)/g, (whole, name, target) => {
      if (!exports.test(name)) return whole;
      const [signature] = original.slice(original.indexOf(`(func ${target} (type`)).split('\n', 1);
      const type = /\(type \S+\)/.exec(signature)?.[0];
      const args = (signature.match(/\(param /g) ?? []).map((_, index) => `(local.get ${index})`);
      const body = `(local $kept i64) ${instructions} (call ${target} ${args.join(' ')})`;
      added.push(`(func (export "${name}") ${type} ${body})`);
      return '';
    })
    .replace(/\)\s*$/, () => `${added.join('\n')})`);
  const { buffer } = toolkit.parseWat('token.wat', text).toBinary({});
  const custom = splitModule(TOKEN).filter(({ name }) => name.startsWith('contract'));
  return joinModule([...splitModule(Buffer.from(buffer)), ...custom]);
}

/** The reference token with more entries in its spec. A later entry replaces one of its name. */
export function tokenDeclaring(entries: object[]): Buffer {
  const body = Buffer.concat(entries.map((entry) => xdr.ScSpecEntry.fromJson(entry).toXdr()));
  return joinModule([...splitModule(TOKEN), { id: 0, name: SPEC, body }]);
}

const fieldsOf = (types: Record<string, unknown>) =>
  Object.entries(types).map(([name, type]) => ({ doc: '', name, type }));

export function constructorOf(types: Record<string, unknown>): object {
  return { function_v0: { doc: '', name: '__constructor', inputs: fieldsOf(types), outputs: [] } };
}

export function structOf(name: string, types: Record<string, unknown>): object {
  return { udt_struct_v0: { doc: '', lib: '', name, fields: fieldsOf(types) } };
}

/** The reference token, with a custom section that brings it to exactly this size. */
export function tokenOfSize(size: number): Buffer {
  const padded = (length: number) =>
    joinModule([...splitModule(TOKEN), { id: 0, name: 'padding', body: Buffer.alloc(length) }]);
  const guess = size - TOKEN.length;
  return padded(guess - (padded(guess).length - size));
}
