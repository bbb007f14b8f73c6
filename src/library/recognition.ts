import { readWasm, sectionsOf } from '../contract/wasm.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';

/**
 * It has all of the profile's required functions by name, or a third of them by signature. So one
 * that lacks some is still held to it, and an NFT, which shares only names, is not.
 */
export async function plainlyImplements(path: string, { methods }: Profile): Promise<boolean> {
  const { wasmTarget } = await import('../execute/target.js');
  const { hasItsSignature } = await import('../properties/interface.js');
  const required = methods.filter(({ requirement }) => requirement === 'required');
  try {
    const wasm = readWasm(path);
    const { exported } = sectionsOf(wasm);
    if (required.every(({ name }) => exported.has(name))) return true;
    const { functions } = (await wasmTarget(wasm)).interface;
    const found = required.filter((method) => hasItsSignature(method, functions.get(method.name)));
    return found.length >= required.length / 3;
  } catch (error) {
    if (error instanceof ExecutionError) return false;
    throw error;
  }
}
