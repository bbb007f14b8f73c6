import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { normalize, recordFromJson, transactionOf } from '../../src/kay/index.js';

const SAMPLE = 'examples/kay/evm/sample.json';
const folder = mkdtempSync(join(tmpdir(), 'kay-evm-'));
afterAll(() => rmSync(folder, { recursive: true }));

const run = (file) =>
  spawnSync(process.execPath, ['examples/kay/evm/main.js', file], { encoding: 'utf8' });

function runEdited(edit) {
  const file = join(folder, 'input.json');
  writeFileSync(file, edit(readFileSync(SAMPLE, 'utf8')));
  return run(file);
}

test("the sample gives the caller's write, and neither the transient nor the reverted one", () => {
  const vector = JSON.parse(run(SAMPLE).stdout);
  const actions = vector.journal_mutation_sequence.map(
    (event) => `${event.context_depth} ${event.journal_action}`,
  );
  expect(actions).toEqual([
    '1 BALANCE_MUTATION',
    '1 NONCE_MUTATION',
    '2 STORAGE_MUTATION',
    '2 TRANSIENT_MUTATION',
    '3 STORAGE_MUTATION',
    '3 FRAME_REVERT',
    '1 BALANCE_MUTATION',
  ]);
  const record = recordFromJson(vector.expected_normalized_ssr);
  const stored = record.accounts.map(({ storage }) => storage.map((slot) => BigInt(slot.current)));
  expect(stored).toEqual([[], [2n]]);
  expect(normalize(transactionOf(vector))).toEqual(record);
});

test('a nonce above 2^53 comes out as an exact integer, and a BOM changes nothing', () => {
  const { stdout } = runEdited(
    (text) => `\uFEFF${text.replaceAll('"nonce": 0', '"nonce": "9007199254740994"')}`,
  );
  expect(stdout).toContain('"current": 9007199254740995\n');
});

test.each([
  ['"PRAGUE"', '"PARIS"', '/fork_identifier must be equal to one of the allowed values: LONDON'],
  ['"nonce": 0', '"nonce": 9007199254740993', '/nonce must be <= 9007199254740991'],
  ['"to"', '"too"', '/transaction must NOT have additional properties: too'],
])('%s written as %s is refused by file and field', (good, bad, message) => {
  const { status, stdout, stderr } = runEdited((text) => text.replace(good, bad));
  expect({ status, stdout }).toEqual({ status: 1, stdout: '' });
  expect(stderr).toContain('input.json: ');
  expect(stderr).toContain(message);
});
