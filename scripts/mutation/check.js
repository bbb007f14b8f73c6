// Runs the corpus against every mutant of the example token and every fault of the reference token.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT, run } from '../../dist/library/index.js';
import { referenceFaults } from './faults.js';
import { mutantsOf } from './mutants.js';

const folder = mkdtempSync(join(tmpdir(), 'estamora-mutation-'));
const totals = {};

function scratch(name, content) {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

async function check(group, name, options) {
  const { report } = await run(options);
  (totals[group] ??= {})[report.status] = (totals[group][report.status] ?? 0) + 1;
  console.log(`${report.status.padEnd(15)} ${name}: ${report.findings[0]?.rule ?? 'no finding'}`);
  if (report.status !== 'NON_CONFORMANT') process.exitCode = 1;
}

try {
  const { mutants } = mutantsOf(readFileSync(join(PACKAGE_ROOT, 'examples/token.wasm')));
  for (const { name, reachedBy, build } of mutants) {
    if (reachedBy.length === 0) console.log(`${'not reached'.padEnd(15)} ${name}`);
    else
      await check('mutants', `${name} (${reachedBy.join(', ')})`, {
        wasm: scratch('mutant.wasm', build()),
      });
  }
  const wasm = join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm');
  for (const fault of referenceFaults()) {
    await check('faults', fault, {
      wasm,
      config: scratch('fault.yaml', `constructor_args: { fault: ${fault} }`),
    });
  }
  console.table(totals);
} finally {
  rmSync(folder, { recursive: true });
}
