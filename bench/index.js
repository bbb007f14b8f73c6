// npm run bench [-- PART... --rpc-url URL]. docs/performance.md has the method.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { benchExplore } from './explore.js';
import { benchKay } from './kay.js';
import { benchNative } from './native.js';
import { benchRpc } from './rpc.js';
import { benchRun } from './run.js';
import { benchSafety } from './safety.js';
import { benchSarif } from './sarif.js';
import { benchScale } from './scale.js';
import { benchSeveral } from './several.js';
import { benchStandards } from './standards.js';
import { benchUpgrade } from './upgrade.js';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));
const { values, positionals } = parseArgs({
  options: { 'rpc-url': { type: 'string' } },
  allowPositionals: true,
});

const PARTS = {
  run: benchRun,
  several: benchSeveral,
  safety: benchSafety,
  upgrade: benchUpgrade,
  standards: benchStandards,
  sarif: benchSarif,
  native: benchNative,
  scale: benchScale,
  explore: benchExplore,
  rpc: () => benchRpc(values['rpc-url']),
  kay: benchKay,
};

function print({ measure, value, unit, most, least }) {
  const bound = most === undefined ? least && `at least ${least}` : `at most ${most}`;
  const verdict = bound ? `${value > most || value < least ? 'MISSED' : 'met'}: ${bound}` : '';
  const figure = `${Number(value.toPrecision(3))} ${unit}`;
  console.log(`${measure.padEnd(58)}${figure.padEnd(16)}${verdict}`.trimEnd());
}

const folder = mkdtempSync(join(tmpdir(), 'estamora-bench-'));
try {
  for (const name of positionals.length > 0 ? positionals : Object.keys(PARTS)) {
    if (!(name in PARTS)) throw new Error(`The parts are ${Object.keys(PARTS).join(', ')}.`);
    (await PARTS[name](folder)).forEach(print);
  }
} finally {
  rmSync(folder, { recursive: true });
}
