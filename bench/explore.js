import { medians, peakMegabytes, timeCli, timeNode } from './process.js';
import { releasedCli } from './released.js';

const ROUNDS = 3;
const CALLS = 10_000;

const flagsFor = (calls) =>
  `explore --wasm examples/token.wasm --seed 1 --calls ${calls}`.split(' ');

/** The whole process is timed, start-up and set-up included. */
export async function benchExplore(folder) {
  const [released, ms] = await medians(ROUNDS, [
    async () => (await timeNode([releasedCli(folder), ...flagsFor(CALLS)])).ms,
    async () => (await timeCli(flagsFor(CALLS))).ms,
  ]);
  const short = await peakMegabytes(flagsFor(CALLS));
  const long = await peakMegabytes(flagsFor(5 * CALLS));
  return [
    { measure: `explore, ${CALLS} calls`, value: (CALLS / ms) * 1000, unit: 'calls/s' },
    { measure: '  against the released build', value: released / ms, unit: 'times', least: 3 },
    { measure: '  peak memory', value: short, unit: 'MB' },
    { measure: '  with five times the calls', value: long / short, unit: 'times', most: 1.2 },
  ];
}
