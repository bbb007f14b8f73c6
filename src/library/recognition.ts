import { readWasm, sectionsOf } from '../contract/wasm.js';
import { SAFETY, safetyOf } from '../corpus/find-profile.js';
import { ExecutionError } from '../model/errors.js';
import type { Profile } from '../model/profile.js';
import type { Loaded } from './load.js';

export async function isPlainly(path: string, profile: Profile): Promise<boolean> {
  const { wasmTarget } = await import('../execute/target.js');
  const { plainlyImplements } = await import('../properties/interface.js');
  try {
    const wasm = readWasm(path);
    // Its exports may settle it, even where it declares no interface.
    const exports = { functions: new Map(), undeclared: [...sectionsOf(wasm).exported] };
    return (
      plainlyImplements(exports, profile) ||
      plainlyImplements((await wasmTarget(wasm)).interface, profile)
    );
  } catch (error) {
    if (error instanceof ExecutionError) return false;
    throw error;
  }
}

/**
 * For a contract that is not of the kind that the config describes: the safety profile, and of the
 * config only its waivers. Undefined where the corpus has no such profile.
 */
export function forAnotherKind({ corpus, config }: Loaded): Loaded | undefined {
  const safety = safetyOf(corpus);
  if (!safety) return undefined;
  const profiles = corpus.profiles.map((profile) =>
    profile === safety ? { ...safety, checks: [], vectors: [] } : profile,
  );
  return {
    corpus: { ...corpus, profiles, requireFit: () => undefined },
    config: config && { ...config, config: { profile: SAFETY, waivers: config.config.waivers } },
  };
}
