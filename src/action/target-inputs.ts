// The inputs that name what to check. Left out, they differ from an expression that came to nothing.
import * as core from '@actions/core';

export const TARGETS = ['wasm', 'asset', 'contract', 'extractor'] as const;

/** Their default in action.yml. Without one, a runner passes an omitted input as an empty string. */
const OMITTED = '(none)';

/** Empty for any input that was left out. */
export function inputText(name: string): string {
  const value = core.getInput(name);
  return value === OMITTED && TARGETS.some((target) => target === name) ? '' : value;
}

/** Those that the workflow gave, with no value. `getInput` reads an absent variable as empty too. */
export function emptyTargets(): string[] {
  return TARGETS.filter((name) => process.env[`INPUT_${name.toUpperCase()}`]?.trim() === '');
}
