// Whether a glob's match is plainly not what the profile is about. In doubt, it is run.
import { readWasm, sectionsOf } from '../contract/wasm.js';
import type { Profile } from '../model/profile.js';

/** What the toolchain exports, and what contracts of every kind start with. */
const UNTELLING = ['memory', '_', '__data_end', '__heap_base', '__constructor', 'initialize'];
/** Alone, either says nothing: an oracle has decimals, and a registry has a name. */
const COMMON_GETTERS = ['decimals', 'name'];

/** So that `transferFrom` and `balance_of` count as the functions that they were meant to be. */
function looseSpelling(name: string): string {
  return name.toLowerCase().replaceAll('_', '').replace(/of$/, '');
}

/** Exported or only declared. Undefined for a file that cannot be read, which its run reports. */
async function functionsOf(path: string): Promise<string[] | undefined> {
  const { decodeSpec } = await import('../ledger/embedded/host.js');
  try {
    const { exported, spec } = sectionsOf(readWasm(path));
    const declared = decodeSpec(spec).flatMap(({ function_v0: entry }) => entry?.name ?? []);
    return [...exported, ...declared].filter((name) => !UNTELLING.includes(name));
  } catch {
    return undefined;
  }
}

/** It has a function of its own, and none of the profile's, save for one common getter. */
export async function isOfAnotherKind(path: string, { methods }: Profile): Promise<boolean> {
  const functions = new Set((await functionsOf(path))?.map(looseSpelling));
  const shared = methods.filter(({ name }) => functions.has(looseSpelling(name)));
  return (
    methods.length > 0 &&
    functions.size > shared.length &&
    shared.length <= 1 &&
    shared.every(({ name }) => COMMON_GETTERS.includes(name))
  );
}
