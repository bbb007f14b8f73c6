// A node's ledgers close by themselves, and its settings are not mainnet's.
import { xdr } from '@stellar/stellar-sdk/base';
import { reportDigest } from '../../src/report/digest.js';
import { quirky } from '../runner/quirky-tokens.js';
import { EXAMPLE_TOKEN, run, runFault, scratchFile } from '../runner/runs.js';
import { on, startNode } from './nodes.js';

const SLOW = { simulationsPerLedger: 0.25 };
const results = ({ vectors }) => vectors.map(({ verdict, backend }) => `${verdict} ${backend}`);

function isCallOf(name: string, params): boolean {
  if (!params?.transaction) return false;
  const [{ body }] = xdr.TransactionEnvelope.fromXdr(params.transaction, 'base64').toJson().tx.tx
    .operations;
  return body.invoke_host_function?.host_function.invoke_contract?.function_name === name;
}

test('on a slow node that two runs share, no expiry has passed when it is approved', async () => {
  const node = await startNode(SLOW);
  const refusals = [];
  node.interfere = ({ method, params, answer, response }) => {
    if (method !== 'simulateTransaction' || !isCallOf('approve', params)) return false;
    const reply = answer();
    refusals.push(reply.result.error);
    response.end(JSON.stringify(reply));
    return true;
  };
  const only = ['burn-from-after-revival', 'transfer-from-of-largest-allowance-after-expiry'];
  const runs = await Promise.all([1, 2].map(() => run(EXAMPLE_TOKEN, { only, network: on(node) })));
  expect(runs.flatMap(results)).toEqual(Array(4).fill('passed rpc'));
  expect(new Set(refusals)).toEqual(new Set([undefined]));
});

test('a call that is repeated in one ledger is never counted as decided on a node', async () => {
  const only = ['transfer-twice-in-one-ledger', 'burn-twice'];
  const result = await run(EXAMPLE_TOKEN, { only, network: on(await startNode()) });
  expect(results(result)).toEqual(['passed embedded', 'passed embedded']);
});

test('a token that refuses a second debit in one ledger fails as it does on the embedded host', async () => {
  const token = scratchFile('token.wasm', quirky('plain', 'OneDebitPerLedger'));
  // In the second, the calls only happen to share a ledger.
  const only = ['transfer-twice-in-one-ledger', 'burn-after-debit-in-later-ledger'];
  const result = await run(token, { only, network: on(await startNode(SLOW)) });
  expect(results(result)).toEqual(['failed embedded', 'failed embedded']);
  expect(reportDigest(result)).toBe(reportDigest(await run(token, { only })));
});

test("a token that is broken at the node's date is no pass", async () => {
  const token = scratchFile('token.wasm', quirky('plain', 'ClosesLater'));
  const only = ['transfer-moves-exact-amount', 'decimals-is-readable'];
  expect((await run(token, { only })).status).toBe('CONFORMANT');
  expect((await run(token, { only, network: on(await startNode()) })).status).toBe('INCONCLUSIVE');
});

test("a result that the node's least lifetime changes is mainnet's, and the report says so", async () => {
  // Mainnet keeps a temporary entry for the 100 ledgers of this allowance, and the node does not.
  const only = ['approve-near-expiry'];
  const result = await runFault('allowance_ttl_not_extended', {
    only,
    network: on(await startNode()),
  });
  expect(results(result)).toEqual(['passed embedded']);
  expect(result.warnings).toEqual([expect.stringMatching(/own settings.*: approve-near-expiry/)]);
});

test("a call that is past the node's limits alone is judged by mainnet's", async () => {
  const node = await startNode({ settings: { maxWrittenEntries: 3 } });
  const only = ['transfer-from-spends-part'];
  expect(results(await run(EXAMPLE_TOKEN, { only, network: on(node) }))).toEqual([
    'passed embedded',
  ]);
});

test('a difference that neither settings nor time explain leaves the vector undecided', async () => {
  const node = await startNode(SLOW);
  node.interfere = ({ params, response }) => {
    if (!isCallOf('transfer_from', params)) return false;
    const result = { error: 'HostError: Error(Contract, #1)', latestLedger: 1 };
    response.end(JSON.stringify({ result }));
    return true;
  };
  const only = ['transfer-from-after-renewal', 'decimals-is-readable'];
  const result = await run(EXAMPLE_TOKEN, { only, network: on(node) });
  expect(results(result).sort()).toEqual(['passed rpc', 'undecided null']);
});
