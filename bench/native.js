import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { medians, timeNode } from './process.js';

const ROUNDS = 7;

const vectorsAlone = async (...args) =>
  JSON.parse((await timeNode(['bench/vectors-alone.js', ...args])).stdout);

/** The vectors alone, against the host calls that they make, on a native build. Needs cargo. */
export async function benchNative(folder) {
  const recording = join(folder, 'recording.json');
  const { calls } = await vectorsAlone(recording);
  const replay = ['run', '--quiet', '--release', '--locked', '--example', 'replay', recording];
  const [native, vectors] = await medians(ROUNDS, [
    () => Number(execFileSync('cargo', replay, { cwd: 'host', encoding: 'utf8' })),
    async () => (await vectorsAlone()).ms,
  ]);
  return [
    { measure: `The run's ${calls} host calls, on a native build`, value: native, unit: 'ms' },
    { measure: 'From first vector to last', value: vectors, unit: 'ms' },
    { measure: '  against the native build', value: vectors / native, unit: 'times', most: 4 },
  ];
}
