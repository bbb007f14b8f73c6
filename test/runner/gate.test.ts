import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk/base';
import { parse } from 'yaml';
import { PACKAGE_ROOT, run, verify, type RunOptions, type VerifyOptions } from '../../src/index.js';
import { Project } from '../cli/project.js';
import { quirky, rulesWith, shapePath } from './quirky-tokens.js';
import { REFERENCE_TOKEN, scratchFile } from './runs.js';

const project = new Project();
afterAll(() => project.remove());

const pair = Keypair.random();
const files = { config: project.path('estamora.yaml'), receipt: project.path('receipt.json') };
const KEEPS_SUPPLY = 'constructor_args: { fault: burn_keeps_supply }\n';
const UNSIGNED = 'constructor_args: { fault: burn_no_auth }\n';
const TEAM = 'profile: team@1.0\nprofiles: [bundle]\n';

/** Runs under a config, and gives the report and the reasons for which the gate refuses its receipt. */
async function gate(wasm: string, config: string, options: RunOptions = {}) {
  project.write('estamora.yaml', config);
  const { report } = await run({ wasm, ...files, ...options, signingKey: pair.secret() });
  const refusals = async (policy: VerifyOptions = {}) => {
    const verification = await verify({ wasm, ...files, keys: [pair.publicKey()], ...policy });
    return verification.accepted ? [] : verification.refusals.map(({ reason }) => reason);
  };
  return { report, refusals };
}

/** A team's bundle that extends SEP-41, with the one negative vector that it must own. */
function writeBundle({ id = 'team', version = '1.0', includes = {}, ...rest }): void {
  rmSync(project.path('bundle'), { recursive: true, force: true });
  const profile = {
    id,
    version,
    title: 'Our token',
    status: 'draft',
    summary: 'SEP-41, as our team has it.',
    license: 'Apache-2.0',
    provenance: { source: 'composite', derived_from: 'SEP-41', interpretation_notes: ['None.'] },
  };
  const manifest = {
    estamora_spec_version: '1.0',
    profile,
    extends: 'sep-41@1.0',
    includes: { vectors: ['burn'], ...includes },
    ...rest,
  };
  project.write('bundle/profile.yaml', JSON.stringify(manifest));
  const vector = parse(
    readFileSync(`${PACKAGE_ROOT}/vectors/common/burn/burn-unsigned.yaml`, 'utf8'),
  );
  project.write(
    'bundle/vectors/burn/our-burn.yaml',
    JSON.stringify({
      ...vector,
      id: 'our-burn',
      profile: id,
      profile_version: version,
      kind: 'negative',
    }),
  );
}

describe('what a config takes away counts as a waiver', () => {
  // The gate gives every reason that it has, so `waivers` shows beside `filter`.
  const only = ['burn-unsigned', 'burn-whole-balance'];

  test('the checks of the supply', async () => {
    const config = `${KEEPS_SUPPLY}supply: false\n`;
    const { report, refusals } = await gate(REFERENCE_TOKEN, config, { only });
    expect(report).toMatchObject({
      status: 'CONFORMANT',
      waivers: [{ rule: 'reaches-total-supply' }],
    });
    expect(await refusals()).toEqual(['filter', 'waivers']);
    expect(await refusals({ allowWaivers: true })).toEqual(['filter']);
  });

  test('a vector that its bundle excludes', async () => {
    writeBundle({ excludes: [{ vector: 'burn-unsigned', reason: 'Anyone may burn.' }] });
    const { report, refusals } = await gate(REFERENCE_TOKEN, TEAM, { only });
    expect(report).toMatchObject({ status: 'CONFORMANT', waivers: [{ vector: 'burn-unsigned' }] });
    expect(await refusals()).toEqual(['filter', 'waivers']);
    expect(await refusals({ allowWaivers: true })).toEqual(['filter']);
  });

  test('a rule that its bundle replaces', async () => {
    const standard = readFileSync(`${PACKAGE_ROOT}/profiles/sep-41/1.0/behavior.yaml`, 'utf8');
    const rule = parse(standard).behaviors.find(({ id }) => id === 'burn-lowers-supply');
    writeBundle({ includes: { behavior: 'behavior.yaml' } });
    project.write(
      'bundle/behavior.yaml',
      JSON.stringify({ behaviors: [{ ...rule, tier: 'interop' }] }),
    );
    const { report, refusals } = await gate(REFERENCE_TOKEN, TEAM, { only });
    expect(report).toMatchObject({ status: 'CONFORMANT', waivers: [{ rule: rule.id }] });
    expect(await refusals()).toEqual(['filter', 'waivers']);
    expect(await refusals({ allowWaivers: true })).toEqual(['filter']);
  });
});

describe('a waiver of approvals', () => {
  const config = `waivers:
  - { rule: approve-replaces-amount, reason: Approvals are short. }
  - { rule: approve-sets-allowance, reason: Approvals are short. }
`;

  const only = ['approve-sets-allowance', 'transfer-from-beyond-allowance'];

  test('that matched nothing is not held against a receipt', async () => {
    const { report, refusals } = await gate(shapePath('plain'), config, { only });
    expect(report).toMatchObject({ waivers: [{ matched: 0 }, { matched: 0 }] });
    expect(await refusals()).toEqual(['filter']);
  });

  const shortApprovals = (...quirks: string[]) =>
    scratchFile('token.wasm', quirky('plain', 'ShortApprovals', ...quirks));

  test('excuses approvals that are short, and spends are still judged', async () => {
    const { report } = await gate(shortApprovals(), config, { only });
    expect(report).toMatchObject({
      status: 'CONFORMANT',
      vectors: [{ verdict: 'waived' }, { verdict: 'passed' }],
    });
  });

  test('does not excuse an overspend', async () => {
    const { report, refusals } = await gate(shortApprovals('Overspends'), config, { only });
    expect(report.status).toBe('NON_CONFORMANT');
    expect(rulesWith('failed', report)).toContain('transfer-from-refuses-beyond-allowance');
    expect(await refusals({ allowWaivers: true })).toContain('status');
  });
});

test('a set-up that swaps the code gets no receipt', async () => {
  const sound = createHash('sha256').update(quirky('plain')).digest('hex');
  const { report } = await gate(
    scratchFile('token.wasm', quirky('plain', 'AdminSendsUnsigned')),
    `collaborators: { sound: { wasm: ${JSON.stringify(shapePath('plain'))} } }
after_deploy: [{ call: upgrade, args: ['${sound}'] }]
`,
  );
  expect(report).toMatchObject({
    status: 'EXECUTION_ERROR',
    error: expect.stringContaining(`code was replaced: after set-up it runs sha256:${sound}`),
  });
  expect(existsSync(files.receipt)).toBe(false);
});

test.each([
  ['1.0', '[duplicate-profile]'],
  ['1.1', '[reserved-profile]'],
])("a config's bundle cannot call itself sep-41@%s", async (version, code) => {
  writeBundle({ id: 'sep-41', version });
  const config = `profile: sep-41@${version}\nprofiles: [bundle]\n`;
  const { report } = await gate(REFERENCE_TOKEN, config);
  expect(report).toMatchObject({
    status: 'PROFILE_ERROR',
    error: expect.stringContaining(code),
  });
  expect(existsSync(files.receipt)).toBe(false);
});

test("a bundle that extends SEP-41 runs its parent's vectors, its own and the shared", async () => {
  writeBundle({});
  const only = ['burn-unsigned', 'supply-counts-every-holder', 'transfer-after-getters'];
  const { report, refusals } = await gate(REFERENCE_TOKEN, UNSIGNED + TEAM, { only });
  expect(report).toMatchObject({
    status: 'NON_CONFORMANT',
    profile: { id: 'team' },
    waivers: [],
    vectors: [{ verdict: 'failed' }, { verdict: 'passed' }, { verdict: 'passed' }],
  });
  expect(await refusals()).toEqual(['status', 'filter']);
});

test("a config's profile cannot stand in for SEP-41 where a token lacks a function", async () => {
  const renamed = quirky('plain').toString('latin1').replaceAll('burn_from', 'burn_frum');
  const wasm = scratchFile('token.wasm', Buffer.from(renamed, 'latin1'));
  const { refusals } = await gate(wasm, 'profile: ticket-queue@1.0\n');
  expect(await refusals()).toContain('profile');
  expect(await refusals({ profile: 'ticket-queue@1.0' })).not.toContain('profile');
});

test("a bundle's own method for the mint leaves the mint's vectors in place", async () => {
  const standard = parse(readFileSync(`${PACKAGE_ROOT}/profiles/sep-41/1.0/methods.yaml`, 'utf8'));
  const burn = standard.methods.find(({ id }) => id === 'burn');
  writeBundle({ includes: { methods: 'methods.yaml' } });
  project.write(
    'bundle/methods.yaml',
    JSON.stringify({ methods: [{ ...burn, id: 'conjure', name: 'conjure' }] }),
  );
  const wasm = `${PACKAGE_ROOT}/test/contracts/setup-tokens/odd_mint.wasm`;
  const { report } = await gate(wasm, TEAM, { only: ['mint-credits-new-holder'] });
  expect(report.vectors).toMatchObject([{ verdict: 'passed' }]);
});
