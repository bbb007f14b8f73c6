import { copyFileSync } from 'node:fs';
import { Keypair } from '@stellar/stellar-sdk/base';
import { run, runEach, verify } from '../../src/index.js';
import { renderSummary } from '../../src/report/index.js';
import { Project } from '../cli/project.js';
import { idsWith, undecidedIn } from '../runner/runs.js';
import { reference } from '../switches.js';

const project = new Project();
afterAll(() => project.remove());

const pair = Keypair.random();
const signing = { signingKey: pair.secret(), receipt: project.path('receipt.json') };
const gate = (wasm, options = {}) =>
  verify({ wasm, receipt: signing.receipt, keys: [pair.publicKey()], ...options });
const reasonsOf = ({ refusals }) => refusals.map(({ reason }) => reason);
const idsOf = ({ profiles }) => profiles.map(({ id }) => id);

test('a vault passes as a vault and as a token, and the report, summary and receipt say so', async () => {
  const wasm = reference('vault');
  const { report } = await run({ wasm, ...signing });
  expect([report.status, undecidedIn(report)]).toEqual(['CONFORMANT', []]);
  expect(idsWith('passed', report)).toEqual(
    expect.arrayContaining(['vault-redeem-from-full-vault', 'transfer-moves-exact-amount']),
  );
  const verification = await gate(wasm);
  expect(verification.accepted).toBe(true);
  for (const named of [report, verification.statement.predicate])
    expect(idsOf(named)).toEqual(['sep-56', 'sep-41', 'safety']);
  expect(renderSummary([{ report }])).toMatch(/sep-56@1\.0.*sep-41@1\.0/);
  expect((await gate(wasm, { profile: 'sep-41' })).accepted).toBe(true);
});

test("a vault's receipt as a token has the profile only of a gate that pins sep-41", async () => {
  const wasm = reference('vault');
  const only = ['transfer-moves-exact-amount'];
  const { report } = await run({ wasm, profile: 'sep-41', only, ...signing });
  expect([report.status, report.profile.id]).toEqual(['CONFORMANT', 'sep-41']);
  project.write('token.yaml', 'profile: sep-41');
  expect(reasonsOf(await gate(wasm))).toContain('profile');
  expect(reasonsOf(await gate(wasm, { config: project.path('token.yaml') }))).toContain('profile');
  expect(reasonsOf(await gate(wasm, { profile: 'sep-41' }))).toEqual(['filter']);
});

test("a feed's receipt for safety alone does not pass the plain gate", async () => {
  const wasm = reference('feed', 'LateUpdateWins');
  expect((await run({ wasm, profile: 'safety', ...signing })).report.status).toBe('CONFORMANT');
  expect(reasonsOf(await gate(wasm))).toContain('profile');
});

test("a glob's collection is not held to another standard that the config names", async () => {
  copyFileSync(reference('nft', 'CappedMint'), project.path('b-nft.wasm'));
  project.write('token.yaml', 'profile: sep-41');
  const { runs } = await runEach({
    wasm: [project.path('b-*.wasm')],
    config: project.path('token.yaml'),
  });
  expect(runs[0].report).toMatchObject({ status: 'CONFORMANT', profile: { id: 'sep-50' } });
});

test("a glob judges each match by its own standard, whatever a token's config says", async () => {
  for (const kind of ['nft', 'feed']) copyFileSync(reference(kind), project.path(`a-${kind}.wasm`));
  project.write('token.yaml', 'after_deploy: [{ call: unpause }]');
  const config = project.path('token.yaml');
  const { status, runs } = await runEach({ wasm: [project.path('a-*.wasm')], config, ...signing });
  expect([status, runs.map(({ report }) => [idsOf(report), undecidedIn(report)])]).toEqual([
    'CONFORMANT',
    [
      [['sep-40', 'safety'], []],
      [['sep-50', 'safety'], []],
    ],
  ]);
  const [{ report, receiptFile: receipt }] = runs;
  expect(await gate(report.subject.name, { receipt, config, rerun: true })).toMatchObject({
    accepted: true,
    isRerun: true,
  });
});
