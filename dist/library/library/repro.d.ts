import { type CorpusOptions } from './load.js';
export interface ReproOptions extends CorpusOptions {
    wasm: string;
    /** The id of a vector that fails. */
    only: string;
    /** The wasm that `wasm` replaces. */
    upgradeFrom?: string;
    profile?: string;
}
/** A Rust test for soroban-sdk that makes the vector's calls, and fails as it does. A waiver changes nothing. */
export declare function repro(options: ReproOptions): Promise<string>;
