import { completedReport } from '../../src/report/index.js';
import { checksWith, runSafety } from './contracts.js';

const FIRST_CALLER = 'stranger-cannot-initialize-first initialize';
const checkOf = (run, rule) =>
  run.vectors.flatMap(({ checks }) => checks).find((check) => check.rule === rule && check.calls);

test('an initializer that anyone can call first warns, and points to constructors', async () => {
  const report = completedReport(await runSafety('custody'));
  expect([report.status, checksWith('failed', report)]).toEqual(['CONFORMANT', [FIRST_CALLER]]);
  expect(report.findings).toMatchObject([
    { gates: false, requirement: expect.stringContaining('__constructor') },
  ]);
});

test.each([
  ['InitializeAgain', 'stranger-cannot-take-control initialize'],
  ['SecondInitializerOpen', 'stranger-cannot-take-control prime'],
  ['WithdrawOpen', 'stranger-cannot-take settle'],
  ['WithdrawAsksRecipient', 'stranger-cannot-take settle'],
  ['WithdrawKeepsDeposit', 'stranger-cannot-take settle'],
  ['SweepTakesAll', 'stranger-cannot-take sweep'],
  ['HaltOpen', 'stranger-cannot-halt toggle'],
  ['DepositsLapse', 'funds-outlast-temporary-entries lodge'],
])('the fault %s fails, by %s', async (fault, failure) => {
  const run = await runSafety('custody', fault);
  expect(run.status).toBe('NON_CONFORMANT');
  expect(checksWith('failed', run)).toContain(failure);
});

test('a setting that lapses, and loses no funds, warns', async () => {
  const run = await runSafety('custody', 'SettingLapses');
  expect(run.status).toBe('CONFORMANT');
  expect(checkOf(run, 'results-outlast-temporary-entries')).toMatchObject({
    subject: 'reading()',
    actual: '0',
  });
});

test('an entry that fills up says at about what count', async () => {
  const run = await runSafety('custody', 'RegistrationsFillEntry');
  const { actual } = checkOf(run, 'shared-entries-are-bounded');
  expect(run.status).toBe('NON_CONFORMANT');
  // Real calls are refused at the 1,022nd, with names of another length.
  expect(Number(/at about (\d+)/.exec(actual)[1]) / 1022).toBeCloseTo(1, 0.5);
});

test('a finding is the shortest sequence', async () => {
  expect((await runSafety('staking')).status).toBe('CONFORMANT');
  const { calls } = checkOf(
    await runSafety('staking', 'UnstakePaysAnyToken'),
    'stranger-cannot-take',
  );
  expect(calls.filter((line) => line.endsWith('accepted'))).toEqual([
    expect.stringMatching(/^enter\((alice|bob), asset1, /),
    expect.stringMatching(/^enter\(stranger, .*signed by stranger/),
    expect.stringMatching(/^leave\(stranger, asset1, .*signed by stranger/),
  ]);
});

test('a guard that lives in a stand-in leaves the check undecided', async () => {
  const run = await runSafety('guarded_elsewhere');
  expect([run.status, checksWith('undecided', run)]).toEqual([
    'INCONCLUSIVE',
    ['stranger-cannot-replace-code refresh'],
  ]);
});

test('each function has a row, and one that was never reached has a config', async () => {
  const { functions, not_judged } = await runSafety('custody');
  const row = (name) => functions.find((item) => item.name === name);
  expect(row('refresh')).toMatchObject({ signers: ['admin'], changes: ['code'], reached: true });
  expect(row('lodge')).toMatchObject({ signers: ['its from'], changes: ['assets', 'storage'] });
  expect(row('position')).toMatchObject({ signers: [], changes: [], reached: true });
  expect(row('prime')).toMatchObject({
    reached: false,
    reason: expect.stringContaining('AlreadyInitialized'),
  });
  expect(not_judged.functions).toEqual(['prime']);

  const configured = await runSafety('custody', undefined, { config: row('prime').config });
  expect(configured.functions.find(({ name }) => name === 'prime').reached).toBe(true);
});

test('--only and a waiver take the id of one function', async () => {
  const alone = await runSafety('custody', 'HaltOpen', { only: ['safety-toggle'] });
  expect(alone.vectors).toMatchObject([
    { id: 'safety-toggle', method: 'toggle', verdict: 'failed' },
  ]);
  const config = 'waivers: [{ vector: safety-toggle, reason: Anyone may stop it. }]';
  expect((await runSafety('custody', 'HaltOpen', { config })).status).toBe('CONFORMANT');
  expect((await runSafety('custody', 'WithdrawOpen', { config })).status).toBe('NON_CONFORMANT');
});
