import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PACKAGE_ROOT, runEach } from '../../src/index.js';
import { Project } from '../cli/project.js';

const only = ['transfer-moves-exact-amount'];
let project: Project;

function place(from: string, to: string) {
  mkdirSync(dirname(project.path(to)), { recursive: true });
  copyFileSync(join(PACKAGE_ROOT, 'examples', from), project.path(to));
}

beforeEach(() => {
  project = new Project();
  place('token.wasm', 'a/token.wasm');
  place('token.wasm', 'b/Token.wasm');
  place('ticket-queue.wasm', 'b/queue.wasm');
});

afterEach(() => project.remove());

const runOn = (wasm: string[], options = {}) =>
  runEach({
    wasm: wasm.map((name) => project.path(name)),
    only,
    report: project.path('out/report.json'),
    receipt: project.path('out/receipt.json'),
    ...options,
  });

test('a glob gives each token files of its own, and with a filter skips what is no token', async () => {
  const { status, runs, skipped } = await runOn(['*/*.wasm']);
  expect(status).toBe('CONFORMANT');
  expect(runs.map(({ receiptFile }) => basename(receiptFile))).toEqual([
    'receipt.token.json',
    'receipt.Token-2.json',
  ]);
  expect(runs.every(({ reportFile }) => existsSync(reportFile))).toBe(true);
  expect(skipped.map(({ wasm }) => basename(wasm))).toEqual(['queue.wasm']);
});

test('a contract that is named outright is never skipped, and the worst status is given', async () => {
  project.write('b/text.wasm', 'not a wasm');
  const { status, runs } = await runOn(['b/*.wasm', 'b/queue.wasm']);
  expect(runs.map(({ report }) => report.status)).toEqual([
    'CONFORMANT',
    'NON_CONFORMANT',
    'EXECUTION_ERROR',
  ]);
  expect(status).toBe('NON_CONFORMANT');
});

test('one plain path keeps the names that were given, even if it looks like a glob', async () => {
  place('token.wasm', '[v1].wasm');
  const { runs, isSeveral } = await runOn(['[v1].wasm']);
  expect([isSeveral, runs[0].reportFile]).toEqual([false, project.path('out/report.json')]);
});

test.each([
  [['a/*.wasm', 'c/*.wasm'], 'No file matches'],
  [['b/q*.wasm'], 'nothing was checked'],
])('%j is an error', (wasm, message) => expect(runOn(wasm)).rejects.toThrow(message));

test("a bad config is said once, and leaves no earlier run's receipt behind", async () => {
  const earlier = await runOn(['*/*.wasm']);
  project.write('wrong.yaml', 'nonsense: 1');
  const { status, runs } = await runOn(['*/*.wasm'], { config: project.path('wrong.yaml') });
  expect([status, runs.length]).toEqual(['PROFILE_ERROR', 1]);
  expect(earlier.runs.some(({ receiptFile }) => existsSync(receiptFile))).toBe(false);
});
