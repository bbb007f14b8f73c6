import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

/** Rejects unless the process exits with 0. */
export async function timeNode(args) {
  const start = performance.now();
  const output = await promisify(execFile)(process.execPath, args, { maxBuffer: Infinity });
  return { ms: performance.now() - start, ...output };
}

export function timeCli(args) {
  return timeNode(['dist/cli/index.js', ...args]);
}
