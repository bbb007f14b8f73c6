import { cpSync, existsSync, linkSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/index.js';
import { Project } from './project.js';

const RUN = 'estamora run --only decimals-is-readable';
const OUT = '--report out/report.json --receipt out/receipt.json';

let project: Project;
let earlier: Project;

beforeAll(() => {
  earlier = new Project();
  earlier.shell(
    `cp token.wasm gone.wasm; ${RUN} --wasm token.wasm gone.wasm ${OUT}; ` +
      `${RUN} --wasm token.wasm --report one/report.json --receipt one/receipt.json; cp one/* out`,
  );
});

beforeEach(() => {
  project = new Project();
});

afterEach(() => project.remove());
afterAll(() => earlier.remove());

const listing = () => readdirSync(project.path('out')).sort();

describe("an earlier run's files", () => {
  beforeEach(() => {
    cpSync(earlier.path('out'), project.path('out'), { recursive: true });
    expect(listing()).toHaveLength(6);
  });

  test.each([
    [`${RUN} --wasm 'none/*.wasm'`, 4, []],
    [`${RUN} --wasm 't*.wasm'`, 0, ['receipt.token.json', 'report.token.json']],
    [`${RUN} --wasm token.wasm`, 0, ['receipt.json', 'report.json']],
    [`${RUN} --wasm token.wasm --fail-on never`, 64, []],
    [`${RUN} --nonsense --wasm token.wasm`, 64, []],
    [RUN, 64, []],
    ['estamora kay run', 64, []],
    ['estamora kay run --extractor ""', 64, []],
  ])('go when %s follows', (command, status, left) => {
    expect(project.shell(`${command} ${OUT}`).status).toBe(status);
    expect(listing()).toEqual(left);
  });

  test('stay when only help is asked for', () => {
    expect(project.shell(`${RUN} ${OUT} --help`).status).toBe(0);
    expect(listing()).toHaveLength(6);
  });

  test("are told from other files, and from another invocation's", () => {
    project.write('out/report.nightly.json', project.read('out/report.json'));
    project.write('out/report.json', 'notes');
    project.write('out/receipt.gone.json', '{"payload": "e30="}');
    project.shell(`${RUN} --wasm 'none/*.wasm' ${OUT}`);
    expect(listing()).toEqual(['receipt.gone.json', 'report.json', 'report.nightly.json']);
  });
});

describe('a stream', () => {
  test.each(['/dev/stdout >>log', '/dev/stderr 2>>log', '/dev/fd/3 3>>log', 'log >>log'])(
    '--report %s adds to the log',
    (target) => {
      project.write('log', 'earlier lines\n');
      expect(project.shell(`${RUN} --wasm token.wasm --report ${target}`).status).toBe(0);
      expect(project.read('log')).toMatch(/^earlier lines\n\{\n {2}"format_version"/);
    },
  );

  test("takes each contract's report, and then the text", () => {
    project.shell(
      `cp token.wasm two.wasm; ln -s /dev/stdout shown; ${RUN} --wasm 't*.wasm' --report shown >log`,
    );
    expect(project.read('log')).toMatch(/^(\{\n[^]*?\n\}\n){2}[^]*CONFORMANT/);
    expect(existsSync(project.path('shown.two'))).toBe(false);
  });
});

describe('an input', () => {
  beforeEach(() => {
    symlinkSync('.', project.path('link'));
    linkSync(project.path('token.wasm'), project.path('hard'));
    project.write('estamora.yml', 'vectors: own\n');
    project.write('own/vector.yaml', 'id: mine\n');
    project.write('wrong.yaml', 'collaborators: { pool: { wasm: bad.wasm } }\nnonsense: 1\n');
    project.write('r.token.json', 'a contract that is no wasm');
    cpSync(join(PACKAGE_ROOT, 'vectors/kay/KS-RB-101.json'), project.path('kay/KS-RB-101.json'));
  });

  test.each([
    ['token.wasm', `${RUN} --wasm token.wasm --report link/token.wasm`],
    ['token.wasm', `${RUN} --wasm token.wasm --report new/../token.wasm`],
    ['hard', `${RUN} --wasm token.wasm --receipt hard`],
    ['r.token.json', `${RUN} --wasm token.wasm r.token.json --report link/r.json`],
    ['estamora.yml', `${RUN} --wasm token.wasm --report link/estamora.yml`],
    ['own/vector.yaml', `${RUN} --wasm token.wasm --report link/own/vector.yaml`],
    ['bad.wasm', `${RUN} --wasm token.wasm --config wrong.yaml --report bad.wasm`],
    ['kay/KS-RB-101.json', 'estamora kay run kay --extractor true --report kay/KS-RB-101.json'],
  ])('%s is not replaced by %s', (file, command) => {
    const before = readFileSync(project.path(file));
    expect(project.shell(command).status).toBe(64);
    expect(readFileSync(project.path(file)).equals(before)).toBe(true);
  });

  test('nor does the receipt replace the report', () => {
    expect(project.shell(`${RUN} --wasm token.wasm --report r --receipt link/r`).status).toBe(64);
  });
});
