import { readFileSync } from 'node:fs';
import { shapePath } from '../runner/quirky-tokens.js';
import { EXAMPLE_TOKEN, run, scratchFile } from '../runner/runs.js';
import { largestWasm } from './largest-wasm.js';
import { on, startNode } from './nodes.js';
import { inject } from './stand-in/faults.js';
import { TESTNET_LIMITS } from './stand-in/settings.js';

const only = ['transfer-moves-exact-amount'];

function builtFor(protocol: number, path: string): string {
  const wasm = readFileSync(path);
  const section = 'contractenvmetav0';
  wasm.writeUInt32BE(protocol, wasm.indexOf(section) + section.length + 4);
  return scratchFile('new.wasm', wasm);
}

const largest = () => scratchFile('large.wasm', largestWasm());

test.each([
  [
    'is newer than the node',
    () => [builtFor(28, EXAMPLE_TOKEN)],
    { protocol: 27 },
    /new\.wasm is built for protocol 28, and the node runs protocol 27\./,
    'PROTOCOL_VERSION=28',
  ],
  [
    'has a collaborator that is',
    () => [
      EXAMPLE_TOKEN,
      `collaborators: { registry: { wasm: ${JSON.stringify(builtFor(28, shapePath('registry')))} } }`,
    ],
    { protocol: 27 },
    /new\.wasm is built for protocol 28/,
    'PROTOCOL_VERSION=28',
  ],
  [
    'is too large',
    () => [largest()],
    { settings: { maxWasmBytes: 65_536 } },
    /has 131072 bytes, and the node takes at most 65536\./,
    'LIMITS=unlimited',
  ],
  [
    'costs too much to upload',
    () => [largest()],
    { settings: TESTNET_LIMITS },
    /Uploading the 131072 bytes of .* more than the 100000000 instructions/,
    'LIMITS=unlimited',
  ],
  [
    'writes too much when it is uploaded',
    () => [EXAMPLE_TOKEN],
    { settings: { maxWrittenBytes: 5000 } },
    /Uploading .* is past the node's limits/,
    'LIMITS=unlimited',
  ],
])(
  'a wasm that %s is one error with advice, or runs embedded where the node was optional',
  async (_, contract, options, fact, advice) => {
    const [wasm, config] = contract();
    const network = on(await startNode(options));
    const { message } = await run(wasm, { only, config, network }).catch((error) => error);
    expect(message).toMatch(fact);
    expect(message).toContain(advice);

    const result = await run(wasm, { only, config, network: { ...network, isOptional: true } });
    expect(result).toMatchObject({
      status: 'CONFORMANT',
      backend: 'embedded',
      warnings: [expect.stringMatching(fact)],
    });
  },
);

test("the workflow's node takes the largest wasm that mainnet does", async () => {
  const network = { ...on(await startNode()), isOptional: true };
  expect(await run(largest(), { only, network })).toMatchObject({
    backend: 'rpc',
    vectors: [{ verdict: 'passed', backend: 'rpc' }],
    warnings: [],
  });
});

test('a node that fails is no reason to do without it', async () => {
  const node = await startNode();
  inject(node, 'a dropped read', () => true);
  await expect(
    run(EXAMPLE_TOKEN, { only, network: { ...on(node), isOptional: true } }),
  ).rejects.toThrow('could not upload');
});
