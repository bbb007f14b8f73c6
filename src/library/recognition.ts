import { readWasm, sectionsOf } from '../contract/wasm.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';

export function hasEveryRequiredFunction(path: string, { methods }: Profile): boolean {
  try {
    const { exported } = sectionsOf(readWasm(path));
    return methods.every(
      ({ name, requirement }) => requirement !== 'required' || exported.has(name),
    );
  } catch (error) {
    if (error instanceof ExecutionError) return false;
    throw error;
  }
}
