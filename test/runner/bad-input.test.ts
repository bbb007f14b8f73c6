import { readFileSync } from 'node:fs';
import { InvalidDocuments } from '../../src/corpus/index.js';
import { hostVersion } from '../../src/ledger/embedded/host.js';
import { ExecutionError } from '../../src/model/errors.js';
import { EXAMPLE_TOKEN, REFERENCE_TOKEN, run, scratchFile } from './runs.js';

const EMPTY_MODULE = [0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
const ENVIRONMENT = 'contractenvmetav0';
const [I32_CONST, F32_CONST, DROP, END] = [0x41, 0x43, 0x1a, 0x0b];

/** For contents of under 128 bytes, whose length takes one byte. */
const sized = (bytes: number[]) => [bytes.length, ...bytes];

/** A module built for protocol 22, whose one function has these instructions. */
function moduleWith(instructions: number[]): Buffer {
  const environment = [0, 0, 0, 0, 0, 0, 0, 22, 0, 0, 0, 0];
  return Buffer.from([
    ...EMPTY_MODULE,
    ...[1, ...sized([1, 0x60, 0, 0])],
    ...[3, ...sized([1, 0])],
    ...[10, ...sized([1, ...sized([0, ...instructions, END])])],
    ...[0, ...sized([...sized([...Buffer.from(ENVIRONMENT)]), ...environment])],
  ]);
}

function tokenBuiltFor(protocol: number): Buffer {
  const bytes = readFileSync(EXAMPLE_TOKEN);
  bytes.writeUInt32BE(protocol, bytes.lastIndexOf(ENVIRONMENT) + ENVIRONMENT.length + 4);
  return bytes;
}

const NEXT_PROTOCOL = hostVersion().protocol + 1;

test.each([
  {
    name: 'a file that is not wasm',
    bytes: Buffer.from('[package]\nname = "token"\n'),
    message: /is not valid WebAssembly.*stellar contract build/,
  },
  {
    name: 'a wasm that is not a contract',
    bytes: Buffer.from(EMPTY_MODULE),
    message: /is not a Soroban contract: it has no contractenvmetav0.*stellar contract build/,
  },
  {
    name: 'a wasm for a newer protocol',
    bytes: tokenBuiltFor(NEXT_PROTOCOL),
    message: new RegExp(`is built for protocol ${NEXT_PROTOCOL},.*Upgrade estamora`),
  },
  {
    name: 'a wasm that uses floating point',
    bytes: moduleWith([F32_CONST, 0, 0, 0, 0, DROP]),
    message: /host refuses .*floating-point.*wasm32v1-none/,
  },
  {
    name: 'a wasm that the host accepts but that declares no interface',
    bytes: moduleWith([I32_CONST, 0, DROP]),
    message: /declares no interface.*do not strip/,
  },
])('$name is one error that names the file and says what to do', async ({ bytes, message }) => {
  const path = scratchFile('input.wasm', bytes);
  const error = await run(path).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(ExecutionError);
  expect(error.message).toMatch(message);
  expect(error.message).toContain(path);
  expect(error.message).not.toContain('\n');
});

test.each([
  {
    name: 'a function that the contract lacks',
    config: '# Set-up\nafter_deploy:\n  - call: unpause\n',
    message: /estamora\.yaml:3:11: .*no function "unpause"\. It has .*transfer/,
  },
  {
    name: 'an argument that the function lacks',
    config: '# Set-up\nconstructor_args:\n  flaw: burn_no_auth\n',
    message: /estamora\.yaml:3:\d+: .*flaw/,
  },
  {
    name: 'an argument of the wrong type',
    config: 'after_deploy:\n  - call: mint\n    args:\n      to: $admin\n      amount: plenty\n',
    message: /estamora\.yaml:5:15: .*mint: .*i128/,
  },
])('a config that names $name is refused at its line', async ({ config, message }) => {
  const error = await run(REFERENCE_TOKEN, { config }).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InvalidDocuments);
  expect(error.message).toMatch(message);
});
