import { loadConfig } from '../../src/corpus/config.js';
import { inspect, validate } from '../../src/index.js';
import { configFor } from '../../src/library/sections.js';
import { EXAMPLE_TOKEN } from '../runner/runs.js';
import { Workspace } from './workspace.js';

const project = new Workspace({ 'out/a.wasm': EXAMPLE_TOKEN, 'moved/a.wasm': EXAMPLE_TOKEN });
afterAll(() => project.remove());

function viewOf(text: string, wasm = 'out/a.wasm', others: string[] = []) {
  project.write('estamora.yaml', text);
  const paths = others.map((other) => project.path(other));
  return configFor(loadConfig(project.config), project.path(wasm), paths);
}

const TWO = `
accounts: [shared]
supply: total_supply
waivers: [{ rule: everywhere, reason: r }]
collaborators: { usdc: { asset: USDC } }
contracts:
  a:
    wasm: out/a.wasm
    accounts: [own]
    supply: false
    waivers: [{ rule: here, reason: r }]
    collaborators: { other: { contract: b } }
  b: { wasm: out/b.wasm, constructor_args: [1] }
`;

test('a section adds to the shared lists and collaborators, and replaces any other key', () => {
  expect(viewOf(TWO).config).toEqual({
    accounts: ['shared', 'own'],
    supply: false,
    waivers: ['everywhere', 'here'].map((rule) => ({ rule, reason: 'r' })),
    collaborators: { usdc: { asset: 'USDC' }, other: { contract: 'b' } },
  });
});

test.each([
  [['accounts', 0], 2],
  [['accounts', 1], 9],
  [['supply'], 10],
  [['collaborators', 'usdc'], 5],
  [['collaborators', 'other', 'contract'], 12],
])('%j of a view is found on its own line', (path, line) => {
  expect(viewOf(TWO).locate(path).line).toBe(line);
});

describe("a contract's digest", () => {
  const digest = viewOf(TWO).digest;

  test.each([
    ['another section', `${TWO}  c: { wasm: out/c.wasm, checks: [{ function: f, signer: x }] }`],
    ["its collaborator's waivers", TWO.replace('[1]', '[1], waivers: [{ rule: x, reason: r }]')],
    ['where the builds are', TWO.replace('out/b', 'elsewhere/b')],
    ['a BOM and CRLF', `\ufeff${TWO.replaceAll('\n', '\r\n')}`],
    ['a comment, and lines that end in CR alone', `# Ours\n${TWO}`.replaceAll('\n', '\r')],
  ])('does not depend on %s', (_, text) => expect(viewOf(text).digest).toBe(digest));

  test.each([
    ['what is shared', TWO.replace('[shared]', '[common]')],
    ["its collaborator's set-up", TWO.replace('[1]', '[2]')],
  ])('depends on %s', (_, text) => expect(viewOf(text).digest).not.toBe(digest));

  test('stays when its config becomes a section', () => {
    const section = viewOf('contracts: { a: { wasm: out/a.wasm, accounts: [x] } }');
    expect(section.digest).toBe(viewOf('accounts: [x]').digest);
  });
});

describe('a wasm', () => {
  const config = `contracts:
  here: { wasm: out/a.wasm, accounts: [here] }
  unbuilt: { wasm: target/my_b.wasm, accounts: [unbuilt] }`;

  test.each([
    ['out/a.optimized.wasm', 'here'],
    ['moved/a.wasm', 'here'],
    ['artifact/my-b.wasm', 'unbuilt'],
  ])('at %s has the section %s', (wasm, section) => {
    expect(viewOf(config, wasm).config.accounts).toEqual([section]);
  });

  test.each([
    ['other bytes of the same name', 'other/a.wasm', []],
    ['a namesake of one that is in the run', 'x/my_b.wasm', ['artifact/target/my_b.wasm']],
  ])('with %s has none, and is warned of', (_, wasm, others) => {
    project.write('other/a.wasm', 'other');
    expect(viewOf(config, wasm, others)).toMatchObject({
      config: {},
      warnings: [expect.stringContaining('has no section for')],
    });
  });

  test('that could have either of two sections is refused', () => {
    const twins = 'contracts: { x: { wasm: x/t.wasm }, y: { wasm: y/t.wasm } }';
    expect(() => viewOf(twins, 'z/t.wasm')).toThrow('could be the contract x or y');
  });
});

test('a contract that all share is not its own collaborator', () => {
  const config = `collaborators: { coin: { contract: a } }
contracts: { a: { wasm: out/a.wasm }, b: { wasm: out/b.wasm } }`;
  expect([...viewOf(config).peers.keys()]).toEqual([]);
  expect([...viewOf(config, 'out/b.wasm').peers.keys()]).toEqual(['a']);
});

test.each([
  [
    TWO.replace('contract: b', 'contract: bb'),
    /:12:\d+: there is no contract "bb". Did you mean "b"/,
  ],
  [TWO.replace('constructor_args: [1]', 'collaborators: { x: { contract: a } }'), /:12:.*cycle/],
  [TWO.replace('out/b.wasm', './out/a.wasm'), /:13:.*"a" has this wasm too/],
  [TWO.replace('out/b.wasm', 'out/*.wasm'), /:13:.*a section is for one wasm/],
  [TWO.replace('wasm: out/b.wasm, ', ''), /:13:.*wasm/],
  [TWO.replace('rule: here', 'vector: v, in: [w]'), /:11:.*"in" goes with a rule/],
  [TWO.replace('rule: here', 'rule: undecided'), /:11:.*names no vector/],
  [TWO.replace('rule: here', 'rule: x, until: 31/03/2027'), /:11:/],
  [TWO.replace('supply: false', 'vectors: nowhere'), /:10:.*nowhere/],
])('a wrong workspace is refused at its line (%#)', (text, message) => {
  project.write('estamora.yaml', text);
  expect(() => validate({ config: project.config })).toThrow(message);
});

test("a section's set-up is held to its own contract", async () => {
  project.write(
    'estamora.yaml',
    'contracts:\n  a:\n    wasm: out/a.wasm\n    fund: { call: gone }',
  );
  await expect(
    inspect({ wasm: project.path('out/a.wasm'), config: project.config }),
  ).rejects.toThrow(/:4:\d+: the contract has no function "gone"/);
});
