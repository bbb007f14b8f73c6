import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { discoverFault } from '../../scripts/mutation/discover.js';
import { referenceFaults } from '../../scripts/mutation/faults.js';
import { explore, PACKAGE_ROOT, run, UsageError } from '../../src/index.js';
import { Project } from '../cli/project.js';
import { sampled } from '../thorough.js';

const ASSET = 'USD:GBZXN7PIRZGNMHGA7MUUUF4GWPY5AYPV6LY4UV2GL6VJGIQRXFDNMADI';

let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

function exploreFault(fault: string, options = {}, config = '') {
  project.write('bad.yaml', `constructor_args: { fault: ${fault} }\n${config}`);
  const faulty = { wasm: project.path('bad.wasm'), config: project.path('bad.yaml') };
  return explore({ ...faulty, seed: 1, calls: 300, ...options });
}

const rulesOf = ({ findings }) => findings.map(({ rule }) => rule);

// The way to the last one calls a method that the asset profile, which extends this one, forbids.
const faults = new Set([...referenceFaults().filter((_, i) => i % 5 === 0), 'reinitializable']);

test.each(sampled(3, [...faults]))(
  '%s becomes a short vector that fails on it and passes on a correct token',
  async (fault) => {
    const found = await discoverFault(fault, project.root, { seed: 1, calls: 20_000 });
    expect(found).toMatchObject({ onFaulty: 'NON_CONFORMANT', onCorrect: 'passed' });
    expect(['passed', 'not_applicable']).toContain(found.onExample);
    expect(found.length).toBeLessThanOrEqual(5);
  },
);

test.each([
  ['the example token', () => ({ wasm: project.path('token.wasm') })],
  ['the Stellar Asset Contract', () => ({ asset: ASSET })],
])('nothing is found or undecided in %s', async (_, target) => {
  expect(await explore({ ...target(), seed: 2, calls: 800 })).toMatchObject({
    seed: 2,
    calls: 800,
    findings: [],
    warnings: [],
  });
});

test('a seed gives the same findings again, and no second file for any', async () => {
  const out = project.path('out');
  const first = await exploreFault('transfer_credits_short', { out });
  const files = readdirSync(out);
  expect(rulesOf(first)).toContain('transfer-moves-amount');
  expect(await exploreFault('transfer_credits_short', { out })).toEqual(first);
  expect(readdirSync(out)).toEqual(files);
});

test('a broken rule is a finding only if its tier gates', async () => {
  const stop = new AbortController();
  const strictly = await exploreFault('transfer_allows_negative', {
    calls: 1500,
    signal: stop.signal,
    onFinding: ({ rule }) => rule === 'transfer-refuses-negative' && stop.abort(),
  });
  expect(rulesOf(strictly)).toContain('transfer-refuses-negative');
  const { calls } = strictly;
  const laxly = await exploreFault('transfer_allows_negative', { calls, failOn: 'spec' });
  expect(rulesOf(laxly)).not.toContain('transfer-refuses-negative');
});

test('a waived rule is no finding', async () => {
  expect(rulesOf(await exploreFault('burn_no_event'))).toEqual(['burn-event']);
  const waiver = 'waivers: [{ rule: burn-event, reason: Known. }]';
  expect(await exploreFault('burn_no_event', {}, waiver)).toMatchObject({
    calls: 300,
    findings: [],
  });
});

test.each([{ seed: -1 }, { seed: 2 ** 32 }, { calls: 0 }, { calls: 1.5 }, { asset: ASSET }])(
  '%j is wrong usage',
  async (options) => {
    await expect(exploreFault('burn_no_event', options)).rejects.toThrow(UsageError);
  },
);

test("an asset's allowance may end before its expiry under its own profile alone", async () => {
  const approval = (amount: number, expiry: number) => ({
    from: { kind: 'actor', ref: 'alice' },
    spender: { kind: 'actor', ref: 'carol' },
    amount: { kind: 'literal', value: String(amount) },
    live_until_ledger: { kind: 'literal', value: expiry },
  });
  const file = join(PACKAGE_ROOT, 'vectors/sep-41/approve/approve-sets-allowance.yaml');
  const plain = parse(readFileSync(file, 'utf8'));
  const vector = {
    ...plain,
    id: 'renewed',
    given: [approval(100, 1100), approval(0, 20_000)].map((inputs) => ({
      call: 'approve',
      inputs,
    })),
    inputs: approval(100, 20_000),
    expected: { outcome: 'success' },
  };
  project.write('own/renewed.yaml', JSON.stringify(vector));
  project.write('own.yaml', 'vectors: own');
  const options = { asset: ASSET, config: project.path('own.yaml'), only: ['renewed'] };
  const reportUnder = async (profile: string) => (await run({ ...options, profile })).report;
  expect((await reportUnder('sep-41')).findings).toContainEqual(
    expect.objectContaining({ rule: 'allowance-ends-at-expiry' }),
  );
  expect((await reportUnder('stellar-asset')).status).toBe('CONFORMANT');
});
