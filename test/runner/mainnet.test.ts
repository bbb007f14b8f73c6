import { Keypair } from '@stellar/stellar-sdk/base';
import { joinModule, splitModule } from '../../scripts/fuzz/wasm-sections.js';
import { MAINNET_PROTOCOL } from '../../src/ledger/network.js';
import { findingsOf } from '../../src/report/findings.js';
import { TOKEN, tokenOfSize } from '../limits/contracts.js';
import { run, scratchFile } from './runs.js';

const only = ['transfer-moves-exact-amount'];

function tokenForProtocol(protocol: number): Buffer {
  const sections = splitModule(Buffer.from(TOKEN));
  sections.find(({ name }) => name === 'contractenvmetav0').body.writeUInt32BE(protocol, 4);
  return joinModule(sections);
}

test('a wasm of the largest size that mainnet takes passes', async () => {
  const result = await run(scratchFile('token.wasm', tokenOfSize(131_072)), { only });
  expect(result.status).toBe('CONFORMANT');
});

test('a wasm that is one byte too large to deploy fails', async () => {
  const result = await run(scratchFile('token.wasm', tokenOfSize(131_073)), { only });
  expect(result.status).toBe('NON_CONFORMANT');
  expect(findingsOf(result)).toMatchObject([{ rule: 'wasm-is-deployable', gates: true }]);
});

test.each([
  ["mainnet's protocol does not warn", MAINNET_PROTOCOL, []],
  [
    "a protocol newer than mainnet's warns",
    MAINNET_PROTOCOL + 1,
    [expect.stringContaining(`built for protocol ${MAINNET_PROTOCOL + 1}`)],
  ],
])('a wasm built for %s', async (_, protocol, warnings) => {
  const result = await run(scratchFile('token.wasm', tokenForProtocol(protocol)), { only });
  expect(result).toMatchObject({ status: 'CONFORMANT', wasm_protocol: protocol, warnings });
});

test.each([
  ['a warning', 'stellar-asset', 'CONFORMANT', 'allowance-lasts-until-expiry', false],
  ['a failure', 'sep-41', 'NON_CONFORMANT', 'allowance-ends-at-expiry', true],
])(
  "the asset contract's early loss of an allowance is %s under %s",
  async (_, profile, status, rule, gates) => {
    const asset = `USD:${Keypair.fromRawEd25519Seed(Buffer.alloc(32, 7)).publicKey()}`;
    const vector = 'approve-after-revocation-with-same-expiry';
    const result = await run({ kind: 'asset', asset }, { profile, only: [vector] });
    expect(result.status).toBe(status);
    expect(findingsOf(result)).toMatchObject([{ rule, gates, vectors: [vector] }]);
  },
);
