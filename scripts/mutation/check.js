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

function record(group, status, name, detail) {
  totals[group] ??= {};
  totals[group][status] = (totals[group][status] ?? 0) + 1;
  console.log(`${status.padEnd(15)}  ${name.padEnd(50)}  ${detail}`);
}

/** The rule that caught it, or else why none did. */
function explain({ error, setup, findings, vectors }) {
  const reason =
    findings.find(({ gates }) => gates)?.rule ??
    error ??
    setup.problem ??
    vectors.find(({ verdict }) => verdict === 'undecided')?.reason ??
    `no gating finding${findings.map(({ rule }) => `; ${rule} warns`).join('')}`;
  return reason.split('\n')[0];
}

async function check(group, expected, name, options, note = '') {
  const { report } = await run(options);
  record(group, report.status, name, `${explain(report)}${note}`);
  if (report.status !== expected) process.exitCode = 1;
}

async function checkMutants() {
  const { mutants, unchanged } = mutantsOf(readFileSync(join(PACKAGE_ROOT, 'examples/token.wasm')));
  // Were this to fail, so would every mutant, whatever was cut.
  await check('control', 'CONFORMANT', 'nothing cut', { wasm: scratch('same.wasm', unchanged()) });
  for (const { name, reachedBy, isReachable, build } of mutants) {
    const from = `from ${reachedBy.join(', ') || 'no export'}`;
    if (isReachable) {
      const wasm = scratch('mutant.wasm', build());
      await check('mutants', 'NON_CONFORMANT', name, { wasm }, ` (${from})`);
    } else {
      record('mutants', reachedBy.length > 0 ? 'outside SEP-41' : 'never executes', name, from);
    }
  }
}

async function checkFaults() {
  const wasm = join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm');
  for (const fault of referenceFaults()) {
    const config = scratch('fault.yaml', `constructor_args: { fault: ${fault} }`);
    await check('faults', 'NON_CONFORMANT', fault, { wasm, config });
  }
}

try {
  await checkMutants();
  await checkFaults();
  console.table(totals);
} finally {
  rmSync(folder, { recursive: true });
}
