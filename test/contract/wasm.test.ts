import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { interfaceOf } from '../../src/contract/interface.js';
import { describeFunction } from '../../src/model/signature.js';
import { readWasm, sectionsOf, wasmOf } from '../../src/contract/wasm.js';
import { decodeSpec } from '../../src/ledger/embedded/host.js';
import { primitive } from '../../src/model/value-type.js';

const QUEUE = readWasm('examples/ticket-queue.wasm');
const refusal = (message: string) =>
  expect.objectContaining({ ending: 'EXECUTION_ERROR', message: expect.stringContaining(message) });

test('a contract declares its functions, types and errors', () => {
  const { spec, exported } = sectionsOf(QUEUE);
  const { functions, types, errors } = interfaceOf(decodeSpec(spec), exported);
  expect([...functions.values()].map(describeFunction)).toEqual([
    '__constructor(clerk: address)',
    'serve(clerk: address, customer: address)',
    'status() -> Status',
    'take(customer: address) -> u32',
    'ticket(customer: address) -> u32',
  ]);
  expect(types.get('Status')).toEqual({
    kind: 'struct',
    fields: ['issued', 'waiting'].map((name) => ({ name, type: primitive('u32') })),
  });
  expect(errors.get(2)).toEqual(['NotClerk']);
});

test('a function that is declared but not exported is left out', () => {
  expect([
    ...interfaceOf(decodeSpec(sectionsOf(QUEUE).spec), new Set(['take'])).functions.keys(),
  ]).toEqual(['take']);
});

test.each([
  ['an empty file', Buffer.alloc(0), 'not valid WebAssembly'],
  ['text', Buffer.from('fn main() {}'), 'not valid WebAssembly'],
  ['half a contract', QUEUE.bytes.subarray(0, 501), 'not valid WebAssembly'],
  ['other WebAssembly', Buffer.from('0061736d01000000', 'hex'), 'no contractenvmetav0 section'],
])('%s is not a contract', (_, bytes, cause) => {
  expect(() => sectionsOf(wasmOf('token.wasm', bytes))).toThrow(refusal(cause));
});

test('a missing file, a folder and a file past the limit are not read', () => {
  const folder = mkdtempSync(join(tmpdir(), 'estamora-'));
  const path = join(folder, 'token.wasm');
  try {
    expect(() => readWasm(path)).toThrow(refusal('stellar contract build'));
    expect(() => readWasm(folder)).toThrow(refusal('it is not a regular file'));
    writeFileSync(path, Buffer.alloc(8 * 1024 * 1024 + 1));
    expect(() => readWasm(path)).toThrow(refusal('limit of 8 MiB'));
  } finally {
    rmSync(folder, { recursive: true });
  }
});
