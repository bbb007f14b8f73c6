import type { Inspection } from '../model/inspection.js';
import { type CorpusOptions, type Loaded } from './load.js';
export interface InspectOptions extends CorpusOptions {
    wasm: string;
    profile?: string;
}
/** The contract's interface, and the set-up that a run would use. */
export declare function inspect(options: InspectOptions): Promise<Inspection>;
export declare function inspectLoaded(wasm: string, loaded: Loaded, profile?: string): Promise<Inspection>;
