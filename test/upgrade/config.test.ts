import { undecidedIn } from '../runner/runs.js';
import { upgrade, wasmPath } from './contracts.js';

const [COIN, MOVED, LOCKER] = ['coin', 'coin_moved', 'locker'].map((name) => wasmPath(name));
const only = ['upgrade-balance'];

test('one config serves both versions, though only the old has a constructor', async () => {
  const config = 'accounts: [boss]\nconstructor_args: { admin: $boss }';
  const { status, setup } = await upgrade(COIN, MOVED, { config, only });
  expect([status, setup.steps[0]]).toEqual([
    'CONFORMANT',
    'deploy with __constructor(admin: $boss)',
  ]);
});

test.each([
  [
    'upgrade: { old: { constructor_args: { boss: $admin } } }',
    /:1:45: __constructor: there is no "boss"/,
  ],
  ['upgrade: { steps: [{ call: renew }] }', /:1:28: that version has no function "renew"/],
  ['upgrade: { steps: [{ call: refresh }, { wait: 5 }] }', /the last step is the call/],
  [
    'upgrade: { migrate: { call: migrate, args: { operator: 5 } } }',
    /:1:56: migrate: 5 is not of type address/,
  ],
  ['upgrade: { migrate: [] }', /:1:21: /],
  ['upgrade: { holders: [alice] }', /:1:22: "alice" is not a G… or C… address/],
])('%s is refused at its place', async (config, message) => {
  await expect(upgrade(COIN, MOVED, { config, only })).rejects.toThrow(message);
});

test.each([
  [8640, 'CONFORMANT', []],
  [8639, 'INCONCLUSIVE', [expect.stringContaining('enact() was refused')]],
])("the config's steps, with a wait of %i, are %s", async (wait, status, undecided) => {
  const config = `upgrade: { steps: [{ call: announce }, { wait: ${wait} }, { call: enact }] }`;
  const result = await upgrade(LOCKER, LOCKER, { config, only: ['upgrade-leave'] });
  expect([result.status, undecidedIn(result)]).toEqual([status, undecided]);
});
