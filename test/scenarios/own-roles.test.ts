import { join } from 'node:path';
import { run } from '../../src/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { project } from './project.js';

const wasm = join(PACKAGE_ROOT, 'test/contracts/team-contracts/payouts.wasm');

async function reportOf(check: string, args: string, rest = '') {
  const config = `profile: checks\ncollaborators: { usdc: { asset: USDC } }\nconstructor_args: { ${args} }\nchecks: [{ id: ours, ${check} }]\n${rest}`;
  return (await run({ wasm, config: project(config), only: ['ours'] })).report;
}

test.each([
  // Only after a ban, which the admin signs and which names another, does an unban do anything.
  ['member_unbans', 'function: unban, signer: $admin', 'expected admin'],
  ['limit_asks_auditor', 'function: set_limit, signer: operator()', 'expected role2'],
  ['only_the_asset_asks', 'function: top_up, signer: from', 'only for transfer of usdc'],
  [
    'claims_a_second_early',
    "function: claim, when: 'ledger.timestamp < last_claim(member) + 86400', expect: refused",
    'expected refused',
  ],
])('the fault %s fails { %s }, and its twin passes', async (fault, check, words) => {
  const faulty = await reportOf(check, `fault: ${fault}, asset: $usdc`);
  const twin = await reportOf(check, 'fault: none, asset: $usdc');
  expect([faulty.status, twin.status]).toEqual(['NON_CONFORMANT', 'CONFORMANT']);
  const [{ actual, expected }] = faulty.vectors[0].checks;
  expect(`${actual}, expected ${expected}`).toContain(words);
});

test('an account of the config takes the role of its name, signs, and can be named', async () => {
  const check = 'function: set_limit, signer: $operator';
  const statusOf = async (fault: string) =>
    (await reportOf(check, `fault: ${fault}, asset: $usdc`, 'accounts: [operator]')).status;
  expect([await statusOf('limit_asks_auditor'), await statusOf('none')]).toEqual([
    'NON_CONFORMANT',
    'CONFORMANT',
  ]);
});

test('an argument that is left out is given a declared asset', async () => {
  const { setup } = await reportOf('function: ban, expect: refused', 'fault: none');
  expect(setup.steps).toContainEqual(expect.stringContaining('asset: $usdc'));
});

test.each(['usdc', 'alice', 'admin'])('an account cannot be called %s', async (name) => {
  const { error } = await reportOf(
    'function: ban, signer: $admin',
    'fault: none',
    `accounts: [${name}]`,
  );
  expect(error).toContain(`estamora.yaml:5:12: `);
  expect(error).toContain(`the name "${name}" is taken`);
});
