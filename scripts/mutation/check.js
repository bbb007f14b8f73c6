// npm run mutate [-- KIND...]: every mutant and fault of the `token`, `vault`, `nft` and `feed`.
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PACKAGE_ROOT, run } from '../../dist/library/index.js';
import { referenceFaults } from './faults.js';
import { mutantsOf } from './mutants.js';
import { switchesOf, WARNINGS } from './switches.js';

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

async function check(group, allowed, name, options, note = '') {
  const { report } = await run(options);
  record(group, report.status, name, `${explain(report)}${note}`);
  if (!allowed.includes(report.status)) process.exitCode = 1;
}

async function checkMutants(kind, file, isJudged, isWanted = () => true) {
  const { mutants, unchanged } = mutantsOf(readFileSync(join(PACKAGE_ROOT, file)), isJudged);
  // Were this to fail, so would every mutant, whatever was cut.
  await check('control', ['CONFORMANT'], 'nothing cut', {
    wasm: scratch('same.wasm', unchanged()),
  });
  for (const { name, reachedBy, isReachable, build } of mutants.filter(isWanted)) {
    const from = `from ${reachedBy.join(', ') || 'no export'}`;
    if (isReachable) {
      const wasm = scratch('mutant.wasm', build());
      // A cut that leaves no way to deposit, mint or publish makes set-up the suspect.
      const allowed = ['NON_CONFORMANT', ...(kind === 'token' ? [] : ['INCONCLUSIVE'])];
      await check(`${kind} mutants`, allowed, name, { wasm }, ` (${from})`);
    } else {
      record(`${kind} mutants`, reachedBy.length > 0 ? 'not judged' : 'never executes', name, from);
    }
  }
}

async function checkFaults() {
  const wasm = join(PACKAGE_ROOT, 'test/contracts/reference-token.wasm');
  for (const fault of referenceFaults()) {
    const config = scratch('fault.yaml', `constructor_args: { fault: ${fault} }`);
    await check('token faults', ['NON_CONFORMANT'], fault, { wasm, config });
  }
}

async function checkReference(kind) {
  const isOfAnEffect = ({ effects }) => effects.some((effect) => effect !== 'lifetime');
  await checkMutants(
    kind,
    `test/contracts/reference-${kind}-plain.wasm`,
    (name) => name !== '__constructor',
    isOfAnEffect,
  );
  const { faults, choices, wasmOf } = switchesOf(kind);
  for (const name of [...faults, ...choices]) {
    const isCorrect = choices.includes(name);
    const { report } = await run({ wasm: scratch('switched.wasm', wasmOf(name)) });
    const isWarnedOf =
      WARNINGS[kind][name] && report.findings.some(({ rule }) => rule === WARNINGS[kind][name]);
    const status = report.status === 'CONFORMANT' && isWarnedOf ? 'warns' : report.status;
    record(`${kind} ${isCorrect ? 'choices' : 'faults'}`, status, name, explain(report));
    if (status !== (isCorrect ? 'CONFORMANT' : WARNINGS[kind][name] ? 'warns' : 'NON_CONFORMANT'))
      process.exitCode = 1;
  }
}

try {
  const named = process.argv.slice(2);
  for (const kind of named.length > 0 ? named : ['token', 'vault', 'nft', 'feed']) {
    if (kind !== 'token') await checkReference(kind);
    else await checkMutants(kind, 'examples/token.wasm').then(checkFaults);
  }
  console.table(totals);
} finally {
  rmSync(folder, { recursive: true });
}
