import { findProfile, loadCorpus } from '../../src/corpus/index.js';
import { findSetup } from '../../src/families/index.js';
import { run as runAndSign } from '../../src/index.js';
import { keyNamed } from '../../src/ledger/keys.js';
import { NETWORK } from '../../src/ledger/network.js';
import { RpcLedger } from '../../src/ledger/rpc/rpc-ledger.js';
import { reportDigest } from '../../src/report/digest.js';
import { loadTarget } from '../../src/runner/load-target.js';
import { deploy } from '../../src/setup/deployment.js';
import { run, scratchFile, undecidedIn } from '../runner/runs.js';
import { checksWith } from '../safety/contracts.js';
import { evidenceOf, upgrade, wasmPath } from '../upgrade/contracts.js';
import { on, sessionOn, startNode } from './nodes.js';
import { inject } from './stand-in/faults.js';

const HOLDER = keyNamed('a real holder').account;

/** A coin on a public network, with one holder. The run holds none of its keys. */
async function deployedCoin() {
  const standIn = await startNode({
    passphrase: 'Test SDF Network ; September 2015',
    settings: NETWORK,
  });
  const target = await loadTarget({ kind: 'wasm', path: wasmPath('coin') });
  const { setup } = await findSetup(target, findProfile(loadCorpus()));
  const world = await deploy(setup, new RpcLedger(await sessionOn(standIn)));
  await world.perform({ call: 'mint', args: ['$admin', HOLDER, '424242000000'] });
  standIn.requests.length = 0;
  return {
    standIn,
    id: world.contract,
    upgradeFrom: { kind: 'contract', id: world.contract, node: on(standIn) },
  };
}

test('a deployed token is upgraded on a fork, nothing is sent, and the receipt says whose state was compared', async () => {
  const { standIn, id } = await deployedCoin();
  const { report, receipt } = await runAndSign({
    wasm: wasmPath('coin_moved'),
    upgradeFrom: id,
    rpcUrl: standIn.url,
    config: scratchFile('holders.yaml', `upgrade: { holders: [${HOLDER}] }`),
    receipt: scratchFile('fork-receipt.json', ''),
  });
  expect([report.status, undecidedIn(report)]).toEqual(['CONFORMANT', []]);
  expect(standIn.requests).not.toContain('sendTransaction');
  expect(JSON.parse(atob(receipt.payload)).predicate.upgrade).toMatchObject({
    from: { name: id, deployment: { ledger: standIn.chain.sequence } },
    holders: { named: [HOLDER], added: ['alice', 'bob', 'carol', 'stranger'] },
  });
});

test("the fork's real state is what is compared", async () => {
  const { upgradeFrom } = await deployedCoin();
  const result = await run(wasmPath('coin', 'SupplyRenamed'), {
    upgradeFrom,
    only: ['upgrade-total-supply'],
  });
  expect(evidenceOf('upgrade-keeps-answers', result)[0]).toContain(
    'Supply, which holds 454242000000',
  );
});

test('a holder whom the config names is compared, and no other of the network', async () => {
  const { standIn, upgradeFrom } = await deployedCoin();
  const options = { upgradeFrom, profile: 'safety', only: ['upgrade-balance'] };
  const next = wasmPath('coin', 'LargeBalanceTruncated');
  expect((await run(next, options)).status).toBe('CONFORMANT');
  const named = await run(next, { ...options, config: `upgrade: { holders: [${HOLDER}] }` });
  expect(named.vectors[0].checks.find(({ result }) => result === 'failed').subject).toBe(
    `balance(${HOLDER})`,
  );
  expect(standIn.requests.length).toBeLessThan(80);
});

test('a lost admin is explained on a fork, where we lack its key', async () => {
  const { upgradeFrom } = await deployedCoin();
  const result = await run(wasmPath('coin', 'AdminRenamed'), {
    upgradeFrom,
    only: ['upgrade-refresh'],
  });
  expect(checksWith('failed', result)).toContain('upgrade-keeps-privileges refresh');
  expect(evidenceOf('upgrade-keeps-privileges', result)[1]).toContain('key Owner, which is absent');
});

test('an outage during the upgrade is no verdict', async () => {
  const { standIn, upgradeFrom } = await deployedCoin();
  inject(standIn, 'HTTP 503', (count) => count >= 9);
  const node = on(standIn, { patienceMs: 100 });
  const ending = await run(wasmPath('coin_moved'), {
    upgradeFrom: { ...upgradeFrom, node },
    profile: 'safety',
  }).then(
    ({ status }) => status,
    (error) => error.ending,
  );
  expect(['INCONCLUSIVE', 'EXECUTION_ERROR']).toContain(ending);
});

test('a node repeats each vector with the upgrade between its fixtures and its call', async () => {
  const pair = [wasmPath('coin'), wasmPath('coin', ['BalancesMoveLazily', 'OldBalanceStays'])];
  const options = {
    profile: 'sep-41',
    only: ['transfer-whole-balance', 'transfer-from-spends-part'],
  };
  const onNode = await upgrade(...pair, { ...options, network: on(await startNode()) });
  expect(onNode.vectors.map(({ verdict, backend }) => `${verdict} ${backend}`)).toEqual([
    'passed rpc',
    'failed rpc',
  ]);
  expect(reportDigest(onNode)).toBe(reportDigest(await upgrade(...pair, options)));
});
