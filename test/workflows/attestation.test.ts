import { chmodSync } from 'node:fs';
import { ExecutionError } from '../../src/model/errors.js';
import { attestedStatements } from '../../src/receipt/attestation.js';
import { UntrustedReceipt } from '../../src/receipt/refusal.js';
import { Project } from '../cli/project.js';

const project = new Project();
const { PATH } = process.env;

afterAll(() => {
  process.env.PATH = PATH;
  project.remove();
});

/** What is thrown when a stand-in for gh prints its arguments as an error, and exits so. */
function failureOn(exitCode: number) {
  project.write('gh', `#!/bin/sh\necho "$@" >&2; exit ${exitCode}\n`);
  chmodSync(project.path('gh'), 0o755);
  process.env.PATH = project.root;
  const query = { file: 'token.wasm', workflow: 'a/b/.github/workflows/c.yml', repository: 'a/b' };
  return attestedStatements(query).catch((error) => error);
}

test.each([
  ['verifies nothing', 1, UntrustedReceipt],
  ['is cancelled', 2, ExecutionError],
  ['has no token', 4, ExecutionError],
])('a gh that %s is told by its exit code', async (_, exitCode, kind) => {
  expect(await failureOn(exitCode)).toBeInstanceOf(kind);
});

test('gh is asked for more attestations than its default of 30', async () => {
  expect((await failureOn(1)).message).toContain('--limit=1000');
});
