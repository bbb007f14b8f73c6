import type { Run } from '../../src/model/result.js';
import { run, type Options } from '../runner/runs.js';
import { switchedWasm } from '../switches.js';

/** One of the examples of contracts/upgrade-contracts, with these changes switched on. */
export const wasmPath = switchedWasm('upgrade-contracts', 'change.rs', 'changes:');

/** By default without a standard's vectors, which take most of a run's time. */
export function upgrade(old: string, next: string, options: Options = {}): Promise<Run> {
  return run(next, { profile: 'safety', upgradeFrom: { kind: 'wasm', path: old }, ...options });
}

/** What the first failed or undecided check of the rule says of storage. */
export function evidenceOf(rule: string, { vectors }: Run): string[] {
  const check = vectors
    .flatMap(({ checks }) => checks)
    .find((one) => one.rule === rule && one.calls);
  return check.calls.filter((line) => line.startsWith('storage: ')).map((line) => line.slice(9));
}
