import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../src/model/installation.js';
import type { Run } from '../../src/model/result.js';
import { run, scratchFile, type Options } from '../runner/runs.js';

const SWITCHES = 'faults:';
const source = readFileSync(join(PACKAGE_ROOT, 'contracts/safety-contracts/src/fault.rs'), 'utf8');
const FAULTS = [...source.matchAll(/^ {4}(\w+),$/gm)].map(([, name]) => name);

/** One of the examples of contracts/safety-contracts, with these faults switched on. */
export function wasmPath(example: string, faults: string | string[] = []): string {
  const path = join(PACKAGE_ROOT, `test/contracts/safety-contracts/${example}.wasm`);
  const wasm = readFileSync(path);
  for (const fault of [faults].flat()) {
    if (!FAULTS.includes(fault)) throw new Error(`There is no fault ${fault}.`);
    wasm.write('+', wasm.indexOf(SWITCHES) + SWITCHES.length + FAULTS.indexOf(fault));
  }
  return scratchFile(`${[example, faults].flat().join('-')}.wasm`, wasm);
}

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
