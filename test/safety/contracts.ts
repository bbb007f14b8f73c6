import type { Run } from '../../src/model/result.js';
import { run, type Options } from '../runner/runs.js';
import { switchedWasm } from '../switches.js';

/** One of the examples of contracts/safety-contracts, with these faults switched on. */
export const wasmPath = switchedWasm('safety-contracts', 'fault.rs', 'faults:');

export function runSafety(
  example: string,
  faults?: string | string[],
  options: Options = {},
): Promise<Run> {
  return run(wasmPath(example, faults), { profile: 'safety', ...options });
}

/** Each check with that result, as its rule and its function. */
export function checksWith(result: string, { vectors }: Pick<Run, 'vectors'>): string[] {
  return vectors.flatMap(({ method, checks }) =>
    checks.filter((check) => check.result === result).map(({ rule }) => `${rule} ${method}`),
  );
}
