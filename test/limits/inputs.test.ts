import { truncateSync, writeFileSync } from 'node:fs';
import { Project } from '../cli/project.js';
import { capped } from './caps.js';
import { constructorOf, structOf, tokenDeclaring, tokenOfSize } from './contracts.js';

const MIB = 2 ** 20;
const ONE_VECTOR = '--only decimals-is-readable';

let project: Project;

beforeEach(() => {
  project = new Project();
});

afterEach(() => {
  project.remove();
});

describe.each([
  ['a config', 'validate --config', 3, /1 MiB/],
  ['a wasm', 'run --wasm', 4, /8 MiB/],
  ['a receipt', 'verify --wasm token.wasm --rerun', 1, /64 MiB/],
  ['a KAY vector', 'kay root', 3, /64 MiB/],
])('%s', (_, command, status, limit) => {
  test('of 4 GiB is refused by its limit', () => {
    project.write('huge', '');
    truncateSync(project.path('huge'), 4096 * MIB);
    expect(capped(project, `${command} huge`)).toEqual({
      status,
      output: expect.stringMatching(limit),
    });
  });

  test('without an end is refused', () => {
    expect(capped(project, `${command} /dev/zero`)).toEqual({
      status,
      output: expect.stringMatching(new RegExp(`${limit.source}|not a regular file`)),
    });
  });
});

const laughs = Array.from(
  { length: 30 },
  (_, level) => `l${level + 1}: &l${level + 1} [${Array(9).fill(`*l${level}`).join(', ')}]`,
);

test.each([
  ['half a million open lists', '['.repeat(500_000), /64 levels/],
  ['a quarter of a million block lists in one line', '- '.repeat(250_000), /64 levels/],
  ['aliases that multiply', ['l0: &l0 x', ...laughs].join('\n'), /100/],
  ['an alias inside its own anchor', 'a: &a [*a]', /64 levels/],
])('a document of %s is refused at a line', (_, text, cause) => {
  project.write('estamora.yaml', text);
  const { status, output } = capped(project, 'validate');
  expect(output).toMatch(/estamora\.yaml:\d+:\d+: /);
  expect(output).toMatch(cause);
  expect(status).toBe(3);
});

test('a wasm of exactly 8 MiB runs, and one a byte longer does not', () => {
  writeFileSync(project.path('full.wasm'), tokenOfSize(8 * MIB));
  writeFileSync(project.path('over.wasm'), tokenOfSize(8 * MIB + 1));
  expect(capped(project, 'inspect --wasm full.wasm').output).toContain('transfer(');
  expect(capped(project, 'inspect --wasm over.wasm')).toEqual({
    status: 4,
    output: expect.stringContaining('8 MiB'),
  });
});

const named = (name: string) => ({ udt: { name } });
const doubling = Array.from({ length: 40 }, (_, level) =>
  structOf(`S${level}`, { left: named(`S${level + 1}`), right: named(`S${level + 1}`) }),
);

test.each([
  ['holds itself', [structOf('S0', { next: named('S0') })]],
  ['doubles forty times', [...doubling, structOf('S40', { leaf: 'u32' })]],
  ['is not declared', []],
  ['is four gigabytes', [structOf('S0', { blob: { bytes_n: { n: 2 ** 32 - 1 } } })]],
])('a constructor whose argument %s gives no run, and says so', (_, types) => {
  const wasm = tokenDeclaring([...types, constructorOf({ settings: named('S0') })]);
  writeFileSync(project.path('odd.wasm'), wasm);
  expect(capped(project, `run --wasm odd.wasm ${ONE_VECTOR}`)).toEqual({
    status: 4,
    output: expect.stringMatching(/constructor/),
  });
});
