import { checksWith, runSafety } from './contracts.js';

test('many controls, many bounded lists and a bar that states its end are no finding', async () => {
  const run = await runSafety('crowded');
  expect([run.status, checksWith('failed', run)]).toEqual(['CONFORMANT', []]);
  expect(run.vectors.find(({ method }) => method === 'rest').checks).toContainEqual(
    expect.objectContaining({ rule: 'controls-outlast-a-year', actual: 'it states its own end' }),
  );
});

test.each([
  {
    LastControlLapses: 'controls-outlast-a-year y_dusk',
    NumberedBarLapses: 'controls-outlast-a-year mark',
    SecondListFillsEntry: 'shared-entries-are-bounded z_jot',
    LastRoleOpen: 'stranger-cannot-take-control z_seat',
  },
  { LastControlLiftOpen: 'stranger-cannot-lift-controls y_dawn' },
])('a fault is found behind many sound functions of its kind: %j', async (faults) => {
  const run = await runSafety('crowded', Object.keys(faults));
  expect([run.status, checksWith('failed', run).sort()]).toEqual([
    'NON_CONFORMANT',
    Object.values(faults).sort(),
  ]);
});
