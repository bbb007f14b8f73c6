import { type Tier } from '../model/scalars.js';
import { type ExploreResult, type ExploreSettings } from './explore-settings.js';
import type { CorpusOptions } from './load.js';
export interface ExploreOptions extends CorpusOptions, ExploreSettings {
    /** Name one of `wasm` and `asset`. */
    wasm?: string;
    asset?: string;
    profile?: string;
    failOn?: Tier;
    /** A folder of the sequences that reached new code. The search goes on from them, and adds its own. */
    searchCorpus?: string;
}
/** Judges generated calls by the rules alone. It runs none of the corpus's vectors. */
export declare function explore(options: ExploreOptions): Promise<ExploreResult>;
