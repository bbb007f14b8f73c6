import { run } from '../../src/index.js';
import { project } from '../scenarios/project.js';
import { EXAMPLE_TOKEN, REFERENCE_TOKEN } from '../runner/runs.js';
import { contract } from '../workspace/workspace.js';

const wasm = contract('team-contracts/refusals');

/** Of a call that set-up is told to make. */
async function refusalOf(call: string, args: unknown[] = []): Promise<string> {
  const config = project(
    JSON.stringify({
      profile: 'safety',
      accounts: ['ann'],
      collaborators: { usdc: { asset: 'USDC' } },
      constructor_args: ['$admin'],
      after_deploy: [{ call, args }],
    }),
  );
  return (await run({ wasm, config })).report.error;
}

test.each([
  ['share', ['$ann'], 'looks for the persistent key Share(ann), which is absent\n    panics'],
  ['bounded', [-7], 'on finding that a number is negative'],
  ['bounded', [501], 'on finding that 501 > 500'],
  ['raised', [String(2n ** 127n - 1n)], 'an addition or a subtraction overflowed'],
  ['limit_as_text', [], 'a value is an i128 where a string is wanted'],
  ['code', ['short'], 'on finding that 5 < 12'],
  ['in_time', [], 'on finding that 1768478400 > 1000000'],
  ['when_open', [], 'reads the instance key Closed: true\n    panics'],
  ['as_admin', ['$ann'], 'compares ann with admin: not the same'],
  ['third', [[1, 2]], 'third(items: [1, 2])\n    the host says Error(Object, IndexBounds)'],
  [
    'declined',
    ['hi'],
    'logs "declined", "hi"\n    writes the temporary key note: "hi"\n    fails with TooMuch',
  ],
  ['pay', ['$usdc', '$ann', 5], 'usdc.transfer(from: ann, to: the contract, amount: 5)'],
])('the trace of %s(%j) names its cause', async (call, args, cause) => {
  expect(await refusalOf(call, args)).toContain(cause);
});

test('two panics of one function are at different places', async () => {
  const placeOf = async (amount: number) =>
    /at wasm offset (\w+)/.exec(await refusalOf('bounded', [amount]))[1];
  expect(await placeOf(-7)).not.toBe(await placeOf(501));
});

test("an asset's error is not given the name that the contract has for its number", async () => {
  const message = await refusalOf('pay', ['$usdc', '$ann', 5]);
  expect(message).toContain('refused with Error(Contract, #10) from the transfer that it called');
  expect(message).not.toContain('TooMuch');
});

test('a filtered run traces each vector, with signatures, storage and events', async () => {
  const only = ['transfer-moves-exact-amount', 'transfer-unsigned'];
  const [accepted, unsigned] = (await run({ wasm: EXAMPLE_TOKEN, only })).report.traces;
  expect(accepted.lines).toEqual(
    expect.arrayContaining([
      'transfer(from: alice, to: bob, amount: 250)',
      '  asks alice to authorize this call: signed',
      '  reads the persistent key Balance(alice): 1000',
      '  writes the persistent key Balance(alice): 750',
      '  emits [transfer, alice, bob] with 250',
      '  returns',
    ]),
  );
  expect(unsigned.lines.slice(1, 3)).toEqual([
    '  asks alice to authorize this call: refused',
    expect.stringContaining('the host says Error(Auth, InvalidAction)'),
  ]);
});

test('a finding carries its trace, and nothing else of the run', async () => {
  const config = project('constructor_args: { fault: transfer_credits_short }');
  const only = ['transfer-moves-exact-amount'];
  const { report } = await run({ wasm: REFERENCE_TOKEN, config, only });
  expect(report.findings[0].example.trace).toContainEqual(expect.stringMatching(/writes .*: 749$/));
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
});

test('on request, a function that was not reached shows why', async () => {
  const idsWith = async (trace: boolean) =>
    (await run({ wasm, profile: 'safety', trace })).report.traces?.map(({ id }) => id);
  expect(await idsWith(false)).toBeUndefined();
  expect(await idsWith(true)).toEqual(expect.arrayContaining(['safety-share', 'safety-in-time']));
});
