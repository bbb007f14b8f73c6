import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Rejects unless the process exits with 0. */
export async function timeNode(args, cwd) {
  const start = performance.now();
  // Settings such as NODE_EXTRA_CA_CERTS slow a bare start-up, which would flatter every ratio.
  const options = { cwd, env: {}, maxBuffer: Infinity };
  const output = await promisify(execFile)(process.execPath, args, options);
  return { ms: performance.now() - start, ...output };
}

export function timeCli(args) {
  return timeNode(['dist/cli/index.js', ...args]);
}

export async function peakMegabytes(args) {
  const report = 'process.on("exit", () => console.error(process.resourceUsage().maxRSS))';
  const preload = ['--import', `data:text/javascript,${report}`];
  const { stderr } = await timeNode([...preload, 'dist/cli/index.js', ...args]);
  return (Number(stderr.trim().split('\n').at(-1)) * 1024) / 1e6;
}

/** Takes turns between the measures, so that a slow spell of the machine falls on them all. */
export async function medians(rounds, measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < rounds; round++)
    for (const [index, measure] of measures.entries()) samples[index].push(await measure());
  return samples.map((values) => values.sort((a, b) => a - b)[Math.floor(rounds / 2)]);
}
