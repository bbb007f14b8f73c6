import { run as runWasm } from '../../src/index.js';
import { contract } from '../workspace/workspace.js';
import { checksWith, runSafety } from './contracts.js';

test.each(['registry', 'wallet', 'quiet'])('the correct %s has no finding', async (example) => {
  const run = await runSafety(example);
  expect([run.status, checksWith('failed', run)]).toEqual(['CONFORMANT', []]);
});

// Faults that do not mask each other share a run, which must find each of them and nothing else.
test.each([
  {
    NamedAdminNeverAsked: 'stranger-cannot-take-control tune',
    LevelZeroOpen: 'stranger-cannot-lift-controls dial',
    ForwardOpen: 'stranger-cannot-take errand',
  },
  {
    LoadedAdminNeverAsked: 'stranger-cannot-take-control polish',
    DeleteOpen: 'stranger-cannot-take tidy',
    EmptyCommitteePasses: 'stranger-cannot-take-control convene',
  },
  { OverwriteOpen: 'stranger-cannot-take jot' },
])('a registry fails for these faults: %j', async (faults) => {
  const run = await runSafety('registry', Object.keys(faults));
  expect([run.status, checksWith('failed', run).sort()]).toEqual([
    'NON_CONFORMANT',
    Object.values(faults).sort(),
  ]);
});

test('an account fails where anyone can add a signer', async () => {
  const run = await runSafety('wallet', 'SignerChangeOpen');
  expect([run.status, checksWith('failed', run)]).toEqual([
    'NON_CONFORMANT',
    ['stranger-cannot-take-control attach'],
  ]);
});

test("an open setter is tried with the stranger's address, whichever address reached it", async () => {
  const { report } = await runWasm({
    wasm: contract('team-contracts/exit_fee'),
    profile: 'safety',
  });
  expect(report.findings).toMatchObject([
    { rule: 'stranger-cannot-take-control', method: 'set_treasury' },
  ]);
});
