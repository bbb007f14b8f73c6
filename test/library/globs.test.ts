import { writeFileSync } from 'node:fs';
import { relative } from 'node:path';
import { xdr } from '@stellar/stellar-sdk/base';
import wabt from 'wabt';
import { joinModule, splitModule } from '../../scripts/fuzz/wasm-sections.js';
import { findProfile } from '../../src/corpus/find-profile.js';
import { validate } from '../../src/index.js';
import { isOfAnotherKind } from '../../src/library/contract-kind.js';
import { contractsNamedBy } from '../../src/library/contracts.js';
import { Project } from '../cli/project.js';
import { TOKEN } from '../limits/contracts.js';

const toolkit = await wabt();
const profile = findProfile(validate(), undefined);
let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => project.remove());

describe.each(['p (1)', 'a (b (c))', '[v1]', '{old}', 'c++ (x86)', 'a (', '!new'])(
  'the folder %s',
  (folder) => {
    beforeEach(() => {
      for (const name of [folder, 'p 1']) project.write(`in/${name}/t.wasm`, '');
    });

    test.each(['in/NAME/*.wasm', 'i*/NAME/*.wasm'])('is found by %s', async (pattern) => {
      const { contracts: found } = await contractsNamedBy([
        project.path(pattern.replace('NAME', folder)),
      ]);
      expect(found.map(({ path }) => relative(project.root, path))).toEqual([
        `in/${folder}/t.wasm`,
      ]);
    });

    test.each(["'*.wasm'", '"$PWD/*.wasm"'])('can be the working folder of %s', (pattern) => {
      const run = project.shell(`cd './in/${folder}' && estamora run --wasm ${pattern}`);
      expect(run.stderr).toContain('t.wasm is not a Soroban contract');
    });
  },
);

test.each([
  '{bad,token}.wasm',
  '@(bad|token).wasm',
  '(bad|token).wasm',
  '[bt(]*.wasm',
  '**/*.wasm',
])('%s is still a pattern', async (pattern) => {
  const { contracts: found } = await contractsNamedBy([project.path(pattern)]);
  expect(found.map(({ label }) => label)).toEqual(['bad', 'token']);
});

function contractWith(exported: string[], declared = exported): string {
  const functions = exported.map((name) => `(func (export "${name}") (result i64) (i64.const 2))`);
  const { buffer } = toolkit.parseWat('', `(module ${functions.join('')})`).toBinary({});
  const spec = declared.map((name) =>
    xdr.ScSpecEntry.fromJson({ function_v0: { doc: '', name, inputs: [], outputs: [] } }).toXdr(),
  );
  const sections = [
    ...splitModule(Buffer.from(buffer)),
    ...splitModule(TOKEN).filter(({ name }) => name === 'contractenvmetav0'),
    { id: 0, name: 'contractspecv0', body: Buffer.concat(spec) },
  ];
  writeFileSync(project.path('the-rest.wasm'), joinModule(sections));
  return project.path('the-rest.wasm');
}

test.each([
  ['balance'],
  ['allowance set_admin'],
  ['name symbol decimals'],
  ['name decimals'],
  ['decimals'],
  ['__constructor name'],
  ['total_supply'],
  ['initialize mint'],
  ['balanceOf send'],
  ['transferFrom'],
  ['__constructor'],
])('a contract with only %s may be a token', async (names) => {
  expect(await isOfAnotherKind(contractWith(names.split(' ')), profile)).toBe(false);
});

test('so may one that declares what it does not export', async () => {
  expect(await isOfAnotherKind(contractWith(['pause'], ['pause', 'transfer']), profile)).toBe(
    false,
  );
});

test.each([
  ['initialize decimals lastprice'],
  ['name register'],
  ['transfer_ownership vote'],
  ['__check_auth'],
])('a contract with only %s is something else', async (names) => {
  expect(await isOfAnotherKind(contractWith(names.split(' ')), profile)).toBe(true);
});

test('the remnant of a token fails a glob that a good one would pass', () => {
  contractWith(['name', 'symbol', 'decimals', 'balance']);
  const run = project.shell("estamora run --wasm 't*.wasm' --only decimals-is-readable");
  expect(run.status).toBe(1);
});

test.each([
  ['!mock_*', ['a/keep', 'a/x.optimized', 'b/keep']],
  ['!**/*.optimized.wasm', ['a/keep', 'a/mock_x', 'b/keep']],
  ['!ROOT/a/keep.wasm', ['a/mock_x', 'a/x.optimized', 'b/keep']],
  ['!ROOT/a/', ['b/keep']],
  ['!ROOT/*/k*', ['a/mock_x', 'a/x.optimized']],
  ['!ROOT/keep.wasm', ['a/keep', 'a/mock_x', 'a/x.optimized', 'b/keep']],
])('%s leaves %j, wherever it stands', async (exclusion, left) => {
  for (const name of ['a/keep', 'a/mock_x', 'a/x.optimized', 'b/keep'])
    project.write(`${name}.wasm`, '');
  const given = [exclusion.replace('ROOT', project.root), project.path('?/*.wasm')];
  const { contracts, excluded } = await contractsNamedBy(given);
  expect(contracts.map(({ path }) => relative(project.root, path).slice(0, -5))).toEqual(left);
  expect(excluded).toHaveLength(4 - left.length);
});

test('to exclude every match is an error', () =>
  expect(contractsNamedBy([project.path('*.wasm'), '!*.wasm'])).rejects.toThrow(
    'nothing was checked',
  ));
