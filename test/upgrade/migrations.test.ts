import { undecidedIn } from '../runner/runs.js';
import { checksWith } from '../safety/contracts.js';
import { upgrade, wasmPath } from './contracts.js';

const [COIN, LOCKER] = [wasmPath('coin'), wasmPath('locker')];
const only = ['upgrade-migrate', 'upgrade-mint', 'upgrade-total-supply'];

test('a version with no constructor, a muxed recipient and a migration passes everything', async () => {
  const result = await upgrade(COIN, wasmPath('coin_moved'), { profile: 'sep-41' });
  expect([result.status, checksWith('failed', result), undecidedIn(result)]).toEqual([
    'CONFORMANT',
    [],
    [],
  ]);
  expect(result.upgrade).toMatchObject({
    steps: ['call refresh(code: $new_hash)'],
    migration: ['call migrate(operator: $admin)'],
  });
});

test.each([
  ['MigrationOpen', 'upgrade-migration-is-closed migrate'],
  ['MigrationRepeats', 'upgrade-migration-runs-once migrate'],
  [['MigrationTakesARole', 'MigrationGrantsARole'], 'upgrade-grants-no-privilege mint'],
  ['MigrationShut', 'upgrade-keeps-answers total_supply'],
])('a migration with %j fails for %s', async (change, failure) => {
  const result = await upgrade(COIN, wasmPath('coin_moved', change), { only });
  expect(checksWith('failed', result)).toContain(failure);
});

test('the role that a migration asks for is granted first', async () => {
  const { status, upgrade: summary } = await upgrade(
    COIN,
    wasmPath('coin_moved', 'MigrationTakesARole'),
    { only },
  );
  expect([status, summary.steps[0]]).toEqual([
    'CONFORMANT',
    'call set_role(role: migrator, holder: $admin, is_held: true)',
  ]);
});

describe('a migration that takes a value', () => {
  test.each([[[]], [['BonusMustBeKnown']]])(
    'is not blamed for our guess, with %j',
    async (changes) => {
      const result = await upgrade(LOCKER, wasmPath('locker_merged', changes));
      expect([result.status, checksWith('failed', result)]).toEqual(['INCONCLUSIVE', []]);
      expect(undecidedIn(result)[0]).toContain('`upgrade: { migrate: … }`');
    },
  );

  test.each([
    [777, 'CONFORMANT'],
    [5, 'NON_CONFORMANT'],
  ])("is judged with the config's %i as %s", async (bonus, status) => {
    const config = `upgrade: { migrate: [{ call: migrate_bonus, args: { bonus: ${bonus} } }, { call: tidy }] }`;
    const result = await upgrade(LOCKER, wasmPath('locker_merged'), { config });
    expect(result.status).toBe(status);
    expect(result.upgrade.migration[1]).toBe('call tidy(parties: [$actors])');
  });
});
