import { join } from 'node:path';
import { medians, peakMegabytes, timeCli, timeNode } from './process.js';
import { releasedCli } from './released.js';

const ROUNDS = 7;

/** The whole process, from start to receipt, against the released build and a Node that does nothing. */
export async function benchRun(folder) {
  const run = ['run', '--wasm', 'examples/token.wasm', '--receipt', join(folder, 'receipt.json')];
  const [bare, released, whole, validate, megabytes] = await medians(ROUNDS, [
    async () => (await timeNode(['-e', ''])).ms,
    async () => (await timeNode([releasedCli(folder), ...run])).ms,
    async () => (await timeCli(run)).ms,
    async () => (await timeCli(['validate'])).ms,
    () => peakMegabytes(run),
  ]);
  return [
    { measure: 'A bare Node start-up', value: bare, unit: 'ms' },
    { measure: 'run, from start to receipt', value: whole, unit: 'ms' },
    { measure: '  against the released build', value: whole / released, unit: 'times', most: 1 },
    { measure: '  against the bare start-up', value: whole / bare, unit: 'times', most: 50 },
    { measure: '  peak memory', value: megabytes, unit: 'MB', most: 300 },
    { measure: 'validate', value: validate, unit: 'ms' },
    { measure: '  against the bare start-up', value: validate / bare, unit: 'times', most: 15 },
  ];
}
