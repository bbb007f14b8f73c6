// npm run mutate-explore [-- faults|correct... --seed N]. docs/explore.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { explore, PACKAGE_ROOT } from '../../dist/library/index.js';
import { discoverFault } from './discover.js';
import { referenceFaults } from './faults.js';

const ASSET = 'USD:GBZXN7PIRZGNMHGA7MUUUF4GWPY5AYPV6LY4UV2GL6VJGIQRXFDNMADI';
const { values, positionals } = parseArgs({
  options: { seed: { type: 'string', default: '1' } },
  allowPositionals: true,
});
const seed = Number(values.seed);

async function faults() {
  const folder = mkdtempSync(join(tmpdir(), 'estamora-explore-'));
  const rows = {};
  try {
    for (const fault of referenceFaults())
      rows[fault] = await discoverFault(fault, join(folder, fault), { seed, calls: 20_000 });
  } finally {
    rmSync(folder, { recursive: true });
  }
  console.table(rows);
  const all = Object.values(rows);
  const found = all.filter(({ rule }) => rule !== undefined);
  const sound = found.filter(
    ({ length, onFaulty, onCorrect, onExample }) =>
      length <= 5 &&
      onFaulty === 'NON_CONFORMANT' &&
      onCorrect === 'passed' &&
      ['passed', 'not_applicable'].includes(onExample),
  );
  console.log(`${found.length} of ${all.length} found, ${sound.length} as a short, sound vector`);
  if (found.length < 0.9 * all.length || sound.length < found.length) process.exitCode = 1;
}

async function correct() {
  for (const target of [{ wasm: join(PACKAGE_ROOT, 'examples/token.wasm') }, { asset: ASSET }]) {
    const result = await explore({ ...target, seed, calls: 200_000 });
    console.log(target, result);
    if (result.findings.length > 0 || result.calls < 200_000) process.exitCode = 1;
  }
}

const PARTS = { faults, correct };
for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
  if (!(name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
  await PARTS[name]();
}
