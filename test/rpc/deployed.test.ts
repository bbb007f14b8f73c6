import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { StrKey } from '@stellar/stellar-sdk/base';
import { findProfile, loadConfig, loadCorpus } from '../../src/corpus/index.js';
import { deploy } from '../../src/setup/deployment.js';
import { deployedTarget } from '../../src/setup/deployed-target.js';
import { findSetup } from '../../src/families/index.js';
import { run as runAndSign } from '../../src/index.js';
import { accountKey, encodeEntry, settingKey } from '../../src/ledger/embedded/entries.js';
import { keyNamed } from '../../src/ledger/keys.js';
import { NETWORK } from '../../src/ledger/network.js';
import { Node } from '../../src/ledger/rpc/node.js';
import { RemoteEntries } from '../../src/ledger/rpc/remote-entries.js';
import { RpcLedger } from '../../src/ledger/rpc/rpc-ledger.js';
import { ExecutionError } from '../../src/model/errors.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { loadTarget } from '../../src/runner/load-target.js';
import {
  EXAMPLE_TOKEN,
  idsWith,
  REFERENCE_TOKEN,
  run,
  scratchFile,
  undecidedIn,
} from '../runner/runs.js';
import { reference } from '../switches.js';
import { on, sessionOn, startNode } from './nodes.js';
import { inject } from './stand-in/faults.js';

const corpus = loadCorpus();

/** Someone else's contract on a public network: the run that follows holds none of its keys. */
async function deployed(request, config?: string, standard?: string) {
  const standIn = await startNode({
    passphrase: 'Test SDF Network ; September 2015',
    settings: NETWORK,
  });
  const session = await sessionOn(standIn);
  const { setup } = await findSetup(
    await loadTarget(typeof request === 'string' ? { kind: 'wasm', path: request } : request),
    findProfile(corpus, standard),
    config === undefined ? undefined : loadConfig(scratchFile('deploy.yaml', config)),
  );
  const { contract: id } = await deploy(setup, new RpcLedger(session));
  standIn.requests.length = 0;
  return { standIn, target: { kind: 'contract', id, node: on(standIn) } };
}

test('a deployed token is decided on a fork, nothing is sent, and the receipt says where it was read', async () => {
  const { standIn, target } = await deployed(EXAMPLE_TOKEN);
  const { report, receipt } = await runAndSign({
    contract: target.id,
    rpcUrl: standIn.url,
    receipt: scratchFile('receipt.json', ''),
  });

  expect(undecidedIn(report)).toEqual([]);
  expect(report.status).toBe('CONFORMANT');
  expect(idsWith('passed', report).length).toBeGreaterThan(150);
  expect(standIn.requests).not.toContain('sendTransaction');
  // A free tier allows a few requests in a second.
  expect(standIn.requests.length).toBeLessThanOrEqual(12);
  const { subject, predicate } = JSON.parse(Buffer.from(receipt.payload, 'base64').toString());
  expect(subject[0].digest.sha256).toBe(
    createHash('sha256').update(readFileSync(EXAMPLE_TOKEN)).digest('hex'),
  );
  expect(predicate.deployment).toEqual({
    network: 'Test SDF Network ; September 2015',
    contract: target.id,
    ledger: standIn.chain.sequence,
  });
});

test("a deployed vault's shares are funded by a deposit of its own asset", async () => {
  const { target } = await deployed(reference('vault'), undefined, 'sep-56');
  const only = ['vault-withdraw-at-uneven-rate', 'supply-of-the-most'];
  expect(idsWith('passed', await run(target, { only, namedBy: 'default' }))).toEqual(only);
});

test('the state that a contract was deployed with is what is judged', async () => {
  const { target } = await deployed(REFERENCE_TOKEN, 'constructor_args: { fault: burn_no_auth }');
  const only = ['burn-unsigned'];
  expect(idsWith('failed', await run(target, { only }))).toEqual(only);
});

test("a deployed asset's contract conforms", async () => {
  const issuer = StrKey.encodeEd25519PublicKey(new Uint8Array(32));
  const { target } = await deployed({ kind: 'asset', asset: `USD:${issuer}` });
  const result = await run(target, { profile: 'stellar-asset' });
  expect(undecidedIn(result)).toEqual([]);
  expect(result.status).toBe('CONFORMANT');
});

test('a real collaborator comes with the fork', async () => {
  const { target } = await deployed(join(PACKAGE_ROOT, 'test/contracts/setup-tokens/wrapped.wasm'));
  const result = await run(target, { only: ['transfer-moves-exact-amount'] });
  expect(result.status).toBe('CONFORMANT');
  expect(result.setup.stand_ins).toEqual([]);
});

test('entries that several calls wait for are read in one request', async () => {
  const standIn = await startNode();
  const entries = new RemoteEntries(new Node(on(standIn)));
  const keys = Array.from({ length: 150 }, (_, i) => accountKey(keyNamed(`holder ${i}`).account));
  standIn.chain.createAccount(keyNamed('holder 7').account);
  await Promise.all([...keys, ...keys].map((key) => entries.fetch([key])));
  expect(standIn.requests).toEqual(['getLedgerEntries']);
  expect(keys.filter((key) => entries.known.get(key) !== null)).toEqual([keys[7]]);
});

test("a fork takes each of its network's settings, from one request", async () => {
  const settings = {
    minTemporaryTtl: 16,
    minPersistentTtl: 4096,
    maxTtl: 535_680,
    maxWasmBytes: 100_000,
    maxKeyBytes: 300,
    maxEntryBytes: 50_000,
    maxEventBytes: 8198,
    maxInstructions: 600_000_000,
    maxMemoryBytes: 30_000_000,
    maxFootprintEntries: 100,
    maxWrittenEntries: 25,
    maxWrittenBytes: 70_000,
  };
  const { standIn, target } = await deployed(EXAMPLE_TOKEN);
  Object.assign(standIn.chain.settings, settings);
  standIn.installLimits();
  const fork = await deployedTarget(target.id, on(standIn));
  expect(fork.deployed.ledger.settings).toEqual(settings);
  // The other two read the instance and the code.
  expect(standIn.requests.filter((method) => method === 'getLedgerEntries')).toHaveLength(3);
});

test("a call that is past the forked network's limit is no pass", async () => {
  const { standIn, target } = await deployed(EXAMPLE_TOKEN);
  Object.assign(standIn.chain.settings, { maxWrittenEntries: 3 });
  standIn.installLimits();
  const result = await run(target, { only: ['transfer-from-event-names-holder'] });
  expect(undecidedIn(result)).toContainEqual(expect.stringMatching(/4 entries, .* at most 3/));
});

test.each([
  ['is left out', null],
  ['is another', { contract_max_size_bytes: 250 }],
  ['is zero', { contract_data_key_size_bytes: 0 }],
])('a setting that %s is an error, and never a default', async (_, setting) => {
  const { standIn, target } = await deployed(EXAMPLE_TOKEN);
  const entry = setting && { xdr: encodeEntry({ config_setting: setting }) };
  standIn.chain.state.set(settingKey('contract_data_key_size_bytes'), entry);
  const loading = deployedTarget(target.id, on(standIn, { pollMs: 1, patienceMs: 100 }));
  await expect(loading).rejects.toThrow(ExecutionError);
  await expect(loading).rejects.toThrow(/contract_data_key_size_bytes|maxKeyBytes is 0/);
});

test('an address with no contract is named', async () => {
  const id = StrKey.encodeContract(new Uint8Array(32));
  await expect(run({ kind: 'contract', id, node: on(await startNode()) })).rejects.toThrow(
    `There is no contract ${id}`,
  );
});

test.each(['HTTP 503', 'an empty result'])(
  'an entry that meets %s is never taken for absent',
  async (fault) => {
    const { standIn, target } = await deployed(EXAMPLE_TOKEN);
    for (const from of [4, 5, 6]) {
      const tally = inject(standIn, fault, (count) => count >= from);
      const node = on(standIn, { patienceMs: 100 });
      const ending = await run({ ...target, node }).then(
        (result) => [result.status, ...idsWith('failed', result)].join(),
        (error) => error.ending,
      );
      expect(tally.struck).toBeGreaterThan(0);
      expect(['INCONCLUSIVE', 'EXECUTION_ERROR']).toContain(ending);
    }
  },
);
