import { join } from 'node:path';
import { readWasm } from '../../src/contract/wasm.js';
import { findProfile, loadConfig, loadCorpus } from '../../src/corpus/index.js';
import { wasmTarget } from '../../src/execute/target.js';
import { findGeneralSetup, findSetup } from '../../src/families/index.js';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import { describeValue } from '../../src/model/value.js';
import { deploy } from '../../src/setup/deployment.js';
import { standInWasm } from '../../src/setup/stand-in.js';
import { scratchFile } from '../runner/runs.js';

const sep41 = findProfile(loadCorpus());
const noStandard = { ...sep41, methods: [], vectors: [], invariants: [] };
const targetOf = (name: string) =>
  wasmTarget(readWasm(join(PACKAGE_ROOT, `test/contracts/${name}.wasm`)));
const configOf = (text: string) => loadConfig(scratchFile('estamora.yaml', text));
const setUp = async (name: string, config?) =>
  findGeneralSetup(
    await targetOf(name),
    noStandard,
    typeof config === 'string' ? configOf(config) : config && { ...configOf('{}'), config },
  );
const deployed = async ({ setup, blank }) => deploy(setup, await blank.fork());

describe('a contract of no standard', () => {
  test('gets an asset for its token, and an account for each further role', async () => {
    const { setup, summary } = await setUp('team-contracts/payouts');
    expect(setup.plan.constructor_args).toMatchObject({
      admin: '$admin',
      operator: '$operator',
      auditor: '$auditor',
      asset: '$asset',
    });
    expect(setup.plan.accounts).toEqual(['operator', 'auditor']);
    expect(setup.plan.collaborators).toEqual({ asset: { asset: expect.any(String) } });
    expect(summary.problem).toBeUndefined();
  });

  test('gets a stand-in for a contract that only its later calls consult', async () => {
    const found = await setUp('safety-contracts/guarded_elsewhere');
    expect(found.setup.plan.collaborators).toEqual({
      guard: { stand_in: { check: { arity: 1, returns: 'void' } } },
    });
    await (await deployed(found)).perform({ call: 'tune', args: ['$admin', 3] });
  });

  test('is initialized once, with no setter and no call of a user', async () => {
    const { setup } = await setUp('safety-contracts/custody');
    expect(setup.plan.after_deploy).toEqual([
      { call: 'initialize', args: { admin: '$admin', asset: '$asset' } },
    ]);
  });

  test("has the config's calls made after the initializer that they need", async () => {
    const found = await setUp(
      'safety-contracts/custody',
      'after_deploy: [{ call: tune, args: [9] }]',
    );
    expect(found.setup.plan.after_deploy.map(({ call }) => call)).toEqual(['initialize', 'tune']);
    const { value } = await (await deployed(found)).perform({ call: 'reading' });
    expect(describeValue(value)).toBe('9');
  });

  test('gets the same plan each time, and from the config that is printed', async () => {
    const { asConfig } = await setUp('safety-contracts/pool');
    expect((await setUp('safety-contracts/pool')).asConfig).toBe(asConfig);
    expect((await setUp('safety-contracts/pool', asConfig)).asConfig).toBe(asConfig);
  });

  test('names the error where it cannot be deployed', async () => {
    const { isDeployable, summary } = await setUp('setup-tokens/secretive');
    expect(isDeployable).toBe(false);
    expect(summary.problem).toMatch(/could not deploy[^]*WrongPassword[^]*constructor_args:/);
  });
});

describe('a stand-in', () => {
  const guarded = 'safety-contracts/guarded_elsewhere';
  const answering = (returns) => ({
    collaborators: {
      guard: { stand_in: { check: { arity: 1, returns: 'void' }, price: { arity: 0, returns } } },
    },
  });

  test('stands for its code where a hash is wanted', async () => {
    const code = { stand_in: { __constructor: { arity: 2, returns: 'void' as const } } };
    const world = await deployed(await setUp(guarded, { collaborators: { code } }));
    const { args } = world.resolve({ call: 'refresh', args: ['$admin', '$code'] });
    expect(args[1]).toEqual({ kind: 'bytes', value: standInWasm(code).sha256 });
  });

  test("may not take the contract's place", async () => {
    const config = `
collaborators: { code: { stand_in: {} } }
after_deploy: [{ call: refresh, args: [$admin, $code] }]`;
    await expect(setUp(guarded, config)).rejects.toThrow(/code was replaced/);
  });

  test.each([
    ['i128', '-170141183460469231731687303715884105728'],
    ['address', '$admin'],
  ])('gives a fixed %s', async (type, value) => {
    const world = await deployed(await setUp(guarded, answering({ type, value })));
    const call = { contract: world.addressOf('guard'), name: 'price', args: [] };
    expect(describeValue((await world.submit(call)).value, world.names)).toBe(
      value.replace('$', ''),
    );
  });

  test('cannot give a type that the contract does not declare', async () => {
    await expect(setUp(guarded, answering({ type: 'Price', value: 1 }))).rejects.toThrow(
      /"Price" is not an integer type/,
    );
  });
});

describe('a token that no style initializes', () => {
  test('gets parallel lists of funded assets, with weights that sum to a whole', async () => {
    const { setup, summary } = await findSetup(await targetOf('safety-contracts/pool'), sep41);
    expect(summary.problem).toBeUndefined();
    expect(setup.plan.after_deploy[0].args).toMatchObject({
      controller: '$admin',
      tokens: ['$tokens', '$tokens_2'],
      weights: [5_000_000, 5_000_000],
    });
    expect(summary.stand_ins).toEqual([]);
  });

  test('gets a map with an entry for each role', async () => {
    const { setup, summary } = await findSetup(await targetOf('safety-contracts/role_map'), sep41);
    expect(summary.problem).toBeUndefined();
    expect(setup.plan.accounts).toHaveLength(4);
    expect(summary.steps).toContain('fund with mint(to: $actor, amount: $amount)');
  });
});
