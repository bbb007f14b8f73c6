import { parse } from 'yaml';
import { runEach, verifyEach } from '../../src/index.js';
import { wasmPath } from '../safety/contracts.js';
import { reference } from '../switches.js';
import { Workspace } from './workspace.js';

const WASM = "--wasm 'out/*.wasm' '!mock_*'";
const project = new Workspace({
  'out/feed.wasm': reference('feed'),
  'out/old.wasm': wasmPath('custody', 'WithdrawOpen'),
  'out/other.wasm': wasmPath('custody'),
});
project.write('out/mock_feed.wasm', 'no wasm');
afterAll(() => project.remove());

const init = project.shell(`estamora init ${WASM} --baseline --until 2099-01-31`);
const written = project.read('estamora.yaml');

beforeEach(() => {
  project.write('estamora.yaml', written);
  project.place('out/old.wasm', wasmPath('custody', 'WithdrawOpen'));
  project.place('out/other.wasm', wasmPath('custody'));
});

const runOn = async (name: string, options = {}) =>
  (await runEach({ wasm: [project.path(`out/${name}.wasm`)], config: project.config, ...options }))
    .runs[0].report;
const failing = ({ findings }) => findings.flatMap((one) => (one.gates ? one.method : []));

test('init writes a section for each contract, its baseline, and a workflow with the same globs', () => {
  expect(init).toMatchObject({ status: 0, stderr: '' });
  const { contracts } = parse(written);
  expect(Object.entries(contracts).map(([name, { profile }]) => `${name} ${profile}`)).toEqual([
    'feed sep-40@1.0',
    'old safety@1.0',
    'other safety@1.0',
  ]);
  expect(contracts.old.waivers).toMatchObject([
    { rule: 'stranger-cannot-take', in: ['safety-settle'], baseline: true, until: '2099-01-31' },
  ]);
  const [, step] = parse(project.read('.github/workflows/conformance.yml')).jobs.conformance.steps;
  expect(step.with.wasm).toBe('out/*.wasm\n!mock_*\n');
});

test("a run takes the workspace's contracts, and ends with one table", () => {
  const { status, stdout } = project.shell('estamora run');
  expect(status).toBe(0);
  expect(stdout.trimEnd().split('\n').slice(-6)).toEqual([
    expect.stringMatching(/^Contract +Profile +Findings +Warnings +Waived +Undecided +Verdict$/),
    expect.stringMatching(/^out\/feed.wasm +sep-40 +0 +\d+ +0 +0 +CONFORMANT$/),
    expect.stringMatching(/^out\/old.wasm +safety +0 +1 +1 +0 +CONFORMANT$/),
    expect.stringMatching(/^out\/other.wasm +safety +0 +1 +0 +0 +CONFORMANT$/),
    '',
    '3 contracts: CONFORMANT',
  ]);
});

test('the same rule fails in another function, and the same fault in another contract', async () => {
  project.place('out/old.wasm', wasmPath('custody', ['WithdrawOpen', 'SweepTakesAll']));
  project.place('out/other.wasm', wasmPath('custody', 'WithdrawOpen'));
  expect([failing(await runOn('old')), failing(await runOn('other'))]).toEqual([
    ['sweep'],
    ['settle'],
  ]);
});

test('a waiver ends after its last day', async () => {
  const today = new Date().toISOString().slice(0, 10);
  project.write('estamora.yaml', written.replace('2099-01-31', today));
  expect((await runOn('old')).status).toBe('CONFORMANT');
  project.write('estamora.yaml', written.replace('2099-01-31', '2020-01-31'));
  expect(await runOn('old')).toMatchObject({
    status: 'NON_CONFORMANT',
    warnings: ['The waiver of stranger-cannot-take ended on 2020-01-31.'],
  });
});

test('the gate takes several, refuses a baseline unless told, and is blind to other sections', async () => {
  const options = { wasm: [project.path('out/o*.wasm')], config: project.config };
  const receipt = project.path('receipts/receipt.json');
  const [{ receipt: envelope }] = (await runEach({ ...options, receipt })).runs;
  const keys = [JSON.parse(atob(envelope.payload)).predicate.signer.public_key];
  const reasons = async (more: object) =>
    (await verifyEach({ ...options, receipt, ...more })).map(({ verification }) =>
      verification.accepted ? 'accepted' : verification.refusals.map(({ reason }) => reason).join(),
    );
  project.write(
    'estamora.yaml',
    `${written}  new: { wasm: out/new.wasm, checks: [{ function: f, signer: from }] }\n`,
  );
  const old = { wasm: [project.path('out/old.wasm')], keys };
  expect(await reasons(old)).toEqual(['waivers']);
  expect(await reasons({ rerun: true, allowWaivers: true })).toEqual(['accepted', 'accepted']);
  vi.setSystemTime('2099-02-01');
  const late = await reasons({ ...old, allowWaivers: true }).finally(() => vi.useRealTimers());
  expect(late).toEqual(['waivers']);
});

test('init adds to a config, and keeps its comments, its line ends and what an alias shares', () => {
  const edited = `# Ours.
contracts:
  old:
    wasm: out/old.wasm
    waivers: &known
      - { rule: stranger-cannot-initialize-first, reason: Known. } # Why.
  twin: { wasm: out/twin.wasm, waivers: *known }
`;
  project.write('estamora.yaml', edited.replaceAll('\n', '\r\n'));
  const { stdout } = project.shell("estamora init --wasm 'out/o*.wasm' --baseline");
  expect(stdout).toContain('Added to estamora.yaml');
  const text = project.read('estamora.yaml');
  expect(text).toMatch(/^# Ours\.\r\n[^]*# Why\.\r\n/);
  const { old, twin, other } = parse(text).contracts;
  expect([old.waivers.length, twin.waivers.length, other.wasm]).toEqual([2, 1, 'out/other.wasm']);
});

test.each(['--until 2099-01-31', '--baseline --until 2020-01-31', '--baseline --until 2099-02-30'])(
  'init refuses %s',
  (flags) => expect(project.shell(`estamora init ${WASM} ${flags}`).status).toBe(64),
);
