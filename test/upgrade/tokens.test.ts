import { idsWith, run, undecidedIn } from '../runner/runs.js';
import { checksWith } from '../safety/contracts.js';
import { sampled } from '../thorough.js';
import { evidenceOf, upgrade, wasmPath } from './contracts.js';

const OLD = wasmPath('coin');

/** Of one function's entry, since a whole run would also search the upgraded instance. */
async function failuresOf(name: string, old: string, next: string) {
  return checksWith('failed', await upgrade(old, next, { only: [`upgrade-${name}`] }));
}

test.each(
  sampled(2, [
    ['DecimalsFixed', 'decimals', 'upgrade-keeps-answers'],
    ['ExpiryReadAsExclusive', 'allowance', 'upgrade-keeps-answers'],
    ['ArchivedBalanceDropped', 'balance', 'upgrade-keeps-answers'],
    ['OwnBalanceRenamed', 'balance', 'upgrade-keeps-answers'],
    ['AdminRenamed', 'toggle', 'upgrade-keeps-privileges'],
    ['MinterIsAnyEntry', 'mint', 'upgrade-grants-no-privilege'],
    ['PauseRenamed', 'transfer', 'upgrade-grants-no-privilege'],
    ['RefreshDoesNothing', 'refresh', 'upgrade-can-follow'],
  ]),
)('an upgrade with %s fails in %s for %s', async (change, name, rule) => {
  expect(await failuresOf(name, OLD, wasmPath('coin', change))).toContain(`${rule} ${name}`);
});

test('a lost bar shows, though the upgrade takes a pause that stops every transfer', async () => {
  const [old, next] = [[], ['BarRenamed']].map((more) =>
    wasmPath('coin', ['RefreshTakesAPause', ...more]),
  );
  expect(await failuresOf('transfer', old, next)).toContain('upgrade-grants-no-privilege transfer');
});

test('the safety profile judges the upgraded instance', async () => {
  const next = wasmPath('coin', 'InitializerGuardRenamed');
  expect(checksWith('failed', await upgrade(OLD, next))).toEqual([
    'upgrade-keeps-calls initialize',
    'stranger-cannot-take-control initialize',
  ]);
});

test('a finding names the key that the old code wrote, and the one that the new looked for', async () => {
  const result = await upgrade(OLD, wasmPath('coin', 'SupplyRenamed'), {
    only: ['upgrade-total-supply'],
  });
  expect(evidenceOf('upgrade-keeps-answers', result)).toEqual([
    'the old code reads the instance key Supply, which holds 30000000000',
    'the new code looks for the instance key Total, which is absent',
  ]);
  expect(result.vectors).toMatchObject([{ id: 'upgrade-total-supply', method: 'total_supply' }]);
});

test('a finding names the record that no longer decodes', async () => {
  const result = await upgrade(OLD, wasmPath('coin', 'AllowanceGainsField'), {
    only: ['upgrade-allowance'],
  });
  expect(evidenceOf('upgrade-keeps-answers', result)).toEqual([
    expect.stringMatching(
      /stops at the persistent key Allowance\(alice, carol\), which holds \[10+, \d+\].* no longer decodes/,
    ),
  ]);
});

test('an intended change is waived by its entry, and the vectors then judge the new code', async () => {
  const config = 'waivers: [{ vector: upgrade-total-supply, reason: The count starts anew. }]';
  const result = await upgrade(OLD, wasmPath('coin', 'SupplyRenamed'), {
    config,
    profile: 'sep-41',
  });
  expect([result.status, idsWith('waived', result)]).toEqual([
    'CONFORMANT',
    ['upgrade-total-supply'],
  ]);
  expect((await run(OLD, { config, profile: 'safety' })).warnings).toEqual([]);
});

test('removed functions and changed signatures fail, and a spent initializer does not', async () => {
  const result = await upgrade(OLD, wasmPath('coin_reshaped'));
  expect(checksWith('failed', result)).toEqual([
    'upgrade-keeps-functions mark',
    'upgrade-keeps-functions refresh',
    'upgrade-can-follow refresh',
  ]);
});

describe("the standard's vectors", () => {
  const only = ['transfer-whole-balance', 'transfer-moves-exact-amount'];

  test('start from balances that the old code wrote', async () => {
    const faulty = wasmPath('coin', ['BalancesMoveLazily', 'OldBalanceStays']);
    expect((await run(faulty, { only })).status).toBe('CONFORMANT');
    expect(idsWith('failed', await upgrade(OLD, faulty, { profile: 'sep-41', only }))).toEqual([
      only[0],
    ]);
  });

  test('pass where balances move lazily, and rightly', async () => {
    const result = await upgrade(OLD, wasmPath('coin', 'BalancesMoveLazily'), {
      profile: 'sep-41',
    });
    expect([result.status, undecidedIn(result), result.warnings]).toEqual(['CONFORMANT', [], []]);
    expect(idsWith('passed', result).length).toBeGreaterThan(350);
  });

  test('do not blame the fix for a fixture that the old code made wrong', async () => {
    const [old, only] = [wasmPath('coin', 'ExpiryStoredShort'), ['transfer-from-at-expiry-ledger']];
    expect((await run(old, { only })).status).not.toBe('CONFORMANT');
    expect(idsWith('passed', await upgrade(old, OLD, { profile: 'sep-41', only }))).toEqual(only);
  });
});

test('an upgrade that shuts an open initializer only warns', async () => {
  const result = await upgrade(wasmPath('coin', 'InitializerUnguarded'), OLD);
  expect(checksWith('failed', result)).toEqual(['upgrade-keeps-behavior initialize']);
  expect(result.status).toBe('CONFORMANT');
});

test('old code that cannot replace itself is named, and nothing is judged', async () => {
  const result = await upgrade(wasmPath('coin_reshaped'), OLD);
  expect([result.status, result.interface]).toEqual(['INCONCLUSIVE', []]);
  expect(undecidedIn(result)).toEqual([
    expect.stringContaining('upgrade: the old code cannot upgrade itself'),
  ]);
});

test('an upgrade function that installs nothing is no way to upgrade', async () => {
  const result = await upgrade(wasmPath('coin', 'RefreshDoesNothing'), OLD);
  expect(undecidedIn(result)).toEqual([expect.stringContaining('no call was found')]);
});

test('a fresh run of a version with no constructor suggests an upgrade', async () => {
  const { warnings } = await run(wasmPath('coin_moved'), { profile: 'safety' });
  expect(warnings).toEqual([
    expect.stringMatching(/instance key Decimals, so decimals\(\) .*--upgrade-from/),
  ]);
});
