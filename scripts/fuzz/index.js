// npm run fuzz -- [--inputs N] [--seed S] [--first N] [--target NAME]...
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { fuzz } from './fuzz.js';
import { Scratch } from './scratch.js';
import { TARGETS } from './targets/index.js';
import { startWatchdog } from './watchdog.js';

const { values } = parseArgs({
  options: {
    inputs: { type: 'string', default: '100000' },
    seed: { type: 'string', default: String(Date.now()) },
    first: { type: 'string', default: '0' },
    target: { type: 'string', multiple: true, default: TARGETS.map(({ name }) => name) },
  },
});
const targets = TARGETS.filter(({ name }) => values.target.includes(name));
if (!/^[1-9]\d* \d+$/.test(`${values.inputs} ${values.first}`)) {
  console.error('--inputs and --first take whole numbers.');
  process.exit(64);
}
if (targets.length !== values.target.length) {
  console.error(`--target takes ${TARGETS.map(({ name }) => name).join(', ')}.`);
  process.exit(64);
}

const folder = mkdtempSync(join(tmpdir(), 'estamora-fuzz-'));
const kept = new Scratch(join(folder, 'crashes'));
const origins = new Set();
const startInput = startWatchdog();
console.log(`Seed ${values.seed}`);

const tallies = await fuzz({
  targets,
  folder,
  seed: values.seed,
  first: Number(values.first),
  inputs: Number(values.inputs),
  onInput(number) {
    startInput(number);
    if (number > 0 && number % 10_000 === 0) console.error(`At input ${number}`);
  },
  onCrash({ name, number, input, error }) {
    const origin = /^ +at .*/m.exec(error?.stack)?.[0];
    if (origins.has(origin)) return;
    origins.add(origin);
    console.log(`Input ${number} crashes: ${kept.write(`${name}-${number}`, input ?? '')}`);
    console.log(error?.stack ?? error);
  },
});

const total = (key) => [...tallies.values()].reduce((sum, tally) => sum + tally[key], 0);
console.table(
  Object.fromEntries(
    [...tallies].map(([name, { ms, slowestMs, ...counts }]) => [
      name,
      { ...counts, 'CPU s': Math.round(ms / 1000), 'slowest ms': Math.round(slowestMs) },
    ]),
  ),
);
console.log(
  `${total('inputs')} inputs, ${total('crashes')} crashes, ${Math.round(total('ms') / 1000)} s of CPU`,
);
if (total('crashes') > 0) process.exitCode = 1;
else rmSync(folder, { recursive: true });
