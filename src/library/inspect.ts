import type { Inspection } from '../model/inspection.js';
import { load, profilesFor, type CorpusOptions, type Loaded } from './load.js';

export interface InspectOptions extends CorpusOptions {
  wasm: string;
  profile?: string;
}

/** The contract's interface, and the set-up that a run would use. */
export async function inspect(options: InspectOptions): Promise<Inspection> {
  return inspectLoaded(options.wasm, load(options, [options.wasm]), options.profile);
}

export async function inspectLoaded(
  wasm: string,
  loaded: Loaded,
  profile?: string,
): Promise<Inspection> {
  const { inspectWasm } = await import('../runner/index.js');
  return inspectWasm(wasm, { ...loaded, ...profilesFor(loaded, profile) });
}
